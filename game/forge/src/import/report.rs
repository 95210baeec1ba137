//! The full report of a sheet: every room and every thing, with where it is.

use gloam_art::map::Scene;
use gloam_sim::{Behaviour, DrawnProp, Feature, Fixture, Level, Room, Vec3};

use super::census::{Census, Tally};

pub fn heading(name: &str, seed: u64) -> String {
    format!(
        "{name}, furnished by seed {seed}\n\
         A place is COLUMN,ROW/STOREY. Each counts from 1, and 1,1 is the north-west corner of \
         all that is open.\n"
    )
}

pub fn floor(census: &Census, scene: Scene, left_out: Vec<String>) -> String {
    let Scene { content, level, state } = scene;
    let ends = [("start", level.start), ("exit", level.exit)];
    let monsters = state.monsters.iter().map(|it| (&*content.monster(it.kind).id, it.pos));
    let items = state.drops.iter().map(|it| (&*content.drop(it.kind).id, it.pos));
    let traps = level.traps.iter().map(|it| (&*content.trap(it.kind).id, it.pos));
    let people = level.landmarks.iter().filter_map(|it| match it.what {
        Feature::Person(person) => Some((&*content.person(person).id, it.pos)),
        _ => None,
    });
    let at = |(id, pos)| format!("{id} at {}", place(level, pos));
    let sections: [(&str, Vec<_>); 8] = [
        ("Ends", ends.into_iter().map(at).collect()),
        ("Rooms", (0..).zip(&level.rooms).map(|(number, it)| room(scene, number, it)).collect()),
        ("Fixtures", level.fixtures.iter().map(|it| fixture(scene, it)).collect()),
        ("People", people.map(at).collect()),
        ("Traps", traps.map(at).collect()),
        ("Monsters", monsters.map(at).collect()),
        ("Items", items.map(at).collect()),
        ("Props left out", left_out),
    ];
    let sections = sections.iter().filter(|(_, lines)| !lines.is_empty());
    let sections =
        sections.map(|(title, lines)| format!("  {title}\n    {}\n", lines.join("\n    ")));
    census.in_full() + &sections.collect::<String>()
}

/// A line for each drawn prop that is not on the floor.
pub fn left_out(Scene { content, level, .. }: Scene) -> Vec<String> {
    let line = |drawn: &DrawnProp| {
        format!("{} at {}", content.furniture.prop(drawn.prop).id, place(level, drawn.pos))
    };
    level.props_left_out().map(line).collect()
}

fn place(level: &Level, pos: Vec3) -> String {
    let span = level.span_under(pos).map(|id| level.span(id));
    span.map_or_else(String::new, |span| {
        format!("{},{}/{}", span.cell.x, level.height - 1 - span.cell.y, span.storey + 1)
    })
}

fn room(Scene { content, level, .. }: Scene, number: u8, room: &Room) -> String {
    let spans = level.spans.iter().filter(|span| span.room == Some(number));
    let first = spans.clone().min_by_key(|span| -span.cell.y);
    let pieces =
        level.furniture.pieces().iter().filter(|it| level.span(it.span).room == Some(number));
    format!(
        "{} at {}: {} x {}, squares {}, floor {:.1} m, ceiling {:.1} m, furniture {}",
        room.kind.id(),
        first.map(|span| place(level, span.middle())).unwrap_or_default(),
        room.area.width(),
        room.area.height(),
        spans.count(),
        room.floor,
        room.ceiling,
        Tally::of(pieces.map(|piece| &*content.furniture.prop(piece.prop).id)),
    )
}

fn fixture(Scene { content, level, .. }: Scene, fixture: &Fixture) -> String {
    let home = place(level, fixture.cell.centre().with_z(fixture.pos.z));
    let extent = match fixture.behaviour {
        Behaviour::Pad => format!(", to {}", place(level, fixture.target)),
        Behaviour::Lift { .. } => format!(", up to {:.1} m", fixture.target.z),
        _ if fixture.cells > 1 => format!(", {} squares long", fixture.cells),
        _ => String::new(),
    };
    let circuit = fixture.circuit.map(|number| format!(", circuit {}", u16::from(number) + 1));
    format!("{} at {home}{extent}{}", content.fixture(fixture.kind).id, circuit.unwrap_or_default())
}
