//! Keeps one entity for each hero that this screen looks through.

use bevy::prelude::*;
use gloam_play::Pilot;
use gloam_sim::Seat;

use super::{Sight, seated};
use crate::{
    Step,
    panes::{Pane, Tripod},
};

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

/// A player who stays keeps their entity, and with it their devices and their aim.
fn seat(
    mut commands: Commands,
    sight: Option<Res<Sight>>,
    watching: Res<Watching>,
    tripod: Option<Res<Tripod>>,
    mut players: Query<(Entity, &mut Player, &mut Pane)>,
) {
    let mut wanted = sight.map(|sight| wanted(&sight, watching.0)).unwrap_or_default();
    if tripod.is_some() {
        wanted.truncate(1);
    }
    for (entity, mut player, mut pane) in &mut players {
        match wanted.iter().position(|wanted| wanted.is(&player)) {
            Some(index) => (pane.index, player.part) = (index, wanted[index].part),
            None => commands.entity(entity).despawn(),
        }
    }
    for (index, player) in wanted.into_iter().enumerate() {
        if players.iter().all(|(_, seated, _)| !seated.is(&player)) {
            commands.spawn((player, Pane::new(index)));
        }
    }
}

impl Player {
    /// Handing a hero to a bot, or taking it back, makes nobody a different player.
    fn is(&self, other: &Self) -> bool {
        let identity = |player: &Self| (player.index, player.seat, player.part == Part::Watches);
        identity(self) == identity(other)
    }
}

fn wanted(sight: &Sight, favourite: Seat) -> Vec<Player> {
    let people = sight.seats.iter().filter(|(.., pilot)| *pilot != Pilot::Companion);
    let part = |pilot| if pilot == Pilot::Person { Part::Steers } else { Part::Rides };
    let mut players: Vec<_> =
        people.map(|&(index, seat, pilot)| Player { index, seat, part: part(pilot) }).collect();
    if players.is_empty() {
        let seats = seated(&sight.current);
        let seat = seats.min_by_key(|&seat| seat != favourite).unwrap_or(favourite);
        players.push(Player { index: 0, seat, part: Part::Watches });
    }
    players
}
