//! Every item and every affix is used in real ticks, and does what its row says.

use gloam_sim::*;

use super::trial::Trial;
use super::{FIRST, plain};
use crate::yard::Yard;

/// Each piece of gear, and then something with each affix, beside the traits that are on trial.
fn all_gear(content: &Content) -> Vec<(&str, Item, &Traits)> {
    let gear = content.item_rows().filter(|(_, row)| row.sort.slot().is_some());
    let items = gear.map(|(kind, row)| (&*row.id, Item::new(content, kind, 1), &row.traits));
    let affixes =
        (0..).map(AffixKind).zip(&content.affixes).filter(|(_, it)| it.effects == Effects::NONE);
    items
        .chain(affixes.map(|(kind, row)| (&*row.id, bearer_of(content, kind), &row.traits)))
        .collect()
}

/// The first item that an affix fits, with that affix.
fn bearer_of(content: &Content, affix: AffixKind) -> Item {
    let row = content.affix(affix);
    let (kind, _) = content.item_rows().find(|(_, item)| row.fits(content, item)).unwrap();
    let item = Item::new(content, kind, 1);
    if row.role.is_omen() { item.with_omen(Some(affix)) } else { item.with_affix(affix) }
}

#[track_caller]
fn assert_all_seen<'a>(unseen: impl Iterator<Item = (&'a str, Vec<Deed>)>, at_least: usize) {
    let (tried, failed): (Vec<_>, Vec<_>) = unseen.partition(|(_, deeds)| deeds.is_empty());
    assert!(
        failed.is_empty() && tried.len() >= at_least,
        "{} worked, but not {failed:#?}",
        tried.len()
    );
}

#[test]
fn every_supply_and_each_blessing_and_curse_on_one_does_all_that_it_says() {
    let mut trial = Trial::new();
    let content = trial.content();
    let items =
        content.item_rows().map(|(kind, it)| (&*it.id, Item::new(&content, kind, 1), it.effects));
    let omens = (0..).map(AffixKind).zip(&content.affixes);
    let omens = omens.map(|(kind, it)| (&*it.id, bearer_of(&content, kind), it.effects));
    let supplies = items.chain(omens).filter(|(.., list)| *list != Effects::NONE);
    let unseen = supplies.map(|(id, item, list)| {
        (
            id,
            trial.unseen(list, &|yard, tick| {
                if tick == 0 {
                    yard.apply(item);
                }
            }),
        )
    });
    assert_all_seen(unseen, 55);
}

#[test]
fn the_trial_notices_an_effect_that_does_nothing() {
    let mut trial = Trial::new();
    let potion = plain(&trial.content(), "potion_might");
    let list = trial.content().item(potion.kind).effects;
    // Nobody is the other party to a drink.
    trial.restart(|content| content.effect_lists[usize::from(list.0) - 1][0].on = Target::Other);
    assert_eq!(
        trial
            .unseen(list, &|yard, tick| if tick == 0 {
                yard.apply(potion);
            })
            .len(),
        1
    );
}

#[test]
fn wearing_any_gear_or_affix_gives_its_stats_and_its_immunities() {
    let mut trial = Trial::new();
    let content = trial.content();
    for (id, item, traits) in all_gear(&content) {
        let yard = trial.restart(|_| {});
        yard.state.conditions.clear();
        yard.owned().equipment.fill(Item::NONE);
        yard.apply(item);
        let mut expected = Stats::default();
        item_traits(&content, item).for_each(|traits| expected.add(traits));
        assert_eq!(yard.state.hero(FIRST).stats, expected, "{id}");
        for &status in &traits.immune {
            yard.dose(Target::Friends(cm(300)), &content.status(status).id);
            assert_eq!(yard.state.conditions.find(Who::Hero(FIRST), status), None, "{id}");
        }
    }
}

