//! A Siege hero's HUD, draft and build.

use gloam_art::Effect;
use gloam_screens::proofing::flaw;
use gloam_screens::{
    Canvas, Chart, Console, Look, Outcome, Point, Rect, Subject, pick_card, reroll_cards,
    words as say,
};
use gloam_sim::*;

use crate::fit::proof_rows;
use crate::table::{
    CONTENT, FRIEND, ME, Table, assert_says, bots, hud_canvases, options_of, place_of, words,
};

fn siege(heroes: u16) -> Table {
    let mut table = Table::playing(options_of(Mode::Siege), heroes);
    table.memory.feed = Default::default();
    table
}

fn on_offer(table: &Table) -> [Card; 3] {
    offer(&table.setup, &table.state, ME).unwrap().cards
}

fn name_of(card: Card) -> String {
    match card {
        Card::Weapon { kind, .. } => say::weapon_name(&CONTENT, kind),
        Card::Amplifier { kind, .. } => CONTENT.amplifier(kind).name.clone(),
        Card::Mend => "Mend".into(),
    }
}

#[test]
fn one_press_or_one_click_takes_the_card_that_is_shown_while_the_hero_runs_on() {
    for (place, is_clicked) in [(0, false), (1, true), (2, false)] {
        let mut table = siege(1);
        let (card, build, start) =
            (on_offer(&table)[place], *table.state.draft.build(ME), table.state.hero(ME).pos);
        let at = place_of(&table.hud(&[]), &name_of(card));
        table.inputs[0].forward = i8::MAX;
        table.carry_out(if is_clicked {
            table.hud_with(&[]).click(&table.view(), at)
        } else {
            pick_card(&table.view(), place)
        });
        let (taken, wanted) = (table.state.draft.build(ME), build.with(card));
        assert_eq!(taken.amplifiers(), wanted.amplifiers());
        assert!(taken.weapons().iter().all(|it| wanted.weapon_rank(it.kind) == it.rank));
        assert_eq!((taken.picks, taken.weapons().len()), (1, wanted.weapons().len()));
        assert_ne!(table.state.hero(ME).pos, start);
        assert_says(&table.hud(&[]), "Pick a card", false);
        assert_eq!(pick_card(&table.view(), place), Outcome::default());
    }
}

#[test]
fn a_press_or_a_click_that_is_on_no_card_does_nothing() {
    let table = siege(1);
    assert_eq!(pick_card(&table.view(), 3), Outcome::default());
    assert_eq!(
        table.hud_with(&[]).click(&table.view(), table.canvas.rect().centre()),
        Outcome::default()
    );
    assert_eq!(pick_card(&Table::new(1, 1).view(), 0), Outcome::default());
}

#[test]
fn rerolls_are_counted_down_and_then_refused() {
    let mut table = siege(1);
    for left in (1..=Build::REROLLS).rev() {
        let (at, before) =
            (place_of(&table.hud(&[]), &format!("Reroll ×{left}")), on_offer(&table));
        table.carry_out(table.hud_with(&[]).click(&table.view(), at));
        assert_ne!(on_offer(&table), before);
    }
    assert_says(&table.hud(&[]), "Reroll", false);
    assert_eq!(
        reroll_cards(&table.view()),
        Outcome { chime: Some(Effect::Refuse), ..Outcome::default() }
    );
}

#[test]
fn every_card_is_told_whole_in_every_pane_and_leaves_the_hero_in_sight() {
    let (mut dice, mut seen) = (fastrand::Rng::with_seed(1), Vec::new());
    let mut table = siege(1);
    let (first, canvases) = (*table.state.draft.build(ME), hud_canvases());
    table.state.draft.level = Draft::MAX_LEVEL;
    table.state.heroes[0].growth.level = Draft::MAX_LEVEL;
    for seed in 0..if cfg!(debug_assertions) { 3 } else { 40 } {
        (table.setup.options.seed, table.state.draft.builds[0]) = (seed, first);
        for turn in 0..usize::from(Draft::MAX_LEVEL) {
            table.canvas = canvases[if turn < 12 { 0 } else { turn % canvases.len() }];
            let (page, cards) = (table.hud(&[]), on_offer(&table));
            assert_eq!(
                flaw(&page, table.canvas, |_| false),
                None,
                "{cards:?} in {:?}",
                table.canvas
            );
            let Point { x, y } = table.canvas.rect().centre();
            assert_eq!(
                page.widgets.iter().find(|it| it.rect.meets(Rect::new(x - 40, y - 25, 80, 50))),
                None
            );
            let build = &mut table.state.draft.builds[0];
            *build = Build { picks: build.picks + 1, ..build.with(cards[dice.usize(..3)]) };
            seen.extend(cards);
        }
    }
    assert!(seen.contains(&Card::Mend));
    assert!(seen.iter().any(|card| matches!(card, Card::Amplifier { rank: 3, .. })));
}

#[test]
fn the_build_screen_tells_every_weapon_and_amplifier() {
    let mut table = siege(1);
    assert_eq!(Subject::Pack.suited(&table.view()), Subject::Build);
    assert_says(&table.page(Subject::Build), "Build Hero Skills", true);
    for turn in 0..CONTENT.weapons.len().div_ceil(Build::WEAPONS) {
        let kind = |at: usize, each: usize, rows: usize| ((turn * each + at) % rows) as u16;
        let weapons = (0..Build::WEAPONS).map(|at| Card::Weapon {
            kind: WeaponKind(kind(at, Build::WEAPONS, CONTENT.weapons.len())),
            rank: 1 + at as u16,
        });
        let amplifiers = (0..2).map(|at| Card::Amplifier {
            kind: AmplifierKind(kind(at, 2, CONTENT.amplifiers.len())),
            rank: 1,
        });
        let cards: Vec<_> = weapons.chain(amplifiers).collect();
        table.state.draft.builds[0] =
            cards.iter().fold(Build::default(), |build, &card| build.with(card));
        proof_rows(&mut table, Subject::Build, cards.len(), turn);
        table.canvas = Canvas::of_pane(840, 472);
        cards
            .iter()
            .for_each(|&card| assert_says(&table.page(Subject::Build), &name_of(card), true));
    }
}

