//! Turns the rows of a feature into boxes on a model's parts.

use glam::{Mat3, Vec3};

use super::{Fault, METRES_PER_CM, MIRROR, sides, within_limit};
use crate::model::block::Block;
use crate::model::{Finish, Model, Placement};
use crate::recipe::rows::{BlockRow, Look};
use crate::{Recipes, Rgb, Theme};

/// The most boxes in one model.
const BLOCKS_LIMIT: usize = 1000;
/// How deep features may use one another. It also stops one that uses itself.
const DEPTH_LIMIT: usize = 6;

/// A feature's full name, and its rows.
type Feature<'a> = (&'a String, &'a Vec<BlockRow>);

/// The features and paints that one look is made from.
#[derive(Clone, Copy)]
pub(super) struct Kit<'a> {
    pub recipes: &'a Recipes,
    pub look: &'a Look,
    /// What is being put on the look, once its own body is done.
    pub gear: Option<&'a Look>,
    pub theme: Option<&'a Theme>,
}

/// A part's index, where a row's boxes go within it, and whether they are gear there.
type Carrier = (usize, Placement, bool);

pub(super) fn add(model: &mut Model, feature: Feature, kit: Kit) -> Result<(), Fault> {
    let is_gear = kit.gear.is_some();
    let mut carriers = Vec::from_iter((!is_gear).then_some((0, Placement::IDENTITY, false)));
    for (index, row) in feature.1.iter().enumerate() {
        if let Some(name) = &row.on {
            carriers = match carriers_called(name, model, kit.look) {
                Err(_) if is_gear => Vec::new(),
                found => found.map_err(|problem| kit.fault(feature, index, ".on", problem))?,
            };
        }
        for block in kit.boxes(feature, index, 0)? {
            for &(part, placement, is_carried) in &carriers {
                let is_carried = is_gear || is_carried;
                model.parts[part].blocks.push(Block { is_carried, ..block.placed(placement) });
            }
        }
        if !is_gear {
            within_blocks_limit(model.parts.iter().map(|part| part.blocks.len()).sum())
                .map_err(|problem| kit.fault(feature, index, "", problem))?;
        }
    }
    Ok(())
}

pub(super) fn check_sockets(model: &Model, look: &Look) -> Result<(), String> {
    for (name, socket) in &look.sockets {
        within_limit(socket.at.into_iter().chain(socket.turn).chain(socket.scale))?;
        if socket.scale.is_some_and(|scale| scale <= 0.0) {
            return Err(format!("the scale of `{name}` must be above 0"));
        }
        sides(&model.parts, &socket.on)?;
    }
    Ok(())
}

/// A socket of the look, or else a part.
fn carriers_called(name: &str, model: &Model, look: &Look) -> Result<Vec<Carrier>, String> {
    let socket = look.sockets.get(name);
    let within = socket.map_or(Placement::IDENTITY, |socket| {
        Placement::of(socket.at, socket.turn, Vec3::splat(socket.scale.unwrap_or(1.0)))
    });
    let carrier = |(part, side): (usize, Vec3)| {
        let is_carried = model.parts[part].carried || socket.is_some_and(|socket| socket.carried);
        (part, Placement::scaled(side).carrying(within), is_carried)
    };
    let found = sides(&model.parts, socket.map_or(name, |socket| &socket.on))?;
    Ok(found.into_iter().map(carrier).collect())
}

impl<'a> Kit<'a> {
    pub fn paint(self, name: &str) -> Option<Rgb> {
        let own = self.gear.into_iter().chain([self.look]).map(|look| &look.palette);
        let themed = self.theme.map(|theme| &theme.paints);
        own.chain(themed).chain([&self.recipes.paints]).find_map(|paints| paints.get(name)).copied()
    }

