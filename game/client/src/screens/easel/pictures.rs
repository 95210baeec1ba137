//! The pictures that pages are printed from, each made when it is first wanted.

use bevy::{
    image::ImageSampler,
    platform::collections::HashMap,
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};
use gloam_art::{FONT_EM_PX, Icon, Rgb, Sprite, achievement_path, lettering};
use gloam_screens::Source;

use crate::{
    Step,
    library::{self, Library},
    screens::chart,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pictures>().add_systems(Update, receive.in_set(Step::Draw));
}

/// The type case holds this many letters across and down, each in a cell of its own.
const CELLS: u32 = 16;
const CELL_PX: u32 = 16;
const CASE_PX: u32 = CELLS * CELL_PX;

/// Every picture so far.
#[derive(Resource)]
pub struct Pictures {
    library: Library,
    /// Letters and plain white share a picture, so that most of a page is one run of quads.
    type_case: Handle<Image>,
    glyphs: HashMap<char, Rect>,
    sprites: Vec<Handle<Image>>,
    achievements: HashMap<String, Option<Handle<Image>>>,
    /// An icon is a photograph of a model, and a pack full of them would hold up a frame.
    developing: HashMap<(Icon, u32), Task<Image>>,
    icons: HashMap<(Icon, u32), Handle<Image>>,
}

impl FromWorld for Pictures {
    fn from_world(world: &mut World) -> Self {
        let library = world.resource::<Library>().clone();
        let mut images = world.resource_mut::<Assets<Image>>();
        let mut pixels = vec![[0; 4]; CASE_PX.pow(2) as usize];
        pixels[CASE_PX.pow(2) as usize - 1] = [u8::MAX; 4];
        let case = library::picture_of(UVec2::splat(CASE_PX), pixels);
        Self {
            library,
            type_case: images.add(Image { sampler: ImageSampler::nearest(), ..case }),
            glyphs: default(),
            sprites: Sprite::ALL
                .iter()
                .map(|it| images.add(library::image(it.picture())))
                .collect(),
            achievements: default(),
            developing: default(),
            icons: default(),
        }
    }
}

impl Pictures {
    /// Whether some icon that a page wants is not there yet.
    pub fn is_busy(&self) -> bool {
        !self.developing.is_empty()
    }

    /// The picture for a stamp of some size, if it is ready.
    pub(super) fn of(
        &mut self,
        source: Source,
        size_px: Vec2,
        images: &mut Assets<Image>,
    ) -> Option<AssetId<Image>> {
        match source {
            Source::Solid | Source::Glyph(_) => Some(self.type_case.id()),
            Source::Sprite(sprite, _) => Some(self.sprites[sprite as usize].id()),
            Source::Icon(icon) => self.icon(icon, size_px.min_element() as u32),
            Source::Achievement(id, is_unlocked) => {
                let load = |path: &String| Some(images.add(library::decode(library::file(path)?)));
                let known = self.achievements.entry(achievement_path(id, is_unlocked));
                known.or_insert_with_key(load).as_ref().map(Handle::id)
            }
            Source::Chart => Some(chart::PICTURE.id()),
            Source::Hero(..) | Source::Map(..) => None,
        }
    }

    /// A white part of the type case. Its last pixel is white, and is repeated beyond its edges.
    pub(super) fn solid(&self, size: Vec2) -> Rect {
        let corner = Vec2::splat(CASE_PX as f32);
        Rect::from_corners(corner, corner + size)
    }

    /// Where a letter is in the type case.
    pub(super) fn glyph(&mut self, letter: char, images: &mut Assets<Image>) -> Rect {
        let cell = self.glyphs.len() as u32;
        *self.glyphs.entry(letter).or_insert_with(|| {
            let drawn = library::image(lettering(&letter.to_string(), Rgb::WHITE));
            let corner = uvec2(cell % CELLS, cell / CELLS) * CELL_PX;
            if let Some(mut case) = images.get_mut(&self.type_case) {
                for (x, y) in
                    (0..drawn.width()).flat_map(|x| (0..FONT_EM_PX).map(move |y| (x, y.into())))
                {
                    let colour = drawn.get_color_at(x, y).unwrap_or_default();
                    _ = case.set_color_at(corner.x + x, corner.y + y, colour);
                }
            }
            URect::from_corners(corner, corner + drawn.size()).as_rect()
        })
    }

    fn icon(&mut self, icon: Icon, side_px: u32) -> Option<AssetId<Image>> {
        let key @ (_, side_px) = (icon, side_px.clamp(16, 256));
        if let Some(ready) = self.icons.get(&key) {
            return Some(ready.id());
        }
        self.developing.entry(key).or_insert_with(|| {
            let Library { content, recipes, .. } = self.library.clone();
            let draw = async move { library::image(recipes.icon(&content, icon, side_px)) };
            AsyncComputeTaskPool::get().spawn(draw)
        });
        None
    }
}

fn receive(pictures: ResMut<Pictures>, mut images: ResMut<Assets<Image>>) {
    let Pictures { developing, icons, .. } = pictures.into_inner();
    developing.retain(|key, task| {
        check_ready(task).map(|image| icons.insert(*key, images.add(image))).is_none()
    });
}
