//! Which devices belong to which player, and who has the keyboard and mouse.

use bevy::prelude::*;
use gloam_menus::Device;
use gloam_screens::Keys;

use super::{Controls, Family, Gear, Stroke, Strokes, Switch, pads};
use crate::{
    Step,
    preferences::Preferences,
    session::{Choices, Player},
};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Player, Devices>().add_systems(
        Update,
        (deal_desk, deal_controls, name_buttons).after(pads::Dealing).in_set(Step::Devices),
    );
}

/// The devices that move one player, and nobody else.
#[derive(Component, Clone, Copy, Default)]
pub struct Devices {
    /// The keyboard and the mouse.
    pub desk: bool,
    pub pad: Option<Entity>,
    /// Whose names prompts give to the pad's buttons.
    pub family: Family,
    /// While their pad is lost, the button with which any free pad takes its place.
    pub claim: Option<Switch>,
    /// Whether a touch screen stands in for the desk.
    pub(super) has_screen: bool,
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

    /// Whether they play with their fingers.
    pub fn is_touch(&self) -> bool {
        self.has_screen && self.gear() == Gear::Desk
    }

    /// What prompts should show.
    pub fn keys(&self) -> Keys {
        if self.is_touch() { Keys::TOUCH } else { Keys::of(self.gear(), self.family) }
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

/// Whoever joined with the keyboard and mouse has them, or else the first player. Changing hero or
/// chair takes a player out of the match for a moment, and they then get the desk back.
fn deal_desk(
    (time, choices): (Res<Time>, Res<Choices>),
    mut players: Query<(&Player, &mut Devices)>,
    mut last_owner: Local<Option<(usize, f32)>>,
) {
    const MOMENT_SECS: f32 = 3.0;
    let now_secs = time.elapsed_secs();
    last_owner.take_if(|(_, seen_secs)| now_secs - *seen_secs > MOMENT_SECS || players.is_empty());
    let owner = last_owner.map(|(index, _)| index);
    let claim = |(player, devices): (&Player, &Devices)| {
        let chose_it = choices.sitters[player.index].device == Some(Device::Desk);
        (!chose_it, Some(player.index) != owner, !devices.desk, player.index)
    };
    let Some((.., holder)) = players.iter().map(claim).min() else { return };
    players.iter_mut().for_each(|(player, mut devices)| devices.desk = player.index == holder);
    if owner.is_none_or(|owner| owner == holder) {
        *last_owner = Some((holder, now_secs));
    }
}

fn deal_controls(
    (choices, preferences): (Res<Choices>, Res<Preferences>),
    mut players: Query<(&Player, &mut Controls)>,
) {
    let is_stale = choices.is_changed() || preferences.is_changed();
    for (player, mut controls) in players.iter_mut().filter(|(_, it)| is_stale || it.is_added()) {
        controls.set_if_neq(Controls(choices.player(player.index, &preferences)));
    }
}

fn name_buttons(
    (preferences, strokes): (Res<Preferences>, Res<Strokes>),
    pads: Query<&Gamepad>,
    mut all: Query<&mut Devices>,
) {
    for mut devices in &mut all {
        let pad = devices.pad.and_then(|pad| pads.get(pad).ok());
        devices.has_screen = strokes.is_touch;
        devices.family = preferences.pad_names.family(pad.and_then(Gamepad::vendor_id));
    }
}
