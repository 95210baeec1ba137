//! Dropping things and picking them up.

use super::heroes::heal;
use super::{World, hero_event};
use crate::{
    Content, DropKind, Event, EventKind, Fx, Gift, Hero, Loot, Monster, Rng, Seat, cm, mix,
};

const PICKUP_REACH: Fx = cm(130);
const SETTLE_TICKS: u8 = 24;

/// Whether walking over a drop of this kind would pick it up.
pub fn can_take(content: &Content, hero: &Hero, kind: DropKind) -> bool {
    match content.drop(kind).gives {
        Gift::Potions => hero.potions < Hero::MAX_POTIONS,
        Gift::Gold => true,
        Gift::Health => hero.health < content.class(hero.class).health,
    }
}

/// Leaves what a killed monster carried. That is rolled from its handle, so it is the same
/// whenever and by whomever the monster is killed.
pub(super) fn drop_from(world: &mut World, monster: &Monster) {
    let mut rng = Rng::new(mix(world.setup.options.seed, 1), monster.id.0.into());
    let (id, roll, mut passed) = (rng.bits() as u32, rng.below(100), 0);
    let carried = world.setup.content.monster(monster.kind).loot.iter().find(|(_, percent)| {
        passed += u32::from(*percent);
        roll < passed
    });
    if let Some(&(kind, _)) = carried {
        let pos = world.level.grounded(monster.pos);
        // On a floor already covered in loot, one more piece is not missed.
        let _ = world.state.drops.spawn(Loot { id, pos, kind, settle_ticks: SETTLE_TICKS });
    }
}

/// Gives each drop to the nearest hero in reach who can take it. The lowest seat wins a tie.
pub(crate) fn pick_up(world: &mut World) {
    for row in (0..world.state.drops.len()).rev() {
        let loot = world.state.drops.get(row);
        if loot.settle_ticks > 0 {
            world.state.drops.update(row, |loot| loot.settle_ticks -= 1);
            continue;
        }
        let takers = world.state.standing().filter(|(_, hero)| {
            (hero.pos - loot.pos).within(PICKUP_REACH)
                && can_take(&world.setup.content, hero, loot.kind)
                && world.sees(hero.eye(), loot.pos.raised(cm(60)))
        });
        if let Some((_, seat)) =
            takers.map(|(seat, hero)| ((hero.pos - loot.pos).squared(), seat)).min()
        {
            give(world, seat, &loot);
            world.state.drops.remove(row);
        }
    }
}

fn give(world: &mut World, seat: Seat, loot: &Loot) {
    let (hero, content) = (&mut world.state.heroes[seat.index()], &world.setup.content);
    let row = content.drop(loot.kind);
    match row.gives {
        Gift::Potions => {
            let potions = u16::from(hero.potions).saturating_add(row.amount);
            hero.potions = potions.min(Hero::MAX_POTIONS.into()) as u8;
        }
        Gift::Gold => hero.gold = hero.gold.saturating_add(row.amount.into()),
        Gift::Health => {
            heal(hero, row.amount.into(), content.class(hero.class).health);
        }
    }
    let event = hero_event(EventKind::Pickup, seat, hero, loot.id);
    world.events.push(Event {
        pos: loot.pos,
        row: loot.kind.0,
        amount: row.amount.into(),
        ..event
    });
}
