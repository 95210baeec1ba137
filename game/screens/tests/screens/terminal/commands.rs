//! What each line does.

use gloam_screens::terminal::Request;
use gloam_settings::{Percent, Player, Settings, Table};

use super::Desk;

#[test]
fn every_row_is_a_variable() {
    let mut desk = Desk::default();
    for row in Settings::rows() {
        assert!(desk.run(row.id)[1].starts_with(row.help), "{}", row.id);
    }
    for row in Player::rows() {
        let shown = format!("player4.{} {}", row.id, row.text(&Player::default()));
        assert_eq!(desk.run(&format!("player4.{}", row.id))[0], shown);
    }
    assert_eq!(desk.settings, Settings::default());
}

#[test]
fn a_change_shows_all_that_it_changed() {
    let mut desk = Desk::default();
    assert_eq!(desk.run("  Brightness   120% "), ["brightness 120"]);
    assert_eq!(desk.run("brightness 120"), ["Nothing changed."]);
    assert_eq!(desk.run("rumble 30"), ["player1.rumble 30"]);
    assert_eq!(desk.run("player3.rumble 0"), ["player3.rumble 0"]);
    assert!(desk.run("quality high").contains(&"bloom on".into()));
    desk.run("bloom off");
    assert_eq!(desk.run("quality")[0], "quality custom");
    assert_eq!(desk.settings.places.each_ref().map(|it| it.rumble.0), [30, 100, 0, 100]);

    assert_eq!(desk.run("reset player3"), ["player3.rumble 100"]);
    assert_eq!(desk.settings.brightness, Percent(120));
    ["display", "quality", "rumble"].iter().for_each(|it| drop(desk.run(&format!("reset {it}"))));
    assert_eq!(desk.settings, Settings::default());
}

#[test]
fn bind_takes_the_device_from_the_button() {
    let mut desk = Desk::default();
    assert_eq!(desk.run("bind jump e"), ["player1.desk.jump KeyE", "player1.desk.use Space"]);
    assert_eq!(desk.run("bind player2.hero padmode"), ["player2.pad.hero PadMode"]);
    assert_eq!(desk.run("bind jump"), ["player1.desk.jump KeyE", "player1.pad.jump PadSouth"]);
    assert_eq!(desk.run("bind roll none"), ["player1.desk.roll none", "player1.pad.roll none"]);
}

#[test]
fn a_list_goes_by_prefix_or_group() {
    let mut desk = Desk::default();
    assert_eq!(desk.run("list inv"), ["player1.invert_y off", "player1.invert_x off"]);
    assert_eq!(
        desk.run("list sound").len(),
        Settings::rows_of(gloam_settings::Group::Sound).count()
    );
    assert_eq!(desk.run("list player2").len(), Player::rows().len());
    let all = desk.run("list");
    assert!(all.contains(&"vsync on".into()) && all.contains(&"player1.rumble 100".into()));
    desk.run("clear");
    assert_eq!(desk.terminal.scrollback().count(), 0);
}

#[test]
fn a_slip_is_named_with_its_cure_and_changes_nothing() {
    let mut desk = Desk::default();
    for (line, refusal) in [
        ("blom off", "there is no command or setting called blom; did you mean bloom?"),
        ("fov 90", "there is no command or setting called fov; did you mean field_of_view?"),
        ("screnshot", "there is no command or setting called screnshot; did you mean screenshot?"),
        ("noclip", "there is no command or setting called noclip"),
        (
            "player2.rumble lots",
            "player2.rumble cannot be \"lots\": give a whole number from 0 to 100",
        ),
        ("bind jump F8", "player1.desk.jump cannot be F8, which the game keeps for itself"),
        ("bind jupm E", "there is no action called jupm; did you mean jump?"),
        ("bind forward PadSouth", "a pad does forward with its stick"),
        ("reset", "usage: reset NAME"),
        ("reset sond", "there is no setting called sond; did you mean sound?"),
        ("quit now", "usage: quit"),
        ("autoplay 5", "give a player from 1 to 4"),
        ("pause", "that needs a match"),
        ("get frame", "that needs a match"),
    ] {
        assert_eq!(desk.run(line), [refusal]);
    }
    assert_eq!(desk.settings, Settings::default());
}

#[test]
fn commands_ask_the_window() {
    let mut desk = Desk::in_match();
    for (line, request) in [
        ("screenshot", Request::Screenshot),
        ("HUD", Request::Hud),
        ("camera", Request::Camera),
        ("pause", Request::Pause),
        ("say Mind  the Gap", Request::Say("Mind  the Gap".into())),
        ("autoplay", Request::Autoplay(0)),
        ("autoplay 3", Request::Autoplay(2)),
        ("quit", Request::Quit),
    ] {
        assert_eq!(desk.ask(line), Some(request));
    }
}

#[test]
fn the_state_is_read_by_path_a_level_at_a_time() {
    let mut desk = Desk::in_match();
    desk.table.as_mut().unwrap().state.heroes[1].health = 7;
    assert_eq!(desk.run("get heroes[1].health"), ["heroes[1].health 7"]);
    assert_eq!(desk.run("get monsters[1]"), ["monsters[1].health 1"]);
    let top = desk.run("get");
    assert_eq!((top.len(), &*top[0], &*top[2]), (3, "frame 1", "monsters (100 fields)"));
    assert_eq!(desk.run("get monsters").last().unwrap(), "and 40 more");
    for (path, refusal) in [
        ("heroes[1].helth", "heroes[1].helth; did you mean heroes[1].health?"),
        ("monsters[100].health", "monsters[100]; the last is monsters[99]"),
        ("monster[3].health", "monster; did you mean monsters?"),
        ("frame.\u{e9}", "frame.\u{e9}"),
    ] {
        assert_eq!(desk.run(&format!("get {path}")), [format!("the state has no {refusal}")]);
    }
    let status = desk.run("status").join("\n");
    assert!(
        status.contains("floor 1") && status.contains(", 7 of ") && status.ends_with("Bo 40 ms")
    );
}

#[test]
fn rivals_are_not_spied_on() {
    let mut desk = Desk { has_rivals: true, ..Desk::in_match() };
    assert_eq!(desk.run("get heroes[1]"), ["that would spy on your rivals"]);
    assert!(!desk.run("status").concat().contains("heroes"));
}
