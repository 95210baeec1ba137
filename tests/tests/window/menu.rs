//! From the title screen into a match and back.

use std::fs;

use gloam_play::saves::Saves;
use gloam_sim::Seat;
use gloam_tests::{Process, wait_for};

use crate::desktop::{on_a_desktop, wait_for_log};
use crate::latest_state;
use crate::picture::shows_a_scene;

/// Whatever the hero shoots along the passage meets a monster.
const PASSAGE: &str = "key h: monster husk
floor: The Passage
###########
#@,,,h,h,X#
###########
";

#[test]
fn keys_and_the_mouse_go_from_the_title_through_the_lobby_into_a_fight_and_back() {
    on_a_desktop(|desktop| {
        fs::write(desktop.file("passage.txt"), PASSAGE).unwrap();
        let mut game = desktop
            .open("--size 640x360 --record match.replay --dungeon passage.txt --floor 1 --god");
        desktop.xdotool("key Return");
        wait_for_log(&mut game, "menu: Lobby", 1);
        desktop.xdotool("key Right Return");
        wait_for_log(&mut game, "pause: not wanted", 1);
        let warmed = game.stderr().matches("compiled shaders").count();

        let (content, recording) =
            (gloam_content::embedded().unwrap(), desktop.file("match.replay"));
        let hero = || latest_state(&content, &recording).map(|state| *state.hero(Seat(0)));
        let before = wait_for("the hero", || hero().filter(|hero| hero.is_playing()));
        assert_eq!(content.class(before.class).id, "marksman");
        wait_for("clicks to kill", || {
            desktop.xdotool("click 1 sleep 0.2");
            hero().filter(|hero| hero.kills > 0)
        });
        wait_for("the mouse to turn", || {
            desktop.xdotool("mousemove_relative 20 0");
            hero().filter(|hero| hero.yaw != before.yaw)
        });
        desktop.xdotool("key i");
        wait_for_log(&mut game, "screen: Pack", 1);
        desktop.xdotool("sleep 0.5 key i sleep 0.5");
        let compiled = game.stderr().matches("compiled shaders").count();
        assert!(warmed > 0 && compiled == warmed, "{}", game.stderr());
        assert!(shows_a_scene(&desktop.photograph(&mut game)));

        desktop.xdotool("key Escape");
        wait_for_log(&mut game, "menu: Match", 1);
        desktop.xdotool("key Up Return Down Return");
        wait_for_log(&mut game, "menu: Title", 2);
        wait_for("a click on Quit", || {
            desktop.xdotool("mousemove 60 305 click 1");
            game.has_exited().then_some(())
        });
        assert_eq!(game.finish().status, Some(0));

        let profile =
            Saves::new(desktop.file("data"), content.into()).profiles().remove(0).unwrap();
        assert_eq!(profile.heroes[0].class, "marksman");
    });
}

#[test]
fn a_typed_address_joins_a_headless_host() {
    on_a_desktop(|desktop| {
        let shared = "--frames 240 --json --drop-after 60000";
        let host = format!("host --listen 127.0.0.1:0 --timeout 170 {shared}");
        let mut host = Process::start(&mut desktop.command("netcheck", &host));
        let address = host.wait_for_line("address: ");

        let mut game = desktop.open(&format!("--size 640x360 {shared}"));
        desktop.xdotool("key Down Down Return Return");
        wait_for_log(&mut game, "menu: Address", 1);
        desktop.xdotool(&format!("type {address}"));
        desktop.xdotool("key Return");
        let reports = [game, host].map(|process| process.finish().report(0));
        assert_eq!(reports[0]["checksum"], reports[1]["checksum"]);
        assert_eq!(reports[0]["compared_with_peers"], 240);
    });
}
