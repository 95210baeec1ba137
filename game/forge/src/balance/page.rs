//! What the labs' pages share.

use maud::{Markup, html};

use crate::web;

/// A whole page.
pub fn frame(title: &str, body: &Markup) -> String {
    web::page(title, include_str!("page.css"), body)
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
