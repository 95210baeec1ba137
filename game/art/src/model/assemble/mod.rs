//! Builds a model from a look: skeleton, boxes, motion, proportions and size, in that order.

mod blocks;
mod finish;
mod tracks;

use std::collections::BTreeMap;

use glam::Vec3;

use self::blocks::Kit;
use super::{Model, Part, Placement};
use crate::recipe::rows::{Look, Plan, Table, WHOLE};
use crate::{Recipes, Rgb, Theme};

const METRES_PER_CM: f32 = 0.01;

const PARTS_LIMIT: usize = 32;

/// The largest size of any length, angle or factor in a recipe.
const NUMBER_LIMIT: f32 = 2000.0;

/// Multiplies a point into its reflection on the body's other side.
const MIRROR: Vec3 = Vec3::new(-1.0, 1.0, 1.0);

/// A mistake in a recipe: the entry, such as `looks.monster/husk`, and the field within it.
#[derive(Debug)]
pub(crate) struct Fault {
    pub entry: String,
    pub field: String,
    pub problem: String,
}

impl Fault {
    pub fn new(entry: &str, field: &str, problem: impl Into<String>) -> Self {
        Self { entry: entry.to_owned(), field: field.to_owned(), problem: problem.into() }
    }
}

/// Builds `look` from the features and paints of `theme`, scaled to `height_m` if that is given.
/// `id` only labels a fault.
///
/// Each of `gear` is a look that builds by itself, and is worn as far as it fits: boxes with
/// nowhere to go are left off, and its motions and stance count only on a body of its own plan.
pub(crate) fn assemble(
    recipes: &Recipes,
    id: &str,
    (look, gear): (&Look, &[Look]),
    theme: Option<&Theme>,
    height_m: Option<f32>,
) -> Result<Model, Fault> {
    let entry = &format!("looks.{id}");
    let fault = |field| move |problem: String| Fault::new(entry, field, problem);
    let plan_name = look.plan.as_deref().unwrap_or_default();
    let plan = find(&recipes.plans, "plan", plan_name).map_err(fault(".plan"))?;
    let kit = Kit { recipes, look, gear: None, theme };
    let mut model = Model {
        parts: skeleton(plan_name, plan)?,
        glow: kit.paint("glow").unwrap_or(Rgb::WHITE),
        debris: kit.paint("debris").unwrap_or(Rgb::WHITE),
        stride_m: plan.stride,
        clips: BTreeMap::new(),
    };
    take_pivots(&mut model, &look.pivots).map_err(fault(".pivots"))?;
    blocks::check_sockets(&model, look).map_err(fault(".sockets"))?;
    for worn in std::iter::once(None).chain(gear.iter().map(Some)) {
        add_layer(&mut model, id, Kit { gear: worn, ..kit })?;
    }
    take_proportions(&mut model, &look.proportions).map_err(fault(".proportions"))?;
    finish::apply(&mut model, look, plan, height_m);
    Ok(model)
}

/// Adds the boxes, motion and stance of the kit's gear, or of its body if it has none.
fn add_layer(model: &mut Model, id: &str, kit: Kit) -> Result<(), Fault> {
    let layer = kit.gear.unwrap_or(kit.look);
    let fault = |field| move |problem: String| Fault::new(&format!("looks.{id}"), field, problem);
    let in_this_look =
        |fault: Fault| Fault { problem: format!("{} (in `{id}`)", fault.problem), ..fault };
    for name in &layer.features {
        let feature = kit.feature(name).map_err(fault(".features"))?;
        blocks::add(model, feature, kit).map_err(in_this_look)?;
    }
    if layer.plan != kit.look.plan {
        return Ok(());
    }
    for name in &layer.motions {
        let motion = find(&kit.recipes.motions, "motion", name).map_err(fault(".motions"))?;
        tracks::add(model, name, motion).map_err(in_this_look)?;
    }
    take_stance(model, &layer.stance).map_err(fault(".stance"))
}

fn find<'a, T>(table: &'a Table<T>, kind: &str, name: &str) -> Result<&'a T, String> {
    table.get(name).ok_or_else(|| format!("there is no {kind} `{name}`"))
}

