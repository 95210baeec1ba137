//! Using skills.

use super::{Happening, Source, perform, rank_percent, set_off, sighted, skill_cooldown_ticks};
use crate::rules::{World, hero_event};
use crate::{
    Action, ActionKind, Ailment, Buttons, CLASS_SKILLS, Content, Event, EventKind, Growth, Hero,
    Moment, Origin, SKILL_PLACES, SKILL_SLOTS, Seat, SkillKind, Target, Who,
};

/// A skill that an item grants gains a rank with each so many of its bearer's levels.
pub const LEVELS_PER_GRANTED_RANK: u16 = 7;
/// How long a hero is busy after a skill has taken effect.
const FOLLOW_THROUGH_TICKS: u16 = 10;

/// One of a hero's skills.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HeroSkill {
    /// What a [`SkillOrder`](crate::SkillOrder) and a slot call it.
    pub place: u8,
    /// Which it is.
    pub kind: SkillKind,
    /// Zero if it is not learned.
    pub rank: u8,
    /// How long until it can be used again.
    pub cooldown_ticks: u16,
}

impl HeroSkill {
    /// Whether an item grants it.
    pub fn is_granted(&self) -> bool {
        usize::from(self.place) >= CLASS_SKILLS
    }
}

/// Why the skill in a slot cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Uncastable {
    /// There is none.
    Empty,
    /// It is cooling down.
    Cooling,
    /// It costs more than the hero has.
    NoMana,
    /// The hero is silenced.
    Silenced,
}

/// The class's skills, learned or not, and then those that items grant.
pub fn skills_of<'a>(content: &'a Content, hero: &'a Hero) -> impl Iterator<Item = HeroSkill> + 'a {
    (0..SKILL_PLACES as u8).filter_map(|place| skill_at(content, hero, place))
}

/// The skill at a place.
pub fn skill_at(content: &Content, hero: &Hero, place: u8) -> Option<HeroSkill> {
    let at = usize::from(place);
    let (kind, rank) = match at.checked_sub(CLASS_SKILLS) {
        None => (content.class(hero.class).skills[at], hero.growth.ranks[at]),
        Some(granted) => {
            let rank =
                (1 + hero.growth.level / LEVELS_PER_GRANTED_RANK).min(Growth::MAX_RANK.into());
            (
                *hero.granted.get(granted).filter(|_| granted < usize::from(hero.granted_count))?,
                rank as u8,
            )
        }
    };
    Some(HeroSkill { place, kind, rank, cooldown_ticks: hero.cooldown_ticks[at] })
}

/// The skill in one of the [`SKILL_SLOTS`].
pub fn skill_in_slot(content: &Content, hero: &Hero, slot: usize) -> Option<HeroSkill> {
    skill_at(content, hero, *hero.growth.slots.get(slot)?).filter(|skill| skill.rank > 0)
}

/// The skill in a slot, if the hero could use it as soon as their hands are free.
pub fn can_cast(content: &Content, hero: &Hero, slot: usize) -> Result<HeroSkill, Uncastable> {
    let skill = skill_in_slot(content, hero, slot).ok_or(Uncastable::Empty)?;
    match () {
        () if skill.cooldown_ticks > 0 => Err(Uncastable::Cooling),
        () if hero.mana < content.skill(skill.kind).mana => Err(Uncastable::NoMana),
        () if hero.ailments.has(Ailment::Silenced) => Err(Uncastable::Silenced),
        () => Ok(skill),
    }
}

/// Begins the first skill that has been pressed and can be used, and says whether there was one.
pub(crate) fn begin_skill(world: &mut World, seat: Seat) -> bool {
    let (hero, content) = (world.state.hero(seat), &world.setup.content);
    let pressed = (0..SKILL_SLOTS).filter(|&slot| hero.queued.has(Buttons::SKILLS[slot]));
    let mut ready = pressed.filter_map(|slot| Some((slot, can_cast(content, hero, slot).ok()?)));
    let Some((slot, skill)) = ready.find(|(_, skill)| has_mark(world, seat, skill.kind)) else {
        return false;
    };
    let (hero, windup) =
        (&mut world.state.heroes[seat.index()], content.skill(skill.kind).windup_ticks);
    hero.queued = hero.queued.without(Buttons::SKILLS[slot]);
    hero.action = Action::new(ActionKind::Cast, windup + FOLLOW_THROUGH_TICKS);
    hero.casting = skill.place;
    continue_skill(world, seat);
    true
}

/// A skill that opens on the foe in the crosshair waits for one, so that a miss costs nothing.
fn has_mark(world: &World, seat: Seat, skill: SkillKind) -> bool {
    let content = &world.setup.content;
    match content.effects(content.skill(skill).effects).first().map(|effect| effect.on) {
        Some(Target::Sighted(range)) => {
            sighted(world, &Source::of(world, Who::Hero(seat)), range).is_some()
        }
        _ => true,
    }
}

/// Pays for the skill being used and lets it go, on the tick when its wind-up ends.
pub(crate) fn continue_skill(world: &mut World, seat: Seat) {
    let (hero, content) = (&mut world.state.heroes[seat.index()], &world.setup.content);
    let Some(skill) = skill_at(content, hero, hero.casting) else { return };
    let (row, who) = (content.skill(skill.kind), Who::Hero(seat));
    if hero.action.ticks != row.windup_ticks {
        return;
    }
    hero.mana = hero.mana.saturating_sub(row.mana);
    hero.cooldown_ticks[usize::from(skill.place)] =
        skill_cooldown_ticks(row, skill.rank, &hero.stats);
    hero.counts.casts = hero.counts.casts.wrapping_add(1);
    let event = hero_event(EventKind::Cast, seat, hero, hero.counts.casts);
    world.events.push(Event { row: skill.kind.0, ..event });
    let (key, percent) = (1 << 24 | u32::from(seat.0) << 16 | event.key, rank_percent(skill.rank));
    let source = Source { key, percent, origin: Origin::Skill, ..Source::of(world, who) };
    perform(world, &source, row.effects);
    set_off(world, who, &Happening::new(Moment::Cast, key));
}
