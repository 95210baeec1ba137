//! Shows what a sync test found, over the frame on which it stopped.

use bevy::prelude::*;

use super::plate;
use crate::{
    Step,
    session::Session,
    ui::{
        Zoom, palette,
        widgets::{column, pin, text},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show.run_if(not(any_with_component::<FaultPanel>)).in_set(Step::Draw));
}

/// The whole account is printed on leaving.
const MOST_LINES: usize = 14;

#[derive(Component)]
struct FaultPanel;

fn show(mut commands: Commands, session: If<Res<Session>>) {
    let Some(fault) = session.fault() else { return };
    let lines: Vec<&str> = fault.lines().take(MOST_LINES).collect();
    let top = UiRect { bottom: Val::Auto, ..px(12).all() };
    commands.spawn((
        FaultPanel,
        plate(pin(
            top,
            Node {
                max_height: percent(45),
                overflow: Overflow::clip(),
                ..column(AlignItems::Stretch, 4.0)
            },
        )),
        children![
            text("The sync test has stopped the match", Zoom::BODY, palette::ALARM),
            (
                text(lines.join("\n"), Zoom::SMALL, palette::PLAIN),
                TextLayout::linebreak(LineBreak::WordOrCharacter)
            ),
        ],
    ));
}
