//! The sounds of events that depend on a row of content, or on whom they happen to.

use gloam_art::{Effect, Heard, Noise, Note, Recipes, Sound};
use gloam_sim::{
    Attack, Content, DropKind, Element, Event, Gift, ItemKind, Level, MonsterKind, MonsterRow,
    ProjectileKind, SkillKind, Sort, StatusKind, WeaponKind, Who, ZoneKind,
};

use crate::Play;

/// The notes to start together, if any.
type Notes = Option<Vec<Note>>;

/// An event, and all that its sound can depend on.
pub(crate) struct Occasion<'a> {
    pub event: &'a Event,
    pub play: &'a Play<'a>,
    pub level: &'a Level,
    pub recipes: &'a Recipes,
}

pub(crate) fn just(effect: Effect) -> Notes {
    plain([Some(Sound::Effect(effect))])
}

pub(crate) fn wake(it: &Occasion) -> Notes {
    it.notes(Heard::Wake(it.body()?))
}

/// Only a foe's blow needs a warning. A cast has no shape, so its caster only cries out.
pub(crate) fn wind_up(it: &Occasion) -> Notes {
    let body = it.body().filter(|_| matches!(it.event.who, Who::Monster(_)))?;
    it.notes(it.attack().as_ref().map_or(Heard::Wake(body), |attack| Heard::WindUp(body, attack)))
}

pub(crate) fn strike(it: &Occasion) -> Notes {
    match it.event.who {
        Who::Hero(seat) => it.wielded(it.play.state.hero(seat).weapon),
        _ => it.notes(Heard::Strike(it.body()?, &it.attack()?)),
    }
}

pub(crate) fn salvo(it: &Occasion) -> Notes {
    it.wielded(WeaponKind(it.event.row))
}

pub(crate) fn cast(it: &Occasion) -> Notes {
    match it.is_hero() {
        true => it.notes(Heard::Skill(it.content().skill(SkillKind(it.event.row)))),
        false => plain([Some(Sound::Noise(Noise::Spell))]),
    }
}

pub(crate) fn impact(it: &Occasion) -> Notes {
    it.notes(Heard::Impact(it.content().projectile(ProjectileKind(it.event.row))))
}

pub(crate) fn burst(it: &Occasion) -> Notes {
    let noise = match Element::ALL.get(usize::from(it.event.row))? {
        Element::Physical => None,
        Element::Fire => Some(Noise::Fire),
        Element::Frost => Some(Noise::Frost),
        Element::Shock => Some(Noise::Shock),
        Element::Venom => Some(Noise::Venom),
        Element::Gloam => Some(Noise::Gloam),
    };
    plain([Some(Sound::Effect(Effect::Burst)), noise.map(Sound::Noise)])
}

pub(crate) fn zone(it: &Occasion) -> Notes {
    it.notes(Heard::Zone(it.content().zone(ZoneKind(it.event.row))))
}

pub(crate) fn hit(it: &Occasion) -> Notes {
    let blow = Effect::ALL.iter().copied().find(|blow| blow.name() == it.event.tier.row().sound);
    plain([blow, it.is_hero().then_some(Effect::Hurt)].map(|it| it.map(Sound::Effect)))
}

/// Only a hero's are heard. Every burning monster would make a din of it.
pub(crate) fn afflict(it: &Occasion) -> Notes {
    let helps = it.content().status(StatusKind(it.event.row)).helps;
    just(if helps { Effect::Boon } else { Effect::Bane }).filter(|_| it.is_hero())
}

pub(crate) fn death(it: &Occasion) -> Notes {
    it.notes(Heard::Death(it.body()?))
}

pub(crate) fn trap(it: &Occasion) -> Notes {
    it.notes(Heard::Trap(it.content().trap(it.level.traps.get(usize::from(it.event.row))?.kind)))
}

pub(crate) fn pickup(it: &Occasion) -> Notes {
    just(match Content::drop(it.content(), DropKind(it.event.row)).gives {
        Gift::Gold => Effect::PickupGold,
        Gift::Keys => Effect::PickupKey,
        Gift::Health => Effect::PickupHealth,
        _ => Effect::PickupPotion,
    })
}

pub(crate) fn find(it: &Occasion) -> Notes {
    let is_rare = it.content().item(ItemKind(it.event.row)).skill.is_some();
    just(if is_rare { Effect::RareFind } else { Effect::PickupItem })
}

pub(crate) fn equip(it: &Occasion) -> Notes {
    let Who::Hero(seat) = it.event.who else { return None };
    let mut worn = it.play.state.belongings[seat.index()].equipment.iter();
    let is_cursed = worn.any(|item| item.kind.0 == it.event.row && item.is_cursed(it.content()));
    just(if is_cursed { Effect::Curse } else { Effect::Equip })
}

pub(crate) fn consume(it: &Occasion) -> Notes {
    just(match it.content().item(ItemKind(it.event.row)).sort {
        Sort::Food => Effect::Eat,
        Sort::Potion => Effect::Drink,
        _ => Effect::Read,
    })
}

pub(crate) fn preside(it: &Occasion) -> Notes {
    just(if it.event.amount > 0 { Effect::UiJoin } else { Effect::UiLeave })
}

pub(crate) fn quest(it: &Occasion) -> Notes {
    just(if it.event.amount > 0 { Effect::QuestDone } else { Effect::Objective })
}

pub(crate) fn verdict(it: &Occasion) -> Notes {
    just(if it.play.has_won { Effect::Victory } else { Effect::Wipe })
}

fn plain<const N: usize>(sounds: [Option<Sound>; N]) -> Notes {
    Some(sounds.into_iter().flatten().map(|sound| Note { sound, rate: 1.0 }).collect())
}

impl Occasion<'_> {
    fn content(&self) -> &Content {
        &self.play.setup.content
    }

    fn is_hero(&self) -> bool {
        matches!(self.event.who, Who::Hero(_))
    }

    /// The row of the monster or the ally whom it happens to.
    fn body(&self) -> Option<&MonsterRow> {
        let is_creature = matches!(self.event.who, Who::Monster(_) | Who::Ally(_));
        is_creature.then(|| self.content().monster(MonsterKind(self.event.row)))
    }

    fn attack(&self) -> Option<Attack> {
        self.play.state.creature(self.event.who)?.attack(self.content())
    }

    fn wielded(&self, weapon: WeaponKind) -> Notes {
        let item = self.content().items.iter().find(|row| row.weapon == Some(weapon))?;
        self.notes(Heard::Weapon(self.content(), item))
    }

    fn notes(&self, heard: Heard) -> Notes {
        Some(self.recipes.notes(heard))
    }
}
