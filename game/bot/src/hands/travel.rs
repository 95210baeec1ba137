//! How a bot gets somewhere: it follows the rules' own routes, by whatever move each leg takes.

use gloam_sim::{
    Angle, Behaviour, CELL, Cell, FixtureId, Fx, Gait, LandmarkId, Leg, Move, Opener, STEP_HEIGHT,
    Seat, Surface, TAKE_OFF, UseTarget, Vec2, Vec3, cm,
};

use super::Motion;
use crate::scene::Scene;

/// It steers as if it were already this many ticks on, which allows for momentum and input delay.
const FORESIGHT_TICKS: Fx = Fx::const_from_int(7);

impl Scene<'_> {
    /// Heads for a place, and stops within `near` of it.
    pub fn travel(&mut self, place: Vec3, near: Fx) -> Motion {
        let (here, fixtures) = (self.hero.pos, &self.state.fixtures);
        if (place - here).within(near)
            && self.level.touches(self.hero.eye(), place.raised(cm(60)), fixtures)
        {
            return Motion::default();
        }
        let gait = self.gait_to(place);
        let Some(leg) = self.routes.leg(self.level, gait, here, place) else {
            return Motion::default();
        };
        let mut motion = match leg.how {
            Move::Climb | Move::Leap => self.run_up(leg.point),
            Move::Lift => self.settle_on(leg.point.xy()),
            _ if self.is_lift_away(leg) => self.retreat(),
            _ => Motion { walk: (leg.point - here).xy(), ..Motion::default() },
        };
        if let Some(gate) = leg.gate.filter(|&gate| self.may_open(gate)) {
            motion.uses = Some(UseTarget::Fixture(gate));
        }
        Motion { is_routed: true, ..motion }
    }

    /// Goes to a fixture, faces it and uses it.
    pub fn go_and_use(&mut self, id: FixtureId) -> Motion {
        let target = UseTarget::Fixture(id);
        let stand = self.approach(id).filter(|_| self.target != Some(target));
        stand.map(|(_, place)| self.travel(place, cm(30))).unwrap_or_default().using(target)
    }

    /// Goes to a person or a device, and uses it.
    pub fn go_and_visit(&mut self, id: LandmarkId) -> Motion {
        self.travel(self.level.landmark(id).pos, cm(190)).using(UseTarget::Landmark(id))
    }

    /// Goes to a fallen friend and helps them up.
    pub fn go_and_revive(&mut self, friend: Seat) -> Motion {
        self.travel(self.state.hero(friend).pos, cm(150)).using(UseTarget::Revive(friend))
    }

    /// Goes to the exit and takes it.
    pub fn go_and_leave(&mut self) -> Motion {
        self.travel(self.level.exit, cm(120)).using(UseTarget::Exit)
    }

    /// Whether going so far in a direction keeps out of lava and off edges and pads.
    pub fn is_safe(&self, direction: Vec2, distance: Fx) -> bool {
        let step = |part| direction.with_length(distance * part / 3);
        (1..=3).all(|part| self.level.is_safe_step(self.hero.pos, step(part)))
    }

    /// The way out, if it stands in lava: the nearest ground beside it that is not.
    pub fn shore(&self) -> Option<Vec3> {
        let is_lava = |id| self.level.span(id).surface == Surface::Lava;
        let here = self.level.span_under(self.hero.pos).filter(|&id| is_lava(id))?;
        let ways = self.level.links_from(here).iter().filter(|link| link.suits(Gait::Hero));
        let shores =
            ways.filter(|link| !is_lava(link.to)).map(|link| self.level.span(link.to).middle());
        Some(
            shores
                .min_by_key(|&shore| (shore - self.hero.pos).squared())
                .unwrap_or(self.level.start),
        )
    }

    /// Runs at a ledge or a gap, and jumps at the edge. Backing into a jump would fall short, so it
    /// first turns to face it.
    fn run_up(&self, landing: Vec3) -> Motion {
        let (hero, middle) = (self.hero, Cell::of(self.hero.pos.xy()).centre());
        let ahead = (landing.xy() - middle).with_length(Fx::ONE);
        let to_edge = CELL / 2 - (hero.pos.xy() - middle).dot(ahead);
        let is_ready =
            hero.yaw.gap_to(Angle::of(ahead)) < Angle::degrees(70) && hero.air_ticks == 0;
        let look = Some(landing.raised(hero.eye_height()));
        if !is_ready {
            return Motion { look, ..self.retreat() };
        }
        let takes_off = to_edge <= TAKE_OFF * 2 / 3 && hero.vel.xy().dot(ahead) >= Fx::ZERO;
        let (walk, jumps_to) = ((landing - hero.pos).xy(), takes_off.then_some(landing));
        Motion { walk, look, jumps_to, ..Motion::default() }
    }

    /// Makes for the middle of its cell, which is as far as it gets from any edge.
    pub fn retreat(&self) -> Motion {
        self.settle_on(Cell::of(self.hero.pos.xy()).centre())
    }

    /// Comes to rest on a spot that is a plain walk away.
    pub fn settle_on(&self, spot: Vec2) -> Motion {
        let miss = spot - (self.hero.pos + self.hero.vel * FORESIGHT_TICKS).xy();
        Motion { walk: if miss.within(cm(45)) { Vec2::ZERO } else { miss }, ..Motion::default() }
    }

    /// A hero's routes lead through locks. One who leaves those alone takes a monster's route
    /// instead, unless a jump makes a shorter one.
    fn gait_to(&mut self, place: Vec3) -> Gait {
        if self.opens_locks {
            return Gait::Hero;
        }
        let walked = self.routes.steps(self.level, Gait::Walker, self.hero.pos, place);
        if walked.is_some() && walked <= self.steps_to(place) { Gait::Walker } else { Gait::Hero }
    }

    fn may_open(&self, gate: FixtureId) -> bool {
        self.is_usable(gate)
            && (self.opens_locks || self.level.fixture(gate).opener != Opener::Hero)
    }

    /// Whether a leg leads onto a lift that is too high to step on.
    fn is_lift_away(&self, leg: Leg) -> bool {
        let (here, there) = (self.hero.pos, Cell::of(leg.point.xy()));
        self.level.fixtures.iter().zip(self.state.fixtures.iter()).any(|(lift, state)| {
            matches!(lift.behaviour, Behaviour::Lift { .. })
                && (lift.cell, lift.pos.z) == (there, leg.point.z)
                && lift.lift_height(state) > here.z + STEP_HEIGHT
        })
    }
}
