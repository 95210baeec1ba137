//! Puts the fingers that land on a hero's pane on its sticks, buttons and cards.

use bevy::prelude::*;
use gloam_screens::{Landing, Point};

use super::page::{Huds, Reader};
use crate::{
    Step,
    controls::{InMenu, Thumbs, is_tap},
    screens::Answers,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow.after(Step::Devices).before(Step::Intents));
}

type Owner<'a> = (Entity, Reader<'a>, Has<InMenu>);

fn follow(
    (huds, touches): (Huds, Res<Touches>),
    mut players: ParamSet<(Query<Owner>, Query<&mut Thumbs>)>,
    mut answers: Answers,
) -> Result {
    let readers = players.p0();
    let owner = readers.iter().find(|(_, ((.., devices), ..), _)| devices.desk);
    let Some((entity, reader @ (viewpoint @ (player, pane, _), .., (.., old)), is_in_menu)) = owner
    else {
        return Ok(());
    };
    let (view, mut thumbs) = (huds.views.of_hud(viewpoint), (**old).clone());
    let on_canvas = |in_window| pane.locate(in_window) / view.canvas.zoom as f32;
    for touch in touches.iter_just_pressed() {
        let at = on_canvas(touch.start_position());
        thumbs.land(touch.id(), huds.read(reader, &view, |hud| hud.landing(&view, at)));
    }
    for touch in touches.iter().chain(touches.iter_just_released()) {
        thumbs.slide(touch.id(), on_canvas(touch.position()));
    }
    touches.iter_just_canceled().for_each(|touch| _ = thumbs.lift(touch.id()));
    for touch in touches.iter_just_released() {
        let is_loose = thumbs.lift(touch.id()).is_some_and(|it| !Landing::is_press(it));
        if is_loose && is_tap(touch) && !is_in_menu {
            let [x, y] = on_canvas(touch.position()).as_ivec2().into();
            answers.carry_out(
                player,
                huds.read(reader, &view, |hud| hud.click(&view, Point { x, y })),
            );
        }
    }
    **players.p1().get_mut(entity)? = if is_in_menu { default() } else { thumbs };
    Ok(())
}
