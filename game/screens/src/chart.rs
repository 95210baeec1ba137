//! The picture of a whole battlefield, with every monster on it.

use gloam_art::Rgb;
use gloam_sim::{Cell, Fx, Level, Span, State, Surface, Vec2};

use crate::ground::extent_m;
use crate::palette::INK;

const GROUND: Rgb = Rgb::hex(0x453f5e);
const HIGH_GROUND: Rgb = Rgb::hex(0x7d7699);
const WATER: Rgb = Rgb::hex(0x2c5690);
const LAVA: Rgb = Rgb::hex(0x8a5a14);
/// A lone monster, and a crush of them.
const HORDE: [Rgb; 2] = [Rgb::hex(0xf0363c), Rgb::hex(0xffb08a)];
/// Ground this far above the lowest is as pale as ground gets.
const HIGH_M: f32 = 3.0;
/// Each further monster on a pixel takes it this much of the way to a crush.
const CROWDING: f32 = 0.3;

/// What [`Look::Chart`](crate::Look::Chart) shows: one pixel for each metre, with north at the top.
/// It hides nothing and gives away no trap, so every pane can share it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chart {
    /// Pixels across.
    pub width: u32,
    /// Pixels down.
    pub height: u32,
    ground: Vec<Rgb>,
}

impl Chart {
    /// Draws a level's ground, which never changes.
    pub fn of(level: &Level) -> Self {
        let [width, height] = extent_m(level);
        let lowest = level.spans.iter().map(|span| span.floor).min().unwrap_or_default();
        let colour = |(x, y)| {
            let cell = Cell::of(Vec2::new(Fx::from_num(x), Fx::from_num(y)));
            level.spans_at(cell).last().map_or(INK, |span| ground_colour(span, lowest))
        };
        let places = (0..height).rev().flat_map(|y| (0..width).map(move |x| (x, y)));
        Self { width: width as u32, height: height as u32, ground: places.map(colour).collect() }
    }

    /// Rows of sRGB and alpha, from the top.
    pub fn pixels(&self, state: &State) -> Vec<[u8; 4]> {
        let (mut crowds, mut colours) = (vec![0.0; self.ground.len()], self.ground.clone());
        for at in state.monsters.columns().pos.iter().filter_map(|pos| self.pixel_at(pos.xy())) {
            colours[at] = HORDE[0].mix(HORDE[1], f32::min(crowds[at], 1.0));
            crowds[at] += CROWDING;
        }
        colours.into_iter().map(|Rgb([red, green, blue])| [red, green, blue, u8::MAX]).collect()
    }

    fn pixel_at(&self, place: Vec2) -> Option<usize> {
        let (x, y) = (place.x.checked_to_num::<u32>()?, place.y.checked_to_num::<u32>()?);
        (x < self.width && y < self.height)
            .then(|| ((self.height - 1 - y) * self.width + x) as usize)
    }
}

fn ground_colour(span: &Span, lowest: Fx) -> Rgb {
    match span.surface {
        Surface::Water => WATER,
        Surface::Lava => LAVA,
        _ => GROUND.mix(HIGH_GROUND, ((span.top() - lowest).to_num::<f32>() / HIGH_M).min(1.0)),
    }
}
