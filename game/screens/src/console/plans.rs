//! What each of the Master's three buttons would do, as things stand.

use gloam_sim::{
    Fx, MasterOrder, Rebuff, Vec2, Vec3, Wile, order_place, order_price, order_rebuff, wave_gates,
};

use super::tools::Tool;
use super::{Console, Grip};
use crate::ground::{flat, gap_m};
use crate::layout::Cap;
use crate::{Keys, View, words};

/// The cursor is on a hero or a pack within these shares of the camera's distance.
const HERO_REACH: f32 = 0.04;
const PACK_REACH: f32 = 0.12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Accept,
    Quick,
    Back,
}

/// What a button would do.
pub struct Plan {
    pub label: String,
    pub deed: Deed,
}

#[derive(Clone, Copy)]
pub enum Deed {
    Order(MasterOrder),
    /// Chooses the pack with a number.
    Select(u8),
    /// Takes up the chosen wave, sets it down where it is held, or leaves it where it was.
    Lift,
    Drop,
    PutBack,
}

impl Button {
    pub const ALL: [Self; 3] = [Self::Accept, Self::Quick, Self::Back];

    pub fn key(self, keys: Keys) -> Cap {
        [keys.accept, keys.quick, keys.cancel][self as usize]
    }
}

impl Plan {
    fn new(label: impl Into<String>, deed: Deed) -> Option<Self> {
        Some(Self { label: label.into(), deed })
    }

    pub fn order(&self) -> Option<MasterOrder> {
        if let Deed::Order(order) = self.deed { Some(order) } else { None }
    }

    pub fn price(&self, view: &View) -> u32 {
        self.order().map_or(0, |order| order_price(view.setup, view.state, order))
    }

    pub fn rebuff(&self, view: &View) -> Option<Rebuff> {
        order_rebuff(view.setup, view.state, view.level, self.order()?)
    }
}

/// A button's plan, with the cursor on some ground or on none.
pub fn of(
    view: &View,
    console: &Console,
    cursor: Option<[f32; 2]>,
    button: Button,
) -> Option<Plan> {
    if let Grip::Wave { .. } = console.grip {
        return match button {
            Button::Accept => Plan::new("Set it down", Deed::Drop),
            Button::Quick => None,
            Button::Back => Plan::new("Put it back", Deed::PutBack),
        };
    }
    match (console.tool(view)?, button) {
        (Tool::Entry(entry), Button::Accept) => place(view, entry, cursor),
        (Tool::Entry(_), Button::Quick) | (Tool::Pack(_), Button::Accept) => {
            select(view, console, cursor?)
        }
        (Tool::Pack(pack), Button::Quick) => send(view, console, pack, cursor?),
        (Tool::Pack(pack), Button::Back) => {
            Plan::new("Hunt", Deed::Order(MasterOrder::Hunt { pack }))
        }
        (Tool::Gate, Button::Accept) => reroute(view, console, cursor?),
        (tool @ (Tool::Rush | Tool::Enlist(_)), Button::Accept) => {
            let label = if tool == Tool::Rush { "Send it now" } else { "Enlist" };
            Plan::new(label, Deed::Order(tool.own_order(view, console)?))
        }
        // A mouse drags waves instead.
        (_, Button::Quick) if console.pointer.is_none() => Plan::new("Move the wave", Deed::Lift),
        _ => None,
    }
}

fn place(view: &View, entry: u8, cursor: Option<[f32; 2]>) -> Option<Plan> {
    if !view.state.siege.is_unlocked(entry) {
        return Plan::new("Unlock", Deed::Order(MasterOrder::Unlock { entry }));
    }
    let label = match view.content().entry(entry).wile {
        Wile::Pack { .. } | Wile::Boss(_) => "Summon",
        Wile::Trap { .. } => "Conceal",
        Wile::Bait => "Set out",
    };
    let (x, y) = whole_metres(cursor?);
    Plan::new(label, Deed::Order(MasterOrder::Summon { entry, x, y }))
}

fn select(view: &View, console: &Console, cursor: [f32; 2]) -> Option<Plan> {
    let packs = view.state.siege.live_packs().map(|(number, pack)| (number, pack.centre));
    let number = nearest(packs, cursor, PACK_REACH * console.camera.distance_m)?;
    Plan::new("Select", Deed::Select(number))
}

fn send(view: &View, console: &Console, pack: u8, cursor: [f32; 2]) -> Option<Plan> {
    let (heroes, (x, y)) =
        (view.state.standing().map(|(seat, hero)| (seat, hero.pos)), whole_metres(cursor));
    match nearest(heroes, cursor, HERO_REACH * console.camera.distance_m) {
        Some(seat) => Plan::new("Chase", Deed::Order(MasterOrder::Chase { pack, seat })),
        None => Plan::new("Guard here", Deed::Order(MasterOrder::Post { pack, x, y })),
    }
}

fn reroute(view: &View, console: &Console, cursor: [f32; 2]) -> Option<Plan> {
    let gates = (0..=u8::MAX).zip(wave_gates(view.level)).map(|(gate, pos)| ((gate, pos), pos));
    let (gate, pos) = nearest(gates, cursor, f32::INFINITY)?;
    let order = MasterOrder::Reroute { wave: console.chosen_wave(view).1.number, gate };
    Plan::new(format!("Use the {} gate", words::quarter(view.level, pos)), Deed::Order(order))
}

fn nearest<T>(
    things: impl Iterator<Item = (T, Vec3)>,
    cursor: [f32; 2],
    reach_m: f32,
) -> Option<T> {
    let gaps = things.map(|(thing, pos)| (thing, gap_m(flat(pos), cursor)));
    gaps.filter(|&(_, gap)| gap <= reach_m)
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(thing, _)| thing)
}

fn whole_metres([x, y]: [f32; 2]) -> (u8, u8) {
    order_place(Vec2::new(Fx::saturating_from_num(x), Fx::saturating_from_num(y)))
}
