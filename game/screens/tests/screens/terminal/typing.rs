//! Editing, completing and scrolling.

use gloam_screens::terminal::{Edit::*, Press};
use gloam_screens::{Canvas, proofing::flaw};

use super::Desk;
use crate::table::canvases;

fn shows(desk: &Desk, words: &str) -> bool {
    desk.terminal.page(Canvas::LEAST).texts().any(|(_, text)| text.contains(words))
}

#[test]
fn the_caret_moves_and_erases_by_letter_and_by_word() {
    let mut desk = Desk::default();
    desk.write("say caf\u{e9} now\t");
    assert_eq!(desk.edit(&[WordLeft, Left, Erase, Type('e')]), "say cafe now");
    assert_eq!(desk.edit(&[EraseWord, Delete]), "say now");
    assert_eq!(desk.edit(&[Home, Erase, WordRight, Right, Type('s')]), "say snow");
    assert_eq!(desk.edit(&[End, Delete, Left, EraseLine]), "w");
}

#[test]
fn history_goes_back_and_returns_to_the_unfinished_line() {
    let mut desk = Desk::default();
    ["fog", "bloom", " ", "fog"].iter().for_each(|line| drop(desk.ask(line)));
    desk.write("vsy");
    let lines = [Older, Older, Older, Newer, Newer, Newer].map(|edit| desk.edit(&[edit]));
    assert_eq!(lines, ["fog", "bloom", "bloom", "fog", "vsy", "vsy"]);
}

#[test]
fn tab_goes_as_far_as_is_certain_and_then_lists_the_choices() {
    for (typed, completed) in [
        ("fie", "field_of_view "),
        ("inv", "invert_"),
        ("player2.p", "player2.pad."),
        ("palette d", "palette deuteranopia "),
        ("bind rel", "bind reload "),
        ("bind jump MouseM", "bind jump MouseMiddle "),
        ("reset sou", "reset sound "),
        ("get he", "get heroes["),
        ("get heroes[1", "get heroes[1]."),
        ("get heroes[1].m", "get heroes[1].max_health "),
        ("say \u{e9}", "say \u{e9}"),
    ] {
        let mut desk = Desk::in_match();
        desk.write(typed);
        desk.press(Press::Complete);
        assert_eq!(desk.terminal.line(), completed);
    }
    let mut desk = Desk::default();
    desk.write("invert_");
    desk.press(Press::Complete);
    assert_eq!(desk.terminal.scrollback().last().unwrap(), "invert_x   invert_y");
}

#[test]
fn what_has_left_the_top_can_be_scrolled_back_to_until_it_is_forgotten() {
    let mut desk = Desk::default();
    (0..600).for_each(|number| desk.terminal.tell(&format!("note {number}.")));
    assert!(shows(&desk, "note 599.") && !shows(&desk, "note 570."));
    desk.press(Press::Scroll(28));
    assert!(shows(&desk, "note 570.") && !shows(&desk, "note 599."));
    desk.press(Press::Scroll(isize::MAX));
    assert!(shows(&desk, "note 100.") && !shows(&desk, "note 99."));
    desk.run("fog");
    assert!(shows(&desk, "> fog"));
}

#[test]
fn whatever_is_typed_fits_every_screen() {
    let words = [
        "help",
        "list",
        "status",
        "get",
        "bind",
        "reset",
        "player2",
        "heroes[0]",
        "quality",
        ".",
        "[",
        "\u{e9}\u{4e16}",
        "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
    ];
    let edits =
        [Erase, EraseWord, Delete, Left, WordLeft, WordRight, Home, Older, Newer, Type(' ')];
    let (mut desk, mut dice) = (Desk::in_match(), fastrand::Rng::with_seed(0));
    for canvas in canvases().into_iter().cycle().take(700) {
        match dice.u8(..8) {
            0 | 1 => drop(desk.press(Press::Enter)),
            2 => drop(desk.press(Press::Complete)),
            3 => drop(desk.press(Press::Scroll(dice.isize(-9..9)))),
            4 => drop(desk.edit(&[dice.choice(edits).unwrap()])),
            _ => drop(desk.write(&format!(
                "{}{}",
                dice.choice(words).unwrap(),
                ["", " "][dice.usize(..2)]
            ))),
        }
        assert_eq!(flaw(&desk.terminal.page(canvas), canvas, |_| false), None);
    }
    desk.edit(&[End, EraseLine]);
    desk.write(&format!("{}end", "long ".repeat(38)));
    assert!(shows(&desk, "long end"));
}
