//! Two teams that stay even.

use gloam_sim::*;

use super::pit::{FIRST, FOURTH, Pit, SECOND, THIRD, hall};
use crate::yard::Yard;

const SWITCH: Command = Command::Arena(ArenaOrder::SwitchTeam);

fn teams(state: &State) -> Vec<u8> {
    state.party().map(|(seat, _)| state.arena.squad_of(seat).0).collect()
}

#[test]
fn heroes_fill_the_teams_in_turn_and_start_apart_at_their_own_ends() {
    let yard = Yard::with(hall(true), &[ClassKind(0); 4]);
    assert_eq!(teams(&yard.state), [0, 1, 0, 1]);
    let places = yard.state.heroes.map(|hero| hero.pos);
    assert_eq!([0, 1, 2, 3].map(|seat| places[seat].x > cm(2_000)), [false, true, false, true]);
    assert!(places[0] != places[2] && places[1] != places[3]);
}

#[test]
fn a_newcomer_joins_the_smaller_team_or_else_the_one_that_is_behind() {
    let mut pit = Pit::teams(&["warrior"; 2]);
    pit.slay(FIRST, SECOND);
    pit.join(THIRD, true);
    pit.join(FOURTH, true);
    assert_eq!(teams(&pit.state), [0, 1, 1, 0]);
}

#[test]
fn a_team_keeps_the_score_of_one_who_leaves_and_a_rematch_evens_the_sides() {
    let mut pit = Pit::teams(&["warrior"; 6]);
    pit.slay(SECOND, FIRST);
    pit.leave(SECOND);
    pit.leave(FOURTH);
    assert_eq!((teams(&pit.state), pit.score(Seat(5))), (vec![0, 0, 0, 1], 1));
    pit.state.arena.ticks = ARENA_TICKS - 1;
    pit.run(1);
    assert_eq!(pit.state.arena.outcome().unwrap().winner, Some(Squad(1)));
    pit.order(FIRST, Command::NewRun);
    assert_eq!(teams(&pit.state), [1, 0, 0, 1]);
}

#[test]
fn a_switch_is_granted_only_if_the_teams_stay_even_or_a_companion_can_trade() {
    let mut pit = Pit::teams(&["warrior"; 4]);
    pit.state.arena.ticks = 0;
    pit.order(SECOND, SWITCH);
    assert_eq!(teams(&pit.state), [0, 1, 0, 1]);
    pit.inputs[2].present = Input::COMPANION;
    pit.run(1);
    assert_eq!(teams(&pit.state), [0, 0, 1, 1]);

    let mut pit = Pit::teams(&["warrior"; 3]);
    pit.order(THIRD, SWITCH);
    assert_eq!(teams(&pit.state), [0, 1, 0]);
    pit.slay(SECOND, THIRD);
    pit.run(RESPAWN_TICKS.into());
    assert_eq!(teams(&pit.state), [0, 1, 1]);
}

#[test]
fn a_companion_and_no_person_crosses_over_when_players_have_left_a_team_short() {
    let mut pit = Pit::teams(&["warrior"; 6]);
    pit.inputs[2].present = Input::COMPANION;
    pit.leave(FOURTH);
    pit.leave(Seat(5));
    pit.slay(SECOND, FIRST);
    pit.slay(SECOND, THIRD);
    pit.run(RESPAWN_TICKS.into());
    assert_eq!(teams(&pit.state), [0, 1, 1, 0]);
}

#[test]
fn a_free_for_all_has_no_team_to_switch_to() {
    let mut pit = Pit::new(&["warrior"; 3]);
    pit.state.arena.ticks = 0;
    pit.inputs[1].present = Input::COMPANION;
    pit.order(FIRST, SWITCH);
    assert_eq!(teams(&pit.state), [0, 1, 2]);
}
