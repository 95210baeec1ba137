//! Siege's heroes, and a Master in a seat.

use gloam_bot::{Bot, Ending, OfflineMatch, Playbook, Referee, Strategy};
use gloam_sim::{
    Action, ActionKind, Chart, EventKind, Fx, Gait, Gem, Leaning, LureChest, MatchOptions, Mode,
    Proficiency, Seat, Setup, SiegeEnding, SiegeRow, Snare, TrapKind, TrapState, Vec3, Who, cm,
    spawn_monster,
};

use crate::{CONTENT, FIRST, count, effort, in_mode, party, party_in, play_to, play_until};

const SECOND: Seat = Seat(1);

fn siege(seed: u64, change: impl FnOnce(&mut SiegeRow)) -> Setup {
    let mut content = CONTENT.clone();
    change(&mut content.sieges[0]);
    Setup::new(content, in_mode(Mode::Siege, seed))
}

/// A match in which no wave comes, and the Master can neither afford a pack nor run out.
fn quiet(seed: u64, heroes: u64, brain: fn(u64, Seat) -> Bot) -> OfflineMatch {
    let setup = siege(seed, |terms| {
        (terms.souls.start, terms.souls.most, terms.cores.toll) = (1, 1, 0);
        (terms.waves.first_ticks, terms.chests.period_ticks) = (u16::MAX, u16::MAX);
    });
    party_in(setup, heroes, brain)
}

/// Dry ground that is so many steps from where the heroes begin.
fn ground_at(game: &OfflineMatch, steps: u16) -> Vec3 {
    let mut chart = Chart::default();
    let (level, routes) = chart.open(&game.setup, game.state.level_key(&game.setup));
    let places = level.span_ids().filter(|&id| level.is_plain_ground(id));
    let mut places = places.map(|id| level.span(id).middle());
    places.find(|&it| routes.steps(level, Gait::Walker, it, level.start) == Some(steps)).unwrap()
}

fn gap(game: &OfflineMatch, place: Vec3) -> Fx {
    (game.state.hero(FIRST).pos - place).length()
}

fn coach(game: &mut OfflineMatch, proficiency: Proficiency, strategy: Strategy) {
    game.bots.iter_mut().for_each(|bot| bot.coach(Playbook { proficiency, strategy }));
}

#[test]
fn heroes_find_and_break_every_core_of_every_map() {
    for seed in 0..effort(6, 1) {
        let mut game = quiet(seed, 1 + seed / 3 * 3, Bot::autoplay);
        game.state
            .siege
            .cores
            .iter_mut()
            .for_each(|core| (core.health, core.max_health) = (90, 90));
        assert_eq!(Referee::new(1).see_out(&mut game), Ending::Won, "seed {seed}");
        assert_eq!(game.state.siege.ending(), Some(SiegeEnding::CoresBroken));
        assert!(game.state.frame < 9_000, "seed {seed} took {} frames", game.state.frame);
    }
}

#[test]
fn a_siege_that_the_master_holds_is_lost_and_only_walkers_ask_for_another() {
    for (brain, rematches) in [(Bot::autoplay as fn(_, _) -> _, 0), (Bot::walker, 1)] {
        let mut game = party_in(siege(1, |terms| terms.ticks = 200), 2, brain);
        let first = game.state.run.number;
        assert_eq!(Referee::new(1).see_out(&mut game), Ending::Lost);
        (0..100).for_each(|_| game.tick());
        assert_eq!(game.state.run.number - first, rematches);
    }
}

#[test]
fn a_walker_hurts_a_foe_within_half_a_minute_in_either_mode() {
    for (seed, mode) in
        (0..effort(12, 1)).flat_map(|seed| [(seed, Mode::Siege), (seed, Mode::Arena)])
    {
        let heroes = if mode == Mode::Arena { 2 } else { 1 } + seed / 6;
        let mut game = party(in_mode(mode, seed), heroes, Bot::walker);
        play_until(&mut game, 1_800, |game| game.state.tally.damage_dealt > 0);
    }
}

