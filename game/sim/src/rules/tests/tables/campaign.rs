//! An act and a tier.

use crate::*;

pub fn fill(content: &mut Content) {
    content.acts = vec![ActRow {
        id: String::new(),
        name: String::new(),
        theme: Theme::Fantasy,
        weights: [1; _],
        floor_names: Vec::new(),
    }];
    content.tiers = vec![TierRow {
        id: String::new(),
        name: String::new(),
        rule: String::new(),
        depth: 0,
        rest_percent: 25,
        maps: true,
        heroes: Traits::default(),
        monsters: Traits::default(),
        weather: None,
    }];
}
