use super::scene::Scene;
use crate::*;

fn join(seat: u8, class: u16, fresh: bool) -> [RosterEvent; 1] {
    [RosterEvent::Join { seat: Seat(seat), class: ClassKind(class), fresh }]
}

fn leave(seat: u8) -> [RosterEvent; 1] {
    [RosterEvent::Leave { seat: Seat(seat) }]
}

#[test]
fn holding_use_revives_a_friend_and_letting_go_loses_ground() {
    let mut scene = Scene::new("WW");
    scene.knock_down(1);
    scene.inputs[0].buttons = Buttons::USE;
    scene.run(Hero::REVIVE_TICKS - 1);
    scene.inputs[0].buttons = Buttons::NONE;
    scene.run(30);
    scene.inputs[0].buttons = Buttons::USE;
    scene.run(30);
    assert!(scene.state.heroes[1].is_downed());
    scene.run(1);
    assert_eq!((scene.state.heroes[1].health, scene.count(EventKind::Revive)), (40, 1));
}

#[test]
fn a_downed_hero_can_only_look() {
    let mut scene = Scene::new("M.>d#W");
    scene.knock_down(0);
    let before = scene.hero().pos;
    scene.inputs[0] =
        Input { buttons: Buttons(0xFF), ..scene.inputs[0] }.with_command(Command::Drink, 1);
    scene.walk(20, 60);
    assert_eq!((scene.hero().pos, scene.hero().yaw), (before, Angle::degrees(20)));
    assert!(scene.events.iter().all(|(_, event)| event.kind == EventKind::Wake));
}

#[test]
fn the_prompt_names_a_friend_before_the_exit_and_nothing_through_a_wall() {
    let prompt = |drawing| {
        let mut scene = Scene::new(drawing);
        scene.knock_down(1);
        use_target(&scene.setup.content, &scene.state, &scene.level, Seat(0))
    };
    assert_eq!(prompt(">WW"), Some(UseTarget::Revive(Seat(1))));
    assert_eq!(prompt(">W.W"), Some(UseTarget::Exit));
    assert_eq!(prompt("W#  #W"), None);
}

#[test]
fn the_exit_counts_down_aloud_and_takes_the_distant_and_the_downed_along() {
    let mut scene = Scene::new("W>....W#W#b");
    scene.knock_down(2);
    scene.inputs[0].buttons = Buttons::USE;
    scene.until(EventKind::Descend);
    let seconds: Vec<_> = scene.all(EventKind::Countdown).map(|event| event.amount).collect();
    assert_eq!(seconds, [10, 9, 8, 7, 6, 5, 4, 3, 2, 1]);
    assert_eq!((scene.state.run.floor, scene.state.tally.deepest_floor), (2, 2));
    let start = Level::generate(&scene.setup, scene.state.level_key(&scene.setup)).start;
    assert_eq!(
        scene.state.standing().filter(|(_, hero)| (hero.pos - start).within(cm(300))).count(),
        3
    );
    assert_eq!(scene.state.monsters.row_of(MonsterId(0)), None);
}

#[test]
fn a_party_gathered_at_the_exit_waits_only_three_seconds() {
    let mut scene = Scene::new("W>W");
    scene.tap(Buttons::USE);
    scene.until(EventKind::Descend);
    assert_eq!(scene.state.frame, 181);
}

#[test]
fn a_wiped_party_lies_a_while_and_wakes_in_town_in_the_same_run() {
    let mut scene = Scene::new("Wb");
    scene.inputs[0] = scene.inputs[0].with_command(Command::NewRun, 1);
    scene.until(EventKind::Wipe);
    scene.run(WIPE_TICKS - 1);
    assert_eq!((scene.state.run.stage(), scene.count(EventKind::Wipe)), (Stage::Wiped, 1));

    scene.run(1);
    let Run { floor, number, .. } = scene.state.run;
    assert_eq!((scene.state.run.stage(), floor, number), (Stage::Exploring, TOWN_FLOOR, 0));
    assert_eq!((scene.hero().health, scene.state.tally.wipes), (100, 1));
    assert!(scene.state.monsters.is_empty());
}

#[test]
fn two_orders_on_one_tick_cut_the_wait_after_a_wipe_short_once() {
    let mut scene = Scene::new("WW");
    (0..2).for_each(|seat| scene.knock_down(seat));
    scene.run(1);
    scene.inputs = scene.inputs.map(|input| input.with_command(Command::NewRun, 1));
    scene.run(5);
    assert_eq!((scene.count(EventKind::Home), scene.state.standing().count()), (1, 2));
}

#[test]
fn a_wipe_ends_the_countdown() {
    let mut scene = Scene::new("W>");
    scene.tap(Buttons::USE);
    scene.knock_down(0);
    scene.run(COUNTDOWN_TICKS * 2);
    assert_eq!((scene.count(EventKind::Descend), scene.state.run.floor), (0, TOWN_FLOOR));
}

#[test]
fn the_last_standing_hero_leaving_is_a_wipe_and_an_empty_match_is_not() {
    let mut scene = Scene::new("WW");
    scene.knock_down(1);
    scene.tick(&leave(0));
    assert_eq!(scene.state.run.stage(), Stage::Wiped);

    let mut scene = Scene::new("W");
    scene.tick(&leave(0));
    assert_eq!(scene.state.run.stage(), Stage::Exploring);
}

#[test]
fn late_joiners_appear_beside_the_party_and_never_in_a_wall() {
    let mut scene = Scene::new(".#####  ###W#.");
    for seat in 1..8 {
        scene.tick(&join(seat, seat.into(), true));
    }
    let cells: Vec<_> = scene.state.party().map(|(_, hero)| Cell::of(hero.pos.xy())).collect();
    assert_eq!(cells, [Cell::new(3, 1); 8]);
}

#[test]
fn a_hero_who_left_is_safe_and_comes_back_with_their_loot_unless_made_fresh() {
    let mut scene = Scene::new("Wb#...W");
    (scene.state.belongings[0].gold, scene.state.heroes[0].health) = (70, 55);
    scene.tick(&leave(0));
    scene.wake_all();
    scene.run(300);
    scene.tick(&join(0, 2, false));
    assert_eq!(
        (scene.hero().class, scene.state.belongings[0].gold, scene.hero().health),
        (ClassKind(0), 70, 55)
    );
    assert!((scene.hero().pos - scene.state.heroes[1].pos).within(cm(300)));
    scene.tick(&join(0, 2, true));
    assert_eq!(
        (scene.hero().class, scene.state.belongings[0].gold, scene.hero().health),
        (ClassKind(2), 0, 100)
    );
}
