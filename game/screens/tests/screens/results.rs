//! How each mode's match is seen to end.

use gloam_screens::proofing::flaw;
use gloam_screens::{Gesture, Outcome, Screen, Subject};
use gloam_sim::*;

use crate::arena::arena;
use crate::fit::proof_rows;
use crate::hands::with_each_device;
use crate::table::{CONTENT, ME, Table, assert_says, hud_canvases, options_of, place_of};

/// Runs the clock out, so that the Master wins, or else leaves them no Souls.
pub fn decided(mut table: Table, heroes_win: bool) -> Table {
    let siege = &mut table.state.siege;
    (siege.totals.summoned, siege.totals.largest_horde, siege.totals.spent) =
        (123_456, 4_000, 23_456);
    if heroes_win {
        siege.souls = 0;
    } else {
        siege.ticks = CONTENT.siege_terms().ticks;
    }
    table.run(1);
    table
}

pub fn won_by(mut table: Table, seat: Seat) -> Table {
    let squad = table.state.arena.squad_of(seat);
    table.state.arena.scores[squad.index()] = score_to_win(&table.setup);
    table.state.arena.fighters.iter_mut().for_each(|fighter| fighter.damage = 123_456);
    table.run(1);
    table
}

#[test]
fn each_side_is_told_its_own_fate_and_why_and_it_fits_a_full_match() {
    const FULL: u16 = SEATS as u16;
    fn heroes() -> Table {
        Table::playing(options_of(Mode::Siege), FULL)
    }
    type Match = fn() -> Table;
    let matches: [(Match, &str); 7] = [
        (|| decided(heroes(), true), "Victory The Master ran out of Souls."),
        (|| decided(heroes(), false), "Defeat The Master held a core"),
        (|| decided(Table::presiding(FULL - 1), true), "Defeat The Master ran out of Souls."),
        (|| decided(Table::presiding(FULL - 1), false), "Victory The Master held a core"),
        (|| won_by(arena(false, FULL), ME), "Victory Ann reached the score."),
        (|| won_by(arena(false, FULL), Seat(7)), "Defeat Maximilian.. reached the score."),
        (|| won_by(arena(true, FULL), Seat(1)), "Defeat Amber reached the score."),
    ];
    for (turn, (table, verdict)) in matches.into_iter().enumerate() {
        let mut table = table();
        assert_eq!([table.opened, Subject::on_arrival(&table.view())], [Some(Subject::Ending); 2]);
        assert_says(&table.page(Subject::Ending), verdict, true);
        proof_rows(&mut table, Subject::Ending, 2, turn);
    }
}

#[test]
fn a_match_that_has_just_begun_opens_no_screen() {
    for table in [arena(false, 2), Table::presiding(1), Table::playing(options_of(Mode::Siege), 1)]
    {
        assert_eq!(Subject::on_arrival(&table.view()), None);
    }
}

#[test]
fn the_last_presses_of_a_fight_choose_nothing() {
    let (table, mut screen) = (won_by(arena(false, 2), ME), Screen::open(Subject::Ending));
    let middle = table.canvas.rect().centre();
    for gesture in [Gesture::Accept, Gesture::Quick, Gesture::Click(middle), Gesture::Accept] {
        assert_eq!(screen.apply(&table.view(), gesture), Outcome::default());
    }
    let leave = place_of(&screen.page(&table.view()), "Leave");
    assert!(screen.apply(&table.view(), Gesture::Click(leave)).leaves);
}

#[test]
fn the_way_to_the_buttons_is_shown_until_one_has_the_focus() {
    let (table, mut screen) = (won_by(arena(false, 2), ME), Screen::open(Subject::Ending));
    let hint = place_of(&screen.page(&table.view()), "Choose");
    screen.apply(&table.view(), Gesture::Click(hint));
    assert_eq!(screen.apply(&table.view(), Gesture::Accept).command, Some(Command::NewRun));
}

#[test]
fn a_rematch_is_had_by_pad_or_by_mouse_in_either_mode() {
    let matches: [fn() -> Table; 2] =
        [|| won_by(arena(true, 4), ME), || decided(Table::presiding(2), false)];
    for table in matches {
        with_each_device(
            || (table(), Subject::Ending),
            |hands| {
                hands.pick("Rematch");
                hands.table.run(1);
                assert_eq!(hands.table.state.run.number, 1);
                assert!(hands.screen.is_stale(&hands.table.view()));
            },
        );
    }
}

#[test]
fn a_fallen_party_is_told_where_and_when_with_each_heros_record() {
    let mut table = Table::new(3, SEATS as u16);
    table.state.visit.ticks = 75 * u32::from(TICKS_PER_SECOND) - 30;
    (table.state.heroes[1].kills, table.state.heroes[1].growth.level) = (1_234, 7);
    Seat::all().for_each(|seat| table.fell(seat));
    table.run(2 * u32::from(TICKS_PER_SECOND) + 10);
    for canvas in hud_canvases() {
        table.canvas = canvas;
        let mut hud = table.hud_with(&[]);
        hud.scene.is_wiped = true;
        let page = hud.page(&table.view());
        assert_eq!(flaw(&page, canvas, |_| false), None);
        for said in ["Floor 3: ", "fell after 1:15", "7 1,234 Bo", "You wake in town in 3"] {
            assert_says(&page, said, true);
        }
    }
}
