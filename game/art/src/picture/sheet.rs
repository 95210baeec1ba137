//! Sheets of a few looks or of one theme, to work on them by.

use gloam_sim::{Content, Wear};

use super::page::{Plate, page};
use super::render::Camera;
use super::tile::TILE_PX;
use super::{Picture, grid};
use crate::dice::Dice;
use crate::{Clip, Model, Pose, Recipes, Surface, Theme};

const CELL_PX: i32 = 176;
const STILL_PX: i32 = 146;
const ICON_PX: i32 = 48;

/// The most telling moment of each clip.
const MOMENTS: [(Clip, f32); 15] = [
    (Clip::Walk, 0.25),
    (Clip::WindUp, 1.0),
    (Clip::Strike, 0.22),
    (Clip::FinisherWindUp, 1.0),
    (Clip::Finisher, 0.22),
    (Clip::Hit, 0.2),
    (Clip::Death, 1.0),
    (Clip::Block, 1.0),
    (Clip::Roll, 0.4),
    (Clip::Jump, 1.0),
    (Clip::Downed, 0.5),
    (Clip::Drink, 0.55),
    (Clip::Reload, 0.5),
    (Clip::Cast, 0.35),
    (Clip::Open, 1.0),
];

type Row = Vec<(String, Picture)>;

impl Recipes {
    /// Draws the looks whose names start with any of `prefixes`: in every pose if they are few,
    /// and otherwise once each. It is `None` if there is no such look.
    pub fn look_sheet(&self, prefixes: &[&str]) -> Option<Picture> {
        const FEW: usize = 12;
        let names: Vec<_> = prefixes.iter().flat_map(|prefix| self.names(prefix)).collect();
        let posed = |name: &&str| Some(Plate::new(*name, self.posed(name, &self.named(name)?)));
        match names.len() {
            0 => None,
            1..=FEW => Some(page(&names.iter().filter_map(posed).collect::<Vec<_>>())),
            _ => Some(page(&self.line_up(prefixes))),
        }
    }

    /// Draws one theme's light, tiles, furniture and fixtures in each wear state.
    pub fn theme_sheet(&self, content: &Content, kind: gloam_sim::Theme) -> Picture {
        let plates = |&wear| {
            let theme = self.theme(kind, wear);
            let mut surfaces = tiles(theme);
            surfaces.cells.push(("light".to_owned(), self.vista(theme)));
            let furnishings = self.furnishings(content, theme).map(|shelf| {
                Plate::new(
                    shelf.name,
                    shelf.things.iter().flat_map(|(id, it)| shut_and_open(id, it)),
                )
            });
            [surfaces].into_iter().chain(furnishings)
        };
        page(&Wear::ALL.iter().flat_map(plates).collect::<Vec<_>>())
    }

    fn names(&self, prefix: &str) -> Vec<&str> {
        let is_wanted = |name: &&str| name.starts_with(prefix) && !name.starts_with("kit/");
        self.looks.keys().map(String::as_str).filter(is_wanted).collect()
    }

    fn line_up(&self, prefixes: &[&str]) -> Vec<Plate> {
        let cell = |name: &str| {
            let (kind, id) = name.split_once('/')?;
            let picture = match kind {
                "item" | "guise" | "skill" | "amplifier" | "status" | "tier" | "slot" => {
                    self.icon_of(kind, &self.look(kind, id, ""), ICON_PX).zoomed(2)
                }
                _ => Camera::snapshot(&self.named(name)?, [14.0, -28.0, 0.0], STILL_PX, 4),
            };
            Some((id.to_owned(), picture))
        };
        let plate =
            |prefix: &&str| Plate::new(*prefix, self.names(prefix).into_iter().filter_map(cell));
        prefixes.iter().map(plate).collect()
    }

