//! What using a fixture does. Its row's use action decides, so no kind is named here.

use super::combat::{self, Source};
use super::{World, automap, items, loot, minds};
use crate::{
    Behaviour, Blessing, Content, DropKind, Event, EventKind, Find, FixtureId, FixtureState, Fx,
    Gift, Level, Opener, Seat, Setup, State, UseAction, Who, cm, has_room_for, mix, power,
};

/// How far the sound of a kick carries, through walls and all.
pub const KICK_NOISE: Fx = cm(2_000);
/// A hero gets no more kicks in than one in so many ticks.
const KICK_TICKS: u16 = 30;

/// Whether a fixture still has anything to offer a hero, even if only a refusal.
pub fn is_usable(
    content: &Content,
    state: &State,
    level: &Level,
    id: FixtureId,
    seat: Seat,
) -> bool {
    let (row, now) = (content.fixture(level.fixture(id).kind), state.fixtures.of(id));
    match row.action {
        UseAction::None => false,
        UseAction::Pull if matches!(row.behaviour, Behaviour::Lever { latches: false, .. }) => true,
        _ if serves_each_once(content, &row.action) => now.uses >> seat.index() & 1 == 0,
        _ => !now.is_worked(),
    }
}

/// What a stall has for a hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    /// What is sold.
    pub find: Find,
    /// What it costs at this depth.
    pub price: u32,
}

/// What a fixture sells to a hero, if it is a stall. An item is sold appraised, and never cursed.
pub fn stall_offer(
    setup: &Setup,
    state: &State,
    level: &Level,
    id: FixtureId,
    seat: Seat,
) -> Option<Offer> {
    let row = setup.content.fixture(level.fixture(id).kind);
    let UseAction::Buy { drop, price, .. } = row.action else { return None };
    let floor = mix(state.run.number.into(), state.run.floor.into());
    let find = match loot::share_of(setup, state, seat, drop, mix(floor, id.0.into()) as u32, 0)? {
        Find::Item(item) => Find::Item(items::vouched_for(&setup.content, item)),
        other => other,
    };
    Some(Offer { find, price: power(state.depth(setup), price.into()) as u32 })
}

/// Whether a fixture would turn a hero down: for want of gold or of room, or of any need.
pub fn turns_down(setup: &Setup, state: &State, level: &Level, id: FixtureId, seat: Seat) -> bool {
    let (hero, gold) = (state.hero(seat), state.belongings[seat.index()].gold);
    match setup.content.fixture(level.fixture(id).kind).action {
        UseAction::Buy { .. } => stall_offer(setup, state, level, id, seat).is_none_or(|offer| {
            gold < offer.price || !has_room_for(setup, state, seat, offer.find)
        }),
        UseAction::Bless(Blessing::Mend) => hero.health >= hero.max_health,
        _ => false,
    }
}

/// Carries out a usable fixture's action for a hero.
pub(super) fn use_fixture(world: &mut World, id: FixtureId, seat: Seat) {
    let content = &world.setup.content;
    let (row, by) = (content.fixture(world.level.fixture(id).kind), Who::Hero(seat));
    if turns_down(world.setup, world.state, world.level, id, seat) {
        return report_use(world, EventKind::Refuse, id, seat, 0);
    }
    match row.action {
        UseAction::None => {}
        UseAction::Look => report_use(world, EventKind::Look, id, seat, 0),
        UseAction::Open => {
            if world.level.fixture(id).opener == Opener::Searcher {
                world.state.run.secrets = world.state.run.secrets.saturating_add(1);
                report_use(world, EventKind::Secret, id, seat, 0);
            }
            set_worked(world, id, true, by);
        }
        UseAction::Unlock { kicks } => unlock(world, id, seat, kicks),
        UseAction::Pull => pull(world, id, seat),
        UseAction::Loot(ref drops) => spill(world, id, seat, drops),
        UseAction::Bless(blessing) => bless(world, id, seat, blessing),
        UseAction::Buy { stock, .. } => sell(world, id, seat, stock),
    }
}

/// Opens a barrier that a monster has walked into, if a push is all it takes.
pub(super) fn shove(world: &mut World, id: FixtureId) {
    if world.setup.content.fixture(world.level.fixture(id).kind).action == UseAction::Open
        && world.level.fixture(id).opener == Opener::Anyone
    {
        set_worked(world, id, true, Who::Nobody);
    }
}

/// An event about a fixture. A visit to a floor has one of a kind for each fixture and `count`.
pub(super) fn fixture_event(world: &World, kind: EventKind, id: FixtureId, count: u32) -> Event {
    let event = world.floor_event(kind, id.0.into(), world.level.fixture(id).pos);
    Event { row: id.0.into(), key: mix(event.key.into(), count.into()) as u32, ..event }
}

fn unlock(world: &mut World, id: FixtureId, seat: Seat, kicks: u8) {
    if let Some(keys) = world.state.run.keys.checked_sub(1) {
        world.state.run.keys = keys;
        report_use(world, EventKind::Unlock, id, seat, 0);
        return set_worked(world, id, true, Who::Hero(seat));
    }
    let hero = &mut world.state.heroes[seat.index()];
    if hero.ready_ticks > 0 {
        return;
    }
    hero.ready_ticks = KICK_TICKS;
    let left = kicks.saturating_sub(count_use(world, id));
    report_use(world, EventKind::Kick, id, seat, left.into());
    minds::raise_alarm(world, world.level.fixture(id).pos, KICK_NOISE, seat);
    if left == 0 {
        set_worked(world, id, true, Who::Hero(seat));
    }
}

