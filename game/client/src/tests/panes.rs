//! Every pane reads well, whatever the screen.

use bevy::prelude::*;
use gloam_screens::{Canvas, proofing::flaw};

use super::rig::Rig;
use crate::{panes::Pane, screens::Easel};

fn proof(rig: &mut Rig, case: &str) {
    let world = rig.app.world_mut();
    let mut easels = world.query::<(&Easel, &ChildOf)>();
    let mut lines = 0;
    for (easel, parent) in easels.iter(world) {
        let ((page, zoom), pane) = (easel.page(), world.get::<Pane>(parent.parent()).unwrap());
        let [width, height] = (pane.size() / zoom).as_ivec2().to_array();
        assert_eq!(flaw(page, Canvas { width, height, zoom }, |_| false), None, "{case}");
        assert!(zoom >= 2, "{case}: letters are {zoom} pixels thick");
        let across = (2.0 * pane.slopes().x.atan()).to_degrees();
        assert!((77.0..120.0).contains(&across), "{case}: a pane sees {across} degrees");
        lines += page.texts().count();
    }
    assert!(lines > 5, "{case}");
}

#[test]
fn text_is_whole_and_readable_and_the_view_suits_each_pane_on_common_screens() {
    for panes in 2..=4 {
        let mut rig = Rig::local(&["sorcerer"; 4][..panes]);
        let pad = rig.plug_in_pad();
        for size in [uvec2(1280, 800), uvec2(1920, 1080), uvec2(3840, 1080), uvec2(5120, 1440)] {
            rig.resize(size);
            proof(&mut rig, &format!("the HUD of {panes} at {size}"));
            for what in ["a menu and a pack", "the HUD again"] {
                rig.tap(&[KeyCode::Escape]);
                rig.tap_pad(pad, &[GamepadButton::Select]);
                proof(&mut rig, &format!("{what} of {panes} at {size}"));
            }
        }
    }
}
