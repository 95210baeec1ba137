//! What can be reached, and what the map shows.

use super::drawing::place;
use super::scene::Scene;
use crate::*;

#[test]
fn each_gait_reaches_the_exit_by_just_the_moves_that_it_has() {
    let gaits = [
        ('h', Gait::Hero),
        ('s', Gait::Searcher),
        ('w', Gait::Walker),
        ('g', Gait::Giant),
        ('f', Gait::Flyer),
    ];
    let cases = [
        ("W+>", "hswgf"),
        ("W#>", ""),
        ("W^>", "hsf"),
        ("Wr>", "hsf"),
        ("Wg>", ""),
        ("WK>", "hs"),
        ("W?>", "s"),
        ("Wz>", "hswgf"),
        ("WZ>", ""),
        ("WGL>", ""),
        ("WLGZ>", "hs"),
        ("Wx>", ""),
        ("W~>", "hswgf"),
        ("W%>", "hsf"),
        ("W%%>", "f"),
        ("W~%>", "f"),
        ("W.>  |  _._", "hswf"),
        ("W12#  |  ___>", "hswgf"),
        ("#.#  |  W_>", "hsf"),
        ("#..#  |  W__>", "f"),
        ("#.>  |  W__", "hswgf"),
        ("Wv#  |  __>", "hswgf"),
        ("WV#  |  __>", "f"),
        ("WLV#  |  ___>", "hsf"),
        ("WJ.##  |  ___*>", "hswf"),
        ("WJ.##  |  ...*>", ""),
    ];
    for (drawing, expected) in cases {
        let scene = Scene::new(drawing);
        let able = gaits.iter().filter(|(_, gait)| scene.reaches(*gait, scene.level.exit));
        assert_eq!(able.map(|(letter, _)| letter).collect::<String>(), expected, "{drawing}");
    }
}

#[test]
fn a_pit_with_no_way_out_is_reached_and_does_not_lead_on() {
    let Scene { level, .. } = Scene::new("##.  |  >W_");
    let [pit, start, exit] =
        [place(2, 0, 0), level.start, level.exit].map(|pos| level.span_under(pos).unwrap());
    let leading_on = level.leading_to(exit, Gait::Hero);
    assert!(
        level.reach(start, Gait::Hero).has(pit) && !leading_on.has(pit) && leading_on.has(start)
    );
}

#[test]
fn a_route_goes_round_lava_and_boxes_unless_that_is_much_longer() {
    let steps = |drawing: &str| {
        let Scene { level, .. } = Scene::new(drawing);
        Routes::reserved().steps(&level, Gait::Hero, level.start, level.exit)
    };
    assert_eq!(
        [steps("Wx>  ..."), steps("W%%>  ...."), steps("Wx>")],
        [Some(4), Some(5), Some(13)]
    );
}

/// The drawing again, with what the party has not seen as `-`.
fn map_of(scene: &Scene, storey: i32) -> String {
    let mark = |x, y| match scene.level.span_under(place(x, y, storey)) {
        None => '#',
        Some(span) if scene.state.revealed.has(span) => '.',
        Some(_) => '-',
    };
    let rows =
        (0..scene.level.height).map(|y| (0..scene.level.width).map(|x| mark(x, y)).collect());
    rows.collect::<Vec<String>>().join("  ")
}

#[test]
fn the_map_shows_what_anyone_has_seen_and_nothing_in_shadow() {
    let cases = [
        (".....  W.#..  .....", ".....  ..#--  ....."),
        ("W..  ##.  ...", "...  ##.  ---"),
        ("W#  #.", ".#  #-"),
        ("W+..  ####  ...M", "..--  ####  ...."),
        ("W...........", "..........--"),
    ];
    for (drawing, expected) in cases {
        let mut scene = Scene::new(drawing);
        scene.run(16);
        assert_eq!(map_of(&scene, 0), expected);
    }
}

#[test]
fn open_ground_is_mapped_with_no_holes_and_alike_in_every_direction() {
    let mut scene = Scene::new(&[".".repeat(21).as_str(); 21].join(" ").replacen('.', "W", 1));
    scene.state.heroes[0].pos = place(10, 10, 0);
    scene.run(16);
    for span in &scene.level.spans {
        let (x, y) = (span.cell.x - 10, span.cell.y - 10);
        assert_eq!(scene.has_seen(span.middle()), x * x + y * y <= 90, "{x} {y}");
    }
}

#[test]
fn each_storey_has_its_own_map_which_is_kept_until_the_stairs() {
    let mut scene = Scene::new("....>  |  W._..");
    scene.run(16);
    assert_eq!([map_of(&scene, 0), map_of(&scene, 1)], ["--.--", "....."]);
    scene.walk(0, 120);
    assert_eq!([map_of(&scene, 0), map_of(&scene, 1)], [".....", "....."]);
    scene.tap(Buttons::USE);
    scene.until(EventKind::Descend);
    let level = Level::generate(&scene.setup, scene.state.level_key(&scene.setup));
    assert!(!scene.state.revealed.has(level.span_under(level.exit).unwrap()));
}
