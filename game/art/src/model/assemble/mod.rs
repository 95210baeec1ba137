//! Builds a model from a look: skeleton, boxes, motion, proportions and size, in that order.

mod blocks;
mod tracks;

use std::collections::BTreeMap;

use glam::Vec3;

use self::blocks::Kit;
use super::clip::Channel;
use super::{Model, Part, Placement};
use crate::recipe::rows::{Look, Plan, Table};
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
pub(crate) fn assemble(
    recipes: &Recipes,
    id: &str,
    look: &Look,
    theme: Option<&Theme>,
    height_m: Option<f32>,
) -> Result<Model, Fault> {
    let entry = &format!("looks.{id}");
    let fault = |field| move |problem: String| Fault::new(entry, field, problem);
    let in_this_look =
        |fault: Fault| Fault { problem: format!("{} (in `{id}`)", fault.problem), ..fault };
    let plan = find(&recipes.plans, "plan", &look.plan).map_err(fault(".plan"))?;
    let kit = Kit { recipes, look, theme };
    let mut model = Model {
        parts: skeleton(&look.plan, plan)?,
        glow: kit.paint("glow").unwrap_or(Rgb::WHITE),
        debris: kit.paint("debris").unwrap_or(Rgb::WHITE),
        stride_m: plan.stride,
        clips: BTreeMap::new(),
    };
    for name in &look.features {
        let feature = kit.feature(name).map_err(fault(".features"))?;
        blocks::add(&mut model, feature, kit).map_err(in_this_look)?;
    }
    for name in &look.motions {
        let motion = find(&recipes.motions, "motion", name).map_err(fault(".motions"))?;
        tracks::add(&mut model, name, motion).map_err(in_this_look)?;
    }
    take_stance(&mut model, &look.stance).map_err(fault(".stance"))?;
    take_proportions(&mut model, &look.proportions).map_err(fault(".proportions"))?;
    fit(&mut model, plan, height_m).map_err(fault(".features"))?;
    Ok(model)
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

/// Stands the model on the floor and takes it from centimetres to its height in metres.
fn fit(model: &mut Model, plan: &Plan, height_m: Option<f32>) -> Result<(), String> {
    let (low, high) = model.bounds_of(&model.rest(), |index| !plan.parts[index].carried);
    let floor = if plan.grounded { low.y } else { 0.0 };
    if low.y > high.y {
        return Err("the body has no boxes".to_owned());
    }
    let factor = height_m.map_or(METRES_PER_CM, |height_m| height_m / (high.y - floor).max(1.0));
    for root in model.parts.iter_mut().filter(|part| part.parent.is_none()) {
        root.pivot -= Vec3::Y * floor;
    }
    model.stretch(Vec3::splat(factor));
    let moves = model.clips.values_mut().flatten().filter(|track| track.channel == Channel::Move);
    for (_, offset) in moves.flat_map(|track| &mut track.keys) {
        *offset *= factor;
    }
    for block in model.parts.iter_mut().flat_map(|part| &mut part.blocks) {
        block.grain_m = plan.grain * METRES_PER_CM;
    }
    model.stride_m *= factor;
    Ok(())
}
