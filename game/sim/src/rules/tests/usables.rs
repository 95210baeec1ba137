//! Chests, shrines and stalls, and choosing among things that overlap.

use super::drawing::place;
use super::scene::Scene;
use crate::*;

fn press_use(scene: &mut Scene) {
    scene.tap(Buttons::USE);
    scene.run(1);
}

#[test]
fn a_chest_spills_once_toward_its_opener() {
    let mut scene = Scene::new("WC.");
    (0..2).for_each(|_| press_use(&mut scene));
    assert_eq!((scene.state.drops.len(), scene.prompt()), (3, None));
    scene.walk(0, 60);
    assert_eq!((scene.owned().gold, scene.messages()), (30, vec!["C works / uses C".into()]));
}

#[test]
fn a_stall_sells_one_for_each_press_to_whoever_can_pay_until_it_is_empty() {
    let mut scene = Scene::new("WB.");
    assert_eq!(scene.prompt().unwrap(), "Use B (25 gold)");
    press_use(&mut scene);
    assert_eq!((scene.owned().potions, scene.messages()), (2, vec!["B refuses / ".into()]));
    scene.state.belongings[0].gold = 100;
    scene.inputs[0].buttons = Buttons::USE;
    scene.run(60);
    assert_eq!((scene.owned().potions, scene.owned().gold), (3, 75));
    (0..4).for_each(|_| press_use(&mut scene));
    assert_eq!((scene.owned().potions, scene.owned().gold, scene.prompt()), (4, 50, None));
}

#[test]
fn a_stall_takes_no_gold_from_a_hero_with_a_full_belt() {
    let mut scene = Scene::new("WB.");
    (scene.state.belongings[0].gold, scene.state.belongings[0].potions) =
        (100, Belongings::MOST_POTIONS);
    assert!(!prompt(&scene.setup, &scene.state, &scene.level, Seat(0)).unwrap().is_possible);
    press_use(&mut scene);
    assert_eq!((scene.owned().gold, scene.count(EventKind::Refuse)), (100, 1));
}

#[test]
fn a_shrine_mends_each_hero_once_and_waits_for_one_who_is_whole() {
    let mut scene = Scene::new("WHM");
    press_use(&mut scene);
    for health in [100, 10] {
        scene.state.heroes[0].health = 10;
        press_use(&mut scene);
        assert_eq!((scene.hero().health, scene.state.fixtures.get(0).is_worked()), (health, false));
    }
    scene.state.heroes[1].health = 10;
    scene.inputs[1] = Input { buttons: Buttons::USE, ..Input::aiming(Angle::HALF, 0) };
    scene.run(1);
    assert_eq!(
        (scene.state.heroes[1].health, scene.state.fixtures.get(0).is_worked()),
        (100, true)
    );
}

#[test]
fn might_lasts_until_the_stairs() {
    let mut scene = Scene::new("MA  d>");
    press_use(&mut scene);
    scene.inputs[0].yaw = Angle::QUARTER;
    scene.tap(Buttons::ATTACK);
    assert_eq!(scene.wounds(), [30]);
    scene.state.heroes[0].pos = scene.level.exit;
    press_use(&mut scene);
    scene.until(EventKind::Descend);
    assert_eq!(scene.hero().might_percent, 0);
}

#[test]
fn sight_maps_all_but_what_is_behind_a_secret_door() {
    let mut scene = Scene::new("WO####  .#####  ..K.?.");
    press_use(&mut scene);
    assert_eq!([4, 5].map(|x| scene.has_seen(place(x, 2, 0))), [true, false]);
}

#[test]
fn of_things_that_overlap_the_prompt_names_the_one_looked_at_and_use_acts_on_that() {
    let crowded = || {
        let scene = Scene::new("W+.");
        let content = scene.setup.content.clone();
        scene.reshaped(|level| {
            level.exit = place(1, 0, 0) + Vec3::new(cm(50), Fx::ZERO, Fx::ZERO);
            for (id, side) in [("L", Side::North), ("T", Side::South), ("C", Side::East)] {
                level.place(
                    &content,
                    Placing::new(
                        content.find_fixture(id).unwrap(),
                        Cell::new(1, 0),
                        Fx::ZERO,
                        side,
                    ),
                );
            }
        })
    };
    let things = [
        ("Use +", EventKind::Door),
        ("Use L", EventKind::Lever),
        ("Use T", EventKind::Lever),
        ("Use C", EventKind::Chest),
    ];
    let fixtures =
        things.into_iter().zip(0..).map(|(thing, id)| (UseTarget::Fixture(FixtureId(id)), thing));
    for (target, (line, outcome)) in
        fixtures.chain([(UseTarget::Exit, ("Descend", EventKind::Countdown))])
    {
        let mut scene = crowded();
        scene.walk(0, 30);
        let way = target.point(&scene.state, &scene.level, scene.hero().eye()) - scene.hero().eye();
        scene.inputs[0] = Input::aiming(Angle::of(way.xy()), Angle::pitch_of(way));
        scene.run(1);
        assert_eq!(scene.prompt().unwrap(), line);
        scene.tap(Buttons::USE);
        assert_eq!(scene.events.iter().map(|(_, event)| event.kind).collect::<Vec<_>>(), [outcome]);
    }
}

#[test]
fn a_fallen_friend_comes_first_and_then_what_they_lay_on() {
    let mut scene = Scene::new("W>M");
    scene.state.heroes[1].pos = scene.level.exit;
    scene.knock_down(1);
    assert_eq!(scene.prompt().unwrap(), "Revive");
    scene.inputs[0].buttons = Buttons::USE;
    scene.until(EventKind::Revive);
    assert_eq!(scene.prompt().unwrap(), "Descend");
}

#[test]
fn nothing_is_used_through_a_grate_a_floor_or_the_back_of_the_head() {
    let mut behind_bars = Scene::new("WgC");
    behind_bars.walk(0, 60);
    assert_eq!(behind_bars.prompt(), None);

    let mut above = Scene::new(".L  |  .W");
    above.inputs[0].pitch = -Input::MAX_PITCH;
    above.run(1);
    assert_eq!((above.prompt(), Scene::new("CW").prompt()), (None, None));
}
