//! How the walker gets somewhere: it follows the rules' own routes, by whatever move each leg takes.

use gloam_sim::{
    Angle, Behaviour, Buttons, CELL, Cell, Fx, Gait, JUMP_HEIGHT, JUMP_SPEED, Leg, Move, Rng,
    STEP_HEIGHT, Surface, TAKE_OFF, UseTarget, Vec2, Vec3, cm,
};

use super::{Intent, Scene};

/// It steers as if it were already this many ticks on, which allows for momentum and input delay.
const FORESIGHT_TICKS: Fx = Fx::const_from_int(7);
/// It gives up on a jump that has not landed after this long.
const LONGEST_JUMP_TICKS: u32 = 70;
/// A jump that it ordered has begun within this long, whatever the input delay.
const LAUNCH_TICKS: u32 = 20;
/// It is stuck if it tries to walk for this long and gets less than [`LEAST_HEADWAY`].
const HEADWAY_TICKS: u32 = 50;
const LEAST_HEADWAY: Fx = cm(60);
const ESCAPE_TICKS: u32 = 25;

impl Scene<'_> {
    /// Heads for a place, and stops within `near` of it.
    pub(super) fn travel(&mut self, place: Vec3, near: Fx) -> Intent {
        let (here, fixtures) = (self.hero.pos, &self.state.fixtures);
        if (place - here).within(near)
            && self.level.touches(self.hero.eye(), place.raised(cm(60)), fixtures)
        {
            return Intent::default();
        }
        let Some(leg) = self.routes.leg(self.level, Gait::Hero, here, place) else {
            return Intent::default();
        };
        let mut intent = match leg.how {
            Move::Climb | Move::Leap => self.run_up(leg.point),
            Move::Lift => self.settle_on(leg.point.xy()),
            _ if self.is_lift_away(leg) => self.retreat(),
            _ => Intent { walk: (leg.point - here).xy(), ..Intent::default() },
        };
        if let Some(gate) = leg.gate.filter(|&gate| self.is_usable(gate)) {
            intent.uses = Some(UseTarget::Fixture(gate));
        }
        Intent { is_routed: true, ..intent }
    }

    /// How many steps away a place is, if it can be got to.
    pub(super) fn steps_to(&mut self, place: Vec3) -> Option<u16> {
        self.routes.steps(self.level, Gait::Hero, self.hero.pos, place)
    }

    /// Whether going so far in a direction keeps out of lava and off edges and pads.
    pub(super) fn is_safe(&self, direction: Vec2, distance: Fx) -> bool {
        let step = |part| direction.with_length(distance * part / 3);
        (1..=3).all(|part| self.level.is_safe_step(self.hero.pos, step(part)))
    }

    /// The way out, if it stands in lava: the nearest ground beside it that is not.
    pub(super) fn shore(&self) -> Option<Vec3> {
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
    fn run_up(&self, landing: Vec3) -> Intent {
        let (hero, middle) = (self.hero, Cell::of(self.hero.pos.xy()).centre());
        let ahead = (landing.xy() - middle).with_length(Fx::ONE);
        let to_edge = CELL / 2 - (hero.pos.xy() - middle).dot(ahead);
        let is_ready =
            hero.yaw.gap_to(Angle::of(ahead)) < Angle::degrees(70) && hero.air_ticks == 0;
        let look = Some(landing.raised(hero.eye_height()));
        if !is_ready {
            return Intent { look, ..self.retreat() };
        }
        let takes_off = to_edge <= TAKE_OFF * 2 / 3 && hero.vel.xy().dot(ahead) >= Fx::ZERO;
        let (walk, jumps_to) = ((landing - hero.pos).xy(), takes_off.then_some(landing));
        Intent { walk, look, jumps_to, ..Intent::default() }
    }

    /// Makes for the middle of its cell, which is as far as it gets from any edge.
    pub(super) fn retreat(&self) -> Intent {
        self.settle_on(Cell::of(self.hero.pos.xy()).centre())
    }

    fn settle_on(&self, spot: Vec2) -> Intent {
        let miss = spot - (self.hero.pos + self.hero.vel * FORESIGHT_TICKS).xy();
        Intent { walk: if miss.within(cm(45)) { Vec2::ZERO } else { miss }, ..Intent::default() }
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

/// Sees a jump or a pad's throw through. Over a gap the route would lead down into it.
#[derive(Default)]
pub(super) struct Flight {
    landing: Option<Vec3>,
    ticks: u32,
    has_left_the_ground: bool,
}

impl Flight {
    /// Takes over while the hero is in the air on purpose.
    pub fn steer(&mut self, scene: &Scene, intent: &mut Intent) {
        if scene.hero.thrown != Vec2::ZERO {
            *intent = Intent { look: intent.look, ..Intent::default() };
        }
        if self.landing.is_none() {
            // In a long drop it keeps over the floor that its route leads to.
            let (pos, vel) = (scene.hero.pos, scene.hero.vel);
            let is_dropping = pos.z - scene.level.grounded(pos).z > JUMP_HEIGHT + STEP_HEIGHT
                || vel.z < -JUMP_SPEED;
            if is_dropping && scene.hero.air_ticks > 0 && scene.hero.thrown == Vec2::ZERO {
                intent.walk = scene.retreat().walk;
            }
            *self = Self { landing: intent.jumps_to, ..Self::default() };
        }
        let Some(landing) = self.landing else { return };
        let is_aloft = scene.hero.air_ticks > 0;
        self.has_left_the_ground |= is_aloft && scene.hero.vel.z > Fx::ZERO;
        let is_over = if self.has_left_the_ground { !is_aloft } else { self.ticks > LAUNCH_TICKS };
        if is_over || self.ticks > LONGEST_JUMP_TICKS {
            self.landing = None;
        }
        let (look, buttons) = (Some(landing.raised(cm(160))), Buttons::JUMP.when(self.ticks == 1));
        *intent = Intent { look, buttons, ..scene.settle_on(landing.xy()) };
        self.ticks += 1;
    }
}

/// Notices when walking gets nowhere, and hops off in a random direction that is safe.
#[derive(Default)]
pub(super) struct Headway {
    mark: Vec3,
    ticks: u32,
    escape: Vec2,
    escape_ticks: u32,
}

impl Headway {
    pub fn keep_moving(&mut self, scene: &Scene, intent: &mut Intent, rng: &mut Rng) {
        let pos = scene.hero.pos;
        self.ticks += 1;
        let is_busy =
            intent.walk == Vec2::ZERO || intent.buttons.has(Buttons::USE) && rng.chance(50);
        if is_busy || !(pos - self.mark).xy().within(LEAST_HEADWAY) {
            (self.mark, self.ticks) = (pos, 0);
        } else if self.ticks >= HEADWAY_TICKS {
            self.escape = Angle(rng.bits() as u16).direction();
            (self.ticks, self.escape_ticks) = (0, ESCAPE_TICKS);
            intent.buttons = intent.buttons | Buttons::JUMP;
        }
        if self.escape_ticks > 0 {
            self.escape_ticks -= 1;
            (intent.walk, intent.is_routed) = (self.escape, false);
        }
    }
}