#[test]
fn every_trigger_of_any_gear_or_affix_goes_off_at_its_moment() {
    let mut trial = Trial::new();
    let content = trial.content();
    let gear = all_gear(&content);
    let triggers = gear
        .iter()
        .flat_map(|&(id, item, traits)| traits.triggers.iter().map(move |it| (id, item, it)));
    let unseen = triggers.map(|(id, item, trigger)| {
        trial.restart(|content| favour(content, trigger));
        let script = |yard: &mut Yard, tick| {
            if tick == 0 {
                yard.apply(item);
            }
            provoke(yard, trigger.on, tick);
        };
        (id, trial.unseen(trigger.effects, &script))
    });
    assert_all_seen(unseen, 60);
}

/// Makes a trigger certain, and the blows that it waits for.
fn favour(content: &mut Content, trigger: &Trigger) {
    let items = content.items.iter_mut().map(|row| &mut row.traits);
    let all = items.chain(content.affixes.iter_mut().map(|row| &mut row.traits));
    let same = all.flat_map(|traits| &mut traits.triggers).filter(|it| *it == trigger);
    same.for_each(|it| (it.percent, it.every) = (100, 1));
    let crit_chance = if trigger.on == Moment::Crit { 100 } else { 0 };
    content.classes[0].traits.bonuses = vec![(Stat::CritChance, crit_chance)];
    let husk = usize::from(content.find_monster("husk").unwrap().0);
    if let MoveAct::Attack { attack, .. } = &mut content.monsters[husk].moves[0].act {
        attack.element = trigger.element.unwrap_or_default();
        attack.tier = if trigger.on == Moment::Smashed { HitTier::Heavy } else { HitTier::Light };
        attack.knockback = Fx::ZERO;
    }
}

/// What the first hero does on a tick, to bring a moment about.
fn provoke(yard: &mut Yard, moment: Moment, tick: u32) {
    let (content, state) = (&yard.setup.content, &mut *yard.state);
    let blow = state.monsters.iter().find_map(|monster| threat(content, &monster));
    let hero = &mut state.heroes[0];
    match (moment, tick) {
        (Moment::Wounded, 0) => hero.health = hero.max_health / 3 + 6,
        (Moment::Death, 0) => {
            hero.health = 1;
            let friend = &mut state.heroes[1];
            (friend.health, friend.action) = (friend.max_health, Action::default());
        }
        (Moment::Revive, 0) => hero.grace_ticks = 600,
        (Moment::Kill, 0) => state.monsters.update(0, |monster| monster.health = 1),
        (Moment::Backstab, _) => state.monsters.update(0, |monster| monster.facing = Angle(0)),
        (Moment::Drink, 0) => {
            hero.health /= 3;
            yard.order(FIRST, Command::Drink);
        }
        (Moment::Arrive, 0) => yard.state.heroes[0].pos = yard.ground().exit,
        _ => {}
    }
    yard.inputs[0].buttons = match moment {
        Moment::Attack | Moment::Hit | Moment::Crit | Moment::Backstab | Moment::Kill => {
            Buttons::ATTACK
        }
        Moment::Block => Buttons::BLOCK,
        Moment::Parry => Buttons::BLOCK.when(blow.is_some_and(|it| it.ticks_left < 5)),
        Moment::Roll => Buttons::ROLL,
        Moment::Jump | Moment::Land => Buttons::JUMP,
        Moment::Cast => Buttons::SKILLS[0],
        Moment::Reload => Buttons::RELOAD,
        Moment::Revive | Moment::Arrive => Buttons::USE,
        _ => Buttons::NONE,
    };
}

