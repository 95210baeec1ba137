//! The Bevy side: thin systems that connect the protocol, GGRS and the game.

mod adapter;
mod config;
mod cues;
mod ending;
mod entering;
mod handle;
mod healing;
mod lineup;
mod metrics;
mod orders;
mod pacer;
mod records;
mod stage;
mod status;
mod ticking;

use std::marker::PhantomData;
use std::time::Duration;

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;

pub use config::{Config, Driver, Options, Role, Script, Turn};
pub use cues::{Confirmed, Cue};
use ending::Ending;
pub use handle::Match;
use metrics::Metrics;
pub use metrics::{NetworkDetail, Reading};
use pacer::Pacer;
use stage::Stage;
pub use status::{Activity, Machine, Status};

use crate::protocol::Node;
use crate::{Game, SyncTest};

/// The systems of a match. [`Match`] puts it in a headless app of its own, because it takes over
/// that app's `Time`, and so that a slow frame of drawing never starves the network.
pub struct RollbackPlugin<G>(PhantomData<fn() -> G>);

/// One update of a match.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct MatchUpdate;

#[derive(Resource, Deref, DerefMut)]
struct Net(Node);

/// The time of this update, real or virtual.
#[derive(Resource, Default)]
struct Clock(Duration);

#[derive(Resource)]
struct Settings<G: Game> {
    context: G::Context,
    options: Options,
    /// Until the auditor takes it.
    synctest: Option<SyncTest>,
    /// The depth to which GGRS's own sync test rolls back, if it runs.
    distance: Option<u32>,
    script: Option<Script>,
}

impl<G> Default for RollbackPlugin<G> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

impl<G: Game> Plugin for RollbackPlugin<G> {
    fn build(&self, app: &mut App) {
        let play = (
            ticking::start_session::<G>.run_if(ticking::needs_session::<G>),
            ticking::run_ticks::<G>,
            records::confirm::<G>,
            healing::inquire::<G>,
            ending::watch_for_trouble::<G>,
        );
        let update = (
            receive::<G>,
            entering::enter::<G>.run_if(entering::is_welcomed),
            play.chain().run_if(is_playing),
            ending::wind_down::<G>,
            send::<G>,
        );
        app.init_resource::<Clock>()
            .init_resource::<Pacer>()
            .init_resource::<Metrics>()
            .init_resource::<Ending>()
            .add_observer(ending::note_mismatch)
            .add_systems(MatchUpdate, update.chain());
        ticking::plugin::<G>(app);
    }
}

fn receive<G: Game>(
    mut net: ResMut<Net>,
    mut pacer: ResMut<Pacer>,
    clock: Res<Clock>,
    settings: Res<Settings<G>>,
) {
    net.receive(clock.0);
    pacer.advance(clock.0, net.party.as_ref(), net.is_paused());
    if let Some(party) = &net.party {
        pacer.tune_delay(party, settings.options.input_delay);
    }
}

fn is_playing(net: Res<Net>, ending: Res<Ending>) -> bool {
    net.party.is_some() && ending.is_playing()
}

fn send<G: Game>(
    mut net: ResMut<Net>,
    mut metrics: ResMut<Metrics>,
    stage: Option<Res<Stage<G>>>,
    (pacer, clock, ending): (Res<Pacer>, Res<Clock>, Res<Ending>),
) {
    if pacer.due > 0 {
        net.beat();
    }
    net.send(stage.as_ref().map(|stage| &stage.timeline));
    if pacer.due > 0 && ending.is_playing() {
        metrics.greatest_delay = metrics.greatest_delay.max(pacer.input_delay);
        metrics.close_tick(clock.0, &net);
    }
}