#[test]
fn each_strategy_ends_with_more_of_its_own_cards_than_a_greedy_hero() {
    let ranks = |strategy| {
        let mut game = quiet(0, effort(8, 3), Bot::autoplay);
        coach(&mut game, Proficiency::Seasoned, strategy);
        game.state.draft.level = 12;
        let is_done = |game: &OfflineMatch| {
            game.state.party().all(|(seat, _)| game.state.draft.waiting(seat) == 0)
        };
        play_until(&mut game, 2_400, is_done);
        let builds = game.state.draft.builds;
        Strategy::ALL.map(|of| {
            let weapons =
                builds.iter().flat_map(|it| it.weapons()).map(|it| (Strategy::Weapons, it.rank));
            let leaning = |kind| Strategy::Amplifiers(CONTENT.amplifier(kind).leaning);
            let amplifiers =
                builds.iter().flat_map(|it| it.amplifiers()).map(|it| (leaning(it.kind), it.rank));
            weapons.chain(amplifiers).filter(|it| it.0 == of).map(|it| it.1).sum::<u16>()
        })
    };
    let greedy = ranks(Strategy::Greedy);
    for (at, strategy) in
        Strategy::ALL.into_iter().enumerate().skip(effort(1, 1 + Leaning::ALL.len()))
    {
        assert!(ranks(strategy)[at] > greedy[at], "{strategy:?}");
    }
}

#[test]
fn a_hero_who_is_badly_hurt_mends_at_a_spring() {
    for seed in 0..effort(3, 1) {
        let mut game = quiet(seed, 1, Bot::autoplay);
        game.state.heroes[0].health = 5;
        play_until(&mut game, 2_400, |game| {
            game.state.siege.drawn_percent.iter().any(|&it| it > 50)
        });
        assert_eq!(game.bots[0].doing(), Some("Healing at a spring"));
    }
}

#[test]
fn a_hero_goes_back_for_a_fallen_friend() {
    let mut game = quiet(0, 2, Bot::autoplay);
    let place = ground_at(&game, 10);
    let friend = &mut game.state.heroes[SECOND.index()];
    (friend.pos, friend.health, friend.action) = (place, 0, Action::new(ActionKind::Downed, 0));
    play_to(&mut game, EventKind::Revive, 700);
    assert!(game.events.iter().any(|event| event.by == Who::Hero(FIRST)));
}

#[test]
fn a_hero_turns_aside_for_a_rich_gem() {
    let mut game = quiet(0, 1, Bot::autoplay);
    let gem = Gem { pos: ground_at(&game, 6), worth: 2_000, ..Default::default() };
    game.state.gems.spawn(gem).unwrap();
    play_until(&mut game, 40, |game| game.bots[0].doing() == Some("Gathering gems"));
    play_to(&mut game, EventKind::LevelUp, 400);
}

#[test]
fn a_hero_cannot_tell_bait_from_a_gift_and_sees_no_hidden_trap() {
    let inputs = [0, 1].map(|is_bait| {
        let mut game = quiet(0, 1, Bot::autoplay);
        let pos = ground_at(&game, 7);
        game.state.siege.chests[0] =
            LureChest { pos, since_ticks: 0, ticks_left: 900, opening_ticks: 0, is_bait };
        let (works, kind) = (TrapState::default(), TrapKind(0));
        game.state.siege.snares[0] =
            Snare { pos, works, kind, order: 0, entry: 0, strikes: is_bait };
        let mut inputs = Vec::new();
        play_until(&mut game, 600, |game| {
            inputs.push(game.inputs[0]);
            gap(game, pos) < LureChest::REACH
        });
        play_to(&mut game, EventKind::Plunder, 600);
        inputs
    });
    assert_eq!(inputs[0], inputs[1]);
}

