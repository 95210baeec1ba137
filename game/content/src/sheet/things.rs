//! From marks to the start, the exit, monsters, items, fixtures, people, traps, props, and
//! the places that Siege and Arena use.

use gloam_sim::{
    Behaviour, Blueprint, Content, DrawnProp, Feature, FixtureKind, Fx, LOW_HEADROOM, Landmark,
    MAX_FIXTURES, MAX_LANDMARKS, MAX_MARKS, MAX_PIECES, MAX_SPAWNS, MAX_TRAPS, Mark, MonsterKind,
    Place, Placement, Placing, PropId, Role, Side, Span, Spawn, Spawned, Trap, Vec3,
};

use super::grid::{At, Grid, Square};
use super::key::Thing;
use super::{Result, battlefield};

/// Adds all that stands on a floor to its blueprint.
pub(super) fn place(grid: &Grid, content: &Content, plan: &mut Blueprint) -> Result<()> {
    battlefield::refuse_strays(grid)?;
    let start = only(grid, Thing::Start, "start, `@`")?;
    let exit = if grid.text.mode.is_some() { start } else { only(grid, Thing::Exit, "exit, `X`")? };
    (plan.start, plan.exit) = (start.span.middle(), exit.span.middle());
    plan.start_yaw = start.outlook().yaw();
    let circuits = circuits(grid, content)?;
    for spot in spots(grid) {
        spot.refuse_unused_options(content)?;
        match spot.square.key.thing {
            Some(Thing::Spawn(what)) => plan.spawns.push(spot.spawn(what, content)?),
            Some(Thing::Fixture(kind)) => {
                let circuit = circuits
                    .iter()
                    .position(|&name| Some(name) == spot.square.key.circuit.as_ref());
                let placing = spot.placing(kind, content, plan)?;
                plan.fixtures.extend(
                    placing.map(|it| Placing { circuit: circuit.map(|at| at as u8), ..it }),
                );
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
        for (count, most, what) in [
            (plan.spawns.len(), MAX_SPAWNS, "monsters and items"),
            (plan.fixtures.len(), MAX_FIXTURES, "fixtures"),
            (plan.landmarks.len(), MAX_LANDMARKS, "people"),
            (plan.traps.len(), MAX_TRAPS, "traps"),
            (plan.props.len(), MAX_PIECES, "props"),
            (plan.marks.len(), MAX_MARKS, "cores, springs, gates, respawn points and pickups"),
        ] {
            if count > most {
                return Err(spot.square.place.error(format!("a floor has at most {most} {what}")));
            }
        }
    }
    for (span, spot) in plan.spans.iter_mut().zip(spots(grid)) {
        let key = spot.square.key;
        span.keep_clear = key.thing.map_or(key.is_clear, |thing| !matches!(thing, Thing::Prop(_)));
    }
    Ok(())
}

/// A square with a floor, and the grid that it is in.
#[derive(Clone, Copy)]
struct Spot<'a> {
    grid: &'a Grid<'a>,
    at: At,
    square: &'a Square<'a>,
    span: Span,
}

/// Every square with a floor, in the order of the blueprint's spans.
fn spots<'a>(grid: &'a Grid<'a>) -> impl Iterator<Item = Spot<'a>> {
    grid.floors().filter_map(|(at, square)| Some(Spot { grid, at, square, span: square.span? }))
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

/// The name of each circuit. Each must have a lever, and something for the lever to work.
fn circuits<'a>(grid: &'a Grid<'a>, content: &Content) -> Result<Vec<&'a String>> {
    let is_lever = |spot: &Spot| matches!(spot.behaviour(content), Some(Behaviour::Lever { .. }));
    let wired: Vec<_> =
        spots(grid).filter(|spot| spot.square.key.circuit.is_some() || is_lever(spot)).collect();
    let mut names = Vec::new();
    for spot in &wired {
        let place = spot.square.place;
        let name = spot.square.key.circuit.as_ref();
        let name = name.ok_or_else(|| place.error("a lever needs a `circuit NAME` in its key"))?;
        if !names.contains(&name) {
            let mut others =
                wired.iter().filter(|other| other.square.key.circuit.as_ref() == Some(name));
            if !others.any(|other| is_lever(other) != is_lever(spot)) {
                let lack = if is_lever(spot) { "nothing but levers" } else { "no lever" };
                return Err(place.error(format!("the circuit `{name}` has {lack} on this floor")));
            }
            names.push(name);
        }
    }
    Ok(names)
}

impl Spot<'_> {
    /// Where its key faces, or else the way with the longest view.
    fn outlook(&self) -> Side {
        let view = |side| {
            let line = std::iter::successors(Some(self.at), |at| Some(at.beside(side)));
            line.take_while(|&at| self.grid.get(at).is_some()).count()
        };
        let longest = || Side::ALL.into_iter().max_by_key(|&side| view(side));
        self.square.key.facing.or_else(longest).unwrap_or(Side::East)
    }

    fn behaviour(&self, content: &Content) -> Option<Behaviour> {
        let Some(Thing::Fixture(kind)) = self.square.key.thing else { return None };
        Some(content.fixture(kind).behaviour)
    }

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

    /// The front of something that stands on the floor.
    fn facing(&self, plan: &Blueprint) -> Result<Side> {
        self.side(Placement::Floor, plan).map(Side::opposite)
    }

    /// Where a fixture goes. `None` if this square continues a barrier that starts on another.
    fn placing(
        &self,
        kind: FixtureKind,
        content: &Content,
        plan: &Blueprint,
    ) -> Result<Option<Placing>> {
        let row = content.fixture(kind);
        let side = self.side(row.placement, plan)?;
        let mut placing = Placing::new(kind, self.at.cell(), self.span.floor, side);
        match row.behaviour {
            Behaviour::Pad => placing.target = self.landing()?,
            Behaviour::Lift { .. } => placing.target.z = self.lift_top()?,
            _ => {}
        }
        if row.placement == Placement::Across {
            let next = |spot: &Self, toward| {
                let next = spot.beside(toward).filter(|it| it.square.mark == self.square.mark)?;
                let is_in_line = next.side(row.placement, plan) == Ok(side);
                (is_in_line && next.span.floor == self.span.floor).then_some(next)
            };
            if next(self, side.left().opposite()).is_some() {
                return Ok(None);
            }
            placing.cells =
                std::iter::successors(Some(*self), |it| next(it, side.left())).count() as u8;
        }
        Ok(Some(placing))
    }

    fn beside(&self, side: Side) -> Option<Self> {
        let at = self.at.beside(side);
        let square = self.grid.get(at)?;
        Some(Self { at, square, span: square.span?, ..*self })
    }

    /// The edge that a barrier fills, or that anything else has its back to.
    fn side(&self, placement: Placement, plan: &Blueprint) -> Result<Side> {
        let (facing, place) = (self.square.key.facing, self.square.place);
        let is_rock = |side| self.grid.get(self.at.beside(side)).is_none();
        let walls = [Side::North, Side::South, Side::West, Side::East].into_iter();
        let back = facing.map(Side::opposite).or_else(|| walls.clone().find(|&side| is_rock(side)));
        match placement {
            Placement::Floor => Ok(back.unwrap_or(Side::North)),
            Placement::Wall => back
                .filter(|&back| is_rock(back))
                .ok_or_else(|| place.error("this hangs on a wall, and has no rock behind it")),
            Placement::Passage | Placement::Across => facing.or_else(|| self.edge(plan)).ok_or_else(|| {
                place.error("this is neither between two walls nor beside air, so its key needs a `facing`")
            }),
        }
    }

    /// The edge toward air, or else one between two walls: toward a vault, or else toward the start.
    fn edge(&self, plan: &Blueprint) -> Option<Side> {
        let is_post =
            |side| self.grid.get(self.at.beside(side)).is_none_or(|it| it.mark == self.square.mark);
        let is_way = |&side: &Side| {
            !is_post(side) && is_post(side.left()) && is_post(side.left().opposite())
        };
        let is_vault = |side| {
            let room = self.grid.span(self.at.beside(side)).and_then(|span| span.room);
            room.is_some_and(|room| plan.rooms[usize::from(room)].role == Role::Vault)
        };
        let distance = |side| (self.at.cell().edge(side) - plan.start.xy()).length();
        let ways = Side::ALL.into_iter().filter(is_way);
        let brink = Side::ALL.into_iter().find(|&side| self.grid.is_air(self.at.beside(side)));
        brink.or_else(|| ways.min_by_key(|&side| (!is_vault(side), distance(side))))
    }

    fn landing(&self) -> Result<Vec3> {
        let place = self.square.place;
        let mark =
            self.square.key.to.ok_or_else(|| place.error("a pad needs a `to MARK` in its key"))?;
        let found: Vec<_> = spots(self.grid).filter(|spot| spot.square.mark == mark).collect();
        match found[..] {
            [landing] => Ok(landing.span.middle()),
            _ => Err(place.error(format!(
                "this pad throws to `{mark}`, which is on {} squares, not one",
                found.len()
            ))),
        }
    }

    /// A lift goes up by its `rise`, or else to the next storey.
    fn lift_top(&self) -> Result<Fx> {
        let place = self.square.place;
        let upstairs = self.grid.text.storeys.get(self.at.storey + 1).map(|storey| storey.floor);
        let top = self.square.key.rise.map(|rise| self.span.floor + rise).or(upstairs);
        let top = top.filter(|&top| top > self.span.floor);
        let top = top.ok_or_else(|| {
            place.error("a lift with no storey above it needs a `rise` in its key")
        })?;
        if self.span.ceiling - top < LOW_HEADROOM {
            return Err(place
                .error("this lift would crush its rider; raise its ceiling, or put air above it"));
        }
        Ok(top)
    }
}
