//! The squares of a map: floors, water, ramps, walls, and the lines between them.

use std::collections::BTreeSet;

use gloam_sim::{Cell, Fx, Ground, Level, STEP_HEIGHT, Side, Span, Surface, cm};

use super::legend::{Legend, Section};
use super::panel::Panel;
use super::{Detail, SQUARE_PX};
use crate::picture::{grid, marks};
use crate::{Picture, Rgb};

/// Floors are lighter under a higher ceiling: the most headroom of each band, its name and colour.
const CEILINGS: [(Fx, &str, Rgb); 5] = [
    (cm(330), "ceiling to 3.3 m", Rgb::hex(0x857a6e)),
    (cm(450), "ceiling to 4.5 m", Rgb::hex(0x9f9381)),
    (cm(550), "ceiling to 5.5 m", Rgb::hex(0xb8ab94)),
    (cm(700), "ceiling to 7 m", Rgb::hex(0xcfc3a8)),
    (Fx::MAX, "ceiling over 7 m", Rgb::hex(0xe6dcc0)),
];
const WALL: Rgb = Rgb::hex(0x4a4460);
const WALL_PX: i32 = 3;
const OUTLINE: Rgb = Rgb::hex(0x0f7a78);
const SHADOW: Rgb = Rgb::hex(0x40382f);

const RIPPLE: &str = ". . . . . ....##... ...#..#.#. .......#.";
const EMBERS: &str = ". . . ..##. . . . . .......##";
const PLANKS: &str = ". . ############ . . . ############ . . . ############";
const HATCH: &str = ". . ..#. . . . . . ........#";
/// It points north.
const CHEVRON: &str = ". . . .....##..... ....####.... ...##..##... ..##....##.. ..#......#..";

/// What a square is painted with: its line of the legend, its colour, and a drawing over that.
#[derive(Clone, Copy)]
struct Paint {
    section: Section,
    name: &'static str,
    colour: Rgb,
    grain: (&'static str, Rgb),
}

impl Paint {
    const WATER: Self = Self::ground("water", 0x3d7fc4, RIPPLE, 0x8cc4f0);
    const LAVA: Self = Self::ground("lava", 0xa8301a, EMBERS, 0xff8a28);
    const BRIDGE: Self = Self::ground("bridge", 0xa8763e, PLANKS, 0x7c5228);
    const AIR: Self = Self::ground("open to below", 0x272c44, HATCH, 0x4c5680);

    const fn ground(name: &'static str, colour: u32, grain: &'static str, ink: u32) -> Self {
        Self {
            section: Section::Ground,
            name,
            colour: Rgb::hex(colour),
            grain: (grain, Rgb::hex(ink)),
        }
    }

    fn of(span: &Span) -> Self {
        match (span.surface, span.ground) {
            (Surface::Water, _) => Self::WATER,
            (Surface::Lava, _) => Self::LAVA,
            (Surface::Dry, Ground::Bridge) => Self::BRIDGE,
            (Surface::Dry, _) => {
                let band =
                    CEILINGS.iter().take_while(|band| band.0 < span.ceiling - span.floor).count();
                let (_, name, colour) = CEILINGS[band];
                Self {
                    section: Section::Ceiling(band),
                    name,
                    colour,
                    grain: ("#", colour.shaded(0.8)),
                }
            }
        }
    }

