//! Achievements' icons, and the toast for each one that is earned.

use bevy::{platform::collections::HashMap, prelude::*};
use gloam_art::{Effect, achievement_path};

use super::Social;
use crate::{Step, library, overlays::Toast, sound::Chime};

pub(super) fn plugin(app: &mut App) {
    let standings = app.world().resource::<Social>().achievements.list();
    let mut images = app.world_mut().resource_mut::<Assets<Image>>();
    let mut icons = HashMap::new();
    for id in standings.into_iter().map(|standing| standing.row.id) {
        let icon = |is_unlocked| images.add(library::picture(&achievement_path(&id, is_unlocked)));
        let both = [false, true].map(icon);
        icons.insert(id, both);
    }
    app.insert_resource(Medals(icons)).add_systems(Update, celebrate.in_set(Step::React));
}

/// Every achievement's two icons.
#[derive(Resource)]
pub struct Medals(HashMap<String, [Handle<Image>; 2]>);

impl Medals {
    pub fn icon(&self, id: &str, is_unlocked: bool) -> Handle<Image> {
        self.0[id][usize::from(is_unlocked)].clone()
    }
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
