//! What cards say is so, and is no more than the party knows.

use gloam_screens::words::{Teller, Voice};
use gloam_screens::{Canvas, Look, Page, Subject};
use gloam_sim::*;

use crate::hands::{Device, Hands};
use crate::table::{CONTENT, ME, Table, adorned, first, words};

/// Heroes on a floor with no monsters, and a pane in which no card need scroll.
fn quiet(floor: u16) -> Table {
    let mut table = Table::new(floor, 2);
    table.state.monsters.clear();
    table.canvas = Canvas::of_pane(1920, 1080);
    table
}

/// The pack with its first item's menu open, the same at the shop, and the HUD with it ready.
fn all_that_is_shown(table: &mut Table, item: Item) -> Vec<Page> {
    table.carry(&[item]);
    table
        .owned()
        .set_ready(Some(item.kind).filter(|_| CONTENT.item(item.kind).sort.is_disguised()));
    let mut pages = vec![table.hud(&[])];
    for subject in [Subject::Pack, Subject::Sell] {
        let mut screen = gloam_screens::Screen::open(subject);
        screen.apply(&table.view(), gloam_screens::Gesture::Accept);
        pages.push(screen.page(&table.view()));
        screen.apply(&table.view(), gloam_screens::Gesture::Scroll(99));
        pages.push(screen.page(&table.view()));
    }
    pages
}

#[test]
fn a_hidden_blessing_or_curse_changes_nothing_that_is_shown() {
    let mut table = quiet(3);
    let gear = CONTENT.item_rows().filter(|(_, row)| row.sort.slot().is_some());
    for (kind, _) in gear.step_by(if cfg!(debug_assertions) { 7 } else { 1 }) {
        let item = adorned(kind, 3);
        let hidden = all_that_is_shown(&mut table, item.with_appraisal(false));
        assert_eq!(
            hidden,
            all_that_is_shown(&mut table, item.with_omen(None).with_appraisal(false))
        );
        assert_ne!(hidden, all_that_is_shown(&mut table, item));
    }
}

#[test]
fn unknown_things_of_one_sort_differ_only_in_their_guise() {
    let mut table = quiet(3);
    table.state.progress.lore = Lore::default();
    for sort in [Sort::Potion, Sort::Scroll, Sort::Wand] {
        let mut masked = CONTENT.item_rows().filter(|(_, row)| row.sort == sort).map(|(kind, _)| {
            let guise = guise_of(&table.setup, &table.state, kind).unwrap();
            let pages = all_that_is_shown(&mut table, Item::new(&CONTENT, kind, 3));
            let looks = pages.iter().flat_map(|page| &page.widgets).map(|widget| &widget.look);
            assert!(!looks.into_iter().any(|look| matches!(look, Look::Icon { icon, .. } if *icon == gloam_art::Icon::Item(kind))));
            pages.iter().map(words).collect::<String>().replace(&CONTENT.guise(guise).name, "it")
        });
        let one = masked.next().unwrap();
        masked.for_each(|other| assert_eq!(one, other));
    }
}

#[test]
fn the_numbers_that_a_card_promises_are_those_of_the_hero_who_puts_it_on() {
    let hearty = first(|row| {
        row.traits.bonuses.iter().any(|&(stat, amount)| stat == Stat::Health && amount > 0)
    });
    let weapon =
        Item::new(&CONTENT, first(|row| row.weapon == Some(CONTENT.classes[1].weapon)).kind, 20);
    let mut hands = Hands::new(quiet(6), Subject::Pack, Device::Pad);
    let figures = |table: &Table| {
        let (hero, (weapon, level)) =
            (table.state.hero(ME), wielded(&CONTENT, &table.state.belongings[0], ClassKind(0)));
        let weapon = CONTENT.weapon(weapon);
        [
            hero.max_health,
            weapon_damage_per_second(&weapon.attack, &weapon.handling, level, &hero.stats),
        ]
    };
    for (at, (item, label)) in
        [(hearty, "Your health"), (weapon, "Damage a second")].into_iter().enumerate()
    {
        hands.table.carry(&[item]);
        let (card, before) = (hands.read(), figures(&hands.table)[at]);
        hands.quick();
        hands.table.run(1);
        let after = figures(&hands.table)[at];
        let change =
            format!("{}{}", if after > before { "▲" } else { "▼" }, before.abs_diff(after));
        assert!(card.contains(&format!("{label} {after} {change}")), "{before} to {after}: {card}");
    }
}

#[test]
fn a_card_says_what_would_be_given_up() {
    let legendary = first(|row| row.skill.is_some() && row.sort == Sort::Weapon);
    let mut hands = Hands::new(quiet(1), Subject::Pack, Device::Pad);
    hands.table.carry(&[legendary]);
    hands.quick();
    let skill = CONTENT.skill(CONTENT.item(legendary.kind).skill.unwrap());
    let card = hands.read();
    assert!(
        card.contains("You would give up") && card.contains(&format!("▼ The skill {}", skill.name)),
        "{card}"
    );
}

