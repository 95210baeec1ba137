//! The frame of every web page that is written. Each is one file, with no script.

use maud::{DOCTYPE, Markup, PreEscaped, html};

/// A whole page, headed by its title.
pub fn page(title: &str, css: &'static str, body: &Markup) -> String {
    let page = html! { (DOCTYPE) html lang="en" {
        head {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width, initial-scale=1";
            title { (title) }
            style { (PreEscaped(css)) }
        }
        body { h1 { (title) } (body) }
    } };
    page.into_string()
}
