//! New heroes' outfits, and the gate for heroes from elsewhere.

use gloam_sim::*;

use super::{FIRST, hall, omened, plain};
use crate::{cases, content};

fn character(content: &Content, owned: Belongings) -> Character {
    Character::new(ClassKind(0), grown(content, ClassKind(0), 1), owned)
}

#[test]
fn every_class_is_outfitted_soundly_and_better_the_deeper_it_starts() {
    let content = content();
    for (class, row) in (0..).map(ClassKind).zip(&content.classes) {
        let worths = [1, 10, 26, 206].map(|depth| {
            let owned = outfit(&content, class, depth);
            character(&content, owned).check(&content).unwrap();
            assert_eq!(wielded(&content, &owned, class), (row.weapon, depth));
            assert_eq!(content.item(owned.worn(Slot::Body).unwrap().kind).weight, Some(row.armour));
            assert!(owned.is_fed() && owned.all_worn().all(|item| !item.is_cursed(&content)));
            owned.all_worn().map(|item| worth(&content, class, item)).sum::<i32>()
        });
        assert!(worths.is_sorted(), "{}: {worths:?}", row.id);
    }
}

#[test]
fn belongings_that_the_rules_could_not_have_made_are_refused_by_name() {
    let content = content();
    let affix = |id| content.find_affix(id).unwrap();
    let changed = |id, change: fn(&mut Item)| {
        let mut item = plain(&content, id);
        change(&mut item);
        item
    };
    let refusal = |change: &dyn Fn(&mut Belongings)| {
        let mut owned = outfit(&content, ClassKind(0), 1);
        change(&mut owned);
        character(&content, owned).check(&content).unwrap_err().path
    };
    let forgeries = [
        changed("sword", |item| item.kind = ItemKind(999)),
        changed("sword", |item| item.count = 2),
        changed("sword", |item| item.count = 0),
        changed("sword", |item| item.level = 0),
        changed("apple", |item| item.level = 2),
        changed("apple", |item| item.count = Item::FULL_STACK + 1),
        changed("wand_fire", |item| item.count += 1),
        plain(&content, "sword").with_affix(affix("keen")).with_affix(affix("keen")),
        plain(&content, "sword").with_affix(affix("capacious")),
        plain(&content, "sword").with_affix(affix("valour")),
        plain(&content, "sword").with_affix(AffixKind(120)),
        plain(&content, "apple").with_affix(affix("keen")),
        omened(&content, "sword", "keen"),
        omened(&content, "apple", "bounty"),
    ];
    for item in forgeries {
        assert_eq!(refusal(&|owned| owned.stash[7] = item), "stash[7]", "{item:?}");
        assert_eq!(refusal(&|owned| owned.grave.items[3] = item), "grave.items[3]");
    }
    assert_eq!(refusal(&|owned| owned.equipment[2] = owned.equipment[0]), "equipment[2]");
    assert_eq!(refusal(&|owned| owned.gold = u32::MAX), "gold");
    assert_eq!(refusal(&|owned| owned.potions = 6), "potions");
    assert_eq!(refusal(&|owned| owned.food_ticks = u32::MAX), "food_ticks");
    assert_eq!(refusal(&|owned| owned.set_ready(Some(ItemKind(999)))), "ready");
    assert_eq!(refusal(&|owned| owned.grave.pos.x = Fx::MAX), "grave.pos");
}

#[test]
fn a_hero_whose_bytes_were_damaged_is_refused_or_can_be_played() {
    let (mut yard, mut rng, mut accepted) = (hall(1), Rng::new(1, 0), 0);
    let content = yard.setup.content.clone();
    for _ in 0..cases(3_000) {
        let mut owned = outfit(&content, ClassKind(0), 200);
        owned.pack[1..9].copy_from_slice(&outfit(&content, ClassKind(1), 30).equipment);
        let bytes = bytemuck::bytes_of_mut(&mut owned);
        bytes[rng.below(150) as usize] = rng.bits() as u8;
        let character = Box::new(character(&content, owned));
        accepted += u64::from(character.check(&content).is_ok());
        yard.inputs[0].buttons = Buttons::ATTACK;
        yard.tick(&[RosterEvent::Bring { seat: FIRST, character, life: Default::default() }]);
        yard.attempt(ItemOrder::Use { place: rng.below(9) as u8 });
        yard.attempt(ItemOrder::Salvage { place: rng.below(9) as u8 });
    }
    assert!((cases(3_000) / 10..cases(3_000) * 9 / 10).contains(&accepted), "{accepted}");
}
