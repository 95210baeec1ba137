//! From marks to the start, the exit, monsters, items, fixtures, people, traps, props, and
//! the places that Siege and Arena use.

use gloam_sim::{
    Behaviour, Blueprint, Content, DrawnProp, Feature, Landmark, MAX_FIXTURES, MAX_LANDMARKS,
    MAX_MARKS, MAX_PIECES, MAX_SPAWNS, MAX_TRAPS, Mark, MonsterKind, Place, Placement, PropId,
    Spawn, Spawned, Trap,
};

use super::grid::Grid;
use super::key::Thing;
use super::spot::{Spot, spots};
use super::{Result, battlefield, fixtures};

/// Adds all that stands on a floor to its blueprint.
pub(super) fn place(grid: &Grid, content: &Content, plan: &mut Blueprint) -> Result<()> {
    battlefield::refuse_strays(grid)?;
    let start = only(grid, Thing::Start, "start, `@`")?;
    let exit = if grid.text.mode.is_some() { start } else { only(grid, Thing::Exit, "exit, `X`")? };
    (plan.start, plan.exit) = (start.span.middle(), exit.span.middle());
    plan.start_yaw = start.outlook().yaw();
    let circuits = fixtures::circuits(grid, content)?;
    for spot in spots(grid) {
        spot.refuse_unused_options(content)?;
        match spot.square.key.thing {
            Some(Thing::Spawn(what)) => plan.spawns.push(spot.spawn(what, content)?),
            Some(Thing::Fixture(kind)) => {
                let placing = spot.placing(kind, &circuits, content, plan)?;
                plan.fixtures.extend(placing);
            }
            Some(Thing::Landmark(what)) => plan.landmarks.push(spot.landmark(what, content, plan)?),
            Some(Thing::Trap(kind)) => {
                plan.traps.push(Trap { kind, pos: spot.span.middle(), facing: spot.facing(plan)? });
            }
            Some(Thing::Prop(prop)) => plan.props.push(spot.prop(prop, content, plan)?),
            Some(Thing::Mark(what)) => {
                plan.marks.push(Mark { what, pos: spot.span.middle(), facing: spot.outlook() });
            }
            _ => {}
        }
        spot.refuse_if_full(plan)?;
    }
    for (span, spot) in plan.spans.iter_mut().zip(spots(grid)) {
        let key = spot.square.key;
        span.keep_clear = key.thing.map_or(key.is_clear, |thing| !matches!(thing, Thing::Prop(_)));
    }
    Ok(())
}

fn only<'a>(grid: &'a Grid<'a>, thing: Thing, name: &str) -> Result<Spot<'a>> {
    let mut found = spots(grid).filter(|spot| spot.square.key.thing == Some(thing));
    let first =
        found.next().ok_or_else(|| grid.text.place.error(format!("this floor has no {name}")))?;
    found.next().map_or(Ok(first), |second| {
        Err(second
            .square
            .place
            .error(format!("this floor has its {name}, at {}", first.square.place)))
    })
}

impl Spot<'_> {
    fn refuse_unused_options(&self, content: &Content) -> Result<()> {
        let (key, behaviour) = (self.square.key, self.behaviour(content));
        let is_lift = matches!(behaviour, Some(Behaviour::Lift { .. }));
        let is_lever = matches!(behaviour, Some(Behaviour::Lever { .. }));
        let can_be_wired = is_lift || is_lever || behaviour.is_some_and(Behaviour::gives_way);
        let stands =
            matches!(key.thing, Some(Thing::Landmark(_) | Thing::Trap(_) | Thing::Prop(_)));
        let can_face = stands
            || behaviour.is_some()
            || matches!(key.thing, Some(Thing::Start | Thing::Mark(_)));
        let misuses = [
            (key.to.is_some() && behaviour != Some(Behaviour::Pad), "only a pad takes `to`"),
            (key.rise.is_some() && !is_lift, "only a lift takes `rise`"),
            (
                key.circuit.is_some() && !can_be_wired,
                "only a lever, a lift, a door or a laser takes `circuit`",
            ),
            (
                key.facing.is_some() && !can_face,
                "only a fixture or the start takes `facing`, or a person, a boss, a trap, a prop or a battlefield's mark",
            ),
            (key.ramp.is_some() && key.surface.is_some(), "a ramp cannot be under water or lava"),
            (key.ramp.is_some() && behaviour.is_some(), "a fixture cannot stand on a ramp"),
            (
                key.ramp.is_some() && stands,
                "a person, a boss, a trap or a prop cannot be on a ramp",
            ),
        ];
        let misuse = misuses.into_iter().find(|misuse| misuse.0);
        misuse.map_or(Ok(()), |(_, problem)| Err(self.square.place.error(problem)))
    }

    /// Blames this square for a list of the blueprint that is over its limit.
    fn refuse_if_full(&self, plan: &Blueprint) -> Result<()> {
        let lists = [
            (plan.spawns.len(), MAX_SPAWNS, "monsters and items"),
            (plan.fixtures.len(), MAX_FIXTURES, "fixtures"),
            (plan.landmarks.len(), MAX_LANDMARKS, "people"),
            (plan.traps.len(), MAX_TRAPS, "traps"),
            (plan.props.len(), MAX_PIECES, "props"),
            (plan.marks.len(), MAX_MARKS, "cores, springs, gates, respawn points and pickups"),
        ];
        lists.into_iter().find(|(count, most, _)| count > most).map_or(Ok(()), |(_, most, what)| {
            Err(self.square.place.error(format!("a floor has at most {most} {what}")))
        })
    }

    fn spawn(&self, what: Spawned, content: &Content) -> Result<Spawn> {
        if let Spawned::Monster(kind) = what {
            self.refuse_if_too_tall(kind, content)?;
        }
        Ok(Spawn { pos: self.span.middle(), what })
    }

    fn refuse_if_too_tall(&self, kind: MonsterKind, content: &Content) -> Result<()> {
        let (row, headroom) = (content.monster(kind), self.span.ceiling - self.span.top());
        if row.height > headroom {
            let problem =
                format!("a {} is {:.1} m tall, and has {headroom:.1} m here", row.id, row.height);
            return Err(self.square.place.error(problem));
        }
        Ok(())
    }

    fn landmark(&self, what: Feature, content: &Content, plan: &Blueprint) -> Result<Landmark> {
        if let Feature::Boss(boss) = what {
            self.refuse_if_too_tall(content.boss(boss).body, content)?;
            if plan.landmarks.iter().any(|other| matches!(other.what, Feature::Boss(_))) {
                return Err(self.square.place.error("a floor has at most one boss"));
            }
        }
        Ok(Landmark { what, pos: self.span.middle(), facing: self.facing(plan)? })
    }

    fn prop(&self, prop: PropId, content: &Content, plan: &Blueprint) -> Result<DrawnProp> {
        let placement = match content.furniture.prop(prop).place {
            _ if self.span.room.is_none() => Err("a prop must be in a room"),
            Place::Surface => Err("this prop sits on others, and cannot be drawn by itself"),
            Place::Wall => Ok(Placement::Wall),
            Place::Floor | Place::Underfoot => Ok(Placement::Floor),
        };
        let back =
            self.side(placement.map_err(|problem| self.square.place.error(problem))?, plan)?;
        Ok(DrawnProp { prop, pos: self.span.middle(), facing: back.opposite() })
    }
}
