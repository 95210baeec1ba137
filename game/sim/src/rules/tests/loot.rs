use super::scene::Scene;
use crate::*;

impl Scene {
    /// What the first hero owns.
    pub fn owned(&self) -> &Belongings {
        &self.state.belongings[0]
    }
}

#[test]
fn walking_over_drops_takes_only_what_is_of_use() {
    let mut scene = Scene::new("W$!!!!h.");
    scene.walk(0, 150);
    let left: Vec<_> = scene.state.drops.iter().map(|loot| loot.kind.0).collect();
    assert_eq!(
        (scene.owned().gold, scene.owned().potions, left),
        (10, Belongings::MOST_POTIONS, vec![0, 2])
    );
    scene.state.heroes[0].health = 90;
    scene.walk(180, 40);
    assert_eq!((scene.hero().health, scene.state.drops.len()), (100, 1));
}

#[test]
fn each_hero_picks_up_a_potion_of_their_own_and_gold_goes_to_all() {
    let mut scene = Scene::new("W!$.....W");
    scene.walk(0, 50);
    let purses = |scene: &Scene| {
        [0, 1].map(|seat| scene.state.belongings[seat]).map(|it| (it.gold, it.potions))
    };
    assert_eq!((purses(&scene), scene.state.drops.len()), ([(10, 3), (10, 2)], 1));
    let left = scene.state.drops.get(0);
    let seen = [0, 1].map(|seat| seen_by(&scene.setup, &scene.state, Seat(seat), &left));
    assert_eq!(seen, [None, Some(Find::Drop(DropKind(0)))]);
    (scene.inputs[1].yaw, scene.inputs[1].forward) = (Angle::HALF, 127);
    scene.run(150);
    assert_eq!((purses(&scene), scene.state.drops.len()), ([(10, 3), (10, 3)], 0));
}

/// Two heroes close from either side on a stone that someone has dropped, the second with a head
/// start.
fn race(head_start: Fx, mut scene: Scene) -> Scene {
    let item = Item::new(&scene.setup.content, ItemKind(0), 1);
    scene.state.drops.update(0, |loot| (loot.item, loot.is_loose) = (item, 1));
    scene.state.heroes[1].pos.x -= head_start;
    (scene.inputs[1].yaw, scene.inputs[1].forward) = (Angle::HALF, 127);
    scene.walk(0, 40);
    scene
}

#[test]
fn two_heroes_who_reach_one_drop_together_give_it_one_owner() {
    let stones = |head_start| {
        let scene = race(head_start, Scene::new("W.!.W"));
        assert_eq!(scene.count(EventKind::Find), 1);
        (scene.events[0].0, [0, 1].map(|seat| scene.state.belongings[seat].carried().count()))
    };
    let (frame, tied) = stones(Fx::ZERO);
    assert_eq!(tied, [1, 0], "the lower seat wins a tie");
    assert_eq!(stones(Fx::DELTA), (frame, [0, 1]), "the nearer hero wins on the same tick");
}

#[test]
fn a_mispredicted_kill_changes_neither_who_gets_a_drop_nor_its_event() {
    let play = |third_hero: Buttons| {
        let mut scene = Scene::new("W.!.W  #####  M...d");
        scene.state.monsters.update(0, |monster| monster.health = 1);
        scene.inputs[2].buttons = third_hero;
        let scene = race(Fx::ZERO, scene);
        (scene.state.drops.len(), scene.all(EventKind::Find).collect::<Vec<_>>())
    };
    let (predicted, confirmed) = (play(Buttons::ATTACK), play(Buttons::NONE));
    assert_eq!((predicted.0, confirmed.0, confirmed.1.len()), (1, 0, 1));
    assert_eq!(predicted.1, confirmed.1);
}

#[test]
fn events_keep_their_identity_when_they_shift_in_time_among_other_events() {
    let identities = |delay, neighbour: Buttons| {
        let mut scene = Scene::new("S..d  ####  S..d");
        scene.state.monsters.update(0, |monster| monster.health = 1);
        scene.inputs[1].buttons = neighbour;
        scene.run(delay);
        scene.tap(Buttons::ATTACK);
        scene.run(50);
        let ours = [Who::Hero(Seat(0)), Who::Monster(MonsterId(0))];
        let events = scene.events.iter().filter(|(_, event)| ours.contains(&event.who));
        let mut ids: Vec<_> = events.map(|(_, event)| event.id()).collect();
        ids.sort();
        ids
    };
    assert_eq!(identities(0, Buttons::NONE).len(), 7);
    assert_eq!(identities(0, Buttons::NONE), identities(5, Buttons::ATTACK));
}

#[test]
fn a_command_takes_effect_once_however_it_is_repeated_or_interrupted() {
    let mut scene = Scene::new("W");
    scene.state.heroes[0].health = 10;
    let order = scene.inputs[0].with_command(Command::Drink, 1);
    for input in [order, order, Input::default(), order] {
        scene.inputs[0] = input;
        scene.run(40);
    }
    scene.tick(&[RosterEvent::Leave { seat: Seat(0) }]);
    scene.tick(&[RosterEvent::Join { seat: Seat(0), class: ClassKind(0), fresh: false }]);
    assert_eq!((scene.owned().potions, scene.hero().health), (1, 60));

    for sequence in [0, 1] {
        scene.inputs[0] = order.with_command(Command::Drink, sequence);
        scene.tap(Buttons::ROLL);
    }
    assert_eq!(
        (scene.owned().potions, scene.hero().health, scene.count(EventKind::Drink)),
        (0, 100, 2)
    );
}
