//! Acts.

use crate::*;

pub fn fill(content: &mut Content) {
    content.acts = vec![ActRow {
        id: String::new(),
        name: String::new(),
        theme: Theme::Fantasy,
        weights: [1; _],
    }];
}
