//! One player's own settings in a match, and the guide to their buttons.

use bevy::prelude::*;
use gloam_settings::{Action, Bindings, Family, Gear};
use gloam_sim::Mode;

/// How a player's devices behave, and which button does what.
#[derive(Component, Clone, Default, PartialEq, Debug, Deref)]
pub struct Controls(pub gloam_settings::Player);

/// What a new player needs: each thing to do, and what to press for it.
pub fn guide(
    bindings: &Bindings,
    gear: Gear,
    family: Family,
    mode: Mode,
) -> Vec<(&'static str, String)> {
    use Action::*;
    let name = |action| bindings.name(action, gear, family);
    let walk = if gear == Gear::Pad { "Stick".into() } else { Action::WALKS.map(name).concat() };
    let (usual, own): (&[Action], &[(&str, Action)]) = match mode {
        Mode::Descent => (&[Attack, Block, Roll, Jump, Use, Skill1, Drink, Pack, Map], &[]),
        Mode::Siege => (
            &[Roll, Skill1],
            &[("Aim all weapons", Attack), ("Revive", Use), ("Change view", Reload)],
        ),
        Mode::Arena => (&[Attack, Block, Roll, Jump, Skill1], &[("Scores", Map)]),
    };
    let lines = usual.iter().map(|&action| (action.label(), action)).chain(own.iter().copied());
    let lines = lines.map(|(does, action)| (does, name(action).into()));
    std::iter::once(("Move", walk)).chain(lines).collect()
}
