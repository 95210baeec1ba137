//! Which devices belong to which player.

use bevy::prelude::*;
use gloam_play::Seating;

use super::{Bindings, Gear, Stroke};
use crate::{
    Step,
    session::{Choices, Part, Player, Session, Sight, Sitter},
};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Player, Devices>().add_systems(
        Update,
        (deal_desk, deal_pads, deal_bindings, seat_spare_pad).chain().in_set(Step::Devices),
    );
}

/// The devices that move one player, and nobody else.
#[derive(Component, Clone, Copy, Default)]
pub struct Devices {
    /// The keyboard and the mouse.
    pub desk: bool,
    pub pad: Option<Entity>,
    /// Whether the pad was touched more recently than the desk.
    pub(super) pad_used_last: bool,
}

impl Devices {
    /// Whose buttons prompts should name.
    pub fn gear(&self) -> Gear {
        if !self.desk || (self.pad.is_some() && self.pad_used_last) {
            Gear::Pad
        } else {
            Gear::Desk
        }
    }

    /// Whether a press came from one of these.
    pub fn made(&self, stroke: &Stroke) -> bool {
        stroke.pad.map_or(self.desk, |pad| self.pad == Some(pad))
    }

    /// Whether this player has nothing to play with.
    pub fn is_empty(&self) -> bool {
        !self.desk && self.pad.is_none()
    }
}

/// The first player has the keyboard and mouse. Changing hero or chair takes them out of the match
/// for a moment, and they get the desk back from whoever was dealt it meanwhile.
fn deal_desk(
    time: Res<Time>,
    mut players: Query<(&Player, &mut Devices)>,
    mut last_owner: Local<Option<(usize, f32)>>,
) {
    const MOMENT_SECS: f32 = 3.0;
    let now_secs = time.elapsed_secs();
    last_owner.take_if(|(_, seen_secs)| now_secs - *seen_secs > MOMENT_SECS);
    let owner = last_owner.map(|(index, _)| index);
    let claim = |(player, devices): (&Player, &Devices)| {
        (Some(player.index) != owner, !devices.desk, player.index)
    };
    let Some((.., holder)) = players.iter().map(claim).min() else { return };
    players.iter_mut().for_each(|(player, mut devices)| devices.desk = player.index == holder);
    if owner.is_none_or(|owner| owner == holder) {
        *last_owner = Some((holder, now_secs));
    }
}

/// Gives each free pad to a player who has no device, or failing that to the one at the desk.
/// A pad changes hands only when a player is added: the one at the desk then gives theirs up.
fn deal_pads(pads: Query<Entity, With<Gamepad>>, mut players: Query<(Ref<Player>, &mut Devices)>) {
    let has_newcomer = players.iter().any(|(player, _)| player.is_added());
    let mut free: Vec<Entity> = pads
        .iter()
        .filter(|&pad| !is_dealt(pad, players.iter().map(|(_, devices)| devices)))
        .collect();
    free.sort_by_key(|pad| pad.index_u32());
    for (_, mut devices) in &mut players {
        devices.pad = devices.pad.filter(|&pad| pads.contains(pad));
        if has_newcomer && devices.desk {
            free.extend(devices.pad.take());
        }
    }
    let mut waiting: Vec<_> =
        players.iter_mut().filter(|(_, devices)| devices.pad.is_none()).collect();
    waiting.sort_by_key(|(player, devices)| (devices.desk, player.index));
    for ((_, mut devices), pad) in waiting.into_iter().zip(free) {
        devices.pad = Some(pad);
    }
}

fn deal_bindings(choices: Res<Choices>, mut players: Query<(&Player, &mut Bindings)>) {
    for (player, mut bindings) in &mut players {
        bindings.set_if_neq(choices.sitters[player.index].bindings.clone());
    }
}

/// Start, on a pad that nobody holds, takes a new seat as a guest.
fn seat_spare_pad(
    pads: Query<(Entity, &Gamepad)>,
    players: Query<(&Player, &Devices)>,
    (session, sight): (If<Res<Session>>, If<Res<Sight>>),
    mut choices: ResMut<Choices>,
) {
    let mut starting = pads.iter().filter(|(_, pad)| pad.just_pressed(GamepadButton::Start));
    if starting.any(|(pad, _)| !is_dealt(pad, players.iter().map(|(_, devices)| devices)))
        && players.iter().any(|(player, _)| player.part != Part::Watches)
        && let Some(index) = session.free_place()
    {
        choices.sitters[index] = Sitter::guest(sight.missing_class());
        session.add(Seating::guest(sight.missing_class()));
    }
}

fn is_dealt<'a>(pad: Entity, mut devices: impl Iterator<Item = &'a Devices>) -> bool {
    devices.any(|devices| devices.pad == Some(pad))
}
