//! Talking, and the services of the town.

use crate::rules::World;
use crate::{
    ActRow, Content, Event, EventKind, Feature, Fx, LandmarkId, Level, ObjectiveId, PersonKind,
    PersonRow, Seat, Service, State, Task, Vec3, Who, cm,
};

/// A hero this near to a person is served by them.
const SERVICE_REACH: Fx = cm(450);

/// Whether a hero stands near enough to someone who offers a service.
pub fn is_beside(
    content: &Content,
    state: &State,
    level: &Level,
    seat: Seat,
    service: Service,
) -> bool {
    let server = server(content, level, service).map(|id| level.landmark(id));
    server.is_some_and(|server| (server.pos - state.hero(seat).pos).within(SERVICE_REACH))
}

/// Whoever offers a service on a level.
pub fn server(content: &Content, level: &Level, service: Service) -> Option<LandmarkId> {
    level.landmark_ids().find(|&id| match level.landmark(id).what {
        Feature::Person(person) => content.person(person).service == Some(service),
        _ => false,
    })
}

/// The places in [`PersonRow::remarks`] of what a person has to say as the run stands.
pub fn remarks_now(person: &PersonRow, state: &State) -> impl Iterator<Item = usize> + Clone {
    let milestones = person.remarks.iter().map(|remark| remark.milestone);
    let latest = milestones.clone().filter(|&milestone| state.has_seen(milestone)).max();
    milestones.enumerate().filter(move |&(_, it)| Some(it) == latest).map(|(place, _)| place)
}

/// The objective that speaking to a person would meet here, if there is one.
pub fn errand_with(content: &Content, state: &State, person: PersonKind) -> Option<ObjectiveId> {
    let talks = content.objectives_on(state.run.floor);
    let talks = talks.filter(|(_, objective)| objective.task == Task::Talk(person));
    talks.map(|(id, _)| id).find(|&id| {
        let act = ActRow::floors(content.quest(id.quest).act);
        let is_timely = !state.is_in_town() || act.contains(&state.progress.deepest);
        is_timely && !state.progress.has_met(content, id)
    })
}

/// A person speaks of a quest if they can, and otherwise makes their remarks in turn.
pub(super) fn talk(world: &mut World, person: PersonKind, seat: Seat, pos: Vec3) {
    let content = &world.setup.content;
    let (row, hero) = (content.person(person), &mut world.state.heroes[seat.index()]);
    hero.counts.uses = hero.counts.uses.wrapping_add(1);
    let (turn, from) = (hero.counts.uses, hero.pos);
    let event = |kind, amount| Event {
        row: person.0,
        from,
        amount,
        ..Event::new(kind, Who::Hero(seat), turn.into(), pos)
    };
    if let Some(objective) = errand_with(content, world.state, person) {
        return super::take_step(world, objective, seat, pos);
    }
    let remark = remarks_now(row, world.state).cycle().nth(turn.into());
    world.events.push(event(EventKind::Talk, remark.unwrap_or(0) as i32));
    if let Some(service) = row.service {
        world.events.push(event(EventKind::Browse, service as i32));
    }
}
