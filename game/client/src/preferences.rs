//! The player's settings: read at the start, and saved as they change.

use std::path::PathBuf;

use bevy::{prelude::*, render::renderer::RenderAdapterInfo, window::ExitSystems};
use gloam_settings::{Problem, Quality, Run, Settings, SettingsFile};

use crate::{controls::Strokes, overlays::Toast, session::sentence};

pub fn plugin(app: &mut App) {
    app.init_resource::<Preferences>()
        .add_systems(PreStartup, load)
        .add_systems(Last, save.after(ExitSystems));
}

/// The settings as they are now. Whatever they govern reads them afresh when they change.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Preferences(pub Settings);

/// Where this player's files are.
#[derive(Resource)]
pub struct DataFolder(pub PathBuf);

/// The preset that `--quality` asked for, which holds for this run only.
#[derive(Resource)]
pub struct Preset(pub Quality);

/// The file behind the [`Preferences`].
#[derive(Resource)]
pub struct Stored {
    file: SettingsFile,
    /// What in it could not be taken.
    pub problems: Vec<Problem>,
}

/// A slider that is dragged changes on every frame, and is saved once it has rested this long.
const RESTING_SECS: f32 = 0.5;

/// What `auto` means depends on the graphics card, which is known only once Bevy has started.
fn load(
    mut commands: Commands,
    (folder, preset): (Res<DataFolder>, Option<Res<Preset>>),
    (adapter, strokes): (Option<Res<RenderAdapterInfo>>, Res<Strokes>),
) {
    // Bevy does not export the type of `device_type`, so only its name can be compared.
    let has_gpu = adapter.is_some_and(|adapter| format!("{:?}", adapter.device_type) != "Cpu");
    // Only a phone or a tablet starts by touch, and its battery is better off without the card's best.
    let run = Run { has_gpu: has_gpu && !strokes.is_touch, quality: preset.map(|preset| preset.0) };
    let (file, settings, problems) = SettingsFile::open(&folder.0, run);
    problems.iter().for_each(|problem| eprintln!("{}: {problem}", file.path().display()));
    commands.insert_resource(Preferences(settings));
    commands.insert_resource(Stored { file, problems });
}

fn save(
    (preferences, mut stored): (Res<Preferences>, ResMut<Stored>),
    (time, exits): (Res<Time<Real>>, MessageReader<AppExit>),
    mut unsaved: Local<Option<(Settings, f32)>>,
    mut toasts: MessageWriter<Toast>,
) {
    let now_secs = time.elapsed_secs();
    if preferences.is_changed() && unsaved.as_ref().is_none_or(|(it, _)| *it != preferences.0) {
        *unsaved = Some((preferences.clone(), now_secs));
    }
    let is_due = |(_, since): &mut (_, f32)| now_secs - *since > RESTING_SECS || !exits.is_empty();
    if let Some(Err(cause)) = unsaved.take_if(is_due).map(|(it, _)| stored.file.save(&it)) {
        eprintln!("{cause}");
        toasts.write(Toast::remark(&sentence(&cause.to_string())));
    }
}
