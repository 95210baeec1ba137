//! Finds a place on a finished floor for its boss and for each objective that is met there.

use crate::{
    BossKind, Content, Feature, Fx, Gait, Landmark, Level, MAX_BODY_HEIGHT, MAX_LANDMARKS, Rng,
    Role, Side, SpanId, SpanSet, Surface, Task, cm,
};

/// A place this far from the start, the exit and the other landmarks is as good as any further.
const ELBOW_ROOM: Fx = cm(1_800);
/// No two are nearer than this, so that the clear squares round them never meet.
const LEAST_GAP: Fx = cm(560);
/// Luck adds up to this much to the distance by which a place is chosen.
const LUCK_CM: u32 = 500;

/// Adds each landmark that a floor needs. `None` if one found no place.
pub(super) fn place(
    level: &mut Level,
    content: &Content,
    floor: u16,
    boss: Option<BossKind>,
    rng: &mut Rng,
) -> Option<()> {
    let quests = content.objectives_on(floor).flat_map(|(id, objective)| {
        let feature = match objective.task {
            Task::Talk(person) => Feature::Person(person),
            Task::Reach => Feature::Waymark(id),
            Task::Activate { .. } => Feature::Device(id),
            _ => Feature::Den(id),
        };
        std::iter::repeat_n(feature, objective.task.landmarks().into())
    });
    let mut open = None;
    for what in boss.map(Feature::Boss).into_iter().chain(quests) {
        let is_drawn = matches!(what, Feature::Person(_) | Feature::Boss(_))
            && level.landmarks.iter().any(|landmark| landmark.what == what);
        if !is_drawn {
            let open = open.get_or_insert_with(|| level.never_cut_off());
            add(level, what, open, rng)?;
        }
    }
    Some(())
}

fn add(level: &mut Level, what: Feature, open: &SpanSet, rng: &mut Rng) -> Option<()> {
    if level.landmarks.len() == MAX_LANDMARKS {
        return None;
    }
    let candidates = level.span_ids().filter(|&id| open.has(id) && suits(level, id));
    let spaced = candidates.map(|id| (id, gap_round(level, id))).filter(|it| it.1 >= LEAST_GAP);
    let clearings = spaced.filter_map(|(id, gap)| Some((id, gap, ring_round(level, id)?)));
    let (id, _, ring) = clearings.max_by_key(|&(_, gap, _)| gap + cm(rng.below(LUCK_CM) as i32))?;
    let pos = level.span(id).middle();
    let toward_start = (level.start - pos).xy();
    let facing = Side::ALL.into_iter().max_by_key(|side| toward_start.dot(side.yaw().direction()));
    level.landmarks.push(Landmark { what, pos, facing: facing? });
    for id in ring.into_iter().chain([id]) {
        level.spans[id.index()].keep_clear = true;
    }
    Some(())
}

fn suits(level: &Level, id: SpanId) -> bool {
    let span = level.span(id);
    let is_public =
        span.room.is_some_and(|room| level.rooms[usize::from(room)].role == Role::Plain);
    is_public && level.is_plain_ground(id) && span.surface == Surface::Dry
}

/// How far a span is from the nearest other place of note, up to [`ELBOW_ROOM`].
fn gap_round(level: &Level, id: SpanId) -> Fx {
    let others =
        level.landmarks.iter().map(|landmark| landmark.pos).chain([level.start, level.exit]);
    let here = level.span(id).middle();
    let near = others.filter(|&pos| (pos - here).within(ELBOW_ROOM));
    near.map(|pos| (pos - here).length()).fold(ELBOW_ROOM, Ord::min)
}

/// The eight spans round one, if the tallest body can walk all the way round on them. Whatever
/// stands in the middle then blocks no way.
fn ring_round(level: &Level, middle: SpanId) -> Option<[SpanId; 8]> {
    let step = |from: SpanId, side: Side| {
        let to = level.plain_walk(from, side, Gait::Giant)?;
        let is_clear = !level.is_awkward(to, Gait::Giant)
            && level.notes(to).lift.or(level.notes(to).pad).is_none()
            && level.span(to).ceiling - level.span(to).top() >= MAX_BODY_HEIGHT;
        (is_clear && level.plain_walk(to, side.opposite(), Gait::Giant) == Some(from)).then_some(to)
    };
    let mut ring = [middle; 8];
    for (pair, side) in ring.chunks_mut(2).zip(Side::ALL) {
        let beside = step(middle, side)?;
        let corner = step(beside, side.left())?;
        step(corner, side.opposite())?;
        pair.copy_from_slice(&[beside, corner]);
    }
    Some(ring)
}
