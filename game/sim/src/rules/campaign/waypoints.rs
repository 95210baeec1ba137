//! Where the party has something to do. The HUD, the map, the bots and the exit itself all ask this.

use std::fmt;

use crate::{
    Content, Feature, LandmarkId, Level, MAX_DEN_MONSTERS, Monster, MonsterId, ObjectiveId, State,
    Task, UseTarget, Vec3,
};

/// Something to do on this floor, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waypoint {
    /// Where it is, on the ground.
    pub pos: Vec3,
    /// What to do there.
    pub errand: Errand,
    /// The objective that it serves. A boss and the exit need none.
    pub objective: Option<ObjectiveId>,
    /// Whether the exit stays shut until it is done.
    pub bars_exit: bool,
}

/// What is to be done at a [`Waypoint`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    /// Press "use" on a person, a device or the exit.
    Use(UseTarget),
    /// Come within [`WAYMARK_REACH`](crate::WAYMARK_REACH).
    Reach,
    /// Kill this monster.
    Slay(MonsterId),
}

/// All that is left to do on this floor, and last the exit if that is open. There is always at least
/// one, and each can be reached from anywhere. A den has one for each monster left in it. A
/// [`Task::Cull`] has none, because it is met along the way.
pub fn waypoints<'a>(
    content: &'a Content,
    state: &'a State,
    level: &'a Level,
) -> impl Iterator<Item = Waypoint> + 'a {
    let errand = Errand::Use(UseTarget::Exit);
    let exit = Waypoint { pos: level.exit, errand, objective: None, bars_exit: false };
    let exit = barred(content, state, level).is_none().then_some(exit);
    errands(content, state, level).chain(exit)
}

/// Why the exit is shut, if it is. It is shut only while there is a waypoint to go to.
pub fn barred<'a>(content: &'a Content, state: &State, level: &Level) -> Option<Bar<'a>> {
    let gate = errands(content, state, level).find(|waypoint| waypoint.bars_exit)?;
    let reason = gate.objective.and_then(|id| content.objective(id).gate.as_deref());
    Some(reason.map_or_else(|| Bar::Boss(&content.boss(state.lair.kind).name), Bar::Quest))
}

/// Why an exit is shut. It displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bar<'a> {
    /// An objective is unmet, and this is its reason.
    Quest(&'a str),
    /// The boss of this name lives.
    Boss(&'a str),
}

impl fmt::Display for Bar<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Quest(reason) => out.write_str(reason),
            Self::Boss(name) => write!(out, "{name} holds the way shut."),
        }
    }
}

/// The name of a monster that a quest has set the party to hunt.
pub fn quarry_name<'a>(
    content: &'a Content,
    state: &State,
    level: &Level,
    monster: MonsterId,
) -> Option<&'a str> {
    let hunt = errands(content, state, level).find(|it| it.errand == Errand::Slay(monster))?;
    match &content.objective(hunt.objective?).task {
        Task::Hunt { name, .. } => Some(name),
        _ => None,
    }
}

/// Whether a landmark is a person, or a device that has yet to be worked.
pub fn is_landmark_usable(state: &State, level: &Level, id: LandmarkId) -> bool {
    level.landmark(id).is_solid() && state.visit.landmarks[id.index()].done_ticks == 0
}

/// The living monsters that were set at a landmark, wherever they have got to.
pub(super) fn denizens(state: &State, id: LandmarkId) -> impl Iterator<Item = Monster> {
    let den = state.visit.landmarks[id.index()];
    let ids = (0..den.monsters.min(MAX_DEN_MONSTERS.into()))
        .map(move |later| MonsterId(den.first_monster.0.wrapping_add(later.into())));
    let rows = ids.filter_map(|id| state.monsters.row_of(id));
    rows.map(|row| state.monsters.get(row)).filter(Monster::is_alive)
}

fn errands<'a>(
    content: &'a Content,
    state: &'a State,
    level: &'a Level,
) -> impl Iterator<Item = Waypoint> + 'a {
    let undone =
        level.landmark_ids().filter(|id| state.visit.landmarks[id.index()].done_ticks == 0);
    undone.flat_map(move |id| {
        let (landmark, using) = (level.landmark(id), Errand::Use(UseTarget::Landmark(id)));
        let (objective, errand) = match landmark.what {
            Feature::Person(person) => {
                let talk = super::errand_with(content, state, person);
                (talk, talk.map(|_| using))
            }
            Feature::Device(objective) => (Some(objective), Some(using)),
            Feature::Waymark(objective) => (Some(objective), Some(Errand::Reach)),
            Feature::Den(objective) => (Some(objective), None),
            Feature::Boss(_) => (None, None),
        };
        let is_boss = matches!(landmark.what, Feature::Boss(_));
        let bars_exit = is_boss || objective.is_some_and(|id| content.objective(id).gate.is_some());
        let places = denizens(state, id).map(|monster| (monster.pos, Errand::Slay(monster.id)));
        let places = places.chain(errand.map(|errand| (landmark.pos, errand)));
        places.map(move |(pos, errand)| Waypoint { pos, errand, objective, bars_exit })
    })
}
