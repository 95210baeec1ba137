//! The match as it should be drawn in this frame, somewhere between two ticks.

use std::sync::Arc;

use bevy::prelude::*;
use gloam_art::{Outfit, Rgb};
use gloam_play::Pilot;
use gloam_sim::{
    Action, Ailment, ClassKind, FixtureId, Mode, SEATS, Seat, Setup, Stage, State, Who,
};

use super::Names;
use crate::space::{float, point};

/// The two latest states. It exists while a match is being played.
#[derive(Resource)]
pub struct Sight {
    pub setup: Arc<Setup>,
    pub previous: Arc<State>,
    pub current: Arc<State>,
    /// How far this frame is from `previous` to `current`.
    pub blend: f32,
    /// How the run stands, once no rollback can undo that.
    pub settled: Option<Stage>,
    pub names: Names,
    /// Each place at this screen that has a hero in play, with its seat and who plays it.
    pub(super) seats: Vec<(usize, Seat, Pilot)>,
}

/// The number by which the art knows a seat's or a team's colours.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Livery(pub usize);

impl Sight {
    pub fn mode(&self) -> Mode {
        self.setup.options.mode
    }

    /// Whether a seat's player is the Dungeon Master, who has no hero.
    pub fn is_master(&self, seat: Seat) -> bool {
        self.current.master() == Some(seat)
    }

    /// A number of the state, between its two values.
    pub fn blended(&self, number: impl Fn(&State) -> f32) -> f32 {
        number(&self.previous).lerp(number(&self.current), self.blend)
    }

    /// A position between its two values. A leap that nothing could walk is not smeared.
    pub fn glide(&self, before: gloam_sim::Vec3, after: gloam_sim::Vec3) -> Vec3 {
        const LEAP_M: f32 = 3.0;
        let (before, after) = (point(before), point(after));
        if before.distance(after) > LEAP_M { after } else { before.lerp(after, self.blend) }
    }

    /// Where a hero stands.
    pub fn feet(&self, seat: Seat) -> Vec3 {
        self.glide(self.previous.hero(seat).pos, self.current.hero(seat).pos)
    }

    /// How far a fixture has opened, been thrown or risen, from 0 to 1.
    pub fn fixture_pose(&self, id: FixtureId) -> f32 {
        let is_same_floor =
            self.previous.level_key(&self.setup) == self.current.level_key(&self.setup);
        let pose = |state: &State| float(state.fixtures.of(id).pose());
        if is_same_floor { self.blended(pose) } else { pose(&self.current) }
    }

    /// How many ticks an action has run, with the fraction of this one.
    pub fn ticks_into(&self, action: Action) -> f32 {
        f32::from(action.ticks) + self.blend
    }

    /// How far along an action is, from 0 to 1.
    pub fn progress(&self, action: Action) -> f32 {
        (self.ticks_into(action) / f32::from(action.length.max(1))).min(1.0)
    }

    /// Whether the whole party has fallen, for certain.
    pub fn is_wiped(&self) -> bool {
        self.settled == Some(Stage::Wiped)
    }

    /// What a hero is seen to wear and wield.
    pub fn outfit(&self, seat: Seat) -> Outfit {
        Outfit::of(self.current.hero(seat).class, &self.current.belongings[seat.index()])
    }

    /// Whose colours a hero wears: their team's, or else their own seat's.
    pub fn livery(&self, seat: Seat) -> Livery {
        match self.setup.options.teams {
            true => Livery(SEATS + self.current.arena.squad_of(seat).index()),
            false => Livery(seat.index()),
        }
    }

    /// The colour that marks a hero.
    pub fn colour(&self, seat: Seat) -> Rgb {
        Rgb::of_livery(self.livery(seat).0)
    }

    /// The seats that are played at this screen, by people or for them.
    pub fn seats_here(&self) -> impl Iterator<Item = Seat> {
        let people = self.seats.iter().filter(|(.., pilot)| *pilot != Pilot::Companion);
        people.map(|(_, seat, _)| *seat)
    }

    /// Whether a Siege or an Arena match has gone a seat's way.
    pub fn has_won(&self, seat: Seat) -> bool {
        let State { siege, arena, .. } = &*self.current;
        siege.ending().is_some_and(|ending| ending.heroes_win() != self.is_master(seat))
            || arena.outcome().is_some_and(|outcome| outcome.winner == Some(arena.squad_of(seat)))
    }

    /// Whether a hero has vanished from a rival.
    pub fn is_hidden_from(&self, viewer: Seat, seat: Seat) -> bool {
        let State { arena, conditions, .. } = &*self.current;
        !arena.are_friends(viewer, seat)
            && conditions.ailments(&self.setup.content, Who::Hero(seat)).has(Ailment::Unseen)
    }

    /// A class for a newcomer, which the party could do with.
    pub fn missing_class(&self) -> ClassKind {
        let party: Vec<_> = self.current.party().map(|(_, hero)| hero.class).collect();
        gloam_menus::missing_class(&party, &self.setup.content)
    }
}
