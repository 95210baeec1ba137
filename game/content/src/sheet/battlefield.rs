//! What Siege and Arena ask of a floor, beyond what any floor must have.

use std::ops::RangeInclusive;

use gloam_sim::{BattlefieldRow, Content, Gait, Level, Marked, Mode, SpanId, SpanSet, Surface};

use super::check::Fault;
use super::grid::Grid;
use super::key::Thing;
use super::outline::{FloorText, Outline, Purpose};
use super::{Result, SheetError, read_floor, refuse_if_long};

/// Some marks that a mode counts on.
struct Need {
    mode: Mode,
    /// What they are called, with the words of their key.
    name: &'static str,
    is_met_by: fn(Marked) -> bool,
    count: RangeInclusive<usize>,
}

const fn need(
    mode: Mode,
    name: &'static str,
    count: RangeInclusive<usize>,
    is_met_by: fn(Marked) -> bool,
) -> Need {
    Need { mode, name, is_met_by, count }
}

/// A team can fill half the seats, and each of its heroes needs a point of their own.
const NEEDS: [Need; 6] = [
    need(Mode::Siege, "`core`", 3..=3, |it| it == Marked::Core),
    need(Mode::Siege, "`spring`", 1..=8, |it| it == Marked::Spring),
    need(Mode::Siege, "`gate`", 2..=8, |it| it == Marked::Gate),
    need(Mode::Arena, "`respawn 1`", 4..=16, |it| it == Marked::Respawn(0)),
    need(Mode::Arena, "`respawn 2`", 4..=16, |it| it == Marked::Respawn(1)),
    need(Mode::Arena, "`pickup`", 1..=32, |it| matches!(it, Marked::Pickup(_))),
];

/// Reads and checks a sheet of battlefields, which must have one for each of Siege and Arena.
pub fn parse(text: &str, content: &Content) -> Result<Vec<BattlefieldRow>> {
    refuse_if_long(text.len())?;
    let mut rows: Vec<BattlefieldRow> = Vec::new();
    for floor in &Outline::read(text, Purpose::Battlefields, content)?.floors {
        let row = read(floor, content)?;
        if let Some(first) = rows.iter().find(|first| first.id == row.id) {
            let problem = format!("`{}` is already the id of `{}`", row.id, first.floor.name);
            return Err(floor.place.error(problem));
        }
        rows.push(row);
    }
    match NEEDS.iter().find(|need| rows.iter().all(|row| row.mode != need.mode)) {
        Some(need) => Err(SheetError::whole(format!("no floor has `mode: {}`", need.mode.id()))),
        None => Ok(rows),
    }
}

fn read(text: &FloorText, content: &Content) -> Result<BattlefieldRow> {
    let lacks = |line| text.place.error(format!("this floor needs a line `{line}`"));
    let id = text.id.clone().ok_or_else(|| lacks("map: ID"))?;
    let mode = text.mode.ok_or_else(|| lacks("mode: siege` or `mode: arena"))?;
    if let Some(upper) = text.storeys.get(1).filter(|_| mode == Mode::Siege) {
        return Err(upper.place.error("a Siege map is seen from above, and has one storey"));
    }
    let floor = read_floor(text, content)?;
    for Need { name, is_met_by, count, .. } in NEEDS.iter().filter(|need| need.mode == mode) {
        let found = floor.plan.marks.iter().filter(|mark| is_met_by(mark.what)).count();
        if !count.contains(&found) {
            let (least, most) = (count.start(), count.end());
            let wanted =
                if least == most { format!("{most}") } else { format!("{least} to {most}") };
            let problem = format!("this map needs {wanted} of {name}, and has {found}");
            return Err(text.place.error(problem));
        }
    }
    Ok(BattlefieldRow { id, mode, about: text.about.clone(), floor })
}

/// Refuses whatever is drawn on a floor whose mode has no use for it.
pub(super) fn refuse_strays(grid: &Grid) -> Result<()> {
    let home = |thing| match thing {
        Thing::Start | Thing::Landing | Thing::Fixture(_) | Thing::Prop(_) => None,
        Thing::Exit | Thing::Spawn(_) | Thing::Landmark(_) | Thing::Trap(_) => Some(Mode::Descent),
        Thing::Mark(what) => NEEDS.iter().find(|need| (need.is_met_by)(what)).map(|it| it.mode),
    };
    let mode = grid.text.mode.unwrap_or(Mode::Descent);
    for (_, square) in grid.floors() {
        if let Some(home) = square.key.thing.and_then(home).filter(|&home| home != mode) {
            let (mark, home, mode) = (square.mark, home.id(), mode.id());
            return Err(square.place.error(format!("`{mark}` is for {home}, not for {mode}")));
        }
    }
    Ok(())
}

/// The first mark that is out of reach, or else the first place where Siege's horde cannot follow.
pub(super) fn fault(level: &Level, mode: Mode) -> Option<Fault> {
    let start = level.span_under(level.start)?;
    let heroes = level.reach(start, Gait::Hero);
    let blame = |is_wrong: &dyn Fn(SpanId) -> bool, problem| {
        let mut spans = level.marks.iter().filter_map(|mark| level.span_under(mark.pos));
        Some((Some(spans.find(|&span| is_wrong(span))?), problem))
    };
    let is_unsound = |id| level.span(id).surface == Surface::Lava || level.span(id).ramp.is_some();
    let in_siege = || {
        let [there, back] = [level.reach(start, Gait::Giant), level.leading_to(start, Gait::Giant)];
        let problem = "a monster 3 m tall cannot walk both ways between this and the start";
        blame(&|id| !there.has(id) || !back.has(id), problem)
            .or_else(|| perch(level, start, &heroes))
    };
    blame(&is_unsound, "this cannot be in lava or on a ramp")
        .or_else(|| blame(&|id| !heroes.has(id), "this cannot be reached from the start"))
        .or_else(|| (mode == Mode::Siege).then(in_siege)?)
}

/// Somewhere that a hero could stand all match and never be walked up to.
fn perch(level: &Level, start: SpanId, heroes: &SpanSet) -> Option<Fault> {
    let horde = level.reach(start, Gait::Walker);
    let is_perch = |&id: &_| heroes.has(id) && !horde.has(id) && !level.is_awkward(id, Gait::Hero);
    let problem = "a hero can get here, and no walking monster can follow";
    Some((Some(level.span_ids().find(is_perch)?), problem))
}
