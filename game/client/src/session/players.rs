//! Keeps one entity for each hero that this screen looks through.

use bevy::prelude::*;
use gloam_sim::Seat;

use super::Sight;
use crate::{Step, controls::Devices, panes::Pane};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Watching>().add_systems(Update, seat.in_set(Step::Seat));
}

/// Somebody at this screen. The same entity is their [`Pane`].
#[derive(Component, Clone, Copy, PartialEq)]
pub struct Player {
    /// Counts the players at this screen, from 0.
    pub index: usize,
    pub seat: Seat,
    pub part: Part,
}

/// What a player has to do with their seat's hero.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Steers,
    /// A bot plays it.
    Rides,
    /// It is somebody else's, or a replay's.
    Watches,
}

/// Whom a screen with no hero of its own would like to follow.
#[derive(Resource, Default)]
pub struct Watching(pub Seat);

fn seat(
    mut commands: Commands,
    sight: Option<Res<Sight>>,
    watching: Res<Watching>,
    players: Query<(Entity, &Player)>,
) {
    let wanted = sight.map(|sight| wanted(&sight, watching.0)).unwrap_or_default();
    if players.iter().len() != wanted.len()
        || players.iter().any(|(_, player)| !wanted.contains(player))
    {
        players.iter().for_each(|(entity, _)| commands.entity(entity).despawn());
        for (pane, player) in wanted.into_iter().enumerate() {
            commands.spawn((player, Devices::for_player(player.index), Pane::new(pane)));
        }
    }
}

fn wanted(sight: &Sight, favourite: Seat) -> Vec<Player> {
    if sight.seats.is_empty() {
        let seats = sight.current.party().map(|(seat, _)| seat);
        let seat = seats.min_by_key(|&seat| seat != favourite).unwrap_or(favourite);
        return vec![Player { index: 0, seat, part: Part::Watches }];
    }
    let part = if sight.has_bot { Part::Rides } else { Part::Steers };
    sight.seats.iter().map(|&(index, seat)| Player { index, seat, part }).collect()
}