#[test]
fn a_companion_keeps_to_a_person_and_leaves_the_cores_until_they_go() {
    let mut game = quiet(0, 2, Bot::companion);
    game.bots.pop();
    let place = ground_at(&game, 12);
    let cores = game.state.siege.cores;
    assert!(cores.iter().all(|core| !(core.pos - place).within(cm(1_600))));
    game.state.heroes[SECOND.index()].pos = place;
    play_until(&mut game, 600, |game| gap(game, place) < cm(700));
    (0..600).for_each(|_| game.tick());
    assert!(gap(&game, place) < cm(800) && game.state.tally.damage_dealt == 0);

    game.state.heroes[SECOND.index()].pos = cores[0].pos + Vec3::new(cm(600), Fx::ZERO, Fx::ZERO);
    play_until(&mut game, 3_600, |game| game.bots[0].doing() == Some("Attacking a core"));
}

#[test]
fn a_hero_kites_a_crowd_that_it_cannot_kill() {
    let blows = |seed, is_played: bool| {
        let mut game = quiet(seed, 1, Bot::autoplay);
        game.setup.options.god = true;
        game.bots.truncate(is_played.into());
        let (core, kind) =
            (game.state.siege.cores[0].pos, CONTENT.find_monster("shambler").unwrap());
        let beside = |x, y| core + Vec3::new(cm(x), cm(y), Fx::ZERO);
        (game.state.heroes[0].pos, game.state.siege.cores[0].health) =
            (beside(-300, 0), 90_000_000);
        game.state.siege.cores[0].max_health = 100_000_000;
        for at in 0..24 {
            let place = beside(200 + at % 4 * 80, at / 4 * 80 - 200);
            spawn_monster(&game.setup, &mut game.state, kind, place).unwrap();
        }
        for row in 0..game.state.monsters.len() {
            game.state
                .monsters
                .update(row, |it| (it.health, it.max_health) = (90_000_000, 90_000_000));
        }
        let mut blows = 0;
        for _ in 0..900 {
            game.tick();
            let is_by_the_crowd =
                |by| matches!(by, Who::Monster(id) if !game.state.siege.is_core(id));
            let hits = game.events.iter().filter(|event| event.kind == EventKind::Hit);
            blows += hits.filter(|event| is_by_the_crowd(event.by)).count();
        }
        blows
    };
    let [standing, kiting] = [false, true]
        .map(|is_played| (0..effort(6, 1)).map(|seed| blows(seed, is_played)).sum::<usize>());
    assert!(kiting * 3 < standing, "{kiting} blows landed on bots, and {standing} on idlers");
}

#[test]
fn a_bot_in_the_masters_chair_spends_souls_and_is_seldom_refused() {
    for brain in [Bot::autoplay, Bot::companion, Bot::walker].into_iter().take(effort(3, 1)) {
        let mut game = party(in_mode(Mode::Siege, 3), 1, Bot::autoplay);
        game.preside(brain);
        let mut refusals = 0;
        for _ in 0..effort(2_400, 600) {
            game.tick();
            refusals += count(&game, EventKind::Rebuff);
        }
        let siege = &game.state.siege;
        assert_eq!(game.state.master(), Some(SECOND));
        assert!(
            siege.totals.spent > 0 && refusals * 4 < usize::from(siege.orders),
            "{refusals} refusals"
        );
    }
}

#[test]
fn the_same_seed_plays_the_same_siege_and_allocates_nothing() {
    let states = [(); 2].map(|()| {
        let mut game =
            party(MatchOptions { horde: 200, ..in_mode(Mode::Siege, 2) }, 3, Bot::autoplay);
        game.preside(Bot::autoplay);
        (0..9).for_each(|_| game.tick());
        let counted =
            allocation_counter::measure(|| (0..effort(1_500, 100)).for_each(|_| game.tick()));
        assert_eq!(counted.count_total, 0);
        let mut bytes = Vec::new();
        game.state.save(&mut bytes);
        bytes
    });
    assert!(states[0] == states[1]);
}
