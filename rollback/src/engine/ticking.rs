//! Runs GGRS: one tick at a time, on this crate's own clock.

use std::time::Duration;

use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;
use bevy_ggrs::{
    AdvanceWorld, Checksum, GgrsPlugin, LoadWorld, LocalInputs, PlayerInputs, ReadInputs,
    RollbackFrameCount, RollbackFrameRate, SaveWorld, Session,
};

use super::adapter::Ggrs;
use super::lineup::Lineup;
use super::metrics::Metrics;
use super::pacer::Pacer;
use super::stage::Stage;
use super::{Clock, Net, Settings};
use crate::limits::{BURST_TICKS, LOCAL_SEATS};
use crate::{Driver, Frame, Game, MemberId, Seat, Turn, raw_input};

/// Runs exactly one GGRS tick.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct OneTick;

/// This machine's players.
#[derive(Resource)]
pub struct Hands<G: Game> {
    pub driver: Box<dyn Driver<G>>,
    /// Who held which seat at each local player's last turn.
    pub seated: [Option<(MemberId, Seat)>; LOCAL_SEATS],
}

pub fn plugin<G: Game>(app: &mut App) {
    // Left to pace itself, bevy_ggrs would think every peer ahead and run slow. At a billion
    // frames a second, a nanosecond of `Time` is exactly one tick.
    app.add_plugins(GgrsPlugin::<Ggrs>::new(OneTick))
        .insert_resource(RollbackFrameRate(1_000_000_000))
        .init_resource::<Time>();
    // Its own snapshots go entity by entity. The whole state is one block, kept by `Timeline`.
    for label in
        [ReadInputs.intern(), LoadWorld.intern(), AdvanceWorld.intern(), SaveWorld.intern()]
    {
        app.add_schedule(Schedule::new(label));
    }
    app.add_systems(ReadInputs, read_inputs)
        .add_systems(LoadWorld, load::<G>)
        .add_systems(AdvanceWorld, advance::<G>)
        .add_systems(SaveWorld, publish_checksum::<G>);
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}

/// Whether there is no session yet for the latest epoch, or a pause has left predictions that can
/// now be put right. GGRS rolls back only as it advances, but a new session does so on the spot.
pub fn needs_session<G: Game>(
    net: Res<Net>,
    stage: Option<Res<Stage<G>>>,
    lineup: Option<Res<Lineup>>,
) -> bool {
    let Some((party, stage)) = net.party.as_ref().zip(stage) else { return false };
    let current = stage.timeline.current();
    let can_settle = party.halt(net.now()).is_some_and(|halt| current >= halt)
        && stage.timeline.confirmed() < current
        && party.ledger.streams().all(|(_, it)| it.horizon().is_none_or(|end| end >= current));
    can_settle || lineup.is_none_or(|it| !it.is_current(party))
}

/// Starts a session from the last confirmed frame. It replays to the present in this same update.
pub fn start_session<G: Game>(world: &mut World) {
    let mut stage = world.resource_mut::<Stage<G>>();
    let (was_at, base) = (stage.timeline.current(), stage.timeline.confirmed());
    stage.rewind();
    let net = world.resource::<Net>();
    let Some(party) = &net.party else { return };
    let (lineup, session) = Lineup::start(party, base, world.resource::<Settings<G>>().distance);
    // A spectator runs behind the players, and must join them at once when it gets a seat.
    let is_newly_seated =
        party.next_own_tick().is_some() && !world.resource::<Hands<G>>().has_played(party.me);
    let present = party.halt(net.now()).or(party.present(net.now())).filter(|_| is_newly_seated);
    let mut pacer = world.resource_mut::<Pacer>();
    pacer.catch_up_to = pacer.catch_up_to.max(was_at).max(present.unwrap_or(0));
    world.insert_resource(lineup);
    world.insert_resource(session);
    world.insert_resource(RollbackFrameCount(0));
    run_ggrs(world);
}

/// Catches up, and then runs the ticks that are due.
pub fn run_ticks<G: Game>(world: &mut World) {
    let mut budget = BURST_TICKS;
    while budget > 0 && current::<G>(world) < catch_up_target(world) {
        budget = if tick::<G>(world) { budget - 1 } else { 0 };
    }
    let (net, pacer) = (world.resource::<Net>(), world.resource::<Pacer>());
    let Some(party) = &net.party else { return };
    let ticks = pacer.ticks_to_run(net.now(), party, current::<G>(world)).min(budget.max(1));
    let (now, is_on_hold) = (world.resource::<Clock>().0, !party.has_players() || net.is_paused());
    if is_on_hold {
        world.resource_mut::<Metrics>().rest(now);
    }
    for _ in 0..ticks {
        let advanced = tick::<G>(world);
        let rollback = world.resource_mut::<Stage<G>>().rollback.take();
        let mut metrics = world.resource_mut::<Metrics>();
        rollback.inspect(|it| metrics.rolled_back(it.frames, it.correction));
        if advanced {
            metrics.advanced(now);
        } else if !is_on_hold {
            metrics.stalled();
        }
    }
}

