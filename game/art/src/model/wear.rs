//! What neglect does to a model: it fades, sags, sheds its small parts, goes dark and grows mould.

use glam::Vec3;

use super::block::Block;
use super::{Finish, Model, Placement};
use crate::dice::Dice;
use crate::{Rgb, Theme};

/// A box with less than this share of the largest one's bulk can fall off.
const SMALL_SHARE: f32 = 0.12;
/// Boxes nearer than this touch.
const TOUCH_M: f32 = 0.02;
/// Anything lower lies on the floor already, and has nowhere to sag to.
const FLAT_M: f32 = 0.08;
const DEAD_LAMP: Rgb = Rgb::hex(0x24222a);

impl Model {
    /// Brings a new model to its theme's wear state. A lasting one only fades.
    pub(crate) fn wear_out(&mut self, theme: &Theme, is_lasting: bool, dice: &mut Dice) {
        let (age, mould) = (theme.age(), theme.paints["growth"]);
        if age == 0.0 {
            return;
        }
        for part in &mut self.parts {
            fade(&mut part.blocks, if is_lasting { age * 0.6 } else { age }, mould, dice);
            if !is_lasting {
                shed(&mut part.blocks, age, dice);
                dim(&mut part.blocks, age, dice);
                overgrow(&mut part.blocks, age, mould, dice);
                sag(&mut part.blocks, age, dice);
            }
        }
    }
}

fn fade(blocks: &mut [Block], age: f32, mould: Rgb, dice: &mut Dice) {
    for block in blocks.iter_mut().filter(|block| block.finish == Finish::Lit) {
        let dusty = block.colour.mix(block.colour.grey(), 0.45 * age);
        let stained = dusty.mix(mould.shaded(0.7), dice.between(0.0, 0.3) * age);
        block.colour = stained.shaded(1.0 - dice.between(0.0, 0.18) * age);
    }
}

/// Drops small boxes that hold nothing up. A few land on the floor, and the rest are lost.
fn shed(blocks: &mut Vec<Block>, age: f32, dice: &mut Dice) {
    let largest = blocks.iter().map(bulk).fold(0.0, f32::max);
    let floor = blocks.iter().map(|block| block.bounds().0.y).fold(f32::MAX, f32::min);
    for at in (0..blocks.len()).rev() {
        let (block, (low, high)) = (blocks[at], blocks[at].bounds());
        let is_loose = bulk(&block) < largest * SMALL_SHARE && block.finish == Finish::Lit;
        if !is_loose || !dice.chance(0.32 * age) || holds_up(&block, blocks) {
            continue;
        }
        blocks.remove(at);
        let (middle, size) = ((low + high) / 2.0, high - low);
        if size.max_element() < 0.35 && dice.chance(0.4) {
            let landing =
                Vec3::new(middle.x * 0.8, floor + size.min_element() / 2.0, middle.z * 0.6);
            let turn = Vec3::new(0.0, dice.between(0.0, 180.0), dice.between(60.0, 90.0));
            blocks.push(
                block.placed(Placement::moved(landing - middle).carrying(about(middle, turn))),
            );
        }
    }
}

/// Whether any of `others` begins where a box ends, or just within it.
fn holds_up(block: &Block, others: &[Block]) -> bool {
    let (low, high) = block.bounds();
    others.iter().map(Block::bounds).any(|(other_low, other_high)| {
        let touches =
            (other_low - TOUCH_M).cmplt(high).all() && (other_high + TOUCH_M).cmpgt(low).all();
        touches && other_low.y > low.y && other_high.y > high.y
    })
}

/// Puts some of the lights out, and always leaves one.
fn dim(blocks: &mut [Block], age: f32, dice: &mut Dice) {
    for block in blocks.iter_mut().filter(|block| block.finish == Finish::Glowing).skip(1) {
        if dice.chance(0.55 * age * age) {
            (block.finish, block.colour) = (Finish::Lit, DEAD_LAMP.mix(block.colour, 0.15));
        } else {
            block.colour = block.colour.shaded(1.0 - 0.3 * age);
        }
    }
}

/// Lays clumps of the theme's growth over the top edges of the broad boxes.
fn overgrow(blocks: &mut Vec<Block>, age: f32, mould: Rgb, dice: &mut Dice) {
    let is_broad = |block: &&Block| bulk(block) > 0.12 && block.bounds().1.y > FLAT_M;
    let broad: Vec<_> = blocks.iter().filter(is_broad).copied().collect();
    for _ in 0..(age * age * 7.0) as usize * usize::from(!broad.is_empty()) {
        let corners = dice.pick(&broad).corners;
        let edge = dice.pick(&[[2, 3], [2, 3], [2, 6], [3, 7]]).map(|corner| corners[corner]);
        let at = edge[0] + (edge[1] - edge[0]) * dice.between(0.15, 0.85);
        let (width, drop) = (dice.between(0.08, 0.2), dice.between(0.06, 0.3).min(at.y.abs()));
        let colour = mould.shaded(dice.between(0.65, 1.1));
        let clump =
            Block::new(Vec3::new(width * 0.4, drop + 0.02, 0.05), [2.5, 2.2], colour, Finish::Lit);
        blocks.push(clump.placed(Placement::moved(at - Vec3::Y * (drop / 2.0 - 0.01))));
    }
}

/// Knocks some boxes askew, and lets the whole lean as if a foot had given way.
fn sag(blocks: &mut [Block], age: f32, dice: &mut Dice) {
    let height = blocks.iter().map(|block| block.bounds().1.y).fold(0.0, f32::max);
    if height < FLAT_M {
        return;
    }
    let lean =
        about(Vec3::ZERO, Vec3::Z * dice.pick(&[-1.0, 1.0]) * age * age * 4.0 / height.max(1.0));
    for block in blocks {
        let (low, high) = block.bounds();
        let most = age * 3.5 / (high - low).max_element().max(0.25);
        let askew = Vec3::from([0.4, 0.6, 1.0].map(|share| dice.between(-most, most) * share));
        let turn = if dice.chance(0.5) { askew } else { Vec3::ZERO };
        *block = block.placed(lean.carrying(about((low + high) / 2.0, turn)));
    }
}

/// The area of the largest side of the upright box around a box.
fn bulk(block: &Block) -> f32 {
    let size = block.bounds().1 - block.bounds().0;
    (size.x * size.y).max(size.y * size.z).max(size.x * size.z)
}

fn about(point: Vec3, degrees: Vec3) -> Placement {
    Placement::moved(point).carrying(Placement::turned(degrees)).carrying(Placement::moved(-point))
}
