//! Saves the last frame as a picture, and then ends the program.

use std::path::{Path, PathBuf};

use anyhow::ensure;
use bevy::{
    camera::RenderTarget,
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
    ui::IsDefaultUiCamera,
};

use super::Outcome;
use crate::{
    Step,
    library::write_png,
    screens::Pictures,
    session::{Floor, Session},
    world::Shown,
};

/// The file to write.
#[derive(Resource, Clone)]
pub(super) struct SaveScreenshot(PathBuf);

impl SaveScreenshot {
    /// Checks the path first, so that a long run is not wasted.
    pub fn to(path: &Path) -> anyhow::Result<Self> {
        let is_png =
            path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png"));
        ensure!(is_png, "--screenshot writes a PNG, so {} should end in .png", path.display());
        let folder =
            path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
        ensure!(
            folder.is_dir(),
            "cannot write {}: there is no folder {}",
            path.display(),
            folder.display()
        );
        Ok(Self(path.into()))
    }
}

impl Plugin for SaveScreenshot {
    fn build(&self, app: &mut App) {
        app.insert_resource(self.clone()).add_systems(Update, capture.before(Step::Observe));
    }
}

/// The floor has faded in by then.
const FADED_IN_SECS: f32 = 0.8;
/// Text and new pictures take this long to reach the screen.
const SETTLING_FRAMES: u8 = 3;

/// With no match to wait for, it pictures the title screen or the replay.
fn capture(
    mut commands: Commands,
    mut session: Option<ResMut<Session>>,
    (floor, shown, time): (Res<Floor>, Res<Shown>, Res<Time>),
    (mut clock, pictures): (ResMut<Time<Virtual>>, Res<Pictures>),
    screen: Single<&RenderTarget, With<IsDefaultUiCamera>>,
    mut frames_still: Local<u8>,
) {
    session.iter_mut().for_each(|session| session.linger());
    let is_last_frame = session.is_none_or(|session| session.report.is_some());
    if is_last_frame
        && shown.age_secs(&floor, &time).is_some_and(|age_secs| age_secs > FADED_IN_SECS)
    {
        clock.pause();
        *frames_still = frames_still.saturating_add((!pictures.is_busy()).into());
        if *frames_still == SETTLING_FRAMES && !pictures.is_busy() {
            commands.spawn(Screenshot(screen.clone())).observe(save);
        }
    }
}

fn save(
    captured: On<ScreenshotCaptured>,
    file: Res<SaveScreenshot>,
    outcome: Res<Outcome>,
    mut exit: MessageWriter<AppExit>,
) {
    if let Err(error) = write_png(captured.image.clone(), &file.0) {
        outcome.refuse(format!("cannot write {}: {error}", file.0.display()));
    }
    exit.write(AppExit::Success);
}
