//! The picture of the battlefield and its horde, which every pane's minimap shares.

use bevy::{asset::uuid_handle, prelude::*};
use gloam_screens::Chart;
use gloam_sim::Mode;

use crate::{
    Step,
    library::picture_of,
    session::{Floor, Sight},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, redraw.in_set(Step::Look));
}

pub(super) const PICTURE: Handle<Image> = uuid_handle!("5c1d0a52-7be0-4c5e-9a34-2f6f0c8d1b01");

/// Nothing crosses a pixel of it in less.
const FRESH_SECS: f32 = 0.1;

fn redraw(
    (sight, floor, time): (If<Res<Sight>>, Res<Floor>, Res<Time>),
    mut drawn: Local<Option<(Chart, f32)>>,
    mut images: ResMut<Assets<Image>>,
) -> Result {
    drawn.take_if(|_| floor.is_changed());
    if sight.mode() == Mode::Descent {
        return Ok(());
    }
    let (chart, drawn_at_secs) = drawn.get_or_insert_with(|| (Chart::of(&floor.level), f32::MIN));
    if time.elapsed_secs() - *drawn_at_secs >= FRESH_SECS {
        *drawn_at_secs = time.elapsed_secs();
        let picture = picture_of(uvec2(chart.width, chart.height), chart.pixels(&sight.current));
        images.insert(&PICTURE, picture)?;
    }
    Ok(())
}