#[test]
fn heroes_hear_nothing_of_what_the_master_conceals_or_plans() {
    use EventKind::*;
    let (mut table, trap) = (
        siege(1),
        CONTENT.entries().find(|(_, row)| matches!(row.wile, Wile::Trap { .. })).unwrap(),
    );
    table.canvas = Canvas::of_hud(1280, 720);
    let before = table.hud(&[]);
    for kind in [Conceal, Direct, Unveil, Reorder, Rebuff, Reap] {
        table.hear(kind, |event| Event { row: trap.0.into(), ..event });
    }
    let snare = &mut table.state.siege.snares[0];
    (snare.pos, snare.strikes) = (table.level.start, 1);
    table.state.siege.waves.reverse();
    assert_eq!(table.hud(&[]), before);
    table.hear(Ensnare, |event| Event { row: trap.0.into(), ..event });
    assert_says(&table.hud(&[]), &trap.1.name, true);
}

#[test]
fn each_side_is_told_what_it_is_there_for() {
    assert_says(
        &Table::playing(options_of(Mode::Siege), 1).hud(&[]),
        "Break the Power Cores",
        true,
    );
    let table = Table::presiding(1);
    assert_says(
        &Console::open(&table.view()).page(&table.view(), &table.memory.feed),
        "Hold a Power Core",
        true,
    );
}

#[test]
fn a_hero_at_a_chest_sees_it_opening_and_not_whether_it_is_bait() {
    let mut table = siege(1);
    assert_says(&table.hud(&[]), "Opening", false);
    let chest = &mut table.state.siege.chests[0];
    (chest.pos, chest.ticks_left, chest.opening_ticks) = (table.state.heroes[0].pos, 600, 1);
    let page = table.hud(&[]);
    assert_says(&page, "Opening", true);
    table.state.siege.chests[0].is_bait = 1;
    assert_eq!(table.hud(&[]), page);
}

#[test]
fn a_downed_hero_is_told_how_long_they_must_lie() {
    let mut table = siege(2);
    (table.state.heroes[0].health, table.state.heroes[0].action) =
        (0, Action::new(ActionKind::Downed, 0));
    table.run(1);
    let seconds = CONTENT.siege_terms().rise_ticks / TICKS_PER_SECOND;
    assert_says(&table.hud(&[]), &format!("You are down Up in {seconds},"), true);
    assert_eq!(flaw(&table.hud(&[]), table.canvas, |_| false), None);
}

#[test]
fn the_chart_shows_each_monster_where_it_stands_with_north_at_the_top() {
    let mut table = siege(1);
    let (chart, core) = (Chart::of(&table.level), table.state.siege.cores[0].pos);
    let shown = chart.pixels(&table.state);
    table.state.monsters.clear();
    let bare = chart.pixels(&table.state);
    assert_eq!(bare.len() as u32, chart.width * chart.height);
    let changed: Vec<_> = (0..bare.len()).filter(|&at| bare[at] != shown[at]).collect();
    let wanted = (chart.height - 1 - core.y.to_num::<u32>()) * chart.width + core.x.to_num::<u32>();
    assert!(changed.len() == CORES && changed.contains(&(wanted as usize)));
}

#[test]
fn through_real_play_nothing_overlaps_and_the_clock_and_the_map_stay_in_sight() {
    let log = ["Maximilian.. has joined the party from afar"; 4];
    let (mut table, mut bots, canvases) = (siege(SEATS as u16), bots(), hud_canvases());
    let boss = CONTENT.entries().find(|(_, row)| matches!(row.wile, Wile::Boss(_))).unwrap().0;
    let mut seen = String::new();
    for turn in 0..if cfg!(debug_assertions) { 40 } else { 200 } {
        table.state.siege.souls = CONTENT.siege_terms().souls.most;
        table.play(&mut bots, 10);
        table.pass(&[], 0.2);
        // A draft waits on every other round of the panes.
        table.state.draft.builds[0].picks =
            (table.state.draft.level as usize - turn / canvases.len() % 2) as u8;
        if turn % 30 == 0 {
            table.hear(EventKind::Muster, |event| Event { row: boss.into(), ..event });
            table.hear(EventKind::Down, |event| Event { who: Who::Hero(FRIEND), ..event });
        }
        table.canvas = canvases[turn % canvases.len()];
        for page in [table.scoreboard(), table.hud(&log)] {
            assert_eq!(
                flaw(&page, table.canvas, |kept| table.is_name(kept)),
                None,
                "{:?}",
                table.canvas
            );
            assert_says(&page, &say::clock(siege_ticks_left(&table.setup, &table.state)), true);
            seen += &words(&page);
        }
        assert!(table.hud(&log).widgets.iter().any(|it| it.look == Look::Chart));
    }
    for wanted in ["Pick a card", " from the ", "Bo is down", "rises in the", "Best weapon"] {
        assert!(seen.contains(wanted), "{wanted}");
    }
}
