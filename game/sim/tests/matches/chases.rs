//! Monsters really get along the routes that they are given, on real floors.

use gloam_sim::{
    Action, Cache, Chart, ClassKind, EventKind, Events, Input, Layout, MonsterKind, Rng,
    RosterEvent, SEATS, Seat, State, Tactic, spawn_monster, step,
};

use crate::{cases, setup};

/// Enough for the slowest monster to wade across a cell.
const TICKS_PER_STEP: u32 = 80;
/// Enough to wait for a lift or two.
const SPARE_TICKS: u32 = 900;

#[test]
fn every_kind_of_monster_gets_to_a_hero_that_it_has_a_route_to() {
    let (mut setup, mut chart, mut cache) = (setup(0, 9), Chart::default(), Cache::default());
    let (mut events, mut chases, mut lost) = (Events::default(), 0, Vec::new());
    // A stalker would wait for the hero to look away.
    let stalkers = setup.content.monsters.iter_mut().filter(|it| it.style.tactic == Tactic::Stalk);
    stalkers.for_each(|row| row.style.tactic = Tactic::Press);
    let kinds = (0..setup.content.monsters.len() as u16).map(MonsterKind);
    let movers: Vec<_> = kinds.filter(|&it| setup.content.monster(it).speed > 0).collect();
    for (seed, layout) in (0..cases(700)).zip(Layout::ALL.into_iter().cycle()) {
        (setup.options.seed, setup.options.layout) = (seed, Some(layout));
        let (mut state, mut rng) = (State::new(&setup), Rng::new(seed, 5));
        let (level, routes) = chart.open(&setup, state.level_key(&setup));
        let ground: Vec<_> = level.span_ids().filter(|&id| level.is_plain_ground(id)).collect();
        let [from, to] =
            [(); 2].map(|()| level.span(ground[rng.below(ground.len() as u32) as usize]));
        let kind = movers[rng.below(movers.len() as u32) as usize];
        let row = setup.content.monster(kind);
        let Some(steps) = routes.steps(level, row.gait(), from.middle(), to.middle()) else {
            continue;
        };

        state.monsters.clear();
        let join = [RosterEvent::Join { seat: Seat(0), class: ClassKind(0), fresh: true }];
        let mut tick = |state: &mut State, roster: &[RosterEvent]| {
            step(&setup, state, &mut cache, &[Input::default(); SEATS], roster, &mut events);
            events.iter().any(|event| event.kind == EventKind::WindUp)
        };
        tick(&mut state, &join);
        state.heroes[0].pos = to.middle();
        spawn_monster(&setup, &mut state, kind, from.middle()).unwrap();
        // One trap kills the frailest. Lava takes a share, so it still kills any that stray.
        state
            .monsters
            .update(0, |it| (it.action, it.health, it.max_health) = (Action::default(), 999, 999));
        if !(0..u32::from(steps) * TICKS_PER_STEP + SPARE_TICKS).any(|_| tick(&mut state, &[])) {
            lost.push(format!(
                "{layout:?} {seed}: {} at {:?}",
                row.id,
                state.monsters.columns().pos
            ));
        }
        chases += 1;
    }
    assert!(lost.is_empty() && chases > cases(250), "of {chases}: {lost:#?}");
}
