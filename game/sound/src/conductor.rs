//! Chooses the piece, and the layer that suits the fight.

use gloam_art::{Layer, Piece};
use gloam_sim::{
    ArenaPeriod, LairStage, Mode, Stage, TICKS_PER_SECOND, Vec3, arena_period, arena_ticks_left,
    score_to_win,
};

use crate::hearing::distance_m;
use crate::{Play, Scene};

/// A foe this near to a listener is part of the fight.
const FIGHT_M: f32 = 16.0;
/// A layer is kept for this long after its cause has gone, so that a lull does not end the fight.
const LINGER_S: f32 = 5.0;
/// How often the fight is looked at. Counting a horde in every frame would be wasted.
const GLANCE_S: f32 = 0.25;
/// How many foes bring danger, and how many peril.
const DESCENT_FOES: [usize; 2] = [1, 7];
const SIEGE_FOES: [usize; 2] = [15, 80];
/// A champion counts as this many.
const CHAMPION_FOES: usize = 7;

#[derive(Default)]
pub(crate) struct Conductor {
    wanted: Option<(Piece, Layer)>,
    linger_s: f32,
    glance_s: f32,
}

impl Conductor {
    pub fn follow(&mut self, scene: &Scene, elapsed_s: f32) {
        self.linger_s -= elapsed_s;
        self.glance_s -= elapsed_s;
        let piece = piece_for(scene);
        let kept = self.wanted.filter(|(playing, _)| Some(*playing) == piece);
        if kept.is_some() && self.glance_s > 0.0 {
            return;
        }
        self.glance_s = GLANCE_S;
        let layer = scene.play.map_or(Layer::Calm, |play| layer_for(scene, &play));
        if kept.is_none_or(|(_, kept)| layer >= kept) || self.linger_s <= 0.0 {
            (self.wanted, self.linger_s) = (piece.map(|piece| (piece, layer)), LINGER_S);
        }
    }

    pub fn wanted(&self) -> Option<(Piece, Layer)> {
        self.wanted
    }
}

/// A defeat is met with silence.
fn piece_for(scene: &Scene) -> Option<Piece> {
    let Some(Play { setup, state, has_won, .. }) = scene.play else { return Some(Piece::Title) };
    let is_decided = state.siege.ending().is_some() || state.arena.outcome().is_some();
    Some(match (setup.options.mode, state.run.stage()) {
        _ if is_decided => return has_won.then_some(Piece::Title),
        (Mode::Siege, _) => Piece::Siege,
        (Mode::Arena, _) => Piece::Arena,
        (_, Stage::Wiped) => return None,
        (_, Stage::Won) => Piece::Title,
        _ if state.lair.stage() == LairStage::Fighting => Piece::Boss,
        _ if state.is_in_town() => Piece::Town,
        _ => Piece::of(scene.level.theme),
    })
}

fn layer_for(scene: &Scene, play: &Play) -> Layer {
    let Play { setup, state, .. } = play;
    let is_near = |pos: Vec3| distance_m(scene.listeners, pos) < FIGHT_M;
    let by_foes = |limits: [usize; 2]| {
        let awake = state.monsters.iter().filter(|it| it.is_alive() && !it.is_asleep());
        let near = awake.filter(|it| is_near(it.pos));
        let foes: usize = near.map(|it| it.champion().map_or(1, |_| CHAMPION_FOES)).sum();
        limits.map(|least| foes >= least)
    };
    let boss = state.boss().filter(|_| state.lair.stage() == LairStage::Fighting);
    let [is_danger, is_peril] = match (setup.options.mode, boss) {
        (Mode::Descent, None) => by_foes(DESCENT_FOES),
        (Mode::Descent, Some(boss)) => {
            [2, 1].map(|thirds| boss.health <= boss.max_health / 3 * thirds)
        }
        (Mode::Siege, _) => {
            let [is_danger, is_peril] = by_foes(SIEGE_FOES);
            [is_danger, is_peril || state.siege.standing_cores().count() == 1]
        }
        (Mode::Arena, _) => [is_trading_blows(play), is_closing(play)],
    };
    match (is_danger, is_peril) {
        (_, true) => Layer::Peril,
        (true, _) => Layer::Danger,
        _ => Layer::Calm,
    }
}

/// Only a wound counts. Music that rose for a rival round the corner would give them away.
fn is_trading_blows(play: &Play) -> bool {
    let fighters = || play.state.party().map(|(seat, _)| (seat, play.state.arena.fighter(seat)));
    play.seats.iter().any(|here| {
        fighters().any(|(seat, fighter)| match seat == *here {
            true => fighter.wounded_by.iter().any(|ticks| *ticks > 0),
            false => fighter.wounded_by[here.index()] > 0,
        })
    })
}

/// Whether an Arena match is nearly out of time, or someone has nearly won.
fn is_closing(Play { setup, state, .. }: &Play) -> bool {
    let is_late = arena_ticks_left(state) < 30 * u32::from(TICKS_PER_SECOND);
    let is_nearly_won = state.arena.scores.iter().any(|score| *score >= score_to_win(setup) - 2);
    is_late || is_nearly_won || arena_period(state) == ArenaPeriod::Overtime
}
