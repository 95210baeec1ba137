//! Frags, assists, streaks, the clock and the result.

use gloam_sim::*;

use super::pit::{FIRST, Pit, SECOND, THIRD, hall_drawn};
use crate::yard::HALL;

const WARRIORS: [&str; 3] = ["warrior"; 3];

fn outcome(winner: Option<Seat>, ending: Ending) -> Option<ArenaOutcome> {
    Some(ArenaOutcome { winner: winner.map(|seat| Squad(seat.0)), ending })
}

#[test]
fn the_last_blow_takes_the_frag_and_a_recent_one_an_assist() {
    for (pause_ticks, assists) in [(0, 1), (CREDIT_TICKS, 0)] {
        let mut pit = Pit::new(&WARRIORS);
        pit.wound(THIRD, SECOND);
        pit.run(pause_ticks.into());
        pit.slay(FIRST, SECOND);
        assert_eq!([FIRST, SECOND, THIRD].map(|seat| pit.score(seat)), [1, 0, 0]);
        assert_eq!((pit.fighter(FIRST).assists, pit.fighter(THIRD).assists), (0, assists));
        assert_eq!(pit.count(EventKind::Assist, THIRD), usize::from(assists));
        let frag = pit.all(EventKind::Frag).next().unwrap();
        assert_eq!((frag.who, frag.by), (Who::Hero(SECOND), Who::Hero(FIRST)));
        assert_eq!((pit.fighter(SECOND).falls, pit.state.tally.kills), (1, 1));
    }
}

#[test]
fn lava_gives_the_frag_to_whoever_struck_last_or_else_costs_a_point() {
    let drawing = HALL.replace("#..@................#", "#..@..............%.#");
    for (is_pushed, scores) in [(true, [1, 1]), (false, [0, 0])] {
        let mut pit = Pit::of(hall_drawn(&drawing, false), &WARRIORS);
        pit.slay(SECOND, THIRD);
        if is_pushed {
            pit.wound(FIRST, SECOND);
        }
        pit.put(SECOND, 3_000, 0);
        pit.state.heroes[1].health = 1;
        pit.run_until(60, |pit| pit.hero(SECOND).is_downed());
        assert_eq!([FIRST, SECOND].map(|seat| pit.score(seat)), scores);
        assert_eq!(pit.fighter(SECOND).slayer(), is_pushed.then_some(FIRST));
    }
}

#[test]
fn a_streak_is_announced_and_ends_with_a_fall() {
    let mut pit = Pit::new(&WARRIORS);
    (0..=STREAK_FRAGS).for_each(|_| pit.slay(FIRST, SECOND));
    assert_eq!(pit.all(EventKind::Streak).map(|it| it.amount).collect::<Vec<_>>(), [3]);
    pit.slay(THIRD, FIRST);
    assert_eq!((pit.fighter(FIRST).streak, pit.fighter(FIRST).best_streak), (0, 4));
}

#[test]
fn the_scoreboard_ranks_by_score_and_then_by_falls_and_reports_each_new_leader() {
    let mut pit = Pit::new(&WARRIORS);
    let board = |pit: &Pit| standings(&pit.state).map(|it| (it.seat, it.place)).collect::<Vec<_>>();
    pit.slay(SECOND, FIRST);
    pit.slay(THIRD, SECOND);
    assert_eq!(board(&pit), [(THIRD, 1), (SECOND, 1), (FIRST, 3)]);
    pit.slay(THIRD, FIRST);
    pit.slay(THIRD, FIRST);
    let leaders: Vec<_> = pit.all(EventKind::Lead).map(|event| event.by).collect();
    assert_eq!(leaders, [SECOND, THIRD].map(Who::Hero));
}

#[test]
fn reaching_the_score_ends_the_fighting_and_a_rematch_starts_afresh() {
    let mut pit = Pit::new(&WARRIORS);
    pit.order(FIRST, Command::NewRun);
    pit.state.arena.scores[1] = score_to_win(&pit.setup) - 1;
    pit.slay(SECOND, FIRST);
    assert_eq!(pit.state.arena.outcome(), outcome(Some(SECOND), Ending::Score));
    assert_eq!((pit.state.run.stage(), pit.state.tally.victories), (Stage::Won, 1));
    pit.put(THIRD, 550, -500);
    pit.inputs[1].buttons = Buttons::ATTACK;
    pit.run(200);
    assert_eq!((pit.wounds(THIRD), pit.all(EventKind::Verdict).count()), (0, 1));
    pit.inputs[1].buttons = Buttons::NONE;
    pit.order(FIRST, Command::NewRun);
    assert_eq!((pit.state.run.number, arena_period(&pit.state)), (1, ArenaPeriod::Regular));
    assert_eq!((pit.score(SECOND), pit.fighter(FIRST).falls), (0, 0));
    pit.slay(FIRST, SECOND);
    assert_eq!(pit.score(FIRST), 1);
}

#[test]
fn the_leader_wins_at_the_time_and_a_tie_goes_to_overtime_and_then_to_a_draw() {
    let at_the_time = |has_leader| {
        let mut pit = Pit::new(&WARRIORS);
        if has_leader {
            pit.slay(THIRD, FIRST);
        }
        pit.state.arena.ticks = ARENA_TICKS - 2;
        pit.run(2);
        pit
    };
    let pit = at_the_time(true);
    assert_eq!(pit.state.arena.outcome(), outcome(Some(THIRD), Ending::Time));
    assert_eq!(arena_ticks_left(&pit.state), 0);

    let mut pit = at_the_time(false);
    assert_eq!(arena_period(&pit.state), ArenaPeriod::Overtime);
    assert_eq!(arena_ticks_left(&pit.state), OVERTIME_TICKS);
    assert_eq!(pit.all(EventKind::Overtime).count(), 1);
    pit.slay(SECOND, FIRST);
    assert_eq!(pit.state.arena.outcome(), outcome(Some(SECOND), Ending::Overtime));

    let mut pit = at_the_time(false);
    pit.state.arena.ticks += OVERTIME_TICKS - 1;
    pit.run(1);
    assert_eq!(pit.state.arena.outcome(), outcome(None, Ending::Draw));
}

#[test]
fn the_clock_stands_while_there_is_nobody_to_fight() {
    let mut pit = Pit::new(&["warrior"]);
    let left = arena_ticks_left(&pit.state);
    pit.run(30);
    assert_eq!(
        (arena_period(&pit.state), arena_ticks_left(&pit.state)),
        (ArenaPeriod::Waiting, left)
    );
    pit.join(SECOND, true);
    assert_eq!(arena_ticks_left(&pit.state), left - 1);
}

#[test]
fn a_player_who_comes_back_keeps_their_score_and_a_newcomer_inherits_none() {
    for (fresh, score) in [(false, 1), (true, 0)] {
        let mut pit = Pit::new(&WARRIORS);
        pit.slay(SECOND, FIRST);
        pit.leave(SECOND);
        assert_eq!(leading_squad(&pit.state), None);
        pit.join(SECOND, fresh);
        assert_eq!((pit.score(SECOND), pit.fighter(SECOND).frags), (score, score));
    }
}
