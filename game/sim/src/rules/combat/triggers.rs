//! Setting off what traits do at each moment.

use super::stats::lasting_traits;
use super::statuses::source_of;
use super::{Source, body_of, heal, health_of, perform, remove_statuses, stats_of};
use crate::math::{instalment, percent_of};
use crate::rules::{World, creatures, draft};
use crate::{
    Actor, Condition, Element, Fx, Moment, Origin, Rest, Seat, StatusKind, TICKS_PER_SECOND,
    Trigger, Who, cm_per_second, mix,
};

const SECOND: u32 = TICKS_PER_SECOND as u32;
/// A hero slower than this is standing still.
const STILL_SPEED: Fx = cm_per_second(50);

/// A moment as it comes to someone.
#[derive(Clone, Copy)]
pub(crate) struct Happening {
    pub moment: Moment,
    pub other: Who,
    /// Names it in the events of its effects, and seeds their chances.
    pub key: u32,
    /// That of the blow behind it.
    pub element: Option<Element>,
    /// Whether only triggers that name that element count it.
    pub is_faint: bool,
    pub nesting: u8,
}

impl Happening {
    pub fn new(moment: Moment, key: impl Into<u32>) -> Self {
        let key = mix(key.into().into(), moment as u64) as u32;
        Self { moment, other: Who::Nobody, key, element: None, is_faint: false, nesting: 0 }
    }
}

/// Sets off someone's triggers for a moment that has no counter of its own.
pub(crate) fn notify(world: &mut World, moment: Moment, who: Who, other: Who) {
    set_off(world, who, &Happening { other, ..Happening::new(moment, world.state.frame) });
}

/// Sets off the triggers of someone's statuses and ends those that the moment ends, and then sets
/// off their other triggers.
pub(crate) fn set_off(world: &mut World, who: Who, happening: &Happening) {
    let content = &world.setup.content;
    let mut next = Some(StatusKind(0));
    while let Some(status) =
        next.and_then(|next| world.state.conditions.of(who).find(|it| it.kind >= next))
    {
        next = status.kind.0.checked_add(1).map(StatusKind);
        let row = content.status(status.kind);
        if !happening.is_faint && row.ends_on.contains(&happening.moment) {
            remove_statuses(content, world.state, who, |kind| kind == status.kind);
        }
        for trigger in row.traits.triggers.iter().filter(|trigger| answers(trigger, happening)) {
            pull(world, who, happening, trigger, Some(&status));
        }
    }
    // Effects may change what a hero wears, so the traits are looked through afresh for each.
    for number in 0.. {
        let all = lasting_traits(world.setup, world.state, who).flat_map(|traits| &traits.triggers);
        let Some(&trigger) = all.filter(|trigger| answers(trigger, happening)).nth(number) else {
            break;
        };
        // Two items may have the very same trigger.
        let key = happening.key.wrapping_add(number as u32);
        pull(world, who, &Happening { key, ..*happening }, &trigger, None);
    }
}

fn answers(trigger: &Trigger, happening: &Happening) -> bool {
    trigger.on == happening.moment
        && trigger.element.map_or(!happening.is_faint, |it| Some(it) == happening.element)
}

fn pull(
    world: &mut World,
    who: Who,
    happening: &Happening,
    trigger: &Trigger,
    status: Option<&Condition>,
) {
    let own = match status {
        Some(status) => source_of(world, &Condition { stacks: 1, ..*status }, happening.nesting),
        None => {
            body_of(world, who).map(|_| Source { origin: Origin::Other, ..Source::of(world, who) })
        }
    };
    let is_held_back = |own: &Source| own.who != who && draft::is_overworked(world.state, own.who);
    let Some(own) = own.filter(|own| !is_held_back(own)) else { return };
    let other = if own.other == who || happening.other == Who::Nobody {
        own.other
    } else {
        happening.other
    };
    let source =
        Source { other, key: happening.key, is_echo: true, nesting: happening.nesting, ..own };
    let source = source.part(u64::from(Actor::from(who).0) << 16 | u64::from(trigger.effects.0));
    if count_of(world, who, happening.moment).is_multiple_of(trigger.every.into())
        && source.chance(trigger.percent.into(), who)
        && begin_rest(world, who, trigger)
    {
        perform(world, &source, trigger.effects);
    }
}

/// What a trigger's `every` counts: seconds, skills used or attacks begun.
fn count_of(world: &World, who: Who, moment: Moment) -> u32 {
    match (moment, who) {
        (Moment::Second | Moment::Still, _) => {
            world.state.frame / SECOND + (Actor::from(who).0 >> 1)
        }
        (Moment::Cast, Who::Hero(seat)) => world.state.hero(seat).counts.casts.into(),
        (_, Who::Hero(seat)) => world.state.hero(seat).counts.attacks.into(),
        _ => world.state.creature(who).map_or(0, |creature| creature.attacks.into()),
    }
}

/// Says whether a trigger is ready, and if so lets it rest. With every rest in use, none is ready.
fn begin_rest(world: &mut World, who: Who, trigger: &Trigger) -> bool {
    let (Who::Hero(seat), 1..) = (who, trigger.cooldown_ticks) else { return true };
    let rests = &mut world.state.heroes[seat.index()].rests;
    let is_resting = rests.iter().any(|rest| rest.ticks > 0 && rest.effects == trigger.effects);
    let free = rests.iter_mut().find(|rest| rest.ticks == 0).filter(|_| !is_resting);
    free.map(|rest| *rest = Rest { effects: trigger.effects, ticks: trigger.cooldown_ticks })
        .is_some()
}

/// Lets a second pass for each hero, ally and waking monster whose turn it is.
pub(super) fn run_seconds(world: &mut World) {
    let frame = world.state.frame;
    for seat in Seat::all() {
        let hero = &mut world.state.heroes[seat.index()];
        if !hero.is_standing() {
            continue;
        }
        hero.still_ticks =
            if hero.vel.within(STILL_SPEED) { hero.still_ticks.saturating_add(1) } else { 0 };
        if u32::from(hero.still_ticks) >= SECOND {
            hero.still_ticks = 0;
            notify(world, Moment::Still, Who::Hero(seat), Who::Nobody);
        }
        if frame.is_multiple_of(SECOND) {
            pass_second(world, Who::Hero(seat));
        }
    }
    for row in 0..world.state.allies.len() {
        let ally = world.state.allies.columns().creature.get(row);
        if let Some(ally) = ally.filter(|it| it.is_alive() && it.id.has_turn(frame, SECOND)) {
            pass_second(world, Who::Ally(ally.id));
        }
    }
    world.take_turns(SECOND, |world, row| {
        let monster = world.state.monsters.get(row);
        if monster.is_alive() && !monster.is_asleep() && creatures::heeds_seconds(world, &monster) {
            pass_second(world, Who::Monster(monster.id));
        }
    });
}

fn pass_second(world: &mut World, who: Who) {
    let happening = Happening::new(Moment::Second, world.state.frame);
    let regeneration = stats_of(world.setup, world.state, who).regeneration;
    // A fight with a boss takes minutes, so any share of its health would outrun the party.
    let is_boss = || world.state.boss().is_some_and(|boss| who == Who::Monster(boss.id));
    if regeneration > 0 && !is_boss() {
        let in_ten_seconds = percent_of(health_of(world.state, who).1, regeneration.into());
        let amount = instalment(in_ten_seconds.into(), world.state.frame / SECOND, 10);
        heal(world, who, amount as i32, happening.key);
    }
    set_off(world, who, &happening);
}