    fn square(self, detail: Detail) -> Picture {
        let mut square = Picture::filled(SQUARE_PX, SQUARE_PX, self.colour);
        if detail >= Detail::Relief {
            marks(self.grain.0).for_each(|(x, y, _)| square.put(x, y, self.grain.1, u8::MAX));
        }
        square
    }
}

pub(super) fn draw(level: &Level, panel: &mut Panel, legend: &mut Legend) {
    let air = air(level, panel);
    let is_air = |cell| air.contains(&cell);
    let is_open =
        |cell| panel.area.contains(cell) && (panel.span(level, cell).is_some() || is_air(cell));
    let squares: Vec<_> = (panel.area.cells())
        .filter_map(|cell| {
            let square = match panel.span(level, cell) {
                Some(span) => floor(level, panel, span, legend),
                None if is_air(cell) => painted(Paint::AIR, panel.detail, legend),
                None if panel.detail >= Detail::Relief => wall(cell, is_open),
                None => return None,
            };
            Some((cell, square))
        })
        .collect();
    squares.iter().for_each(|(cell, square)| panel.cover(*cell, square));
}

/// The cells where a lower storey reaches up past this one's floor, and opens onto it.
fn air(level: &Level, panel: &Panel) -> BTreeSet<Cell> {
    let storey = level.spans.iter().filter(|span| span.storey == panel.storey);
    let mut brinks: Vec<_> = storey.map(|span| (span.cell, span.floor)).collect();
    let mut air = BTreeSet::new();
    while let Some((cell, floor)) = brinks.pop() {
        let reaches_up = |span: &Span| span.storey < panel.storey && span.ceiling > floor + Fx::ONE;
        for next in Side::ALL.map(|side| cell.beside(side)) {
            let is_air =
                panel.span(level, next).is_none() && level.spans_at(next).iter().any(reaches_up);
            if is_air && air.insert(next) {
                brinks.push((next, floor));
            }
        }
    }
    air
}

fn painted(paint: Paint, detail: Detail, legend: &mut Legend) -> Picture {
    legend.note(paint.section, paint.name, || paint.square(detail));
    paint.square(detail)
}

/// Rock is drawn only where it borders open space.
fn wall(cell: Cell, is_open: impl Fn(Cell) -> bool) -> Picture {
    let open = [1, 0, -1].map(|y| [-1, 0, 1].map(|x| is_open(Cell::new(cell.x + x, cell.y + y))));
    let third = |at: i32| usize::from(at >= WALL_PX) + usize::from(at >= SQUARE_PX - WALL_PX);
    Picture::from_fn(SQUARE_PX, SQUARE_PX, |x, y| {
        (open[third(y)][third(x)] || open[1][third(x)] || open[third(y)][1]).then_some(WALL)
    })
}

fn floor(level: &Level, panel: &Panel, span: &Span, legend: &mut Legend) -> Picture {
    let paint = Paint::of(span);
    let mut square = painted(paint, panel.detail, legend);
    let mut mark = |name, paint_on: &dyn Fn(&mut Picture, Side), side| {
        paint_on(&mut square, side);
        legend.note(Section::Ground, name, || {
            let mut sample = Picture::filled(SQUARE_PX, SQUARE_PX, CEILINGS[1].2);
            paint_on(&mut sample, Side::North);
            sample
        });
    };
    if let Some(ramp) = span.ramp {
        mark("ramp, going up", &chevron, ramp.up);
    }
    for side in Side::ALL {
        let beside = panel.span(level, span.cell.beside(side));
        let edge = span.cell.edge(side);
        let above = beside.filter(|_| panel.detail >= Detail::Relief);
        let rise = above.map_or(Fx::ZERO, |other| other.floor_at(edge) - span.floor_at(edge));
        if span.room.is_some() && beside.is_none_or(|other| other.room != span.room) {
            mark("edge of a room", &|square, side| line(square, side, 1, OUTLINE), side);
        } else if rise > STEP_HEIGHT {
            mark("under a ledge", &|square, side| line(square, side, 2, SHADOW), side);
        } else if rise > cm(5) {
            mark(
                "under a step",
                &|square, side| line(square, side, 1, SHADOW.mix(CEILINGS[0].2, 0.6)),
                side,
            );
        }
    }
    square
}

/// Where a pixel of a drawing that faces north goes when it faces a side.
fn turned(x: i32, y: i32, side: Side) -> (i32, i32) {
    let last = SQUARE_PX - 1;
    [(last - y, x), (x, y), (y, x), (x, last - y)][side as usize]
}

fn line(square: &mut Picture, side: Side, thickness: i32, colour: Rgb) {
    for (x, y) in grid(SQUARE_PX, thickness).map(|(x, y)| turned(x, y, side)) {
        square.put(x, y, colour, u8::MAX);
    }
}

fn chevron(square: &mut Picture, up: Side) {
    for (x, y) in marks(CHEVRON).map(|(x, y, _)| turned(x, y, up)) {
        square.put(x, y, SHADOW, u8::MAX);
    }
}
