//! Pets and summons.

use gloam_bot::{Bot, OfflineMatch};
use gloam_sim::*;

use super::proof::make_certain;
use super::ring::{HERO, Ring, kinds};
use crate::yard::Yard;
use crate::{cases, setup};

/// Has the hero summon some of a kind, and names the last.
fn call(yard: &mut Yard, monster: MonsterKind, count: u8, most: u8, ticks: u16) -> Who {
    yard.by_hero(&[(
        Target::Me,
        Deed::Creature(CreatureDeed::Summon { monster, count, most, ticks }),
    )]);
    Who::Ally(yard.state.allies.iter().last().unwrap().creature.id)
}

fn living_allies(state: &State) -> usize {
    state.allies.iter().filter(|ally| ally.creature.is_alive()).count()
}

/// Has a hero wear the item that gives a pet.
fn adopt(content: &Content, belongings: &mut Belongings, pet: MonsterKind) {
    let place = content.items.iter().position(|row| row.pet == Some(pet)).unwrap();
    belongings.equipment[Slot::Pet as usize] = Item::new(content, ItemKind(place as u16), 1);
}

#[test]
fn every_ally_makes_each_of_its_moves_and_harms_only_monsters() {
    let mut ring = Ring::new("warrior");
    make_certain(&mut ring.yard.setup.content);
    let content = ring.yard.setup.content.clone();
    for kind in kinds(&content, Rank::Ally) {
        let (row, yard) = (content.monster(kind), ring.bout());
        let ally = call(yard, kind, 1, 1, 0);
        let foe = yard.bystander(800, 0);
        if row.speed == Fx::ZERO {
            let beside = yard.creature(ally).pos + Vec3::new(cm(170), Fx::ZERO, Fx::ZERO);
            yard.state.update_creature(foe, |it| it.pos = beside);
        }
        yard.state.heroes[0].health /= 2;
        let mut unmade: Vec<_> = row.moves.iter().collect();
        let is_done = yard.within(12, |yard| {
            let (body, has_hit) = (yard.creature(ally), yard.count_for(EventKind::Hit, foe) > 0);
            let has = |kind| yard.all(kind).count() > 0;
            unmade.retain(|&chosen| {
                let is_felt = chosen.attack().map_or(has(EventKind::Heal), |attack| {
                    has_hit && (attack.on_hit == Effects::NONE || has(EventKind::Afflict))
                });
                !(is_felt && body.attacks > 0 && body.current_move(&content) == chosen)
            });
            unmade.is_empty()
        });
        assert!(is_done, "{}: {unmade:?}", row.id);
        assert_eq!(yard.count_for(EventKind::Hit, HERO), 0, "{}", row.id);
    }
}

#[test]
fn an_ally_lets_sleepers_lie_and_its_kills_are_its_masters() {
    let mut ring = Ring::new("warrior");
    let yard = ring.bout();
    let ally = call(yard, yard.kind_of("ally_wolf"), 1, 1, 0);
    let (kind, pos) = (yard.kind_of("gargoyle"), yard.spot(900, 0));
    let id = spawn_monster(&yard.setup, &mut yard.state, kind, pos).unwrap();
    yard.run(120);
    assert_eq!(yard.count_for(EventKind::WindUp, ally), 0);
    let foe = yard.rouse(id);
    yard.state.update_creature(foe, |it| it.health = 1);
    assert!(yard.within(6, |yard| yard.state.heroes[0].kills == 1));
}

#[test]
fn a_monster_turns_on_an_ally_in_its_way() {
    let mut ring = Ring::new("warrior");
    let yard = ring.bout();
    let ally = call(yard, yard.kind_of("ally_bear"), 1, 1, 0);
    let foe = yard.loose(yard.kind_of("warden"), 1_100, 0);
    assert!(
        yard.within(8, |yard| yard.all(EventKind::Hit).any(|it| (it.by, it.who) == (foe, ally)))
    );
    assert!(yard.creature(ally).health < yard.creature(ally).max_health);

    yard.state.monsters.clear();
    yard.by_hero(&[(Target::Me, Deed::Creature(CreatureDeed::Rally))]);
    assert_eq!(yard.creature(ally).health, yard.creature(ally).max_health);
    assert!(yard.gap_to(ally) < cm(250));
}