    /// The theme's own version of a feature, or else the plain one.
    pub fn feature(self, name: &str) -> Result<Feature<'a>, String> {
        let find = |name: &str| self.recipes.features.get_key_value(name);
        let themed = self.theme.and_then(|theme| find(&format!("{name}@{}", theme.id)));
        themed.or_else(|| find(name)).ok_or_else(|| format!("there is no feature `{name}`"))
    }

    /// The boxes of one row of `feature`, with all their copies.
    fn boxes(self, feature: Feature, index: usize, depth: usize) -> Result<Vec<Block>, Fault> {
        let row = &feature.1[index];
        let wrong = |field| move |problem| self.fault(feature, index, field, problem);
        within_limit(numbers(row)).map_err(wrong(""))?;
        let colour = row.paint.as_ref().map(|paint| {
            let colour = self.paint(paint).ok_or_else(|| format!("there is no paint `{paint}`"));
            colour.map(|colour| colour.shaded(row.shade.unwrap_or(1.0))).map_err(wrong(".paint"))
        });
        let finish = if row.glow { Finish::Glowing } else { Finish::Lit };
        let originals = match (colour.transpose()?, &row.uses) {
            (Some(colour), None) => vec![shape(row, colour, finish).map_err(wrong(""))?],
            (_, Some(_)) if depth == DEPTH_LIMIT => {
                return Err(wrong(".use")(format!("features nest at most {DEPTH_LIMIT} deep")));
            }
            (colour, Some(name)) => {
                let inner = self.feature(name).map_err(wrong(".use"))?;
                let placement = setting(row).map_err(wrong(""))?;
                let mut blocks = Vec::new();
                for index in 0..inner.1.len() {
                    blocks.extend(self.boxes(inner, index, depth + 1)?);
                    within_blocks_limit(blocks.len()).map_err(wrong(""))?;
                }
                let painted =
                    |block| colour.map_or(block, |colour| Block { colour, finish, ..block });
                blocks.into_iter().map(|block| painted(block).placed(placement)).collect()
            }
            (None, None) => return Err(wrong("")("a row needs `paint` or `use`".to_owned())),
        };
        let copies = copies(row);
        within_blocks_limit(originals.len() * copies.len()).map_err(wrong(""))?;
        Ok(copies
            .iter()
            .flat_map(|&copy| originals.iter().map(move |block| block.placed(copy)))
            .collect())
    }

    /// A mistake in one row. A feature with the name of a look is that look's `boxes`.
    fn fault(self, (name, _): Feature, index: usize, field: &str, problem: String) -> Fault {
        if self.recipes.looks.contains_key(name) {
            Fault::new(&format!("looks.{name}"), &format!(".boxes[{index}]{field}"), problem)
        } else {
            Fault::new(&format!("features.{name}"), &format!("[{index}]{field}"), problem)
        }
    }
}

fn within_blocks_limit(count: usize) -> Result<(), String> {
    if count <= BLOCKS_LIMIT {
        Ok(())
    } else {
        Err(format!("a model has at most {BLOCKS_LIMIT} boxes"))
    }
}

/// Where a row that uses a feature puts it.
fn setting(row: &BlockRow) -> Result<Placement, String> {
    let stretch = row.size.map_or(Vec3::ONE, |size| Vec3::from(size) * METRES_PER_CM);
    let stretch = stretch * row.scale.unwrap_or(1.0);
    if row.to.is_some() || row.girth.or(row.taper).is_some() || stretch.min_element() <= 0.0 {
        return Err("`use` takes no `to`, `girth` or `taper`, and a `size` above 0".to_owned());
    }
    Ok(Placement::of(row.at, row.turn, stretch))
}

fn numbers(row: &BlockRow) -> impl Iterator<Item = f32> {
    let steps = [row.repeat, row.ring].into_iter().flatten().map(|(_, step)| step);
    let triples = [row.at, row.turn].into_iter().chain(row.size).chain(row.to).chain(steps);
    triples.flatten().chain([row.girth, row.taper].into_iter().flatten().flatten()).chain(row.scale)
}

fn shape(row: &BlockRow, colour: Rgb, finish: Finish) -> Result<Block, String> {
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
    let size = size * row.scale.unwrap_or(1.0);
    let taper = row.taper.unwrap_or([1.0; 2]);
    if size.min_element() <= 0.0 || taper.iter().any(|factor| *factor < 0.0) {
        return Err("a box's lengths must be above 0, and its taper at least 0".to_owned());
    }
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
