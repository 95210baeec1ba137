//! Turns the rows of a feature into boxes on a model's parts.

use glam::{Mat3, Vec3};

use super::{Fault, MIRROR, sides, within_limit};
use crate::Rgb;
use crate::model::block::Block;
use crate::model::{Finish, Model, Placement};
use crate::recipe::rows::BlockRow;

/// The most boxes in one model.
const BLOCKS_LIMIT: usize = 1000;

pub(super) fn add(
    model: &mut Model,
    feature: &str,
    rows: &[BlockRow],
    paint: impl Fn(&str) -> Option<Rgb>,
) -> Result<(), Fault> {
    let mut carriers = vec![(0, Vec3::ONE)];
    for (index, row) in rows.iter().enumerate() {
        let fault = |field: &str, problem| {
            Fault::new(&format!("features.{feature}"), &format!("[{index}]{field}"), problem)
        };
        if let Some(name) = &row.on {
            carriers = sides(&model.parts, name).map_err(|problem| fault(".on", problem))?;
        }
        let colour = paint(&row.paint)
            .ok_or_else(|| fault(".paint", format!("there is no paint `{}`", row.paint)))?;
        within_limit(numbers(row)).map_err(|problem| fault("", problem))?;
        let block = shape(row, colour).map_err(|problem| fault("", problem))?;
        for copy in copies(row) {
            if model.parts.iter().map(|part| part.blocks.len()).sum::<usize>() >= BLOCKS_LIMIT {
                return Err(fault("", format!("a model has at most {BLOCKS_LIMIT} boxes")));
            }
            for &(part, side) in &carriers {
                model.parts[part].blocks.push(block.placed(Placement::scaled(side).carrying(copy)));
            }
        }
    }
    Ok(())
}

fn numbers(row: &BlockRow) -> impl Iterator<Item = f32> {
    let steps = [row.repeat, row.ring].into_iter().flatten().map(|(_, step)| step);
    let triples = [row.at, row.turn].into_iter().chain(row.size).chain(row.to).chain(steps);
    triples.flatten().chain([row.girth, row.taper].into_iter().flatten().flatten())
}

fn shape(row: &BlockRow, colour: Rgb) -> Result<Block, String> {
    let at = Vec3::from(row.at);
    let (size, placement) = match (row.size, row.to, row.girth) {
        (Some(size), None, None) => (size.into(), Placement::moved(at)),
        (None, Some(to), Some([width, depth])) => {
            let span = Vec3::from(to) - at;
            let placement = Placement { basis: pointing(span), origin: at + span / 2.0 };
            (Vec3::new(width, span.length(), depth), placement)
        }
        _ => return Err("a box needs either `size`, or both `to` and `girth`".to_owned()),
    };
    let taper = row.taper.unwrap_or([1.0; 2]);
    if size.min_element() <= 0.0 || taper.iter().any(|factor| *factor < 0.0) {
        return Err("a box's lengths must be above 0, and its taper at least 0".to_owned());
    }
    let finish = if row.glow { Finish::Glowing } else { Finish::Lit };
    let colour = colour.shaded(row.shade.unwrap_or(1.0));
    let block = Block::new(size, taper, colour, finish);
    Ok(block.placed(placement.carrying(Placement::turned(row.turn.into()))))
}

/// The rotation that lays +y along `span` and keeps +x as near to +x as it can.
fn pointing(span: Vec3) -> Mat3 {
    let along = span.normalize_or(Vec3::Y);
    let across = Vec3::X.reject_from_normalized(along).normalize_or(Vec3::Y);
    Mat3::from_cols(across, along, across.cross(along))
}

fn copies(row: &BlockRow) -> Vec<Placement> {
    let steps = |pattern: Option<(u8, [f32; 3])>| {
        let (count, step) = pattern.unwrap_or((1, [0.0; 3]));
        (0..count).map(move |index| Vec3::from(step) * f32::from(index))
    };
    let mut copies = Vec::new();
    for turn in steps(row.ring).map(Placement::turned) {
        for copy in steps(row.repeat).map(|step| turn.carrying(Placement::moved(step))) {
            copies.push(copy);
            copies.extend(row.mirror.then(|| Placement::scaled(MIRROR).carrying(copy)));
        }
    }
    copies
}
