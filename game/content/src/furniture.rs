//! `props.json` and `room_layouts.json` as they are written, and the range of each field.

use gloam_sim::{
    FurnitureTables, Fx, Pattern, Place, PropId, PropRow, RoomKind, RoomSurvey, Spot, Step,
    Template, Theme, Wades, Wear,
};
use serde::Deserialize;

use crate::Fault;
use crate::fields::Checks;
use crate::table::Table;

const MAX_STEPS: usize = 64;
const MAX_CHOICES: usize = 16;
const MAX_CAP: u16 = 256;
/// Wall pieces are not solid, so none may reach far enough to be walked through.
const MAX_HUNG_DEPTH_M: f64 = 0.3;

/// Reads both tables, and reports every wrong row of either.
pub(crate) fn read(props: &Table, layouts: &Table, faults: &mut Vec<Fault>) -> FurnitureTables {
    let faults_before = faults.len();
    let rows = props.convert(prop, (), faults);
    let is_whole = faults.len() == faults_before;
    let names = Names { table: props, rows: if is_whole { &rows } else { &[] } };
    let templates = layouts.convert(template, names, faults);
    for (at, later) in templates.iter().enumerate() {
        let is_same = |row: &&Template| (row.kind, row.theme) == (later.kind, later.theme);
        if let Some(first) = templates[..at].iter().find(is_same) {
            let problem = format!("`{}` and `{}` have the same kind and theme", first.id, later.id);
            faults.push(layouts.fault(problem));
        }
    }
    FurnitureTables { props: rows, templates }
}

/// The props that a template may name. `rows` is empty if any of them is wrong.
#[derive(Clone, Copy)]
struct Names<'a> {
    table: &'a Table,
    rows: &'a [PropRow],
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenProp {
    id: String,
    name: String,
    place: Place,
    size: [f64; 3],
    #[serde(default)]
    lift: f64,
    #[serde(default)]
    wades: Wades,
}

