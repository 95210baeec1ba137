//! The page that lies over every pane: toasts, the frame rate, the net graph and a sync test's fault.

mod net_graph;

use bevy::{prelude::*, ui::IsDefaultUiCamera};
use gloam_screens::{Canvas, Overlay, Page, Readouts};

use self::net_graph::NetGraph;
use crate::{
    Step, developer::HudHidden, preferences::Preferences, screens::Easel, session::Session,
};

pub fn plugin(app: &mut App) {
    app.add_message::<Toast>()
        .add_plugins(net_graph::plugin)
        .add_systems(Startup, spawn)
        .add_systems(Update, write.in_set(Step::Draw));
}

/// It is above the menus.
const DEPTH: i32 = 100;

/// Something to tell everyone at this screen.
#[derive(Message, Clone)]
pub struct Toast(pub gloam_screens::Toast);

impl Toast {
    /// Words alone.
    pub fn remark(words: &str) -> Self {
        Self::headed("", words)
    }

    pub fn headed(heading: &str, words: &str) -> Self {
        Self(gloam_screens::Toast { medal: None, heading: heading.into(), words: words.into() })
    }
}

#[derive(Component, Default)]
#[require(Easel)]
struct OverlayPage(Overlay);

fn spawn(mut commands: Commands) {
    commands.spawn((OverlayPage::default(), GlobalZIndex(DEPTH)));
}

fn write(
    screen: Single<&Camera, With<IsDefaultUiCamera>>,
    page: Single<(&mut OverlayPage, &mut Easel)>,
    (preferences, hidden, graph): (Res<Preferences>, Res<HudHidden>, Res<NetGraph>),
    (session, time): (Option<Res<Session>>, Res<Time<Real>>),
    mut toasts: MessageReader<Toast>,
) {
    let (overlay, mut easel) = page.into_inner();
    let OverlayPage(overlay) = overlay.into_inner();
    toasts.read().for_each(|Toast(toast)| overlay.toast(toast.clone()));
    overlay.pass(time.delta_secs());

    let size = screen.physical_target_size().unwrap_or_default();
    let canvas = Canvas::of_hud_at(size.x, size.y, preferences.ui_scale);
    let graph = session.as_deref().filter(|_| graph.is_open).map(net_graph::read);
    let readouts = Readouts {
        frame_rate: preferences.show_frame_rate,
        reduced_motion: preferences.reduced_motion,
        net_graph: graph.as_ref().map(|(machines, traces)| (machines.as_str(), traces.as_slice())),
        fault: session.as_deref().and_then(Session::fault),
    };
    easel.show(if hidden.0 { Page::default() } else { overlay.page(canvas, readouts) }, canvas);
}
