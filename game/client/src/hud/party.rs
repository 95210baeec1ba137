//! A small frame for each friend.

use bevy::prelude::*;
use gloam_sim::Seat;

use super::{
    MARGIN,
    binding::{caption, meter, when},
};
use crate::ui::{
    Zoom, palette,
    widgets::{column, pin, row, text},
};

pub(super) fn spawn(hud: &mut ChildSpawnerCommands, own_seat: Seat) {
    let corner = UiRect { left: MARGIN, top: MARGIN, ..UiRect::AUTO };
    hud.spawn(pin(corner, column(AlignItems::Start, 1.0))).with_children(|list| {
        for seat in Seat::all().filter(|&seat| seat != own_seat) {
            list.spawn(frame(seat));
        }
    });
}

fn frame(seat: Seat) -> impl Bundle {
    let color = palette::seat(seat);
    (
        row(4.0),
        when(move |viewer| viewer.sight.current.hero(seat).is_playing()),
        children![
            meter(vec2(70.0, 10.0), color, move |viewer| viewer
                .health_of(viewer.sight.current.hero(seat))),
            caption(Zoom::BODY, color, move |viewer| viewer.sight.names.of(seat).into()),
            (
                text("Down!", Zoom::BODY, palette::ALARM),
                when(move |viewer| viewer.sight.current.hero(seat).is_downed())
            ),
        ],
    )
}
