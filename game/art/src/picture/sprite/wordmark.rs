//! The title: carved letters in the colours of dusk, with a flame in the O.

use super::INK;
use crate::Rgb;
use crate::picture::{Picture, grid, marks};

const LETTERS: &str = "
    ................................................................................
    ................................................................................
    .....######.##...######...........######...........####.......#####.......#####.
    ...###########....####..........##########.........####........#####.....#####..
    ..#####...####....####.........####....####.......######.......#####.....#####..
    ..####.....###....####........####......####......######.......######...######..
    .####.......##....####........###........###......#.####.......######...######..
    .####.............####.......####........####....##..####......##.####.##.####..
    .####.............####.......####........####....##..####......##.####.##.####..
    .####...#######...####.......####........####....##..####......##..#####..####..
    .####....#####....####.......####........####...##########.....##..#####..####..
    .####.....####....####.......####........####...##########.....##...###...####..
    .####.....####....####....#...###........###....##....####.....##...###...####..
    ..####....####....####...##...####......####...##......####....##....#....####..
    ..#####...####....####..###....####....####....##......####....##.........####..
    ...###########....#########.....##########....####....######..####.......######.
    .....######.##...##########.......######.....######..########.####.......######.
    ............##..................................................................
    ............#...................................................................";

const FLAME: &str = "
    .....0......
    .....00.....
    .....00.....
    ....010.....
    ....0110..0.
    ...01110..0.
    .0.011210...
    .00112210...
    .011222110..
    0012232210..
    01223332110.
    01233332210.
    01233333210.
    01233333210.
    .012333210..
    ..0122210...
    ...00000....";

const FLAME_AT: (i32, i32) = (65, 11);
const FLAME_HEART: (i32, i32) = (71, 22);
const FIRELIGHT_PX: i32 = 12;
const FLAME_COLOURS: [u32; 4] = [0x3a56d8, 0x38a8f0, 0x8ceaff, 0xffffff];

const GLINT: &str = "...#... ...#... ..###.. ####### ..###.. ...#... ...#...";
const GLINTS_AT: [(i32, i32); 2] = [(3, 3), (152, 1)];

/// Bands of colour from the top of a letter to its foot.
const DUSK: [u32; 8] =
    [0xfff3c4, 0xffdf85, 0xffc04f, 0xfb9a3c, 0xec6f3a, 0xc94a4a, 0x963a62, 0x63327a];
const SIDE: Rgb = Rgb::hex(0x2a1a40);
const DEPTH_PX: i32 = 3;

pub(super) fn draw() -> Picture {
    let shape = doubled(LETTERS);
    let solid = |x, y| shape.get(x, y).is_some();
    let mut picture = Picture::from_fn(shape.width() + 2, shape.height() + DEPTH_PX + 2, |x, y| {
        if !solid(x, y) {
            return (1..=DEPTH_PX).any(|depth| solid(x, y - depth)).then_some(SIDE);
        }
        // Alternate pixels take the next band early, which dithers the boundary.
        let band = ((y - 4 + (x + y) % 2) / 4).clamp(0, DUSK.len() as i32 - 1);
        let colour = Rgb::hex(DUSK[band as usize]);
        // The flame lights the edges that face it.
        let (across, down) = (FLAME_HEART.0 - x, FLAME_HEART.1 - y);
        if across * across + down * down < FIRELIGHT_PX.pow(2) && !solid(x + across.signum(), y) {
            return Some(colour.mix(Rgb::hex(FLAME_COLOURS[2]), 0.7));
        }
        Some(match (solid(x, y - 1) && solid(x - 1, y), solid(x, y + 1) && solid(x + 1, y)) {
            (false, _) => colour.mix(Rgb::hex(DUSK[0]), 0.55),
            (_, false) => colour.mix(SIDE, 0.35),
            _ => colour,
        })
    });
    for (x, y, digit) in marks(FLAME) {
        let colour = Rgb::hex(FLAME_COLOURS[digit as usize - '0' as usize]);
        picture.put(FLAME_AT.0 + x, FLAME_AT.1 + y, colour, u8::MAX);
    }
    let mut picture = picture.outlined(INK);
    for ((left, top), (x, y, _)) in
        GLINTS_AT.iter().flat_map(|at| marks(GLINT).map(move |it| (at, it)))
    {
        picture.put(left + x, top + y, Rgb::WHITE, u8::MAX);
    }
    picture
}

/// The drawing at twice the size, with the inside of each stair step filled in.
fn doubled(drawing: &str) -> Picture {
    let filled: Vec<_> = marks(drawing).map(|(x, y, _)| (x, y)).collect();
    let (right, foot) = filled.iter().fold((0, 0), |(w, h), &(x, y)| (w.max(x), h.max(y)));
    let mut picture = Picture::clear(2 * right + 2, 2 * foot + 2);
    for (x, y) in grid(picture.width(), picture.height()) {
        let has = |dx, dy| filled.contains(&(x / 2 + dx, y / 2 + dy));
        if has(0, 0) || has(x % 2 * 2 - 1, 0) && has(0, y % 2 * 2 - 1) {
            picture.put(x, y, Rgb::WHITE, u8::MAX);
        }
    }
    picture
}
