//! Lets the player at the keyboard leave their hero standing, and fly.

use bevy::prelude::*;

use super::Tool;
use crate::{
    Step,
    controls::{Aim, Devices, Roaming},
    master::Master,
    overlays::Toast,
    panes::Eye,
    session::{Session, Sight},
    space::aim_along,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, toggle.in_set(Step::Screens));
}

/// Where the hero was looking when the camera left.
#[derive(Component)]
struct Left(Aim);

type Flier<'a> = (Entity, &'a Devices, &'a Eye, &'a mut Aim, Option<&'a Left>, Has<Roaming>);

fn toggle(
    mut commands: Commands,
    mut tools: MessageReader<Tool>,
    (sight, session): (If<Res<Sight>>, Option<Res<Session>>),
    mut players: Query<Flier, Without<Master>>,
) {
    if !Tool::FreeCamera.is_among(&mut tools) {
        return;
    }
    if session.is_some_and(|session| session.has_rivals(&sight)) {
        commands.write_message(Toast::remark("A free camera would spy on your rivals"));
        return;
    }
    for (player, _, eye, mut aim, left, is_roaming) in players.iter_mut().filter(|it| it.1.desk) {
        if is_roaming {
            *aim = left.map_or(*aim, |Left(before)| *before);
            commands.entity(player).remove::<(Roaming, Left)>();
        } else {
            commands.entity(player).insert((Roaming, Left(*aim)));
            let [yaw, pitch] = aim_along(*eye.0.forward());
            *aim = Aim { yaw, pitch };
        }
    }
}
