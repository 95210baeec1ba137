//! The plates of the whole contact sheet.

use gloam_sim::{ClassKind, Content, MonsterRole, Rank};

use super::outline::{SIX_POSES, framing, staged};
use super::page::{CAPTION, Plate};
use super::render::Camera;
use super::sheet::{still, tiles};
use super::{Picture, Sprite};
use crate::font::{characters, lettering};
use crate::inventory::undrawn_monsters;
use crate::{Badge, Clip, Icon, Model, Outfit, Recipes, Rgb, Shelf};

const POSE_PX: i32 = 98;
const STILL_PX: i32 = 86;
const WAVE_PX: (i32, i32) = (146, 32);

impl Recipes {
    /// Pictures of everything but the sounds.
    pub fn gallery(&self, content: &Content, badges: &[Badge]) -> Vec<Plate> {
        let mut plates = vec![self.vistas()];
        let portrait = |icon: &Icon| self.icon(content, *icon, Icon::PORTRAIT_PX);
        plates.extend(Icon::portraits(content).iter().map(|it| plate("Portraits", it, portrait)));
        let six = "Idle, walk, wind-up, strike, hit and death";
        plates.extend(self.figures(content).iter().map(|shelf| plate(six, shelf, poses)));
        plates.push(Plate::new(format!("{six}: stand-ins"), self.stand_ins(content)));
        plates.push(self.silhouettes(content));
        plates.push(plate("At rest, wind-up and strike", &self.hands(content), first_person));
        let model = |model: &Model| still(model, Clip::Idle, 0.0, STILL_PX);
        plates.extend(self.things(content).iter().map(|shelf| plate("Models", shelf, model)));
        for theme in self.peak_themes() {
            plates.push(tiles(theme));
            plates.extend(self.furnishings(content, theme).map(|it| plate("Models", &it, model)));
        }
        plates.extend([tiles(self.town()), plate("Models", &self.skyline_props(), model)]);
        let icon = |icon: &Icon| self.icon(content, *icon, Icon::SIDE_PX);
        plates.extend(Icon::all(content).iter().map(|shelf| plate("Icons", shelf, icon)));
        let medals = badges.iter().map(|badge| (&badge.id, self.badge(badge, true)));
        plates.push(Plate::new("Icons: achievements", medals));
        let sprites = Sprite::ALL.iter().map(|sprite| (sprite.name(), sprite.picture().zoomed(3)));
        plates.push(Plate::new("Sprites", sprites));
        plates
            .push(Plate::new("The font", [("gloam", lettering(&characters(), CAPTION).zoomed(2))]));
        plates
    }

    /// Every theme at its peak, and then as wear takes it.
    fn vistas(&self) -> Plate {
        let mut themes: Vec<_> = self.themes().iter().collect();
        themes.sort_by_key(|theme| theme.wear);
        let vistas = (themes.into_iter().chain([self.town()]))
            .map(|theme| (format!("{}, {}", theme.id, theme.wear.id()), self.vista(theme)));
        Plate::new("Materials, light, fog and grade", vistas)
    }

    /// A stand-in of each role, with the plans in turn.
    fn stand_ins(&self, content: &Content) -> Vec<(String, Picture)> {
        let (rows, roles) = (undrawn_monsters(content), MonsterRole::ALL.len());
        let shown = (0..roles).map(|role| &rows[(role * roles + role) % rows.len()]);
        shown.map(|row| (row.id.clone(), poses(&self.monster(row)))).collect()
    }

    /// The classes, and then the foes of each role, all at one scale.
    fn silhouettes(&self, content: &Content) -> Plate {
        let heroes = (0..).map(ClassKind).zip(&content.classes);
        let heroes =
            heroes.map(|(kind, row)| (row.id.clone(), self.hero(content, Outfit::bare(kind), 0)));
        let mut foes: Vec<_> =
            content.monsters.iter().filter(|row| row.rank == Rank::Common).collect();
        foes.sort_by_key(|row| row.role as u8);
        let foes =
            foes.iter().map(|row| (format!("{}: {}", row.role.id(), row.id), self.monster(row)));
        let cells = heroes
            .chain(foes)
            .map(|(caption, model)| (caption, staged(&model).silhouette(CAPTION)));
        Plate::new("Silhouettes of the classes, and of foes by role", cells)
    }
}

impl Picture {
    /// The loudest sample in each slice of a sound, on a scale that shows quiet ones too.
    pub fn waveform(samples: &[f32]) -> Self {
        let (width, height) = WAVE_PX;
        let slices = samples.chunks(samples.len().div_ceil(width as usize).max(1));
        let peaks: Vec<_> =
            slices.map(|slice| slice.iter().fold(0.0, |peak, it| it.abs().max(peak))).collect();
        Self::from_fn(width, height, |x, y| {
            let level = ((y * 2 + 1 - height).abs() - 1) as f32 / height as f32;
            (level <= f32::sqrt(*peaks.get(x as usize)?)).then_some(Rgb::hex(0x6ce0f0))
        })
    }
}

fn plate<T>(title: &str, shelf: &Shelf<T>, draw: impl Fn(&T) -> Picture) -> Plate {
    let cells = shelf.things.iter().map(|(id, thing)| (id, draw(thing)));
    Plate::new(format!("{title}: {}", shelf.name), cells)
}

fn poses(model: &Model) -> Picture {
    let camera = framing(model, 50.0);
    let shot = |(clip, at)| camera.shoot(model, &model.sample(clip, at), POSE_PX, POSE_PX);
    strip(&SIX_POSES.map(shot))
}

fn first_person(model: &Model) -> Picture {
    let shot = |(clip, at)| Camera::FIRST_PERSON.shoot(model, &model.sample(clip, at), 148, 92);
    strip(&[SIX_POSES[0], SIX_POSES[2], SIX_POSES[3]].map(shot))
}

/// Pictures of one size, side by side.
fn strip(frames: &[Picture]) -> Picture {
    let (width, height) = (frames[0].width(), frames[0].height());
    let mut strip = Picture::clear(width * frames.len() as i32, height);
    (0..).zip(frames).for_each(|(at, frame)| strip.paste(frame, at * width, 0, 1));
    strip
}
