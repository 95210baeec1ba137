//! Tests of the whole window, with every system running but nothing drawn, in virtual time.

mod arena;
mod bots;
mod devices;
mod dungeon;
mod hands;
mod horde;
mod input;
mod master;
mod menus;
mod panes;
mod profiles;
mod reading;
mod rig;
mod screens;
mod settings;
mod showing;
mod siege;
mod sofa;
mod steam;
mod tools;
mod touch;

use gloam_sim::{Cell, Fx, Ground, Layout, Level, LevelKey, Setup, Span, cm};

/// One floor of a layout.
pub fn level(layout: Layout) -> Level {
    let setup = Setup::new(gloam_content::embedded().unwrap(), Default::default());
    Level::generate(&setup, LevelKey { seed: 1, layout: Some(layout), run: 0, floor: 1 })
}

/// Two passages, one over the other, with a slab between them that is thinner than a texel.
pub fn two_storeys() -> Level {
    let mut level = Level::default();
    level.begin(8, 3);
    for cell in (1..7).map(|x| Cell::new(x, 1)) {
        level.spans.push(Span::new(cell, Fx::ZERO, cm(290), Ground::Room));
        level.spans.push(Span { storey: 1, ..Span::new(cell, cm(310), cm(600), Ground::Room) });
    }
    level.link();
    level
}
