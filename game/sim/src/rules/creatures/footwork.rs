//! Where a free creature walks when it makes no move.

use super::{Mind, Quarry};
use crate::rules::{THINK_TICKS, World};
use crate::{Angle, Fx, Hero, Move, STEP_HEIGHT, Tactic, Vec2, Vec3, Who, cm, cm_per_second, mix};

/// A monster that stops goes on for about this many ticks' worth of its stride.
const COASTING_TICKS: u32 = 6;
const FLYING_CLIMB: Fx = cm_per_second(350);
/// A tactic changes its course only this near its quarry, and no nearer than [`CLOSE`].
const TACTICAL: Fx = cm(1_400);
const CLOSE: Fx = cm(330);
/// How far a harrier runs between attacks.
const HARRYING_DISTANCE: Fx = cm(650);
/// A pack at a post keeps this near it.
const POST_RADIUS: Fx = cm(600);
/// One that ambles keeps to a direction for this long.
const AMBLE_TICKS: u32 = 128;
const WEAVE: Angle = Angle::degrees(40);
const WEAVE_TICKS: u32 = 32;
const FLANK: Angle = Angle::degrees(60);
/// A hero watches what is this near the middle of their view.
const GAZE: Angle = Angle::degrees(35);

impl Mind<'_> {
    /// Closes in, or waits for its next move if it `is_placed` for one.
    #[inline(always)]
    pub(super) fn take_ground(&mut self, world: &mut World, quarry: Quarry, is_placed: bool) {
        let offset = (quarry.body.pos - self.me.pos).xy();
        let is_harrying = self.style.tactic == Tactic::Harry
            && self.me.cooldown_ticks > 0
            && offset.within(HARRYING_DISTANCE);
        // A flyer does not wait over a drop, where no sword could get at it.
        let may_wait = || !self.kind.flies() || world.level.is_safe_step(self.me.pos, Vec2::ZERO);
        if self.speed == Fx::ZERO {
            self.me.heading = Angle::of(offset);
        } else if (is_placed || is_harrying) && may_wait() {
            self.bide_time(world, offset, is_harrying);
        } else if !self.walk_to(world, quarry.body.pos) {
            self.lurk(world, quarry.body.pos);
        } else if self.style.tactic != Tactic::Press {
            self.use_tactic(world, quarry, offset);
        }
    }

    /// Walks to a post, and there ambles about.
    pub(crate) fn keep_post(&mut self, world: &mut World, post: Vec3) {
        if !(post - self.me.pos).within(POST_RADIUS) && self.walk_to(world, post) {
            return;
        }
        let roll = mix(self.me.id.0.into(), (world.state.frame / AMBLE_TICKS).into());
        self.speed /= 3;
        self.roam(world, Angle(roll as u16));
    }

    /// Sets off along its route to a place, and says whether it has one.
    #[inline(always)]
    pub(super) fn walk_to(&mut self, world: &mut World, goal: Vec3) -> bool {
        let me = &mut self.me;
        if let Some(way) = world.routes.bearing(world.level, self.kind.gait(), me.pos, goal) {
            me.heading = Angle::of(way);
            me.stride = me.heading.direction() * self.speed;
            return true;
        }
        self.follow_leg(world, goal)
    }

    #[inline(never)]
    fn follow_leg(&mut self, world: &mut World, goal: Vec3) -> bool {
        let me = &mut self.me;
        let Some(leg) = world.routes.leg(world.level, self.kind.gait(), me.pos, goal) else {
            return false;
        };
        let way = leg.point - me.pos;
        if leg.how == Move::Lift && way.xy().within(cm(50)) {
            return true;
        }
        me.heading = Angle::of(way.xy());
        me.stride = me.heading.direction() * self.speed;
        if self.kind.flies() {
            // It skims the floor where a step would do, since that is the cheapest way to move.
            let floor = world.level.grounded(me.pos).z;
            let is_low = leg.point.z <= floor + STEP_HEIGHT;
            let climb = if is_low { floor - me.pos.z } else { way.z / THINK_TICKS as i32 };
            me.vel.z = climb.clamp(-FLYING_CLIMB, FLYING_CLIMB);
        }
        true
    }

    /// Takes a stride that follows no route, unless it leads into lava, onto a pad or over an edge.
    #[inline]
    pub(super) fn step_if_safe(&mut self, world: &World, stride: Vec2) {
        let step = stride * Fx::from_num(THINK_TICKS + COASTING_TICKS);
        if world.level.is_safe_step(self.me.pos, step) {
            self.me.stride = stride;
        }
    }

    /// Turns to a yaw, and walks along it as far as is safe.
    pub(super) fn roam(&mut self, world: &World, yaw: Angle) {
        self.me.heading = yaw;
        self.step_if_safe(world, yaw.direction() * self.speed);
    }

    /// With no way to a hero in sight, it comes as near as is safe: to the edge, or to the bars.
    fn lurk(&mut self, world: &World, quarry: Vec3) {
        let eye = self.me.body(&world.setup.content).chest();
        if (quarry - eye).within(self.kind.sight)
            && world.sees(eye, quarry.raised(Hero::EYE_HEIGHT))
        {
            self.roam(world, Angle::of((quarry - eye).xy()));
        }
    }

    /// Between attacks it backs off if crowded, and otherwise circles, changing hands after each.
    #[inline]
    fn bide_time(&mut self, world: &World, offset: Vec2, is_harrying: bool) {
        self.me.heading = Angle::of(offset);
        let ahead = self.me.heading.direction();
        let hand = if (self.me.id.0 ^ u32::from(self.me.attacks)) & 1 == 0 { 1 } else { -1 };
        let circling = ahead.rightward() * (self.speed * hand * 2 / 5);
        let is_crowded = is_harrying || offset.within(self.style.keep_away);
        let backing = if is_crowded { ahead * (self.speed * 4 / 5) } else { Vec2::ZERO };
        self.step_if_safe(world, circling - backing);
    }

    /// Bends the last stretch of its way, where the ground between it and a hero is open.
    #[inline(never)]
    fn use_tactic(&mut self, world: &World, quarry: Quarry, offset: Vec2) {
        let Who::Hero(seat) = quarry.who else { return };
        if offset.within(CLOSE) || !offset.within(TACTICAL) {
            return;
        }
        // How far to the hero's left of their line of sight it is.
        let aside = Angle::of(Vec2::ZERO - offset) - world.state.hero(seat).yaw;
        let is_watched = aside.gap_to(Angle(0)) <= GAZE;
        let turn = world.state.frame.wrapping_add(self.me.id.0.wrapping_mul(11)) / WEAVE_TICKS;
        let (swerve, is_leftward) = match self.style.tactic {
            Tactic::Weave => (WEAVE, turn.is_multiple_of(2)),
            Tactic::Flank if aside.gap_to(Angle(0)) < Angle::QUARTER => (FLANK, aside.signed() < 0),
            Tactic::Stalk if is_watched => return self.freeze_if_seen(world, quarry),
            _ => return,
        };
        let heading = if is_leftward { self.me.heading + swerve } else { self.me.heading - swerve };
        let (pos, gait) = (self.me.pos, self.kind.gait());
        let ahead = pos + heading.step(cm(200));
        if world.level.can_walk(pos, quarry.body.pos, gait)
            && world.level.can_walk(pos, ahead, gait)
        {
            self.step_if_safe(world, heading.direction() * self.speed);
        }
    }

    fn freeze_if_seen(&mut self, world: &World, quarry: Quarry) {
        if world.sees(quarry.body.chest(), self.me.body(&world.setup.content).chest()) {
            (self.me.stride, self.me.vel.z) = (Vec2::ZERO, Fx::ZERO);
        }
    }
}
