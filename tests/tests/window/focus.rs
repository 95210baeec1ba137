//! Another window takes the keyboard, and gives it back.

use std::fs;

use gloam_sim::{Buttons, Hero, Seat};
use gloam_tests::wait_for;

use crate::desktop::{on_a_desktop, wait_for_log};
use crate::latest_state;

const EMPTY_ROOM: &str = "floor: The Room\n#####\n#.@.#\n#..X#\n#####\n";

#[test]
fn switching_windows_with_a_key_held_leaves_no_key_stuck_and_the_view_where_it_was() {
    on_a_desktop(|desktop| {
        fs::write(desktop.file("room.txt"), EMPTY_ROOM).unwrap();
        let mut game = desktop.open("play --dungeon room.txt --size 320x180 --record match.replay");
        wait_for_log(&mut game, "pause: not wanted", 1);
        let (content, recording) =
            (gloam_content::embedded().unwrap(), desktop.file("match.replay"));
        let latest = || latest_state(&content, &recording);
        let hero_when = |what, is_so: &dyn Fn(&Hero) -> bool| {
            wait_for(what, || latest().map(|state| *state.hero(Seat(0))).filter(is_so))
        };

        desktop.xdotool("keydown space");
        let before = hero_when("the key to be held", &|hero| hero.held != Buttons::default());
        let (away, back) = (
            "search --maxdepth 0 --name ^ windowfocus",
            "search --name ^Gloam$ windowfocus --sync",
        );
        for switch in 0..20 {
            desktop.xdotool(&format!("{away} sleep 0.1 mousemove {} 600", 400 + switch * 40));
            if switch == 19 {
                desktop.xdotool("keyup space");
            }
            desktop.xdotool(&format!("{back} sleep 0.1"));
        }
        let frame = latest().unwrap().frame;
        wait_for("two seconds more", || latest().filter(|state| state.frame > frame + 120));
        let after = hero_when("no key to be held", &|hero| hero.held == Buttons::default());
        assert_eq!((after.yaw, after.pitch), (before.yaw, before.pitch));

        wait_for("the mouse to turn the view again", || {
            desktop.xdotool("mousemove_relative 20 0");
            latest().filter(|state| state.hero(Seat(0)).yaw != before.yaw)
        });
    });
}
