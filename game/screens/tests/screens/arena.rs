//! Arena's HUD, scoreboard and choice of class.

use gloam_screens::proofing::flaw;
use gloam_screens::{Canvas, Rect, Subject};
use gloam_sim::*;

use crate::fit::proof_rows;
use crate::hands::with_each_device;
use crate::table::{
    CONTENT, FRIEND, ME, Table, assert_says, bots, hud_canvases, options_of, words,
};

pub fn arena(teams: bool, heroes: u16) -> Table {
    Table::playing(MatchOptions { teams, ..options_of(Mode::Arena) }, heroes)
}

#[test]
fn each_fall_is_in_the_kill_feed_until_it_fades_or_is_rolled_back() {
    let mut table = arena(false, 3);
    let frags = |table: &Table| words(&table.hud(&[])).matches("Cy Bo").count();
    for key in [1, 2] {
        table.hear(EventKind::Frag, |event| Event {
            who: Who::Hero(FRIEND),
            by: Who::Hero(Seat(2)),
            key,
            ..event
        });
    }
    assert_eq!(frags(&table), 2);
    table.memory.feed.cancel((EventKind::Frag, Who::Hero(FRIEND), 2));
    table.memory.feed.pass(5.0);
    assert_eq!(frags(&table), 1);
    table.memory.feed.pass(2.0);
    assert_eq!(frags(&table), 0);
}

#[test]
fn only_a_team_mates_health_is_shown() {
    for teams in [false, true] {
        let table = arena(teams, 4);
        for (seat, _) in table.state.party().skip(1) {
            assert_says(
                &table.hud(&[]),
                &table.names[seat.index()],
                table.state.arena.are_friends(ME, seat),
            );
        }
    }
}

#[test]
fn the_scoreboard_puts_the_best_first_and_sums_up_each_team() {
    let mut table = arena(false, 3);
    table.state.arena.scores[..3].copy_from_slice(&[1, 0, 2]);
    (table.state.arena.fighters[2].frags, table.state.arena.fighters[2].damage) = (3, 1_200);
    table.canvas = Canvas::of_hud(1280, 720);
    assert_says(&table.scoreboard(), "2 3 0 0 1,200 0 Cy 1 0 0 0 0 0 Ann 0 0 0 0 0 0 Bo", true);
    assert_says(&table.hud(&[]), "2nd, first to", true);

    let mut table = arena(true, 4);
    table.state.arena.scores[..2].copy_from_slice(&[4, 9]);
    let board = words(&table.scoreboard());
    assert!(board.find("9 Amber team").unwrap() < board.find("4 Blue team").unwrap(), "{board}");
}

#[test]
fn a_hero_alone_is_told_why_the_clock_stands() {
    assert_says(&arena(false, 1).hud(&[]), "No rival yet", true);
}

#[test]
fn a_class_and_a_team_are_chosen_by_pad_or_by_mouse() {
    let class = ClassKind(3);
    with_each_device(
        || (arena(true, 3), Subject::Class),
        |hands| {
            assert_eq!(Subject::Pack.suited(&hands.table.view()), Subject::Class);
            hands.seek(&CONTENT.class(class).signature);
            hands.choose(&[]);
            assert_eq!(hands.table.state.hero(ME).class, class);
            let team = hands.table.state.arena.squad_of(ME);
            hands.seek("You change sides");
            hands.choose(&[]);
            assert_eq!(hands.table.state.arena.squad_of(ME), team.opposite());
        },
    );
    proof_rows(&mut arena(true, 2), Subject::Class, CONTENT.classes.len() + 1, 0);
}

#[test]
fn through_real_play_nothing_overlaps_or_covers_the_crosshair() {
    let (log, canvases) = (["Maximilian.. has joined the match from afar"; 4], hud_canvases());
    for teams in [false, true] {
        let (mut table, mut bots, mut seen) = (arena(teams, SEATS as u16), bots(), String::new());
        let least_turns = if cfg!(debug_assertions) { 30 } else { 300 };
        for turn in 0..1_500 {
            table.play(&mut bots, 10);
            table.pass(&[], 0.17);
            table.canvas = canvases[turn % canvases.len()];
            let (page, whole) = (table.hud(&log), table.canvas.rect());
            for page in [&page, &table.scoreboard()] {
                assert_eq!(flaw(page, table.canvas, |kept| table.is_name(kept)), None, "{whole:?}");
            }
            let crosshair = Rect::new(whole.width / 2 - 8, whole.height / 2 - 3, 16, 16);
            let in_the_way =
                page.widgets.iter().find(|it| it.rect.meets(crosshair) && it.rect.width > 5);
            assert!(in_the_way.is_none(), "{in_the_way:?}");
            seen += &words(&page);
            if seen.contains("Back in") && seen.contains("lead") && turn >= least_turns {
                break;
            }
        }
        assert!(seen.contains("Back in") && seen.contains("lead"));
    }
}
