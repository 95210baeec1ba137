//! What monsters decide: whom to go after.
//!
//! Each monster thinks once in [`THINK_TICKS`], on a tick set by its handle, and keeps to its
//! stride in between.

use super::creatures::{Camp, Hostile, Mind, Quarry, nearest_ally};
use super::waking::keep_watch;
use super::{World, siege};
use crate::list::List;
use crate::{
    ActionKind, Ailment, Duty, Focus, Fx, Hero, Monster, SEATS, Seat, State, Vec3, Who, cm,
};

/// How often a monster or an ally thinks.
pub const THINK_TICKS: u32 = 8;
/// A height between a monster and a hero counts as this many times as far as a length.
const CLIMB_WEIGHT: i32 = 3;
/// The hero it is already after counts as two thirds as far away, which squared is so many sixteenths.
const LOYALTY: u64 = 7;
/// An ally this near draws a monster's blows, if no hero is nearer.
const AT_BAY: Fx = cm(280);
/// Whatever its duty, a monster fights a hero this near.
const IN_THE_WAY: Fx = cm(500);
/// A pack at a post fights the heroes this near the post.
const GUARDED: Fx = cm(1_400);

/// Lets each monster whose turn it is look, or choose what to do.
pub(crate) fn think(world: &mut World) {
    let frame = world.state.frame;
    world.routes.observe(world.level, &world.state.fixtures);
    let targets = Targets::of(world.state);
    world.take_turns(THINK_TICKS, |world, row| {
        let columns = world.state.monsters.columns();
        let id = columns.id[row];
        match columns.action[row].kind() {
            ActionKind::Asleep if id.has_turn(frame, 2 * THINK_TICKS) => keep_watch(world, row),
            ActionKind::Idle => decide(world, row, &targets),
            _ => {}
        }
    });
}

#[inline]
fn decide(world: &mut World, row: usize, targets: &Targets) {
    let Some(mut mind) = Mind::of::<Hostile>(world, row) else { return };
    if mind.ailments.has(Ailment::Confused) {
        mind.me.focus = Focus::Nobody as u8;
        mind.run_amok::<Hostile>(world);
    } else {
        let duty = siege::duty(world.state, mind.me.pack);
        match (choose_quarry(world, &mut mind.me, duty, targets), duty) {
            (Some(quarry), _) => mind.fight::<Hostile>(world, quarry),
            (None, Duty::Guard(post)) => mind.keep_post(world, post),
            (None, _) => {}
        }
    }
    Hostile::update(world.state, row, |monster| *monster = mind.me);
}

/// The hero that a monster's duty sets it on, if any.
#[inline]
fn choose_by_duty(state: &State, monster: &Monster, duty: Duty, targets: &Targets) -> Option<Seat> {
    let nearest = targets.choose(monster)?;
    let is_near = |place: Vec3, range| (state.hero(nearest).pos - place).within(range);
    match duty {
        _ if is_near(monster.pos, IN_THE_WAY) => Some(nearest),
        Duty::Chase(seat) if is_in_plain_sight(state.hero(seat)) => Some(seat),
        Duty::Guard(post) => is_near(post, GUARDED).then_some(nearest),
        Duty::Hunt | Duty::Chase(_) => Some(nearest),
    }
}

/// A hero, or else an ally that is in the way. A boss looks past allies, and a taunt draws the eye.
#[inline]
fn choose_quarry(
    world: &World,
    monster: &mut Monster,
    duty: Duty,
    targets: &Targets,
) -> Option<Quarry> {
    let (content, seat) =
        (&world.setup.content, choose_by_duty(world.state, monster, duty, targets)?);
    let hero = Quarry { who: Who::Hero(seat), body: world.state.hero(seat).body() };
    let blocker = nearest_ally(content, world.state, monster.pos).filter(|ally| {
        let gap = ally.body.pos - monster.pos;
        gap.within(AT_BAY)
            && gap.squared() < (hero.body.pos - monster.pos).squared()
            && !monster.is_boss(content)
            && !world.state.hero(seat).ailments.has(Ailment::Taunting)
    });
    monster.target = seat;
    monster.focus = if blocker.is_some() { Focus::Ally } else { Focus::Hero } as u8;
    Some(blocker.unwrap_or(hero))
}

/// The heroes whom monsters may go for: those who taunt, or else all in plain sight.
struct Targets(List<(Seat, Vec3), SEATS>);

impl Targets {
    fn of(state: &State) -> Self {
        let taunts = |hero: &Hero| hero.ailments.has(Ailment::Taunting);
        let any_taunts = in_plain_sight(state).any(|(_, hero)| taunts(hero));
        let noticed = in_plain_sight(state).filter(|(_, hero)| taunts(hero) == any_taunts);
        Self(noticed.map(|(seat, hero)| (seat, hero.pos)).collect())
    }

    /// The nearest, allowing for [`LOYALTY`]. The lowest seat wins a tie.
    #[inline]
    fn choose(&self, monster: &Monster) -> Option<Seat> {
        // A distance and a seat in one number, so that finding the least takes no branch.
        let ranks = self.0.iter().map(|&(seat, pos)| {
            let offset = pos - monster.pos;
            let squared = offset.xy().with_z(offset.z * CLIMB_WEIGHT).squared().to_bits() >> 8;
            (squared * if seat == monster.target { LOYALTY } else { 16 }) << 3 | u64::from(seat.0)
        });
        ranks.min().map(|rank| Seat(rank as u8 & 7))
    }
}

#[inline]
pub(super) fn in_plain_sight(state: &State) -> impl Iterator<Item = (Seat, &Hero)> {
    Seat::all().zip(&state.heroes).filter(|(_, hero)| is_in_plain_sight(hero))
}

#[inline]
fn is_in_plain_sight(hero: &Hero) -> bool {
    hero.is_standing() && !hero.ailments.has(Ailment::Unseen)
}
