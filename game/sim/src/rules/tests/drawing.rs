//! A level from a drawing.
//!
//! Each character is a cell: x runs right and y runs down the page. A `|` starts the next storey,
//! [`STOREY`] higher.
//!
//! | Character | Cell |
//! |---|---|
//! | `#` `.` `_` | Wall, floor, open to the storey below |
//! | `'` `^` | A step half a metre up, a ledge a metre up |
//! | `1` `2` | The halves of a ramp that climbs a storey eastward |
//! | `~` `%` | Water, lava |
//! | `>` `*` | The exit, where pads throw to |
//! | A fixture's id | That fixture, on or backed by the east edge. A lift climbs a storey |

use crate::*;

pub const STOREY: Fx = cm(300);
const SLAB: Fx = cm(30);
/// The fixtures that the lever works.
const WIRED: &str = "LTGZV";

/// Each mark, and the middle of its cell at the height of its storey.
pub fn marks(drawing: &str) -> impl Iterator<Item = (Vec3, char)> {
    drawing.split('|').zip(0..).flat_map(|(storey, level)| {
        storey.split_whitespace().zip(0..).flat_map(move |(row, y)| {
            row.chars().zip(0..).map(move |(mark, x)| (place(x, y, level), mark))
        })
    })
}

/// The middle of a cell at the height of a storey.
pub fn place(x: i32, y: i32, storey: i32) -> Vec3 {
    Cell::new(x, y).centre().with_z(STOREY * storey)
}

pub fn draw_level(content: &Content, drawing: &str) -> Level {
    let mut level = Level::default();
    let find = |wanted| marks(drawing).find(|&(_, mark)| mark == wanted).map(|(pos, _)| pos);
    let top = marks(drawing).map(|(pos, _)| pos.z).max().unwrap();
    for (pos, mark) in marks(drawing) {
        let cell = Cell::of(pos.xy());
        (level.width, level.height) = (level.width.max(cell.x + 1), level.height.max(cell.y + 1));
        let ceiling = pos.z + if pos.z == top { cm(800) } else { STOREY - SLAB };
        match mark {
            '#' => {}
            '_' => {
                level.spans.iter_mut().rfind(|span| span.cell == cell).unwrap().ceiling = ceiling;
            }
            _ => level.spans.push(shaped(Span::new(cell, pos.z, ceiling, Ground::Room), mark)),
        }
        if let Some(kind) = content.find_fixture(&mark.to_string()) {
            let target = find('*').unwrap_or(pos.raised(STOREY));
            let circuit = WIRED.contains(mark).then_some(0);
            level.place(
                content,
                Placing { target, circuit, ..Placing::new(kind, cell, pos.z, Side::East) },
            );
        }
    }
    level.exit = find('>').unwrap_or(place(-9, -9, 0));
    level.start = find('W').unwrap_or(level.spans[0].middle());
    level.link();
    level
}

fn shaped(plain: Span, mark: char) -> Span {
    let (floor, ramp) = (plain.floor, Some(Ramp { up: Side::East, rise: STOREY / 2 }));
    match mark {
        '\'' => Span { floor: floor + cm(50), ..plain },
        '^' => Span { floor: floor + cm(100), ..plain },
        '1' => Span { ramp, ..plain },
        '2' => Span { ramp, floor: floor + STOREY / 2, ..plain },
        '~' => Span { floor: floor - WATER_DEPTH, surface: Surface::Water, ..plain },
        '%' => Span { floor: floor - cm(40), surface: Surface::Lava, ..plain },
        _ => plain,
    }
}
