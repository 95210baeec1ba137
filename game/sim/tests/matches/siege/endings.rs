//! The four ways in which a Siege ends, and what follows.

use gloam_sim::*;

use super::field::*;
use crate::yard::Yard;

#[track_caller]
fn assert_ended(yard: &mut Yard, ending: SiegeEnding, heroes_win: bool) {
    yard.run(5);
    assert_eq!((yard.state.siege.ending(), yard.state.run.stage()), (Some(ending), Stage::Won));
    let verdicts: Vec<_> = yard.all(EventKind::Verdict).map(|it| it.amount == 1).collect();
    assert_eq!((verdicts, yard.state.tally.victories), (vec![heroes_win], heroes_win.into()));
    assert!(yard.state.monsters.is_empty());
    assert_eq!(yard.decree(MasterOrder::Rush), Some(Rebuff::Over));
}

#[test]
fn the_heroes_win_by_breaking_the_third_core() {
    let mut yard = field(1);
    for at in 0..CORES {
        assert_eq!(yard.state.siege.ending(), None);
        yard.break_core(at);
    }
    assert_eq!(yard.all(EventKind::CoreFall).map(|it| it.amount).collect::<Vec<_>>(), [2, 1, 0]);
    assert_ended(&mut yard, SiegeEnding::CoresBroken, true);
}

#[test]
fn a_master_whose_last_soul_is_torn_away_loses_whatever_is_in_flight() {
    let mut yard = field_with(1, |setup| setup.content.sieges[0].souls.start = TOLL + 1);
    yard.wear_core(0, 7_500);
    assert_eq!((yard.state.siege.souls, yard.state.siege.ending()), (1, None));
    let flight = SoulFlight { motes: 900_000, due_ticks: 600, ..SoulFlight::default() };
    yard.state.soul_flights.spawn(flight).unwrap();
    yard.wear_core(0, 5_000);
    assert_ended(&mut yard, SiegeEnding::SoulsSpent, true);
}

#[test]
fn the_master_wins_by_holding_one_core_until_the_time_runs_out() {
    let mut yard = field(1);
    (0..CORES - 1).for_each(|at| yard.break_core(at));
    yard.state.siege.ticks = yard.setup.content.siege_terms().ticks - 2;
    yard.run(1);
    assert_eq!((siege_ticks_left(&yard.setup, &yard.state), yard.state.siege.ending()), (1, None));
    assert_ended(&mut yard, SiegeEnding::CoreHeld, false);
}

#[test]
fn the_master_wins_when_a_pack_downs_the_last_hero() {
    let mut yard = field_with(2, open_gallery);
    let plaza = yard.plaza();
    yard.raise("husks", plaza + east(8));
    yard.down(1);
    yard.run(1);
    assert_eq!(yard.state.siege.ending(), None);
    (yard.state.heroes[0].pos, yard.state.heroes[0].health) = (plaza + east(8), 1);
    assert!(yard.within(5, |yard| yard.state.siege.ending().is_some()));
    assert_ended(&mut yard, SiegeEnding::HeroesDown, false);
}

#[test]
fn the_clock_waits_while_no_hero_is_in_play() {
    let mut yard = field(1);
    yard.tick(&[RosterEvent::Leave { seat: Seat(0) }]);
    let ticks = yard.state.siege.ticks;
    yard.run(60);
    assert_eq!((yard.state.siege.ticks, yard.state.siege.ending()), (ticks, None));
    yard.tick(&[RosterEvent::Join { seat: Seat(0), class: ClassKind(0), fresh: false }]);
    assert_eq!(yard.state.siege.ticks, ticks + 1);
}

#[test]
fn a_battlefield_has_no_exit_to_leave_by() {
    for mode in [Mode::Siege, Mode::Arena] {
        let mut yard = Yard::with(crate::setup_of(mode, 0), &[ClassKind(0)]);
        yard.state.heroes[0].pos = yard.battlefield().exit;
        yard.tap(Seat(0), Buttons::USE);
        assert_eq!(yard.state.run.stage(), Stage::Exploring, "{mode:?}");
    }
}

#[test]
fn a_rematch_keeps_the_master_in_the_chair_and_nothing_else() {
    let mut yard = field(1);
    let fresh = yard.state.siege;
    yard.raise("shamblers", yard.plaza());
    assert_eq!(yard.decree(MasterOrder::Unlock { entry: yard.entry("gnawers") }), None);
    yard.break_core(0);
    yard.down(0);
    assert_ended(&mut yard, SiegeEnding::HeroesDown, false);
    yard.order(MASTER, Command::NewRun);
    yard.run(2);
    let siege = yard.state.siege;
    assert_eq!((siege.ending(), yard.state.master()), (None, Some(MASTER)));
    assert_eq!((siege.souls, siege.unlocked, siege.totals.spent), (START_SOULS, fresh.unlocked, 0));
    assert_eq!(siege.cores.map(|core| core.health), fresh.cores.map(|core| core.health));
    assert_eq!((yard.state.monsters.len(), yard.state.standing().count()), (CORES, 1));
}

#[test]
fn nothing_ends_a_stress_test() {
    let mut yard = field_with(1, |setup| setup.options.horde = 20);
    yard.state.siege.ticks = yard.setup.content.siege_terms().ticks;
    yard.wear_core(0, 1);
    yard.run(30);
    let siege = yard.state.siege;
    assert_eq!((siege.ending(), siege.souls), (None, START_SOULS));
    assert!(siege.cores.iter().all(|core| core.health == core.max_health));
}
