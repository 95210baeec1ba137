//! What effects do to monsters and allies.

use super::summoning::{self, Call};
use super::{Camp, Friendly, Hostile, allies, placing};
use crate::rules::combat::{Source, hero_behind, remove_statuses};
use crate::rules::{World, campaign, waking};
use crate::{Action, ActionKind, Angle, CreatureDeed, EventKind, Fx, Seat, Vec2, Who, cm};

const PERISHING_TICKS: u16 = 30;
/// How far from the other party a shift ends.
const BEHIND: Fx = cm(220);
const AWAY: Fx = cm(800);

/// Does a deed to one target of an effect.
pub(crate) fn perform(world: &mut World, source: &Source, target: Who, deed: CreatureDeed) {
    match deed {
        CreatureDeed::Perish => match row_of(world, target) {
            Some(Row::Hostile(row)) => perish::<Hostile>(world, row),
            Some(Row::Friendly(row)) => perish::<Friendly>(world, row),
            None => {}
        },
        CreatureDeed::Summon { monster: kind, count, most, ticks } => {
            let call = Call { kind, count, most, pos: source.pos, key: source.key, by: source.who };
            match hero_behind(world.state, source.who) {
                Some(master) => allies::call_allies(world, &call, master, ticks),
                None => summoning::call_monsters(world, &call, culprit(world, source)),
            }
        }
        CreatureDeed::ShiftBehind | CreatureDeed::ShiftAway => {
            let is_away = deed == CreatureDeed::ShiftAway;
            match row_of(world, target) {
                Some(Row::Hostile(row)) => shift::<Hostile>(world, row, is_away),
                Some(Row::Friendly(row)) => shift::<Friendly>(world, row, is_away),
                None => {}
            }
        }
        CreatureDeed::Alarm(carry) => {
            waking::raise_alarm(world, source.pos, carry, culprit(world, source));
        }
        CreatureDeed::Rally => {
            if let Some(master) = hero_behind(world.state, target) {
                allies::rally(world, master);
            }
        }
    }
}

/// Ends a creature with no blow, so that nobody is rewarded and nothing is set off.
pub(super) fn perish<C: Camp>(world: &mut World, row: usize) {
    let monster = C::get(world.state, row);
    if !monster.is_alive() || monster.is_boss(&world.setup.content) {
        return;
    }
    C::update(world.state, row, |monster| {
        monster.action = Action::new(ActionKind::Dying, PERISHING_TICKS);
        (monster.health, monster.stride) = (0, Vec2::ZERO);
    });
    let pos = monster.body(&world.setup.content).chest();
    C::report(world, EventKind::Death, &monster, |it| (it.key, it.pos, it.from) = (0, pos, pos));
    remove_statuses(&world.setup.content, world.state, C::who(monster.id), |_| true);
    if C::IS_HOSTILE {
        campaign::note_kill(world, &monster);
    }
}

fn shift<C: Camp>(world: &mut World, row: usize, is_away: bool) {
    let mut monster = C::get(world.state, row);
    let Some(quarry) = C::quarry(&world.setup.content, world.state, row) else { return };
    let toward = Angle::of((quarry.body.pos - monster.pos).xy());
    let (yaw, distance) = match quarry.who {
        _ if is_away => (toward + Angle::HALF, AWAY),
        Who::Hero(seat) => (world.state.hero(seat).yaw + Angle::HALF, BEHIND),
        _ => (toward, BEHIND),
    };
    let spot = placing::spot_near(world, monster.kind, quarry.body.pos, yaw, distance);
    if let Some(spot) = spot.filter(|_| monster.is_alive()) {
        placing::blink::<C>(world, &mut monster, spot);
        monster.facing = Angle::of((quarry.body.pos - spot).xy());
        monster.heading = monster.facing;
        C::update(world.state, row, |stored| *stored = monster);
    }
}

/// The hero whom what wakes or is called up goes after first.
fn culprit(world: &World, source: &Source) -> Seat {
    let hero = [source.who, source.other].into_iter().find_map(|it| hero_behind(world.state, it));
    hero.or_else(|| world.state.creature(source.who).map(|it| it.target)).unwrap_or_default()
}

enum Row {
    Hostile(usize),
    Friendly(usize),
}

fn row_of(world: &World, who: Who) -> Option<Row> {
    match who {
        Who::Monster(id) => world.state.monsters.row_of(id).map(Row::Hostile),
        Who::Ally(id) => world.state.allies.row_of(id).map(Row::Friendly),
        Who::Hero(_) | Who::Nobody => None,
    }
}
