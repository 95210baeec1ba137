//! Which devices belong to which player.

use bevy::prelude::*;

use crate::{Step, session::Player};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, deal_pads.in_set(Step::Devices));
}

/// The devices that move one player, and nobody else.
#[derive(Component, Clone, Copy, Default)]
pub struct Devices {
    /// The keyboard and the mouse.
    pub desk: bool,
    pub pad: Option<Entity>,
    /// Whether the desk was touched more recently than the pad.
    pub(super) desk_used_last: bool,
}

impl Devices {
    /// The first player has the keyboard and mouse. Pads are dealt as they connect.
    pub fn for_player(index: usize) -> Self {
        Self { desk: index == 0, pad: None, desk_used_last: index == 0 }
    }

    /// Whether prompts should name pad buttons.
    pub fn on_pad(&self) -> bool {
        !self.desk || (self.pad.is_some() && !self.desk_used_last)
    }

    /// Whether this player has nothing to play with.
    pub fn is_empty(&self) -> bool {
        !self.desk && self.pad.is_none()
    }
}

/// Gives each free pad to a player who has no device, or failing that to the one at the desk.
/// A pad never changes hands while it is connected.
fn deal_pads(pads: Query<Entity, With<Gamepad>>, mut players: Query<(&Player, &mut Devices)>) {
    for (_, mut devices) in &mut players {
        devices.pad = devices.pad.filter(|&pad| pads.contains(pad));
    }
    let mut free: Vec<Entity> = pads
        .iter()
        .filter(|&pad| players.iter().all(|(_, devices)| devices.pad != Some(pad)))
        .collect();
    free.sort_by_key(|pad| pad.index_u32());
    let mut waiting: Vec<_> =
        players.iter_mut().filter(|(_, devices)| devices.pad.is_none()).collect();
    waiting.sort_by_key(|(player, devices)| (devices.desk, player.index));
    for ((_, mut devices), pad) in waiting.into_iter().zip(free) {
        devices.pad = Some(pad);
    }
}