fn within_limit(numbers: impl IntoIterator<Item = f32>) -> Result<(), String> {
    let beyond = numbers.into_iter().find(|number| number.abs() > NUMBER_LIMIT);
    beyond.map_or(Ok(()), |number| Err(format!("{number} is beyond the limit of {NUMBER_LIMIT}")))
}

fn skeleton(name: &str, plan: &Plan) -> Result<Vec<Part>, Fault> {
    let entry = format!("plans.{name}");
    if !(1..=PARTS_LIMIT).contains(&plan.parts.len()) {
        return Err(Fault::new(&entry, ".parts", format!("a plan has 1 to {PARTS_LIMIT} parts")));
    }
    for (field, length) in [(".stride", plan.stride), (".grain", plan.grain)] {
        if !(1.0..=NUMBER_LIMIT).contains(&length) {
            return Err(Fault::new(&entry, field, format!("must be from 1 to {NUMBER_LIMIT}")));
        }
    }
    let mut parts: Vec<Part> = Vec::new();
    for (index, row) in plan.parts.iter().enumerate() {
        let fault =
            |field, problem| Fault::new(&entry, &format!(".parts[{index}].{field}"), problem);
        within_limit(row.pivot).map_err(|problem| fault("pivot", problem))?;
        let parent = row.parent.as_ref().map(|parent| {
            let found = parts.iter().position(|part| part.name == *parent);
            found.ok_or_else(|| fault("parent", format!("no earlier part is called `{parent}`")))
        });
        parts.push(Part {
            name: row.name.clone(),
            parent: parent.transpose()?,
            pivot: row.pivot.into(),
            stance_degrees: Vec3::ZERO,
            carried: row.carried,
            stowed: row.stowed,
            blocks: Vec::new(),
        });
    }
    Ok(parts)
}

/// The parts that `name` means, each with what multiplies a point to carry it to that part's side.
/// `arm` means `arm_right` as written, and `arm_left` reflected.
fn sides(parts: &[Part], name: &str) -> Result<Vec<(usize, Vec3)>, String> {
    let side = |(index, part): (usize, &Part)| match part.name.strip_prefix(name)? {
        "" | "_right" => Some((index, Vec3::ONE)),
        "_left" => Some((index, MIRROR)),
        _ => None,
    };
    let found: Vec<_> = parts.iter().enumerate().filter_map(side).collect();
    if found.is_empty() { Err(format!("the plan has no part `{name}`")) } else { Ok(found) }
}

/// What multiplies angles to carry them to `side`. A reflection reverses yaw and roll.
fn turning(side: Vec3) -> Vec3 {
    side * side.x
}

fn take_pivots(model: &mut Model, pivots: &Table<[f32; 3]>) -> Result<(), String> {
    for (name, &pivot) in pivots {
        within_limit(pivot)?;
        for (index, side) in sides(&model.parts, name)? {
            model.parts[index].pivot = Vec3::from(pivot) * side;
        }
    }
    Ok(())
}

fn take_stance(model: &mut Model, stance: &Table<[f32; 3]>) -> Result<(), String> {
    for (name, &degrees) in stance {
        within_limit(degrees)?;
        for (index, side) in sides(&model.parts, name)? {
            model.parts[index].stance_degrees = Vec3::from(degrees) * turning(side);
        }
    }
    Ok(())
}

fn take_proportions(model: &mut Model, proportions: &Table<[f32; 3]>) -> Result<(), String> {
    for (name, &factors) in proportions {
        if !factors.iter().all(|factor| (0.1..=10.0).contains(factor)) {
            return Err(format!("the factors of `{name}` must be from 0.1 to 10"));
        }
        if name == WHOLE {
            model.stretch(factors.into());
            continue;
        }
        for (index, _) in sides(&model.parts, name)? {
            stretch(model, index, factors.into());
        }
    }
    Ok(())
}

/// Stretches one part about its pivot, and moves the parts that it carries to match.
fn stretch(model: &mut Model, index: usize, factors: Vec3) {
    for block in &mut model.parts[index].blocks {
        *block = block.placed(Placement::scaled(factors));
    }
    for child in model.parts.iter_mut().filter(|part| part.parent == Some(index)) {
        child.pivot *= factors;
    }
}
