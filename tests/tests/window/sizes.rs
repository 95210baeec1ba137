//! Windows of awkward sizes, and no window at all.

use gloam_tests::{Process, program, wait_for};
use image::RgbImage;

use crate::desktop::{Desktop, on_a_desktop, wait_for_log};
use crate::picture::{part, shows_a_scene};

#[test]
fn four_panes_and_one_survive_tiny_odd_and_minimised_windows_and_stay_in_the_match() {
    on_a_desktop(|desktop| mistreat(desktop, [4, 1]));
}

#[test]
fn three_panes_and_two_survive_the_same() {
    on_a_desktop(|desktop| mistreat(desktop, [3, 2]));
}

/// Two windows play one match. Each is given awkward sizes, and then both are hidden for 30 s.
fn mistreat(desktop: &Desktop, panes: [usize; 2]) {
    let shared = |panes| format!("--players {panes} --bot-walk --size 200x120 --json");
    let mut host =
        desktop.open(&format!("host --listen 127.0.0.1:0 --god --seed 1 {}", shared(panes[0])));
    let address = host.wait_for_line("address: ");
    let guest = desktop.launch(program("gloam"), &format!("join {address} {}", shared(panes[1])));
    let mut games = [host, guest];
    // The first floor that each shows is the one behind the lobby.
    games.iter_mut().for_each(|game| wait_for_log(game, "pause: not wanted", 1));
    wait_for_log(&mut games[0], "showing floor", 2);
    let windows = games
        .each_ref()
        .map(|game| format!("search --sync --all --pid {} --name ^Gloam$", game.id()));

    for (game, window) in games.iter_mut().zip(&windows) {
        desktop.xdotool(&format!("{window} windowfocus --sync %1"));
        for (width, height) in [(1, 1), (3, 701), (1279, 2), (333, 211)] {
            desktop.xdotool(&format!("{window} windowsize --sync %1 {width} {height}"));
            wait_for("a frame of that size", || {
                (desktop.photograph(game).dimensions() == (width, height)).then_some(())
            });
        }
        desktop.xdotool(&format!("{window} windowsize --sync %1 641 363 windowunmap --sync %1"));
    }
    desktop.xdotool("sleep 30");
    for ((game, window), panes) in games.iter_mut().zip(&windows).zip(panes) {
        desktop.xdotool(&format!("{window} windowmap --sync %1 windowfocus --sync %1 key F10"));
        wait_for("every pane to draw", || {
            let picture = desktop.photograph(game);
            LAYOUTS[panes - 1]
                .iter()
                .all(|&(across, down)| shows_a_scene(&part(&picture, across, down)))
                .then_some(())
        });
    }
    let reports = games.map(|game| {
        game.signal("INT");
        let finished = game.finish();
        assert!(!finished.stderr.contains("ERROR"), "{finished:?}");
        finished.report(0)
    });
    assert!(reports[0]["compared_with_peers"].as_u64() > Some(30 * 50), "{}", reports[0]);
    assert_eq!((&reports[0]["leaves"], &reports[0]["joins"]), (&0.into(), &0.into()));
}

/// Where each of one to four panes is, across and down.
const LAYOUTS: [&[([f32; 2], [f32; 2])]; 4] = {
    const ALL: [f32; 2] = [0.0, 1.0];
    const FIRST: [f32; 2] = [0.0, 0.5];
    const SECOND: [f32; 2] = [0.5, 1.0];
    [
        &[(ALL, ALL)],
        &[(FIRST, ALL), (SECOND, ALL)],
        &[(ALL, FIRST), (FIRST, SECOND), (SECOND, SECOND)],
        &[(FIRST, FIRST), (SECOND, FIRST), (FIRST, SECOND), (SECOND, SECOND)],
    ]
};

#[test]
fn a_match_and_its_replay_are_pictured_with_no_display() {
    on_a_desktop(|desktop| {
        let picture = |arguments: &str| picture(desktop, arguments).0;
        let panes = picture(
            "play --players 4 --bot-walk --seed 1 --quality high --record match.replay --data-dir data",
        );
        assert_eq!(panes.dimensions(), (640, 360));
        for across in [[0.0, 0.5], [0.5, 1.0]] {
            assert!(
                [[0.0, 0.5], [0.5, 1.0]]
                    .iter()
                    .all(|&down| shows_a_scene(&part(&panes, across, down)))
            );
        }
        assert!(shows_a_scene(&picture("watch match.replay --seat 3")));
    });
}

#[test]
fn both_sides_of_a_horde_are_pictured_in_few_draw_calls() {
    on_a_desktop(|desktop| {
        let (panes, report) = picture(
            desktop,
            "play --horde 4000 --master --players 2 --map eye --seed 0 --draw-cost --data-dir data",
        );
        for across in [[0.0, 0.5], [0.5, 1.0]] {
            assert!(shows_a_scene(&part(&panes, across, [0.0, 1.0])));
        }
        let median = |name: &str| -> u32 {
            let figures = report.lines().find_map(|line| line.strip_prefix(name)).unwrap();
            figures.split_whitespace().next().unwrap().parse().unwrap()
        };
        assert!(median("models in crowds") > 500, "{report}");
        assert!((1..150).contains(&median("draw calls")), "{report}");
    });
}

/// Frame 400, drawn with no display, and what the program printed as errors or remarks.
fn picture(desktop: &Desktop, arguments: &str) -> (RgbImage, String) {
    let arguments =
        format!("{arguments} --frames 400 --offscreen --size 640x360 --screenshot shot.png");
    let mut command = desktop.command("gloam", &arguments);
    let finished =
        Process::start(command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY")).finish();
    assert!(finished.status == Some(0) && !finished.stderr.contains("ERROR"), "{finished:?}");
    (image::open(desktop.file("shot.png")).unwrap().into_rgb8(), finished.stderr)
}
