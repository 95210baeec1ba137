//! Windows of awkward sizes, and no window at all.

use gloam_tests::{Process, wait_for};
use image::RgbImage;

use crate::desktop::{Desktop, on_a_desktop};
use crate::picture::{part, shows_a_scene};

#[test]
fn four_panes_survive_tiny_odd_and_hidden_windows() {
    on_a_desktop(|desktop| {
        let mut game = desktop.open("play --players 4 --bot-walk --god --size 480x270 --json");
        let window = "search --name ^Gloam$";
        let changes = ["1 1", "3 701", "1279 2", "333 211"]
            .map(|size| format!("windowsize --sync %1 {size}"));
        let hiding =
            "windowunmap --sync %1 sleep 1 windowmap --sync %1 windowfocus --sync %1".to_owned();
        for (done, change) in changes.into_iter().chain([hiding]).enumerate() {
            desktop.xdotool(&format!("{window} {change}"));
            // A menu that opens shows that frames are still being drawn.
            wait_for("the menu to open", || {
                assert!(!game.has_exited(), "after {change}: {}", game.stderr());
                desktop.xdotool("key Escape sleep 0.2");
                (game.stderr().matches("menu: Match").count() > 2 * done + 1).then_some(())
            });
        }
        game.signal("INT");
        let finished = game.finish();
        assert!(
            finished.report(0)["frames"].as_u64() > Some(0) && !finished.stderr.contains("ERROR"),
            "{finished:?}"
        );
    });
}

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
        assert!(median("instanced models") > 500, "{report}");
        assert!((1..150).contains(&median("instanced draw calls")), "{report}");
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
