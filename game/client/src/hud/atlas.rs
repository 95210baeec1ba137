//! A picture of each storey that somebody is looking at, which all the panes share.

use bevy::{platform::collections::HashMap, prelude::*};
use gloam_screens::{Automap, Knowledge, Look};
use gloam_sim::Mode;

use crate::{
    Step,
    library::picture_of,
    screens::Easel,
    session::{Floor, Sight, in_mode},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Atlas>()
        .add_systems(Update, redraw.run_if(in_mode(Mode::Descent)).in_set(Step::Draw));
}

/// A running hero uncovers something on most ticks, which is more often than anyone could tell.
const FRESH_SECS: f32 = 0.12;

/// The sheets of this floor's map, by storey.
#[derive(Resource, Default)]
pub struct Atlas(HashMap<u8, Sheet>);

/// One storey, as far as the party knows it.
struct Sheet {
    picture: Handle<Image>,
    /// Where its top left is on a map of the whole level.
    corner: IVec2,
    knowledge: Knowledge,
    checked_at_secs: f32,
}

impl Atlas {
    /// A storey's picture, and where a part of the level is in its pixels. That may reach past
    /// its edges, which are clear.
    pub fn find(&self, storey: u8, part: gloam_screens::Rect) -> Option<(Handle<Image>, Rect)> {
        let sheet = self.0.get(&storey)?;
        let corner = ivec2(part.x, part.y) - sheet.corner;
        let pixels = IRect::from_corners(corner, corner + ivec2(part.width, part.height));
        Some((sheet.picture.clone(), pixels.as_rect()))
    }
}

fn redraw(
    (sight, floor, time): (Res<Sight>, Res<Floor>, Res<Time<Real>>),
    easels: Query<&Easel>,
    mut atlas: ResMut<Atlas>,
    mut images: ResMut<Assets<Image>>,
) {
    if floor.is_changed() {
        atlas.0.clear();
    }
    let now_secs = time.elapsed_secs();
    for widget in easels.iter().flat_map(|easel| &easel.page().0.widgets) {
        let Look::Map { storey, .. } = widget.look else { continue };
        let drawn = atlas.0.get_mut(&storey);
        if drawn.as_ref().is_some_and(|sheet| now_secs - sheet.checked_at_secs < FRESH_SECS) {
            continue;
        }
        let knowledge = Knowledge::of(&floor.level, &sight.current);
        if let Some(sheet) = drawn.filter(|sheet| sheet.knowledge == knowledge) {
            sheet.checked_at_secs = now_secs;
            continue;
        }
        let Automap { bounds, pixels, .. } =
            Automap::new(&sight.setup.content, &floor.level, &knowledge, storey);
        let picture = images.add(picture_of(ivec2(bounds.width, bounds.height).as_uvec2(), pixels));
        let corner = ivec2(bounds.x, bounds.y);
        atlas.0.insert(storey, Sheet { picture, corner, knowledge, checked_at_secs: now_secs });
    }
}
