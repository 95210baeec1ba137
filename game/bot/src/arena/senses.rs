//! What it knows of its rivals. It acts on where they were a moment ago, so that a change of
//! direction throws its aim as it would a person's.

use gloam_sim::{
    ActionKind, Ailment, Body, Fx, Hero, Proficiency, Rng, SEATS, Seat, TICKS_PER_SECOND, Vec3,
    Who, cm,
};

use crate::combat::Quarry;
use crate::scene::Scene;

/// The most frames by which its picture of a rival is late.
const REMEMBERED: usize = 24;
/// It goes on fighting a rival who has been out of sight for no longer than this.
const GLIMPSE_TICKS: u32 = 40;
/// It looks for a rival where they last were for this long.
const TRAIL_TICKS: u32 = 7 * TICKS_PER_SECOND as u32;
/// It turns to a sound for this long.
const STARTLED_TICKS: u32 = 30;
/// How far off it hears an attack and a footstep, and feels a rival who is unseen.
const EARSHOT: Fx = cm(3_500);
const FOOTFALL: Fx = cm(700);
const BRUSH: Fx = cm(150);
/// Its hand finds a new way to be wrong once in so many ticks.
const TREMOR_TICKS: u32 = 14;
/// Its first aim at a rival is so many times as far off, and takes this long to settle.
const FLICK: i32 = 3;
const SETTLING_TICKS: u32 = 45;

/// How quick and steady a player is.
struct Reflexes {
    /// From a rival's coming into view to its acting on that.
    reaction_ticks: u32,
    /// How old its picture of a rival is.
    lag_ticks: usize,
    /// How far off its aim may be, as a share of the distance.
    tremor: Fx,
}

/// What it has noticed of one rival, in the bot's own frames.
#[derive(Clone, Copy, Default)]
struct Trace {
    /// Their place and velocity on each recent frame, latest first.
    path: [(Vec3, Vec3); REMEMBERED],
    /// When they came into view, and when they were last in it.
    seen: Option<(u32, u32)>,
    /// When and where they were last seen or heard.
    clue: Option<(u32, Vec3)>,
}

pub(super) struct Senses {
    reflexes: Reflexes,
    traces: [Trace; SEATS],
    /// Which way its aim is off, with each axis from -1 to 1.
    error: Vec3,
    now: u32,
}

impl Senses {
    pub fn new(proficiency: Proficiency) -> Self {
        let (reaction_ticks, lag_ticks, tremor) = match proficiency {
            Proficiency::Novice => (32, 18, cm(7)),
            Proficiency::Seasoned => (18, 11, cm(4)),
            Proficiency::Expert => (11, 7, cm(2)),
        };
        let reflexes = Reflexes { reaction_ticks, lag_ticks, tremor };
        Self { reflexes, traces: Default::default(), error: Vec3::ZERO, now: 0 }
    }

    pub fn forget(&mut self) {
        self.traces.iter_mut().for_each(|trace| (trace.seen, trace.clue) = (None, None));
    }

    /// Looks and listens. Call it once a frame.
    pub fn take_in(&mut self, scene: &Scene, rng: &mut Rng) {
        self.now = scene.floor_ticks;
        if self.now.is_multiple_of(TREMOR_TICKS) {
            let mut axis = || cm(rng.between(-100, 100));
            self.error = Vec3::new(axis(), axis(), axis() / 2);
        }
        for (seat, trace) in Seat::all().zip(&mut self.traces) {
            let hero = scene.state.hero(seat);
            trace.path.rotate_right(1);
            trace.path[0] = (hero.pos, hero.vel);
            if hero.is_standing() && scene.is_rival(Who::Hero(seat)) {
                trace.watch(scene, hero, self.now);
            } else {
                (trace.seen, trace.clue) = (None, None);
            }
        }
    }

    /// The rivals whom it has had in view for long enough to act on.
    pub fn rivals_in_view(&self) -> impl Iterator<Item = Seat> + '_ {
        Seat::all().filter(|seat| {
            let seen = self.traces[seat.index()].seen;
            seen.is_some_and(|(since, _)| self.now - since >= self.reflexes.reaction_ticks)
        })
    }

    /// Where the nearest rival was last seen or heard, unless that trail is cold.
    pub fn nearest_clue(&self, from: Vec3) -> Option<Vec3> {
        self.clues(TRAIL_TICKS).min_by_key(|&place| (place - from).squared())
    }

    /// A rival whom it has just heard or glimpsed, to turn to.
    pub fn disturbance(&self) -> Option<Vec3> {
        self.clues(STARTLED_TICKS).next().map(|place| place.raised(Hero::EYE_HEIGHT))
    }

    /// A foe as it believes them to be.
    pub fn quarry(&self, scene: &Scene, foe: Who) -> Option<Quarry> {
        let Who::Hero(seat) = foe else {
            let ally = scene.state.creature(foe).filter(|ally| ally.is_alive())?;
            return Some(Quarry::monster(scene, &ally));
        };
        let (trace, lag_ticks) = (&self.traces[seat.index()], self.reflexes.lag_ticks);
        let ((since, _), (was, vel)) = (trace.seen?, trace.path[lag_ticks]);
        let (hero, vel) = (scene.state.hero(seat), vel.xy());
        let guess = (was.xy() + vel * Fx::from_num(lag_ticks)).with_z((was.z + hero.pos.z) / 2);
        let unsettled = SETTLING_TICKS.saturating_sub(self.now - since) as i32;
        let tremor = self.reflexes.tremor;
        let share = tremor + tremor * (FLICK * unsettled) / SETTLING_TICKS as i32;
        let pos = guess + self.error * ((hero.pos - scene.hero.pos).length() * share);
        // Nobody takes a rival to be inside a wall or under the floor.
        let is_credible = scene.level.span_under(pos.raised(cm(60))).is_some();
        let pos = if is_credible { pos } else { was };
        let body =
            Body { pos: pos.xy().with_z(pos.z.max(scene.level.grounded(was).z)), ..hero.body() };
        let (stride, vel) = (vel, vel.with_z(Fx::ZERO));
        Some(Quarry { body, vel, stride, is_strong: true, is_champion: false })
    }

    fn clues(&self, most_ticks: u32) -> impl Iterator<Item = Vec3> + '_ {
        let clues = self.traces.iter().filter_map(|trace| trace.clue);
        clues.filter(move |&(when, _)| self.now - when <= most_ticks).map(|(_, place)| place)
    }
}

impl Trace {
    fn watch(&mut self, scene: &Scene, rival: &Hero, now: u32) {
        let (offset, eye) = (rival.pos - scene.hero.pos, scene.hero.eye());
        let is_hidden = rival.ailments.has(Ailment::Unseen) && !offset.within(BRUSH);
        let is_looking = self.seen.is_some() || scene.is_facing(rival.pos);
        let is_seen =
            !is_hidden && is_looking && scene.level.sees(eye, rival.eye(), &scene.state.fixtures);
        let is_loud = matches!(rival.action.kind(), ActionKind::Strike | ActionKind::Cast);
        let is_heard = is_loud && offset.within(EARSHOT) || !is_hidden && offset.within(FOOTFALL);
        self.seen = match self.seen {
            seen if is_seen => Some((seen.map_or(now, |(since, _)| since), now)),
            seen => seen.filter(|&(_, latest)| now - latest <= GLIMPSE_TICKS),
        };
        if is_seen || is_heard {
            self.clue = Some((now, rival.pos));
        } else {
            // It has come to look, and nobody is there.
            self.clue = self.clue.filter(|&(_, place)| !(place - scene.hero.pos).within(cm(200)));
        }
    }
}