fn prop(row: WrittenProp, fields: &mut Checks<()>) -> PropRow {
    let (deepest, tallest, highest) = match row.place {
        Place::Floor => (2.0, 2.8, 0.0),
        Place::Wall => (MAX_HUNG_DEPTH_M, 2.8, 2.5),
        Place::Surface => (0.8, 1.0, 0.0),
        Place::Underfoot => (2.0, 0.5, 0.0),
    };
    PropRow {
        id: row.id,
        name: fields.text("name", &row.name),
        place: row.place,
        width: fields.metres("size[0]", row.size[0], 0.05..=2.0),
        depth: fields.metres("size[1]", row.size[1], 0.02..=deepest),
        height: fields.metres("size[2]", row.size[2], 0.01..=tallest),
        lift: fields.metres("lift", row.lift, 0.0..=highest),
        wades: row.wades,
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenTemplate {
    id: String,
    kind: Option<RoomKind>,
    theme: Option<Theme>,
    cap: Option<f64>,
    steps: Vec<WrittenStep>,
    #[serde(default)]
    fill: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenStep {
    step: Verb,
    prop: String,
    at: Option<Spot>,
    most: Option<f64>,
    #[serde(default)]
    min_m2: f64,
    from_wear: Option<Wear>,
    gap: Option<f64>,
    pitch: Option<[f64; 2]>,
    beside: Option<String>,
    before: Option<String>,
    behind: Option<String>,
    #[serde(default)]
    on_top: Vec<String>,
}

#[derive(Clone, Copy, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "snake_case")]
enum Verb {
    Single,
    Run,
    Grid,
}

fn template(row: WrittenTemplate, fields: &mut Checks<Names>) -> Template {
    if row.steps.len() > MAX_STEPS {
        fields.refuse("steps", format!("a template has at most {MAX_STEPS} steps"));
    }
    let steps = row.steps.iter().take(MAX_STEPS).enumerate();
    Template {
        id: row.id,
        kind: row.kind,
        theme: row.theme,
        cap: fields.whole("cap", row.cap.unwrap_or(RoomSurvey::USUAL_CAP.into()), 1..=MAX_CAP),
        steps: steps.map(|(at, written)| step(written, &format!("steps[{at}]"), fields)).collect(),
        fill: choices(fields, "fill", &row.fill, &[Place::Floor, Place::Wall, Place::Underfoot]),
    }
}

fn step(row: &WrittenStep, path: &str, fields: &mut Checks<Names>) -> Step {
    let field = |name: &str| format!("{path}.{name}");
    let pattern = pattern(row, path, fields);
    let places: &[Place] = match pattern {
        Pattern::Single(Spot::Head | Spot::Wall | Spot::Corner)
        | Pattern::Run { down_middle: false, .. } => &[Place::Floor, Place::Wall, Place::Underfoot],
        _ => &[Place::Floor, Place::Underfoot],
    };
    let mut company = |name, id: &Option<String>| {
        Some(named(fields, &field(name), id.as_ref()?, &[Place::Floor, Place::Underfoot]))
    };
    let most = row.most.unwrap_or(if row.step == Verb::Single { 1.0 } else { MAX_CAP.into() });
    Step {
        pattern,
        beside: company("beside", &row.beside),
        before: company("before", &row.before),
        behind: company("behind", &row.behind),
        prop: named(fields, &field("prop"), &row.prop, places),
        most: fields.whole(&field("most"), most, 1..=MAX_CAP),
        min_m2: fields.whole(&field("min_m2"), row.min_m2, 0..=10_000),
        from_wear: row.from_wear.unwrap_or(Wear::Peak),
        on_top: choices(fields, &field("on_top"), &row.on_top, &[Place::Surface]),
    }
}

fn pattern(row: &WrittenStep, path: &str, fields: &mut Checks<Names>) -> Pattern {
    let field = |name: &str| format!("{path}.{name}");
    let is_run_spot = matches!(row.at, None | Some(Spot::Wall | Spot::Middle));
    let misuses = [
        (row.gap.is_some() && row.step != Verb::Run, "gap", "only a run has a gap"),
        (row.pitch.is_some() && row.step != Verb::Grid, "pitch", "only a grid has a pitch"),
        (row.at.is_some() && row.step == Verb::Grid, "at", "a grid is always in the middle"),
        (!is_run_spot && row.step == Verb::Run, "at", "a run is at `wall` or `middle`"),
    ];
    for (_, name, problem) in misuses.into_iter().filter(|(is_wrong, ..)| *is_wrong) {
        fields.refuse(&field(name), problem);
    }
    match row.step {
        Verb::Single => Pattern::Single(row.at.unwrap_or(Spot::Wall)),
        Verb::Run => Pattern::Run {
            down_middle: row.at == Some(Spot::Middle),
            gap: row.gap.map_or(Fx::ZERO, |gap| fields.metres(&field("gap"), gap, 0.0..=20.0)),
        },
        Verb::Grid => {
            let cells = |cells| fields.whole(&field("pitch"), cells, 1..=8);
            Pattern::Grid { pitch: row.pitch.unwrap_or([2.0; 2]).map(cells) }
        }
    }
}

fn choices(
    fields: &mut Checks<Names>,
    field: &str,
    ids: &[String],
    places: &[Place],
) -> Vec<PropId> {
    if ids.len() > MAX_CHOICES {
        fields.refuse(field, format!("may name at most {MAX_CHOICES} props"));
    }
    ids.iter().take(MAX_CHOICES).map(|id| named(fields, field, id, places)).collect()
}

/// The prop called `id`, which must rest on one of `places`.
fn named(fields: &mut Checks<Names>, field: &str, id: &str, places: &[Place]) -> PropId {
    let Names { table, rows } = fields.catalogue;
    if let Some(row) = rows.iter().find(|row| row.id == id && !places.contains(&row.place)) {
        let place = format!("{:?}", row.place).to_lowercase();
        fields.refuse(field, format!("`{id}` has the place `{place}`, so it cannot go here"));
    }
    PropId(fields.reference(field, id, table))
}
