//! Saves what is on the screen among the player's files.

use std::{fs, path::PathBuf};

use bevy::{
    camera::RenderTarget,
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured, save_to_disk},
    tasks::{IoTaskPool, Task, futures::check_ready},
    ui::IsDefaultUiCamera,
};
use gloam_art::Effect;
use web_time::SystemTime;

use super::Tool;
use crate::{Step, library::write_png, overlays::Toast, preferences::DataFolder, sound::Chime};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (capture, report).in_set(Step::Send));
}

/// A picture that is being written, away from the frame.
#[derive(Component)]
struct Saving(Task<anyhow::Result<PathBuf>>);

fn capture(
    mut commands: Commands,
    mut tools: MessageReader<Tool>,
    screen: Single<&RenderTarget, With<IsDefaultUiCamera>>,
) {
    if Tool::Screenshot.is_among(&mut tools) {
        commands.write_message(Chime(Effect::Shutter));
        let mut screenshot = commands.spawn(Screenshot(screen.clone()));
        match cfg!(not(target_family = "wasm")) {
            true => screenshot.observe(save),
            // In a browser, this offers it as a download.
            false => screenshot.observe(save_to_disk("gloam.png")),
        };
    }
}

fn save(captured: On<ScreenshotCaptured>, mut commands: Commands, data: Res<DataFolder>) {
    let (image, folder) = (captured.image.clone(), data.0.join("screenshots"));
    let millis = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
    commands.spawn(Saving(IoTaskPool::get().spawn(async move {
        let file = folder.join(format!("gloam-{millis}.png"));
        fs::create_dir_all(&folder)?;
        write_png(image, &file).map(|()| file)
    })));
}

fn report(mut commands: Commands, mut savings: Query<(Entity, &mut Saving)>) {
    for (entity, mut saving) in &mut savings {
        let (heading, words) = match check_ready(&mut saving.0) {
            None => continue,
            Some(Ok(file)) => ("Screenshot saved", file.display().to_string()),
            Some(Err(cause)) => ("Screenshot not saved", format!("{cause:#}")),
        };
        info!("{heading}: {words}");
        commands.write_message(Toast::headed(heading, &words));
        commands.entity(entity).despawn();
    }
}