#[test]
fn summons_are_bounded_by_kind_by_hero_and_by_time() {
    let mut ring = Ring::new("warrior");
    let yard = ring.bout();
    let [wolf, guard] = ["ally_wolf", "ally_skeleton"].map(|id| yard.kind_of(id));
    let first = call(yard, wolf, 1, 2, 0);
    call(yard, wolf, 2, 2, 0);
    assert!(living_allies(&yard.state) == 2 && !yard.is_living(first));
    call(yard, guard, 8, 16, 120);
    assert_eq!(living_allies(&yard.state), MOST_SUMMONS);
    yard.run(200);
    assert!(yard.state.allies.is_empty());
}

#[test]
fn a_pet_comes_with_its_item_gets_up_when_beaten_and_goes_with_its_master() {
    let mut ring = Ring::new("warrior");
    let yard = ring.bout();
    let [hound, owl] = ["pet_hound", "pet_owl"].map(|id| yard.kind_of(id));
    let pets = |yard: &Yard| -> Vec<_> {
        yard.state
            .allies
            .iter()
            .filter(|it| it.creature.is_alive())
            .map(|it| it.creature.kind)
            .collect()
    };
    for kind in [hound, owl] {
        adopt(&yard.setup.content, &mut yard.state.belongings[0], kind);
        assert!(yard.within(1, |yard| pets(yard) == [kind]));
    }
    yard.run(60);
    yard.state.allies.update(0, |pet| {
        (pet.creature.health, pet.creature.action) = (0, Action::new(ActionKind::Dying, 45));
    });
    yard.run(u32::from(PET_REST_TICKS) - 10);
    assert_eq!(pets(yard), []);
    assert!(yard.within(1, |yard| pets(yard) == [owl]));
    yard.tick(&[RosterEvent::Leave { seat: Seat(0) }]);
    assert!(yard.state.allies.is_empty());
}

#[test]
fn pets_keep_up_with_their_masters_over_every_layout_and_down_the_stairs() {
    let (mut descents, mut fought) = (0, false);
    for (seed, layout) in (0..cases(21).max(2)).zip(Layout::ALL.into_iter().rev().cycle()) {
        let mut setup = setup(seed, 1);
        (setup.options.layout, setup.options.god) = (Some(layout), true);
        let pets = ["pet_hound", "pet_owl"].map(|id| setup.content.find_monster(id).unwrap());
        let mut game = OfflineMatch::new(setup, &[ClassKind(0); 2], Bot::walker, 0);
        game.tick();
        let mut away_ticks = [0; 2];
        while game.state.frame < 9_000
            && (game.state.tally.descents == 0 || game.state.allies.len() < 2)
        {
            for (seat, pet) in Seat::all().zip(pets) {
                adopt(&game.setup.content, &mut game.state.belongings[seat.index()], pet);
                let is_near = |it: Ally| {
                    let gap = it.creature.pos - game.state.hero(seat).pos;
                    it.master == seat && (gap.within(cm(1_700)) || !it.creature.is_alive())
                };
                let away = &mut away_ticks[seat.index()];
                *away = if game.state.allies.iter().any(is_near) { 0 } else { *away + 1 };
                assert!(*away < 360, "{layout:?} {seed} on frame {}", game.state.frame);
            }
            game.tick();
            fought |= game
                .events
                .iter()
                .any(|it| it.kind == EventKind::Hit && matches!(it.by, Who::Ally(_)));
        }

        descents += game.state.tally.descents;
    }
    assert!(fought && descents > 0);
}
