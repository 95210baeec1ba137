//! Opens and closes each player's whole map, and turns it from storey to storey.

use bevy::prelude::*;
use gloam_screens::storey_of;
use gloam_settings::Action;
use gloam_sim::Mode;

use crate::{
    Step,
    controls::Intent,
    screens::{Viewpoint, Views},
    session::{Floor, Player},
};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Player, MapPage>()
        .add_systems(Update, turn_pages.in_set(Step::Send));
}

/// What one player's map shows.
#[derive(Component, Default)]
pub struct MapPage {
    is_open: bool,
    pub(super) storey: u8,
    /// The storey that the hero last stood on. The map follows it whenever it changes.
    own_storey: u8,
}

impl MapPage {
    /// Whether the whole map covers the pane. The hero can still move and fight.
    pub fn is_open(&self) -> bool {
        self.is_open
    }
}

fn turn_pages(
    views: Views,
    floor: Res<Floor>,
    mut players: Query<(Viewpoint, &Intent, &mut MapPage)>,
) {
    for (viewpoint, intent, mut page) in &mut players {
        let view = views.of(viewpoint);
        let own_storey = storey_of(&view, view.seat);
        page.is_open ^= intent.tapped.contains(Action::Map) && floor.mode() == Mode::Descent;
        if !page.is_open || page.own_storey != own_storey || floor.is_changed() {
            (page.storey, page.own_storey) = (own_storey, own_storey);
        } else if intent.tapped.contains(Action::Mark) {
            page.storey = page.storey.checked_sub(1).unwrap_or(floor.level.storeys - 1);
        }
    }
}
