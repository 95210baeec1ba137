//! Drafting.

use std::collections::BTreeSet;

use gloam_sim::*;

use super::range::{ME, Range, STOUT, plain_setup};
use crate::yard::Yard;

const FRIEND: Seat = Seat(1);

fn at_level(level: u16, seed: u64) -> Range {
    let mut setup = plain_setup();
    setup.options.seed = seed;
    let mut range = Range::with(setup, 2);
    range.state.draft.experience = (1..level).map(gems_needed).sum();
    range.run(level.into());
    range
}

fn offered(range: &Range, seat: Seat) -> DraftOffer {
    offer(&range.setup, &range.state, seat).unwrap()
}

#[test]
fn a_hero_begins_with_their_classs_weapon_and_one_draft() {
    let mut range = at_level(1, 0);
    let own = range.setup.content.classes[0].weapon;
    assert_eq!((range.build().weapons().len(), range.build().weapon_rank(own)), (1, 1));
    assert_eq!(range.state.belongings[0], Belongings::default());
    let (first, before) = (offered(&range, ME), *range.build());
    range.order(ME, first.pick(1));
    assert_eq!(range.build().amplifiers(), before.with(first.cards[1]).amplifiers());
    assert_eq!(range.count(EventKind::Amplify), 1);
    assert_eq!(offer(&range.setup, &range.state, ME), None);
}

#[test]
fn an_offer_waits_unchanged_while_the_fight_and_other_drafts_go_on() {
    let mut range = at_level(3, 0);
    let mine = offered(&range, ME);
    range.state.draft.experience = gems_needed(3) - 1;
    range.crowd(2, 130, &[10, STOUT]);
    range.order(FRIEND, offered(&range, FRIEND).pick(0));
    range.run(120);
    assert!(range.hero().kills > 0 && range.state.draft.level > 3);
    assert_eq!(offered(&range, ME), mine);
}

#[test]
fn a_second_press_or_a_place_that_is_not_there_takes_nothing() {
    let mut range = at_level(5, 0);
    let first = offered(&range, ME);
    range.order(ME, first.pick(3));
    assert_eq!(range.build().picks, 0);
    for order in [first.pick(0), first.pick(0), first.reroll()] {
        range.order(ME, order);
    }
    assert_eq!((range.build().picks, range.build().rerolls), (1, 0));
}

#[test]
fn rerolls_change_the_cards_until_they_run_out() {
    let mut range = at_level(1, 0);
    for left in (0..=Build::REROLLS).rev() {
        let before = offered(&range, ME);
        range.order(ME, before.reroll());
        assert_eq!(offered(&range, ME).cards != before.cards, left > 0);
    }
    assert_eq!(range.state.draft.waiting(ME), 1);
}

#[test]
fn any_way_of_drafting_fills_every_slot_and_rank_and_then_mends() {
    for seed in 0..crate::cases(20) {
        let (mut range, mut rng) = (at_level(Draft::MAX_LEVEL, seed), Rng::new(seed, 0));
        while let Some(it) = offer(&range.setup, &range.state, ME) {
            let [a, b, c] = it.cards;
            assert!(
                (a != b || a == Card::Mend) && (c == Card::Mend || (c != a && c != b)),
                "{it:?}"
            );
            for card in it.cards.into_iter().filter(|&card| card != Card::Mend) {
                assert_ne!(range.build().with(card), *range.build(), "{card:?} has no room");
            }
            let real = it.cards.iter().filter(|&&card| card != Card::Mend).count().max(1);
            range.state.heroes[0].health = 1;
            range.order(ME, it.pick(rng.below(real as u32) as u8));
        }
        let build = range.build();
        assert!(build.weapon_slots.iter().all(|it| it.rank == Build::WEAPON_RANKS));
        assert!(build.amplifier_slots.iter().all(|it| it.rank == 3));
        assert!(range.hero().health > range.hero().max_health / 3);
    }
}

#[test]
fn every_weapon_and_amplifier_is_offered_to_someone() {
    let mut range = at_level(1, 0);
    let (mut weapons, mut amplifiers) = (BTreeSet::new(), BTreeSet::new());
    for seed in 0..2_000 {
        range.setup.options.seed = seed;
        for card in offered(&range, ME).cards {
            match card {
                Card::Weapon { kind, .. } => weapons.insert(kind),
                Card::Amplifier { kind, .. } => amplifiers.insert(kind),
                Card::Mend => panic!("a first draft has a mending"),
            };
        }
    }
    let content = &range.setup.content;
    assert_eq!(
        (weapons.len(), amplifiers.len()),
        (content.weapons.len(), content.amplifiers.len())
    );
}

#[test]
fn a_hero_who_comes_back_keeps_their_cards_and_a_newcomer_has_every_draft() {
    let mut range = at_level(8, 0);
    range.order(FRIEND, offered(&range, FRIEND).pick(1));
    for (fresh, waiting) in [(false, 7), (true, 8)] {
        range.tick(&[RosterEvent::Leave { seat: FRIEND }]);
        assert_eq!(offer(&range.setup, &range.state, FRIEND), None);
        range.tick(&[RosterEvent::Join { seat: FRIEND, class: ClassKind(0), fresh }]);
        assert_eq!(range.state.draft.waiting(FRIEND), waiting);
        assert_eq!(range.state.draft.build(FRIEND).amplifiers().is_empty(), fresh);
        let hero = range.state.hero(FRIEND);
        assert_eq!((hero.growth.level, hero.health), (8, range.hero().max_health));
    }
}

#[test]
fn a_rematch_forgets_every_card_gem_and_level() {
    let mut yard = Yard::with(crate::setup_of(Mode::Siege, 0), &[ClassKind(0)]);
    yard.state.draft.experience = gems_needed(1) + 5;
    let first = offer(&yard.setup, &yard.state, ME).unwrap();
    yard.order(ME, Command::Draft(first.pick(1)));
    yard.state.gems.spawn(Gem { pos: Vec3::ZERO, worth: 9, ..Gem::default() }).unwrap();
    let hero = &mut yard.state.heroes[0];
    (hero.health, hero.action) = (0, Action::new(ActionKind::Downed, 0));
    yard.run(120);
    assert_eq!((yard.state.run.stage(), yard.state.draft.level), (Stage::Won, 2));
    yard.order(ME, Command::NewRun);
    let (draft, hero) = (&yard.state.draft, yard.state.hero(ME));
    assert_eq!((draft.level, draft.experience, hero.growth.level), (1, 0, 1));
    assert_eq!((draft.build(ME).amplifiers().len(), draft.build(ME).picks), (0, 0));
    assert!(yard.state.gems.is_empty());
    assert_ne!(offer(&yard.setup, &yard.state, ME), Some(first));
}

#[test]
fn every_card_is_worth_something_to_a_swing_a_ray_and_a_projectile() {
    for weapon in ["sword", "crossbow", "longbow"] {
        let range = Range::holding(&[(weapon, 1)]);
        let mut hero = *range.hero();
        hero.stats.crit_chance = 5;
        let content = &range.setup.content;
        let others = content.weapons.iter().map(|row| &row.id).filter(|&id| id != weapon);
        let new =
            others.chain(content.amplifiers.iter().map(|row| &row.id)).map(|id| range.card(id, 1));
        for card in new.chain([range.card(weapon, 2)]) {
            assert!(card_worth(content, &hero, range.build(), card) > 0, "{weapon}: {card:?}");
        }
    }
}