/// The last frame that GGRS will not simulate again with other inputs.
pub fn final_frame(lineup: &Lineup, session: &Session<Ggrs>) -> Frame {
    lineup.match_frame(match session {
        Session::P2P(session) => (session.confirmed_frame() + 1).min(session.current_frame()),
        Session::SyncTest(session) => session.current_frame(),
        Session::Spectator(_) => unreachable!("spectators run a P2P session too"),
    })
}

fn current<G: Game>(world: &World) -> Frame {
    world.resource::<Stage<G>>().timeline.current()
}

fn catch_up_target(world: &World) -> Frame {
    let plays = world.resource::<Net>().party.as_ref().is_some_and(|party| party.plays());
    if plays { world.resource::<Pacer>().catch_up_to } else { 0 }
}

/// Runs one tick, and says whether it reached a new frame.
fn tick<G: Game>(world: &mut World) -> bool {
    if world.resource::<Stage<G>>().objection.is_some() {
        return false;
    }
    let before = current::<G>(world);
    world.run_system_cached(sample::<G>).expect("its resources exist while there is a session");
    run_ggrs(world);
    current::<G>(world) > before
}

fn run_ggrs(world: &mut World) {
    world.run_system_cached(feed).expect("its resources exist while there is a session");
    world.resource_mut::<Time>().advance_by(Duration::from_nanos(1));
    world.run_schedule(OneTick);
}

/// Asks the driver for every input up to the current frame plus the input delay. So a longer delay
/// takes two samples at once, a shorter one skips a turn, and a stall takes none.
fn sample<G: Game>(
    mut net: ResMut<Net>,
    mut hands: ResMut<Hands<G>>,
    stage: Res<Stage<G>>,
    pacer: Res<Pacer>,
) {
    let Some(party) = &mut net.party else { return };
    let last = stage.timeline.current() + pacer.input_delay;
    while let Some(tick) = party.next_own_tick().filter(|&tick| tick <= last) {
        let seats = party.log.at(tick).seats_of(party.me);
        let (game, state) = (stage.live.game(), stage.live.state());
        party.push_own(std::array::from_fn(|local| {
            let place = seats[local].map(|seat| (party.me, seat));
            let is_first = std::mem::replace(&mut hands.seated[local], place) != place;
            let turn = seats[local].map(|seat| Turn { game, state, local, seat, tick, is_first });
            turn.map_or(0, |turn| raw_input::<G>(hands.driver.input(turn)))
        }));
    }
}

fn feed(net: Res<Net>, mut lineup: ResMut<Lineup>, mut session: ResMut<Session<Ggrs>>) {
    if let (Some(party), Session::P2P(session)) = (&net.party, &mut *session) {
        lineup.feed(party, session.current_frame());
        // They are about timing and disconnection, which are the link's business.
        session.events();
    }
}

fn read_inputs(world: &mut World) {
    let (lineup, frame) = (world.resource::<Lineup>(), world.resource::<RollbackFrameCount>().0);
    let own = world.resource::<Net>().party.as_ref().map(|party| lineup.own_sample(party, frame));
    world.insert_resource(LocalInputs::<Ggrs>([(0, own.unwrap_or_default())].into()));
}

fn load<G: Game>(mut stage: ResMut<Stage<G>>, lineup: Res<Lineup>, count: Res<RollbackFrameCount>) {
    stage.roll_back(lineup.match_frame(count.0));
}

fn advance<G: Game>(
    mut stage: ResMut<Stage<G>>,
    net: Res<Net>,
    lineup: Res<Lineup>,
    count: Res<RollbackFrameCount>,
    inputs: Res<PlayerInputs<Ggrs>>,
) {
    let Some(party) = net.party.as_ref().filter(|_| count.0 > 1) else { return };
    let frame = lineup.match_frame(count.0);
    let sample = |member| lineup.handle(member).map_or([0; _], |handle| inputs[handle].0);
    stage.advance(frame, party.log.tick_with(frame - 1, sample));
}

/// The frame was saved as it was simulated. GGRS's own sync test wants its checksum.
fn publish_checksum<G: Game>(
    stage: Res<Stage<G>>,
    lineup: Res<Lineup>,
    count: Res<RollbackFrameCount>,
    mut checksum: ResMut<Checksum>,
) {
    checksum.0 = stage.timeline.saved(lineup.match_frame(count.0)).checksum.into();
}

impl<G: Game> Hands<G> {
    fn has_played(&self, member: MemberId) -> bool {
        self.seated.iter().flatten().any(|(holder, _)| *holder == member)
    }
}
