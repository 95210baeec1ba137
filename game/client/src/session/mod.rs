//! The match: starting it, reading it each frame, and ending it.
//!
//! This is the window's only way to the rules. Everything else reads the [`Sight`] and the
//! [`Played`] events, and can change the match only by the inputs that it gives the [`Session`].

mod floor;
mod launcher;
mod live;
mod log;
mod names;
mod news;
mod pause;
mod players;
mod ration;
mod replay;
mod sight;

use bevy::prelude::*;
pub use gloam_menus::Sitter;
use gloam_sim::{Event, EventId, Mode, Seat, Stage, State};

pub use self::{
    floor::{Floor, FloorId},
    launcher::Launcher,
    live::{Ended, Leave, Session},
    log::Log,
    names::Names,
    news::{News, sentence},
    players::{Part, Player, Watching},
    ration::Ration,
    replay::Replay,
    sight::{Livery, Sight},
};
use crate::Step;

pub fn plugin(app: &mut App) {
    app.add_message::<Played>()
        .add_message::<Cancelled>()
        .add_plugins((live::plugin, replay::plugin, log::plugin, news::plugin, players::plugin))
        .add_plugins(pause::plugin)
        .add_systems(Update, follow_floor.in_set(Step::Seat));
}

/// Who sits at this screen, and what they have picked in the menu.
#[derive(Resource, Deref, DerefMut)]
pub struct Choices(pub gloam_menus::Choices);

/// What is saved on this machine, as it was when it was last looked at.
#[derive(Resource, Deref, DerefMut)]
pub struct Shelf(pub gloam_menus::Shelf);

/// An event to show. Each comes once, however often its frame is resimulated.
#[derive(Message)]
pub struct Played(pub Event);

/// An event that was played, and that a rollback has undone.
#[derive(Message)]
pub struct Cancelled(pub EventId);

/// The seats that are in play: the heroes', and then the Dungeon Master's.
pub fn seated(state: &State) -> impl Iterator<Item = Seat> {
    state.party().map(|(seat, _)| seat).chain(state.master())
}

/// A condition for the systems that belong to one mode.
pub fn in_mode(mode: Mode) -> impl Fn(Option<Res<Sight>>) -> bool + Clone {
    move |sight| sight.is_some_and(|sight| sight.mode() == mode)
}

fn follow_floor(sight: If<Res<Sight>>, mut floor: ResMut<Floor>) {
    let id = FloorId { setup: sight.setup.clone(), key: sight.current.level_key(&sight.setup) };
    if floor.id != id || sight.is_added() {
        *floor = Floor::in_match(id, sight.current.progress.deepest);
    }
    // It is built behind the result screen, when no fight needs the processor.
    if sight.mode() != Mode::Descent && sight.current.run.stage() == Stage::Won {
        floor.bypass_change_detection().expect_rematch();
    }
}
