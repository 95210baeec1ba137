//! Tells a watcher where in a replay they are, and what their buttons do.

use bevy::prelude::*;
use gloam_sim::TICKS_PER_SECOND;
use rollback::Frame;

use super::plate;
use crate::{
    Step,
    controls::{Action, Bindings, Devices, Gear, Roaming},
    panes::Tripod,
    session::{Part, Player, Replay},
    ui::{
        Zoom, palette,
        widgets::{column, gauge, pin, text},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (spawn.run_if(not(resource_exists::<Tripod>)), refresh).chain().in_set(Step::Draw),
    );
}

#[derive(Component)]
struct Words;

#[derive(Component)]
struct Progress;

fn spawn(
    mut commands: Commands,
    player: Single<(Entity, &Player), Added<Player>>,
    replay: Option<Res<Replay>>,
) {
    let (pane, player) = *player;
    if player.part == Part::Watches {
        let corner = UiRect { right: px(8), bottom: px(8), ..UiRect::AUTO };
        let mut panel =
            commands.spawn((plate(pin(corner, column(AlignItems::Start, 4.0))), ChildOf(pane)));
        panel.with_child((Words, text("", Zoom::BODY, palette::PLAIN)));
        if replay.is_some() {
            panel.with_child(gauge(vec2(300.0, 9.0), palette::GOLD, Progress));
        }
    }
}

fn refresh(
    mut words: Single<&mut Text, With<Words>>,
    mut progress: Query<&mut Node, With<Progress>>,
    player: Single<(&Devices, &Bindings, Has<Roaming>)>,
    replay: Option<Res<Replay>>,
) {
    let (devices, bindings, is_roaming) = *player;
    let [next, free, pause, slower, faster] =
        [Action::Attack, Action::Use, Action::Jump, Action::Drink, Action::Roll]
            .map(|action| bindings.name(action, devices.gear()));
    let mut lines = vec![format!(
        "[{next}] next hero  [{free}] {}",
        if is_roaming { "follow" } else { "free camera" }
    )];
    if let Some(replay) = replay {
        let (first, last) = replay.span().into_inner();
        let pace = if replay.is_paused { "paused".into() } else { format!("x{}", replay.speed) };
        let seek = match devices.gear() {
            Gear::Pad => "Stick".into(),
            Gear::Desk => [Action::Left, Action::Right]
                .map(|action| bindings.name(action, Gear::Desk))
                .join("/"),
        };
        lines.push(format!("[{pause}] pause  [{slower}/{faster}] speed  [{seek}] seek"));
        lines.push(format!(
            "{} of {}  frame {}  {pace}",
            clock(replay.frame()),
            clock(last),
            replay.frame()
        ));
        let share = replay.frame().saturating_sub(first) as f32 / (last - first).max(1) as f32;
        progress.iter_mut().for_each(|mut bar| bar.width = percent(share * 100.0));
    }
    words.set_if_neq(Text(lines.join("\n")));
}

fn clock(frame: Frame) -> String {
    let seconds = frame / Frame::from(TICKS_PER_SECOND);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
