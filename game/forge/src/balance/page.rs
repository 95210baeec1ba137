//! What the labs' pages share. Each is one file, with no script.

use maud::{DOCTYPE, Markup, PreEscaped, html};

/// A whole page.
pub fn frame(title: &str, body: &Markup) -> String {
    let page = html! { (DOCTYPE) html lang="en" {
        head {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width, initial-scale=1";
            title { (title) }
            style { (PreEscaped(include_str!("page.css"))) }
        }
        body { h1 { (title) } (body) }
    } };
    page.into_string()
}

/// The misses, or the `praise` if there are none.
pub fn verdict(misses: &[String], praise: &str) -> Markup {
    html! {
        @if misses.is_empty() {
            p.good { (praise) }
        } @else {
            details.bad open {
                summary { (misses.len()) " out of band" }
                ul { @for miss in misses { li { (miss) } } }
            }
        }
    }
}
