//! Contact sheets: pages that show every model, pose, tile and sprite.

use gloam_sim::{Content, Wear};

use super::render::Camera;
use super::tile::TILE_PX;
use super::{Picture, Sprite, grid};
use crate::dice::Dice;
use crate::font::lettering;
use crate::{Clip, Model, Pose, Recipes, Rgb, Surface, Theme, prop};

const PAGE_WIDTH_PX: i32 = 1800;
const CELL_PX: i32 = 176;
const STILL_PX: i32 = 146;
const ICON_PX: i32 = 48;
const GAP_PX: i32 = 4;
const PAGE: Rgb = Rgb::hex(0x12111a);
const BACKDROP: Rgb = Rgb::hex(0x2b3042);
const CAPTION: Rgb = Rgb::hex(0xe6dec4);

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

/// Captioned pictures that begin on a new line of the page.
type Row = Vec<(String, Picture)>;

impl Recipes {
    /// Draws every look that is the same in every theme, once each, and then the sprites.
    pub fn contact_sheet(&self) -> Picture {
        let mut rows = self.line_up(&[
            "monster/",
            "champion/",
            "hero/",
            "person/",
            "item/",
            "guise/",
            "drop/",
            "pickup/",
        ]);
        rows.extend(self.line_up(&[
            "projectile/",
            "zone/",
            "trap/",
            "device/",
            "skill/",
            "amplifier/",
            "status/",
            "tier/",
            "slot/",
        ]));
        rows.push(interface());
        page(&rows)
    }

    /// Draws the looks whose names start with any of `prefixes`: in every pose if they are few,
    /// and otherwise once each. It is `None` if there is no such look.
    pub fn look_sheet(&self, prefixes: &[&str]) -> Option<Picture> {
        const FEW: usize = 12;
        let names: Vec<_> = prefixes.iter().flat_map(|prefix| self.names(prefix)).collect();
        let posed = |name: &&str| self.named(name).map(|model| self.posed(name, &model));
        match names.len() {
            0 => None,
            1..=FEW => Some(page(&names.iter().filter_map(posed).collect::<Vec<_>>())),
            _ => Some(page(&[self.line_up(prefixes).concat()])),
        }
    }

    /// Draws one theme's tiles, furniture and fixtures in each wear state.
    pub fn theme_sheet(&self, content: &Content, kind: gloam_sim::Theme) -> Picture {
        let themes = Wear::ALL.iter().map(|&wear| self.theme(kind, wear));
        let rows =
            |theme| [tiles(theme), self.props(content, theme), self.fixtures(content, theme)];
        page(&themes.flat_map(rows).collect::<Vec<_>>())
    }

    fn props(&self, content: &Content, theme: &Theme) -> Row {
        let furniture = content.furniture.props.iter().map(|row| &*row.id);
        let is_furniture = |id: &&str| content.furniture.props.iter().any(|row| row.id == *id);
        let dressing = theme.dressing.iter().map(|row| &*row.prop).filter(|id| !is_furniture(id));
        let ids = furniture.chain(dressing).chain([prop::TORCH, prop::BRAZIER, prop::EXIT]);
        ids.map(|id| (id.to_owned(), still(&self.prop(id, theme), Clip::Idle, 0.0))).collect()
    }

    fn fixtures(&self, content: &Content, theme: &Theme) -> Row {
        let mut row = Row::new();
        for (id, model) in content.fixtures.iter().map(|row| (&row.id, self.fixture(row, theme))) {
            row.push((id.clone(), still(&model, Clip::Open, 0.0)));
            if model.has_clip(Clip::Open) {
                row.push((Clip::Open.name().to_owned(), still(&model, Clip::Open, 1.0)));
            }
        }
        row
    }

    fn names(&self, prefix: &str) -> Vec<&str> {
        let is_wanted = |name: &&str| name.starts_with(prefix) && !name.starts_with("kit/");
        self.looks.keys().map(String::as_str).filter(is_wanted).collect()
    }

    fn line_up(&self, prefixes: &[&str]) -> Vec<Row> {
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
        prefixes
            .iter()
            .map(|prefix| self.names(prefix).into_iter().filter_map(cell).collect())
            .collect()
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
                held_poses(name, &hands).into_iter().chain(wielded).collect()
            }
            None => poses(name, model),
        }
    }
}

