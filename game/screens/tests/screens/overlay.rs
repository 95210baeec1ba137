//! Toasts and readouts over the whole screen.

use gloam_screens::proofing::flaw;
use gloam_screens::{Canvas, Overlay, Readouts, Toast, Trace, palette};

use crate::table::{assert_says, hud_canvases, words};

fn toast(words: &str) -> Toast {
    Toast { medal: Some("airborne".into()), heading: "Airborne".into(), words: words.into() }
}

fn wait(overlay: &mut Overlay, seconds: u32) {
    (0..seconds * 100).for_each(|_| overlay.pass(0.01));
}

#[test]
fn toasts_show_one_at_a_time_and_a_repeat_does_not_wait_again() {
    let mut overlay = Overlay::default();
    ["First", "Second", "First"].into_iter().for_each(|words| overlay.toast(toast(words)));
    for (seconds, said) in [(1, "Airborne First"), (5, "Airborne Second"), (5, "")] {
        wait(&mut overlay, seconds);
        assert_eq!(words(&overlay.page(Canvas::LEAST, Readouts::default())), said);
    }
}

#[test]
fn the_frame_rate_tells_of_a_hitch() {
    let mut overlay = Overlay::default();
    (0..39).for_each(|_| overlay.pass(0.01));
    overlay.pass(0.41);
    let page = overlay.page(Canvas::LEAST, Readouts { frame_rate: true, ..Readouts::default() });
    assert_eq!(words(&page), "50 fps · worst 410.0 ms");
}

#[test]
fn long_words_and_a_full_match_fit_any_screen() {
    let values = (0..600).map(|tick| (tick % 2 * 200) as f32).collect();
    let trace = Trace { name: "round trip ms", colour: palette::WAY, least_scale: 100.0, values };
    let (traces, long) = (vec![trace; 5], "Наташа: 120 ms, 3% lost, relayed\n".repeat(30));
    let mut toasting = Overlay::default();
    toasting.toast(toast(&long.replace('\n', " ")));
    wait(&mut toasting, 1);
    for canvas in hud_canvases() {
        let shown = |net_graph, fault| Readouts { net_graph, fault, ..Readouts::default() };
        for (page, said) in [
            (
                Overlay::default().page(canvas, shown(Some((&long, &traces)), None)),
                "mean 100.0, peak 200",
            ),
            (
                Overlay::default().page(canvas, shown(None, Some(&long))),
                "stopped the match Natasha",
            ),
            (toasting.page(canvas, Readouts::default()), "Airborne Natasha"),
        ] {
            assert_eq!(flaw(&page, canvas, |_| false), None, "{canvas:?}");
            assert_says(&page, said, true);
        }
    }
}