    /// A weapon is shown in the hands that would hold it.
    fn posed(&self, name: &str, model: &Model) -> Row {
        match self.looks.get(name).and_then(|look| Some((look, look.grip.as_ref()?))) {
            Some((weapon, grip)) => {
                let gear = vec![weapon.clone()];
                let hands = self.build(&self.look("held", grip, ""), &gear, None);
                let hero = self.dressed("*", gear, 0);
                let wielded = [(Clip::Idle, 0.0), (Clip::WindUp, 1.0), (Clip::Strike, 0.2)].map(
                    |(clip, at)| (String::new(), framed(&hero, &hero.sample(clip, at), -50.0)),
                );
                held_poses(&hands).into_iter().chain(wielded).collect()
            }
            None => poses(model),
        }
    }
}

fn shut_and_open(id: &str, model: &Model) -> Row {
    let shot = |progress| still(model, Clip::Open, progress, STILL_PX);
    let open = model.has_clip(Clip::Open).then(|| (Clip::Open.name().to_owned(), shot(1.0)));
    [(id.to_owned(), shot(0.0))].into_iter().chain(open).collect()
}

fn moments(model: &Model) -> impl Iterator<Item = (&str, Pose)> {
    let shown = MOMENTS.into_iter().filter(|(clip, _)| model.has_clip(*clip));
    shown.map(|(clip, progress)| (clip.name(), model.sample(clip, progress)))
}

fn poses(model: &Model) -> Row {
    let (idle, warning) = (model.sample(Clip::Idle, 0.0), model.sample(Clip::WindUp, 1.0));
    let views = [("front", &idle, 0.0), ("idle", &idle, -35.0), ("back", &idle, 150.0)];
    let views = views.into_iter().chain([("as its target sees it", &warning, 0.0)]);
    let views = views.map(|(name, pose, yaw)| (name, framed(model, pose, yaw)));
    let moving = moments(model).map(|(name, pose)| (name, framed(model, &pose, 50.0)));
    views.chain(moving).map(|(name, picture)| (name.to_owned(), picture)).collect()
}

fn held_poses(model: &Model) -> Row {
    let shot = |(name, pose): (&str, Pose)| {
        (name.to_owned(), Camera::FIRST_PERSON.shoot(model, &pose, 220, 140))
    };
    let poses = [("idle", model.sample(Clip::Idle, 0.0))].into_iter();
    poses.chain(moments(model).filter(|(name, _)| *name != Clip::Walk.name())).map(shot).collect()
}

/// Something that does not fight, seen from above one corner.
pub(super) fn still(model: &Model, clip: Clip, progress: f32, side_px: i32) -> Picture {
    let pose = model.sample(clip, progress);
    let (low, high) = model.bounds(&pose);
    let camera = Camera::above((low + high) / 2.0, (high - low).length() * 1.02, [22.0, 28.0]);
    camera.shoot(model, &pose, side_px, side_px)
}

fn framed(model: &Model, pose: &Pose, yaw_degrees: f32) -> Picture {
    let (low, high) = model.bounds(pose);
    let camera = Camera::facing((low + high) / 2.0, (high - low).max_element() * 1.25, yaw_degrees);
    camera.shoot(model, pose, CELL_PX, CELL_PX)
}

/// A patch of each surface, with variants mixed as they are in a level.
pub(super) fn tiles(theme: &Theme) -> Plate {
    let mut dice = Dice::named(&theme.id);
    let mut patch = |&surface: &Surface| {
        let count = theme.variants(surface) as i32;
        let across = (count / 3).max(2);
        let mut picture = Picture::clear(across * TILE_PX, 3 * TILE_PX);
        for (column, row) in grid(across, 3) {
            let tile = theme.tile(surface, theme.pick(surface, dice.roll(0, i32::MAX) as u32));
            picture.paste(&tile, column * TILE_PX, row * TILE_PX, 1);
        }
        (surface.name(), picture.zoomed(2))
    };
    Plate::new(
        format!("Tiles: {}, {}", theme.id, theme.wear.id()),
        Surface::ALL.iter().map(&mut patch),
    )
}
