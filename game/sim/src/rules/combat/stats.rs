//! Adding up what everyone's class, kind, equipment and statuses give them.

use bytemuck::Zeroable;

use super::{full_health, full_mana, remove_statuses};
use crate::rules::campaign::hero_traits;
use crate::rules::{World, creatures, draft, items};
use crate::{
    Belongings, CLASS_SKILLS, ClassKind, Content, Growth, Hero, Mode, Seat, Setup, State, Stats,
    Traits, Who,
};

/// Works out what each hero's class, level, equipment and statuses come to.
pub(crate) fn reckon_stats(world: &mut World) {
    for seat in Seat::all() {
        if world.state.hero(seat).is_playing() {
            let rule = rule_traits(world.setup, world.state, seat);
            reckon(&world.setup.content, world.state, seat, rule);
        }
    }
}

/// The stats of a hero of a class with some belongings, before any status or tier.
pub fn hero_stats(content: &Content, class: ClassKind, belongings: &Belongings) -> Stats {
    let mut stats = Stats::default();
    stats.add(&content.class(class).traits);
    items::add_worn(content, belongings, &mut stats);
    stats
}

/// Anyone's stats. A hero's are as they were reckoned at the end of the last tick.
#[inline]
pub fn stats_of(setup: &Setup, state: &State, who: Who) -> Stats {
    if let Who::Hero(seat) = who {
        return state.hero(seat).stats;
    }
    let mut stats = Stats::default();
    creatures::innate_traits(setup, state, who).for_each(|traits| stats.add(traits));
    add_statuses(&setup.content, state, who, &mut stats);
    if let Who::Ally(id) = who
        && let Some(master) = state.allies.master_of(id)
    {
        let master = &state.hero(master).stats;
        stats.damage =
            stats.damage.saturating_add(master.damage).saturating_add(master.ally_damage);
    }
    stats
}

/// The traits that someone has apart from their statuses.
pub(super) fn lasting_traits<'a>(
    setup: &'a Setup,
    state: &'a State,
    who: Who,
) -> impl Iterator<Item = &'a Traits> {
    let content = &setup.content;
    let seat = if let Who::Hero(seat) = who { Some(seat) } else { None };
    let of_hero = seat.into_iter().flat_map(move |seat| {
        let worn = items::worn_traits(content, &state.belongings[seat.index()]);
        [&content.class(state.hero(seat).class).traits, rule_traits(setup, state, seat)]
            .into_iter()
            .chain(worn)
    });
    of_hero.chain(creatures::innate_traits(setup, state, who))
}

/// What the tier gives a hero, or in Arena what it makes of their class.
fn rule_traits<'a>(setup: &'a Setup, state: &State, seat: Seat) -> &'a Traits {
    match setup.options.mode {
        Mode::Arena => &setup.content.contender_of(state.hero(seat).class).traits,
        Mode::Descent | Mode::Siege => hero_traits(setup, state),
    }
}

/// Makes a seat's hero whole and rested, keeping their class, growth, kills and belongings.
pub(crate) fn renew(content: &Content, state: &mut State, seat: Seat) {
    let hero = &mut state.heroes[seat.index()];
    let Hero { class, growth, kills, counts, presence, sequence, pos, .. } = *hero;
    *hero = Hero { class, growth, kills, counts, presence, sequence, pos, ..Hero::zeroed() };
    hero.stamina = Hero::MAX_STAMINA;
    remove_statuses(content, state, Who::Hero(seat), |_| true);
    reckon(content, state, seat, &Traits::default());
    let hero = &mut state.heroes[seat.index()];
    (hero.health, hero.mana) = (hero.max_health, hero.max_mana);
}

fn reckon(content: &Content, state: &mut State, seat: Seat, rule: &Traits) {
    let (who, class) = (Who::Hero(seat), state.hero(seat).class);
    let belongings = &state.belongings[seat.index()];
    let mut stats = hero_stats(content, class, belongings);
    stats.add(rule);
    stats.damage = stats.damage.saturating_add_unsigned(state.hero(seat).might_percent);
    add_statuses(content, state, who, &mut stats);
    let hero = &mut state.heroes[seat.index()];
    (hero.stats, hero.ailments) = (stats, state.conditions.ailments(content, who));
    (hero.weapon, hero.weapon_level) = items::wielded(content, belongings, class);
    draft::amplify(content, state.draft.build(seat), hero);
    let stats = hero.stats;
    (hero.granted, hero.granted_count) = Default::default();
    for (held, skill) in hero.granted.iter_mut().zip(items::granted_skills(content, belongings)) {
        (*held, hero.granted_count) = (skill, hero.granted_count + 1);
    }
    slot_granted_skills(hero);
    resize_health(hero, full_health(content.class(class), hero.growth.level, &stats));
    hero.max_mana = full_mana(content.class(class), &stats);
    hero.mana = hero.mana.min(hero.max_mana);
}

#[inline]
fn add_statuses(content: &Content, state: &State, who: Who, stats: &mut Stats) {
    for condition in state.conditions.of(who) {
        for &(stat, amount) in &content.status(condition.kind).traits.bonuses {
            stats.raise(stat, amount.saturating_mul(condition.stacks.into()));
        }
    }
}

/// A hero keeps their share of health, so that changing armour neither heals nor kills.
fn resize_health(hero: &mut Hero, full: i32) {
    let before = std::mem::replace(&mut hero.max_health, full);
    if before != full && hero.health > 0 {
        let kept = i64::from(hero.health) * i64::from(full) / i64::from(before.max(1));
        hero.health = kept.clamp(1, full.into()) as i32;
    }
}

/// Empties the slots of skills that are no longer granted, and offers empty ones to those that are.
fn slot_granted_skills(hero: &mut Hero) {
    let places = CLASS_SKILLS as u8..CLASS_SKILLS as u8 + hero.granted_count;
    for slot in hero.growth.slots.iter_mut().filter(|slot| **slot >= places.end) {
        *slot = Growth::EMPTY;
    }
    places.for_each(|place| super::offer_slot(&mut hero.growth, place));
}
