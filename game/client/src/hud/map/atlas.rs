//! A picture of each storey that somebody is looking at, which all the panes share.

use bevy::{platform::collections::HashMap, prelude::*};
use gloam_sim::Mode;

use super::{
    MapPage, MapSheet,
    drawing::{Drawing, Knowledge},
};
use crate::{
    Step,
    library::picture_of,
    session::{Floor, Sight, in_mode},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Atlas>()
        .add_systems(Update, redraw.run_if(in_mode(Mode::Descent)).in_set(Step::Look));
}

/// A running hero uncovers something on most ticks, which is more often than anyone could tell.
const FRESH_SECS: f32 = 0.12;

/// The pages of this floor's map, by storey.
#[derive(Resource, Default)]
pub(super) struct Atlas(pub HashMap<u8, Page>);

/// One storey, as far as the party knows it.
pub(super) struct Page {
    pub picture: Handle<Image>,
    /// The cells that the picture covers, with y to the north.
    pub cells: Rect,
    /// The name and colour of each kind of thing on it.
    pub legend: Vec<(String, Color)>,
    knowledge: Knowledge,
    drawn_at_secs: f32,
}

fn redraw(
    sight: Res<Sight>,
    floor: Res<Floor>,
    time: Res<Time>,
    (pages, sheets): (Query<&MapPage>, Query<&MapSheet>),
    mut atlas: ResMut<Atlas>,
    mut images: ResMut<Assets<Image>>,
) {
    if floor.is_changed() {
        atlas.0.clear();
    }
    for storey in
        pages.iter().map(|page| page.storey).chain(sheets.iter().map(|sheet| sheet.storey))
    {
        let drawn = atlas.0.get(&storey);
        if drawn.is_some_and(|page| time.elapsed_secs() - page.drawn_at_secs < FRESH_SECS) {
            continue;
        }
        let knowledge = Knowledge::of(&floor.level, &sight.current);
        if drawn.is_none_or(|page| page.knowledge != knowledge) {
            let drawing = Drawing::new(&sight.setup.content, &floor.level, &knowledge, storey);
            let (cells, size) = (drawing.cells.as_rect(), drawing.size());
            let picture = images.add(picture_of(size, drawing.pixels));
            let page = Page {
                picture,
                cells,
                legend: drawing.legend,
                knowledge,
                drawn_at_secs: time.elapsed_secs(),
            };
            atlas.0.insert(storey, page);
        }
    }
}
