//! Shakes each player's pad with the blows that their own hero takes and deals.

use std::time::Duration;

use bevy::{
    input::gamepad::{GamepadRumbleIntensity, GamepadRumbleRequest},
    prelude::*,
};
use gloam_sim::{Event, EventKind, HitTier, Mode, Who};

use crate::{
    Step,
    controls::{Controls, Devices, Gear},
    session::{Part, Played, Player, Sight},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, rumble.in_set(Step::React));
}

/// Only the strongest of a frame is felt, or a crowd's blows would add up to one long buzz.
fn rumble(
    mut played: MessageReader<Played>,
    sight: If<Res<Sight>>,
    players: Query<(&Player, &Devices, &Controls)>,
    mut requests: MessageWriter<GamepadRumbleRequest>,
) {
    let events: Vec<&Event> = played.read().map(|Played(event)| event).collect();
    for (player, devices, controls) in players.iter().filter(|(it, ..)| it.part == Part::Steers) {
        let jolts = events.iter().filter_map(|it| felt(it, Who::Hero(player.seat), sight.mode()));
        let pad = devices.pad.filter(|_| devices.gear() == Gear::Pad && controls.rumble.0 > 0);
        let Some((gamepad, (percent, tier))) = pad.zip(jolts.max()) else { continue };
        let (row, share) = (tier.row(), f32::from(percent) / 100.0 * controls.rumble.share());
        let [strong_motor, weak_motor] = [row.strong_rumble_percent, row.weak_rumble_percent]
            .map(|it| f32::from(it) / 100.0 * share);
        let intensity = GamepadRumbleIntensity { strong_motor, weak_motor };
        let duration = Duration::from_millis(row.rumble_ms.into());
        requests.write(GamepadRumbleRequest::Stop { gamepad });
        requests.write(GamepadRumbleRequest::Add { gamepad, duration, intensity });
    }
}

/// How much of which tier's rumble an event gives a hero, in percent.
fn felt(event: &Event, hero: Who, mode: Mode) -> Option<(u8, HitTier)> {
    use EventKind::*;
    Some(match (event.kind, event.who == hero) {
        (Down, true) | (BossFall | CoreFall, _) => (100, HitTier::Heavy),
        (Hit, true) => (if mode == Mode::Siege { 40 } else { 100 }, event.tier),
        (Block | Parry, true) => (60, event.tier),
        (Kick | Launch, true) => (60, HitTier::Medium),
        // In a Siege the weapons never rest.
        (Hit, false) if event.by == hero && mode != Mode::Siege => (50, event.tier),
        (Strike | Cast, true) => (40, HitTier::Light),
        _ => return None,
    })
}
