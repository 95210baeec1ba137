//! Sets Bevy up to draw in a window, or into a picture where there is no display.

use std::{
    panic::{self, AssertUnwindSafe},
    time::Duration,
};

use anyhow::anyhow;
use bevy::{
    app::{PluginGroupBuilder, ScheduleRunnerPlugin},
    audio::AudioPlugin,
    camera::RenderTarget,
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    log::{Level, LogPlugin},
    prelude::*,
    render::{RenderPlugin, render_resource::TextureFormat},
    ui::IsDefaultUiCamera,
    window::{ExitCondition, WindowResolution},
    winit::WinitPlugin,
};

use gloam_screens::palette::INK;

use crate::space::linear;

/// Where the game is drawn.
#[derive(Clone, Copy)]
pub struct Screen {
    pub size: UVec2,
    pub offscreen: bool,
}

impl Plugin for Screen {
    fn build(&self, app: &mut App) {
        let target = if self.offscreen {
            let picture = Image::new_target_texture(
                self.size.x,
                self.size.y,
                TextureFormat::Rgba8UnormSrgb,
                None,
            );
            app.world_mut().resource_mut::<Assets<Image>>().add(picture).into()
        } else {
            RenderTarget::default()
        };
        // This camera draws only the interface. The panes are nodes within it.
        app.insert_resource(ClearColor(LinearRgba::from_vec3(linear(INK)).into()))
            .world_mut()
            .spawn((
                (Camera2d, IsDefaultUiCamera, target),
                (Msaa::Off, UiAntiAlias::Off, Tonemapping::None, DebandDither::Disabled),
            ));
        if !self.offscreen {
            app.add_plugins(super::display::plugin);
        }
    }
}

impl Screen {
    /// Adds Bevy's own plugins, which connect to the display and the graphics card.
    pub(super) fn start_engine(self, app: &mut App) -> anyhow::Result<()> {
        // Bevy reports a missing display or driver only by panicking.
        let usual_hook = panic::take_hook();
        panic::set_hook(Box::new(|_| {}));
        let started = panic::catch_unwind(AssertUnwindSafe(|| _ = app.add_plugins(self.engine())));
        panic::set_hook(usual_hook);
        started.map_err(|cause| {
            let cause = cause.downcast_ref::<String>().map(String::as_str).or(cause.downcast_ref::<&str>().copied());
            match cause.unwrap_or_default() {
                cause if cause.contains("event loop") => anyhow!("there is no display to open a window on; --offscreen needs none"),
                cause if cause.contains("GPU") => anyhow!("found no graphics driver; without a graphics card, install software Vulkan (mesa-vulkan-drivers)"),
                cause => anyhow!("cannot open a window: {}", cause.lines().next().unwrap_or_default()),
            }
        })
    }

    /// Bevy's own plugins, set up for this screen.
    pub fn engine(self) -> PluginGroupBuilder {
        // There are few shaders. Waiting for them means that no frame is drawn with parts missing.
        let render = RenderPlugin { synchronous_pipeline_compilation: true, ..default() };
        // `RUST_LOG` asks for more.
        let log = LogPlugin { level: Level::ERROR, ..default() };
        let plugins = DefaultPlugins.set(render).set(log);
        // Drawing each frame while the next is prepared would put the view a frame behind the mouse.
        #[cfg(not(target_family = "wasm"))]
        let plugins =
            plugins.disable::<bevy::render::pipelined_rendering::PipelinedRenderingPlugin>();
        if self.offscreen {
            let window = WindowPlugin {
                primary_window: None,
                exit_condition: ExitCondition::DontExit,
                ..default()
            };
            plugins
                .set(window)
                .disable::<WinitPlugin>()
                .disable::<AudioPlugin>()
                .add(ScheduleRunnerPlugin::run_loop(Duration::ZERO))
        } else {
            let resolution = WindowResolution::new(self.size.x, self.size.y);
            let window = Window {
                title: "Gloam".into(),
                name: Some("gloam".into()),
                resolution,
                canvas: Some("#gloam".into()),
                fit_canvas_to_parent: true,
                ..default()
            };
            plugins.set(WindowPlugin { primary_window: Some(window), ..default() })
        }
    }
}