fn interface() -> Row {
    let sprites = Sprite::ALL.iter().map(|sprite| (sprite.name(), sprite.picture()));
    let font = ("font", lettering(&(' '..='~').collect::<String>(), CAPTION));
    sprites.chain([font]).map(|(name, picture)| (name.to_owned(), picture.zoomed(3))).collect()
}

fn moments(model: &Model) -> impl Iterator<Item = (&str, Pose)> {
    let shown = MOMENTS.into_iter().filter(|(clip, _)| model.has_clip(*clip));
    shown.map(|(clip, progress)| (clip.name(), model.sample(clip, progress)))
}

fn poses(id: &str, model: &Model) -> Row {
    let (idle, warning) = (model.sample(Clip::Idle, 0.0), model.sample(Clip::WindUp, 1.0));
    let views = [(id, &idle, 0.0), ("idle", &idle, -35.0), ("back", &idle, 150.0)];
    let views = views.into_iter().chain([("as its target sees it", &warning, 0.0)]);
    let views = views.map(|(name, pose, yaw)| (name, framed(model, pose, yaw)));
    let moving = moments(model).map(|(name, pose)| (name, framed(model, &pose, 50.0)));
    views.chain(moving).map(|(name, picture)| (name.to_owned(), picture)).collect()
}

fn held_poses(id: &str, model: &Model) -> Row {
    let shot = |(name, pose): (&str, Pose)| {
        (name.to_owned(), Camera::FIRST_PERSON.shoot(model, &pose, 220, 140))
    };
    let poses = [(id, model.sample(Clip::Idle, 0.0))].into_iter();
    poses.chain(moments(model).filter(|(name, _)| *name != Clip::Walk.name())).map(shot).collect()
}

/// Something that does not fight, seen from above one corner.
fn still(model: &Model, clip: Clip, progress: f32) -> Picture {
    let pose = model.sample(clip, progress);
    let (low, high) = model.bounds(&pose);
    let camera = Camera::above((low + high) / 2.0, (high - low).length() * 1.02, [22.0, 28.0]);
    camera.shoot(model, &pose, STILL_PX, STILL_PX)
}

fn framed(model: &Model, pose: &Pose, yaw_degrees: f32) -> Picture {
    let (low, high) = model.bounds(pose);
    let camera = Camera::facing((low + high) / 2.0, (high - low).max_element() * 1.25, yaw_degrees);
    camera.shoot(model, pose, CELL_PX, CELL_PX)
}

/// A patch of each surface, with variants mixed as they are in a level.
fn tiles(theme: &Theme) -> Row {
    let mut dice = Dice::named(&theme.id);
    let mut patch = |&surface: &Surface| {
        let count = theme.variants(surface) as i32;
        let across = (count / 3).max(2);
        let mut picture = Picture::clear(across * TILE_PX, 3 * TILE_PX);
        for (column, row) in grid(across, 3) {
            let tile = theme.tile(surface, theme.pick(surface, dice.roll(0, i32::MAX) as u32));
            picture.paste(&tile, column * TILE_PX, row * TILE_PX, 1);
        }
        (format!("{} {}", theme.wear.id(), surface.name()), picture.zoomed(2))
    };
    Surface::ALL.iter().map(&mut patch).collect()
}

fn page(rows: &[Row]) -> Picture {
    const CAPTION_PX: i32 = 12;
    let mut placed = Vec::new();
    let mut foot = 0;
    for row in rows {
        let (mut left, mut top) = (0, foot);
        for (caption, picture) in row {
            let caption = lettering(caption, CAPTION);
            if left + picture.width() > PAGE_WIDTH_PX {
                (left, top) = (0, foot);
            }
            foot = foot.max(top + CAPTION_PX + picture.height() + GAP_PX);
            let width = picture.width().max(caption.width());
            placed.push((left, top, caption, picture));
            left += width + GAP_PX;
        }
    }
    let filled = |width, height, colour| Picture::from_fn(width, height, |_, _| Some(colour));
    let mut page = filled(PAGE_WIDTH_PX, foot, PAGE);
    for (left, top, caption, picture) in placed {
        page.paste(&caption, left, top + 2, 1);
        page.paste(&filled(picture.width(), picture.height(), BACKDROP), left, top + CAPTION_PX, 1);
        page.paste(picture, left, top + CAPTION_PX, 1);
    }
    page
}