#[test]
fn a_skill_deals_the_damage_and_stuns_for_the_time_that_its_card_gives() {
    let mut hands = Hands::new(quiet(9), Subject::Skills, Device::Pad);
    let (table, stunned) = (&mut hands.table, CONTENT.find_status("stunned").unwrap());
    let is_bare = |row: &MonsterRow| {
        row.rank == Rank::Common
            && row.traits == Traits::default()
            && row.guard_percent == 0
            && !row.flies()
    };
    let target = MonsterKind(CONTENT.monsters.iter().position(is_bare).unwrap() as u16);
    table.state.heroes[0].growth.ranks = [3, 0, 0, 0, 0, 0];
    table.state.heroes[0].growth.slots = [0, Growth::EMPTY, Growth::EMPTY, Growth::EMPTY];
    let card = hands.read();
    let table = &mut hands.table;
    let ahead = table.state.heroes[0].pos + Vec3::new(cm(120), Fx::ZERO, Fx::ZERO);
    let id = spawn_monster(&table.setup, &mut table.state, target, ahead).unwrap();
    table.state.monsters.update(0, |it| (it.health, it.max_health) = (9_999, 9_999));
    table.inputs[0].buttons = Buttons::SKILLS[0];
    table.tick(&[]);
    let hit = table.events().iter().find(|event| event.kind == EventKind::Hit).unwrap();
    let is_critical = table.events().iter().any(|event| event.kind == EventKind::Crit);
    let told: i32 =
        card.split(" damage").next().unwrap().rsplit(' ').next().unwrap().parse().unwrap();
    assert_eq!(
        hit.amount,
        if is_critical { critical(told, &table.state.heroes[0].stats) } else { told }
    );
    let length = table.state.conditions.find(Who::Monster(id), stunned).unwrap().length;
    assert!(
        card.contains(&format!("Stunned for {}", gloam_screens::words::duration(length))),
        "{card}"
    );
}

#[test]
fn every_list_of_effects_reads_as_whole_sentences() {
    for voice in [Voice::HERO, Voice::ENEMY] {
        for list in (1..=CONTENT.effect_lists.len() as u16).map(Effects) {
            let sentences = Teller::new(&CONTENT, voice).effects(list);
            assert_eq!(sentences.is_empty(), CONTENT.effects(list).is_empty());
            for sentence in sentences {
                let is_broken = ["  ", " .", ":.", " ;", "..", "()", "_"]
                    .iter()
                    .any(|it| sentence.contains(it));
                assert!(!is_broken && !sentence.starts_with(char::is_lowercase), "{sentence}");
            }
        }
    }
}

#[test]
fn effects_are_told_with_their_targets_terms_and_agreement() {
    let frozen = CONTENT.find_status("frozen").unwrap();
    let effect = |on, deed| Effect { on, percent: 100, when: None, deed };
    let burn = Deed::Damage { amount: 30, element: Element::Fire, tier: HitTier::Light };
    let freeze = Deed::Inflict { status: frozen, ticks: 90, stacks: 1 };
    let near = Target::Foes(cm(400));
    for (voice, list, told) in [
        (
            Voice::HERO,
            vec![effect(near, burn), effect(near, freeze)],
            "Foes within 4m take 30 fire damage and are Frozen for 1.5s.",
        ),
        (
            Voice::ENEMY,
            vec![effect(Target::Other, freeze), effect(Target::Me, Deed::Dash(cm(-300)))],
            "The hero is Frozen for 1.5s. It dashes 3m back.",
        ),
        (
            Voice::HERO,
            vec![Effect {
                percent: 25,
                when: Some(Test::Lacks(frozen)),
                ..effect(Target::Me, Deed::Heal(5))
            }],
            "You heal 5% (unless Frozen, 25% chance).",
        ),
    ] {
        let content = Content { effect_lists: vec![list], ..CONTENT.clone() };
        assert_eq!(Teller::new(&content, voice).effects(Effects(1)).join(" "), told);
    }
}

#[test]
fn the_shop_names_its_wares_without_showing_their_guises() {
    let mut table = quiet(TOWN_FLOOR);
    let shop = table.approach(|person| person.service == Some(Service::Shop));
    table.state.progress.lore = Lore::default();
    let is_disguised = |ware: &Ware| CONTENT.item(ware.item.kind).sort.is_disguised();
    let kind = wares(&table.setup, &table.state, ME).find(is_disguised).unwrap().item.kind;
    let mut hands = Hands::new(table, shop, Device::Pad);
    hands.seek(&CONTENT.item(kind).name);
    let is_guise = |look: &Look| matches!(look, Look::Icon { icon: gloam_art::Icon::Guise(_), .. });
    assert!(!hands.page().widgets.iter().any(|widget| is_guise(&widget.look)));
    assert!(!hands.read().contains("Nobody knows"));
}

#[test]
fn no_bow_is_said_to_fire_bullets() {
    let bows = CONTENT.weapons.iter().filter(|row| row.family.id() == "bow");
    let tell = |row: &WeaponRow| Teller::new(&CONTENT, Voice::HERO).weapon_blow(&row.attack);
    let told: String = bows.map(tell).collect();
    assert!(told.contains("arrows") && !told.contains("bullet"), "{told}");
}
