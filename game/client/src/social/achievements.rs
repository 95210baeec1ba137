//! The toast for each achievement that is earned.

use bevy::prelude::*;
use gloam_art::Effect;

use super::Social;
use crate::{Step, overlays::Toast, sound::Chime};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, celebrate.in_set(Step::React));
}

fn celebrate(
    social: Res<Social>,
    mut toasts: MessageWriter<Toast>,
    mut chimes: MessageWriter<Chime>,
) {
    for row in social.achievements.take_unlocked() {
        info!("achievement: {}", row.id);
        let (medal, heading, words) = (Some(row.id), row.name, row.description);
        toasts.write(Toast(gloam_screens::Toast { medal, heading, words }));
        chimes.write(Chime(Effect::Achievement));
    }
    toasts.write_batch(social.achievements.take_trouble().as_deref().map(Toast::remark));
}
