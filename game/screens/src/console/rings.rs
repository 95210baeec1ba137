//! The circles that the Master sees on the ground.

use gloam_art::Rgb;
use gloam_sim::{
    Duty, EVERY_PACK, Fx, MasterOrder, Menace, Vec3, Wile, cm, muster_radius, order_ground,
    pack_size, wave_gates,
};

use super::Console;
use super::plans::{self, Button, Deed};
use super::tools::{Shelf, Tool};
use crate::View;
use crate::ground::metres;
use crate::palette::{ALARM, GOLD, GOOD, PLAIN, SOUL};

/// Round a hero, a post or a square, and round a gate.
const SMALL: Fx = cm(130);
const GATE: Fx = cm(400);

/// A circle to draw on the ground.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ring {
    /// In the rules' axes, in metres.
    pub centre: [f32; 3],
    /// How large it is.
    pub radius_m: f32,
    /// Its colour.
    pub colour: Rgb,
}

fn ring(centre: Vec3, radius: Fx, colour: Rgb) -> Ring {
    Ring { centre: metres(centre), radius_m: radius.to_num(), colour }
}

pub fn all(view: &View, console: &Console, cursor: Option<[f32; 2]>) -> Vec<Ring> {
    let mut rings = of_the_tool(view, console);
    for plan in [Button::Accept, Button::Quick]
        .into_iter()
        .filter_map(|it| plans::of(view, console, cursor, it))
    {
        let colour = if plan.rebuff(view).is_some() { ALARM } else { GOOD };
        rings.extend(match plan.deed {
            Deed::Order(order) => {
                target(view, order).map(|(centre, radius)| ring(centre, radius, colour))
            }
            Deed::Select(number) if console.shelf == Shelf::Orders => view
                .state
                .siege
                .pack(number)
                .map(|pack| ring(pack.centre, muster_radius(pack.strength()), PLAIN)),
            _ => None,
        });
    }
    rings
}

/// Where nothing can be put, or the chosen packs and their goals, or the chosen wave's gate.
fn of_the_tool(view: &View, console: &Console) -> Vec<Ring> {
    let state = view.state;
    match console.tool(view) {
        None => Vec::new(),
        Some(Tool::Entry(_)) => {
            let clearance = view.content().siege_terms().horde.clearance;
            state
                .standing()
                .map(|(seat, hero)| ring(hero.pos, clearance, view.colour(seat)))
                .collect()
        }
        Some(Tool::Pack(chosen)) => {
            let packs = state
                .siege
                .live_packs()
                .filter(|&(number, _)| chosen == EVERY_PACK || chosen == number);
            let rings = packs.flat_map(|(_, pack)| {
                let goal = match pack.duty() {
                    Duty::Hunt => None,
                    Duty::Chase(seat) => Some(state.hero(seat).pos),
                    Duty::Guard(post) => Some(post),
                };
                [
                    Some(ring(pack.centre, muster_radius(pack.strength()), GOLD)),
                    goal.map(|goal| ring(goal, SMALL, SOUL)),
                ]
            });
            rings.flatten().collect()
        }
        Some(Tool::Gate | Tool::Rush | Tool::Enlist(_)) => {
            let gate = wave_gates(view.level).nth(console.chosen_wave(view).1.gate.into());
            gate.map(|gate| ring(gate, GATE + SMALL, GOLD)).into_iter().collect()
        }
    }
}

/// The ground that an order acts on, if it has any.
fn target(view: &View, order: MasterOrder) -> Option<(Vec3, Fx)> {
    let bare = |x: u8, y: u8| Vec3::new(x.into(), y.into(), view.level.start.z);
    let ground = |x, y| order_ground(view.level, x, y).unwrap_or_else(|| bare(x, y));
    match order {
        MasterOrder::Summon { entry, x, y } => Some((ground(x, y), reach(view, entry))),
        MasterOrder::Post { x, y, .. } => Some((ground(x, y), SMALL)),
        MasterOrder::Chase { seat, .. } => Some((view.state.hero(seat).pos, 2 * SMALL)),
        MasterOrder::Reroute { gate, .. } => Some((wave_gates(view.level).nth(gate.into())?, GATE)),
        _ => None,
    }
}

fn reach(view: &View, entry: u8) -> Fx {
    match view.content().entry(entry).wile {
        Wile::Trap { kind, .. } => match view.content().trap(kind).menace {
            Menace::Circle(radius) => radius,
            Menace::Lane(_) => SMALL,
        },
        _ => muster_radius(pack_size(view.setup, view.state, entry)),
    }
}