#[test]
fn every_weapon_deals_its_damage_at_its_level_and_reloads_if_it_has_a_magazine() {
    let mut trial = Trial::new();
    let content = trial.content();
    for (kind, row) in content.item_rows() {
        let Some(WeaponRow { attack, handling, .. }) = content.weapon_in(row) else { continue };
        // A weapon's own bonuses have a test of their own.
        let yard = trial.restart(|it| it.items[usize::from(kind.0)].traits = Traits::default());
        yard.apply(Item::new(&content, kind, 11));
        yard.state.heroes[0].rounds_spent = handling.magazine.saturating_sub(1);
        (yard.state.heroes[0].grace_ticks, yard.inputs[0].buttons) = (600, Buttons::ATTACK);
        yard.state.monsters.update(0, |monster| monster.facing = Angle::HALF);
        let is_done = |yard: &Yard| {
            let mut hits =
                yard.all(EventKind::Hit).filter(|hit| matches!(hit.who, Who::Monster(_)));
            hits.any(|hit| hit.amount == 2 * attack.damage)
                && (yard.all(EventKind::Reload).count() > 0) == (handling.magazine > 0)
        };
        let worked = (0..120).any(|_| {
            yard.run(1);
            is_done(yard)
        });
        assert!(worked, "{}: {:?}", row.id, yard.all(EventKind::Hit).collect::<Vec<_>>());
    }
}

#[test]
fn every_weapon_does_all_that_its_blows_and_finishers_say() {
    let mut trial = Trial::new();
    let content = trial.content();
    let lists = content.weapons.iter().enumerate().flat_map(|(at, row)| {
        let lists = [(row.attack.on_hit, 0), (row.attack.on_strike, 0), (row.handling.finisher, 1)];
        lists.into_iter().filter(|it| it.0 != Effects::NONE).map(move |it| (at, &*row.id, it))
    });
    let unseen = lists.map(|(at, id, (list, finisher_every))| {
        trial.restart(|content| content.weapons[at].handling.finisher_every = finisher_every);
        let script = |yard: &mut Yard, tick| {
            if tick == 0 {
                yard.apply(plain(&content, id));
            }
            (yard.state.heroes[0].grace_ticks, yard.inputs[0].buttons) = (9, Buttons::ATTACK);
        };
        (id, trial.unseen(list, &script))
    });
    assert_all_seen(unseen, 45);
}

#[test]
fn every_legendary_grants_a_skill_that_can_be_cast_while_it_is_worn() {
    let mut trial = Trial::new();
    let content = trial.content();
    for (kind, row) in content.item_rows().filter(|(_, row)| row.skill.is_some()) {
        let yard = trial.restart(|_| {});
        yard.apply(Item::new(&content, kind, 1));
        let hero = &mut yard.state.heroes[0];
        (hero.mana, hero.grace_ticks) = (hero.max_mana, 600);
        yard.tap(FIRST, Buttons::SKILLS[1]);
        yard.run(45);
        let cast: Vec<_> = yard.all(EventKind::Cast).map(|it| Some(SkillKind(it.row))).collect();
        assert_eq!(cast, [row.skill], "{}", row.id);
        yard.owned().equipment.fill(Item::NONE);
        yard.run(1);
        assert!(skill_in_slot(&content, yard.state.hero(FIRST), 1).is_none());
    }
}

#[test]
fn every_pet_comes_to_its_token_fights_or_heals_and_goes_with_it() {
    let mut trial = Trial::new();
    let content = trial.content();
    for (kind, row) in content.item_rows().filter(|(_, row)| row.pet.is_some()) {
        let yard = trial.restart(|_| {});
        yard.state.heroes[0].grace_ticks = 900;
        yard.apply(Item::new(&content, kind, 1));
        let helped = (0..600).any(|_| {
            yard.run(1);
            let is_healed = yard.all(EventKind::Heal).any(|it| it.who == Who::Hero(FIRST));
            is_healed || yard.state.tally.damage_dealt > 0
        });
        let pets: Vec<_> = yard.state.allies.iter().map(|it| Some(it.creature.kind)).collect();
        assert_eq!((helped, pets), (true, vec![row.pet]), "{}", row.id);
        yard.succeed(ItemOrder::Unequip { slot: Slot::Pet as u8 });
        yard.run(60);
        assert!(yard.state.allies.is_empty(), "{}", row.id);
    }
}
