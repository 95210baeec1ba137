//! A Siege map has room for a horde, and lets one through.

use gloam_sim::{
    Action, Cache, ClassKind, Events, Gait, Input, Marked, MatchOptions, Mode, RosterEvent, SEATS,
    Seat, Setup, Sheet, State, Vec3, cm, spawn_monster, step,
};

use super::{key, maps, name, places};

#[test]
fn a_map_is_open_ground_with_little_in_the_way() {
    for (setup, level) in maps(Mode::Siege) {
        let open = level.reach(level.span_under(level.start).unwrap(), Gait::Walker);
        let is_clear = |&id: &_| open.has(id) && !level.is_awkward(id, Gait::Walker);
        let solids = level.span_ids().filter(|&id| level.furniture.obstructs(id)).count();
        assert!(level.span_ids().filter(is_clear).count() > 4_000, "{}", name(&setup));
        assert!(solids * 50 < level.spans.len(), "{}", name(&setup));
    }
}

#[test]
fn cores_are_far_apart_and_no_spring_or_gate_is_on_top_of_one_or_of_the_start() {
    for (setup, level) in maps(Mode::Siege) {
        let [cores, springs, gates] =
            [Marked::Core, Marked::Spring, Marked::Gate].map(|what| places(&level, what));
        let are_apart = |these: &[Vec3], those: &[Vec3], least_m: i32| {
            let is_near = |a: &Vec3, b: &Vec3| a != b && (*a - *b).xy().within(cm(least_m * 100));
            !these.iter().any(|this| those.iter().any(|that| is_near(this, that)))
        };
        assert!(are_apart(&cores, &cores, 70), "{}", name(&setup));
        assert!(are_apart(&cores, &springs, 40), "{}", name(&setup));
        assert!(are_apart(&cores, &gates, 24), "{}", name(&setup));
        assert!(are_apart(&[level.start], &[cores, gates].concat(), 45), "{}", name(&setup));
    }
}

#[test]
fn a_wave_has_room_to_rise_round_every_gate() {
    for (setup, level) in maps(Mode::Siege) {
        for gate in places(&level, Marked::Gate) {
            let is_free = |&id: &_| {
                (level.span(id).middle() - gate).xy().within(cm(700)) && level.is_plain_ground(id)
            };
            // The disc holds 37 squares, and the gate's own is kept clear.
            let free = level.span_ids().filter(is_free).count();
            assert!(free >= 35, "{}: {free} squares at {gate:?}", name(&setup));
        }
    }
}

#[test]
fn fodder_and_giants_really_walk_from_every_gate_to_the_start_and_to_every_core() {
    for (setup, level) in maps(Mode::Siege) {
        let (quiet, gates) = (as_a_dungeon(&setup), places(&level, Marked::Gate));
        let goals = [level.start].into_iter().chain(places(&level, Marked::Core));
        for goal in goals.take(crate::cases(4) as usize) {
            for monster in ["shambler", "warden"] {
                let lost = stragglers(&quiet, monster, &gates, goal);
                assert_eq!(lost, [], "{}: a {monster} bound for {goal:?}", name(&setup));
            }
        }
    }
}

/// The same ground with no Master on it.
fn as_a_dungeon(siege: &Setup) -> Setup {
    let floors = vec![siege.drawn_floor(key(siege)).unwrap().clone()];
    let options = MatchOptions { first_floor: 1, god: true, ..MatchOptions::default() };
    let sheet = Some(Sheet { name: String::new(), floors, hash: 0 });
    Setup { sheet, ..Setup::new(siege.content.clone(), options) }
}

/// Where the monsters are that have not got near a hero in three minutes. None may be hurt on
/// the way, as by lava.
fn stragglers(setup: &Setup, monster: &str, gates: &[Vec3], goal: Vec3) -> Vec<Vec3> {
    let (mut state, mut cache, mut events) =
        (State::new(setup), Cache::default(), Events::default());
    let mut tick = |state: &mut State, roster: &[RosterEvent]| {
        step(setup, state, &mut cache, &[Input::default(); SEATS], roster, &mut events);
    };
    tick(&mut state, &[RosterEvent::Join { seat: Seat(0), class: ClassKind(0), fresh: true }]);
    for (row, &gate) in gates.iter().enumerate() {
        spawn_monster(setup, &mut state, setup.content.find_monster(monster).unwrap(), gate)
            .unwrap();
        state.monsters.update(row, |monster| monster.action = Action::default());
    }
    let mut coming: Vec<_> = state.monsters.iter().collect();
    for _ in 0..180 * 60 {
        state.heroes[0].pos = goal;
        tick(&mut state, &[]);
        coming.retain_mut(|latest| {
            *latest = state.monsters.iter().find(|it| it.id == latest.id).expect("it lives");
            assert_eq!(latest.health, latest.max_health, "a {monster} at {:?}", latest.pos);
            !(latest.pos - goal).xy().within(cm(600))
        });
        if coming.is_empty() {
            break;
        }
    }
    coming.iter().map(|monster| monster.pos).collect()
}
