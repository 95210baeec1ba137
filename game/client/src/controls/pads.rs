//! Deals pads to players as they come and go.
//!
//! Two pads of one make cannot be told apart when they return. So a hero whose pad is lost waits
//! for a button, which is another one in each pane.

use bevy::prelude::*;
use gloam_menus::Device;
use gloam_play::Seating;
use gloam_settings::Pad;

use super::{Devices, Stroke, Strokes, Switch, strokes, twins::Twins};
use crate::{
    Step,
    session::{Choices, Part, Player, Session, Sight, Sitter},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PadLost>().add_systems(
        Update,
        (take_back, give_chosen, answer_presses, give_spares)
            .chain()
            .in_set(Dealing)
            .in_set(Step::Devices)
            .after(strokes::Reading),
    );
}

#[derive(SystemSet, Clone, PartialEq, Eq, Hash, Debug)]
pub(super) struct Dealing;

/// The pad that this player was using has gone.
#[derive(Message)]
pub struct PadLost(pub Entity);

/// For each place at this screen.
const CLAIMS: [Pad; 4] = [Pad::South, Pad::East, Pad::West, Pad::North];

type Holders<'w, 's> = Query<'w, 's, (Ref<'static, Player>, &'static mut Devices)>;

fn take_back(
    (pads, twins): (Query<(), With<Gamepad>>, Res<Twins>),
    mut players: Query<(Entity, &Player, &mut Devices)>,
    mut losses: MessageWriter<PadLost>,
) {
    for (entity, player, mut devices) in &mut players {
        let is_gone = devices.pad.take_if(|pad| !pads.contains(*pad)).is_some();
        if is_gone && devices.pad_used_last && player.part != Part::Watches {
            devices.claim = Some(Switch::Pad(CLAIMS[player.index]));
            losses.write(PadLost(entity));
        }
        // Whoever has turned to the keyboard is waiting for nothing.
        devices.claim = devices.claim.filter(|_| devices.pad_used_last);
        devices.pad.take_if(|pad| twins.is_double(*pad));
    }
}

/// A newcomer gets the pad that they joined with. One who has none gets that of whoever has the
/// desk as well.
fn give_chosen(choices: Res<Choices>, pads: Query<Entity, With<Gamepad>>, mut players: Holders) {
    let newcomers = players.iter().filter(|(player, _)| player.is_added());
    for index in newcomers.map(|(player, _)| player.index).collect::<Vec<_>>() {
        let chosen = choices.sitters[index].device;
        let pad = pads.iter().find(|pad| chosen == Some(Device::Pad(pad.to_bits())));
        for (player, mut devices) in &mut players {
            if player.index == index {
                (devices.pad, devices.pad_used_last) = (pad, pad.is_some());
            } else if devices.pad == pad || (chosen.is_none() && devices.desk) {
                devices.pad = None;
            }
        }
    }
}

/// A press on a pad that nobody holds claims a hero, and Start brings a new one in as a guest.
fn answer_presses(
    (session, sight): (Option<Res<Session>>, If<Res<Sight>>),
    (mut strokes, mut choices): (ResMut<Strokes>, ResMut<Choices>),
    mut players: Holders,
) {
    let free = |stroke: &Stroke, players: &Holders| stroke.pad.filter(|pad| is_free(*pad, players));
    let mut answer = |stroke: &Stroke| {
        let pad = free(stroke, &players)?;
        let device = Some(Device::Pad(pad.to_bits()));
        let mut orphans =
            players.iter_mut().filter(|(_, it)| it.claim.is_some()).collect::<Vec<_>>();
        if !orphans.is_empty() {
            let is_only = orphans.len() == 1;
            orphans
                .retain(|(_, it)| !stroke.is_echo && (is_only || it.claim == Some(stroke.switch)));
            let (player, mut devices) = orphans.pop()?;
            (devices.pad, devices.claim) = (Some(pad), None);
            choices.sitters[player.index].device = device;
        } else if stroke.switch == Switch::Pad(Pad::Start) {
            let session = session.as_ref().filter(|_| sight.seats_here().next().is_some())?;
            let (index, class) = (session.free_place()?, sight.missing_class());
            choices.sitters[index] = Sitter { device, ..Sitter::guest(class) };
            session.add(Seating::guest(class));
        } else {
            let padless = players.iter_mut().filter(|(_, devices)| devices.pad.is_none());
            let (_, mut devices) = padless.min_by_key(|(player, it)| (it.desk, player.index))?;
            devices.pad = Some(pad);
        }
        Some(())
    };
    // A press that has won a hero does nothing else.
    strokes.presses.retain(|stroke| answer(stroke).is_none());
}

/// Where nobody has said, pads go to the players in order, and one left over to the desk. A lone
/// hero whose pad is lost takes the next that is plugged in.
fn give_spares(
    (choices, twins): (Res<Choices>, Res<Twins>),
    pads: Query<(Entity, Ref<Gamepad>)>,
    mut players: Holders,
) {
    let orphans = players.iter().filter(|(_, devices)| devices.claim.is_some()).count();
    let is_chosen = |pad: Entity| {
        let mut joining = choices.sitters.iter().enumerate();
        joining.any(|(index, sitter)| {
            sitter.device == Some(Device::Pad(pad.to_bits()))
                && players.iter().all(|(player, _)| player.index != index)
        })
    };
    let is_spare = |(pad, state): &(Entity, Ref<Gamepad>)| {
        let is_offered =
            if orphans == 0 { !is_chosen(*pad) } else { orphans == 1 && state.is_added() };
        is_offered && is_free(*pad, &players) && !twins.is_double(*pad)
    };
    let mut spares: Vec<Entity> = pads.iter().filter(is_spare).map(|(pad, _)| pad).collect();
    spares.sort_by_key(|pad| pad.index_u32());
    let waits = |(player, devices): &(Ref<Player>, Mut<Devices>)| {
        devices.pad.is_none() && choices.sitters[player.index].device != Some(Device::Desk)
    };
    let mut waiting: Vec<_> = players.iter_mut().filter(waits).collect();
    waiting.sort_by_key(|(player, it)| (it.claim.is_none(), it.desk, player.index));
    for ((_, mut devices), pad) in waiting.into_iter().zip(spares) {
        (devices.pad, devices.claim) = (Some(pad), None);
    }
}

fn is_free(pad: Entity, players: &Holders) -> bool {
    players.iter().all(|(_, devices)| devices.pad != Some(pad))
}