fn pull(world: &mut World, lever: FixtureId, seat: Seat) {
    let (level, is_on) = (world.level, !world.state.fixtures.of(lever).is_worked());
    report_use(world, EventKind::Lever, lever, seat, is_on.into());
    let circuit = level.fixture(lever).circuit;
    for id in level.fixture_ids() {
        let fixture = level.fixture(id);
        let is_wired = circuit.is_some() && fixture.circuit == circuit;
        if id == lever || is_wired && !matches!(fixture.behaviour, Behaviour::Container { .. }) {
            count_use(world, id);
            set_worked(world, id, is_on, Who::Hero(seat));
        }
    }
}

fn spill(world: &mut World, id: FixtureId, seat: Seat, drops: &[(DropKind, u8)]) {
    report_use(world, EventKind::Chest, id, seat, 0);
    set_worked(world, id, true, Who::Hero(seat));
    let kinds = drops.iter().flat_map(|&(kind, count)| std::iter::repeat_n(kind, count.into()));
    let (source, toward) = (world.level.fixture(id).pos, world.state.hero(seat).pos);
    for (kind, number) in kinds.zip(0..) {
        let name = fixture_event(world, EventKind::Chest, id, number).key;
        loot::toss(world, kind, name, source, toward);
    }
}

fn sell(world: &mut World, id: FixtureId, seat: Seat, stock: u8) {
    let Some(offer) = stall_offer(world.setup, world.state, world.level, id, seat) else { return };
    world.state.belongings[seat.index()].gold -= offer.price;
    report_use(world, EventKind::Buy, id, seat, offer.price as i32);
    if let Find::Item(item) = offer.find {
        items::learn(world, seat, item.kind);
        let key = fixture_event(world, EventKind::Buy, id, 0).key;
        loot::give(world, seat, offer.find, key, world.level.fixture(id).pos);
        return mark_served(world, id, 1 << seat.index());
    }
    loot::receive(world, seat, offer.find);
    if count_use(world, id) >= stock {
        set_worked(world, id, true, Who::Hero(seat));
    }
}

fn bless(world: &mut World, id: FixtureId, seat: Seat, blessing: Blessing) {
    let hero = &mut world.state.heroes[seat.index()];
    let amount = match blessing {
        Blessing::Mend => hero.max_health - std::mem::replace(&mut hero.health, hero.max_health),
        Blessing::Might(percent) => {
            hero.might_percent = hero.might_percent.max(percent.into());
            percent.into()
        }
        Blessing::Sight => automap::reveal_all(world),
        Blessing::Grant(effects) => {
            let key = fixture_event(world, EventKind::Shrine, id, seat.0.into()).key;
            let source = Source { key, ..Source::of(world, Who::Hero(seat)) };
            combat::perform(world, &source, effects);
            0
        }
    };
    report_use(world, EventKind::Shrine, id, seat, amount);
    // The map is everyone's, so one prayer for it spends the shrine.
    mark_served(world, id, if blessing == Blessing::Sight { u8::MAX } else { 1 << seat.index() });
}

/// Whether a fixture has one thing for each hero, and keeps a bit for each seat that has had it.
fn serves_each_once(content: &Content, action: &UseAction) -> bool {
    match *action {
        UseAction::Buy { drop, .. } => content.drop(drop).gives == Gift::Item,
        _ => matches!(action, UseAction::Bless(_)),
    }
}

fn mark_served(world: &mut World, id: FixtureId, seats: u8) {
    let party = world.state.party().fold(0, |seats, (seat, _)| seats | 1 << seat.index());
    change(world, id, |fixture| {
        fixture.uses |= seats;
        fixture.worked = u8::from(party & !fixture.uses == 0);
    });
}

fn set_worked(world: &mut World, id: FixtureId, is_worked: bool, by: Who) {
    let before = world.state.fixtures.of(id);
    change(world, id, |fixture| fixture.worked = is_worked.into());
    if before.is_worked() != is_worked && world.level.fixture(id).behaviour.gives_way() {
        let event = fixture_event(world, EventKind::Door, id, before.uses.into());
        world.events.push(Event { by, amount: is_worked.into(), ..event });
    }
}

fn count_use(world: &mut World, id: FixtureId) -> u8 {
    change(world, id, |fixture| fixture.uses = fixture.uses.wrapping_add(1));
    world.state.fixtures.of(id).uses
}

fn change(world: &mut World, id: FixtureId, change: impl FnOnce(&mut FixtureState)) {
    if id.index() < world.state.fixtures.len() {
        world.state.fixtures.update(id.index(), change);
    }
}

fn report_use(world: &mut World, kind: EventKind, id: FixtureId, seat: Seat, amount: i32) {
    let hero = &mut world.state.heroes[seat.index()];
    hero.counts.uses = hero.counts.uses.wrapping_add(1);
    let event =
        Event::new(kind, Who::Hero(seat), hero.counts.uses.into(), world.level.fixture(id).pos);
    world.events.push(Event { row: id.0.into(), from: hero.pos, amount, ..event });
}
