//! A room in a theme's own tiles, lamps, fog and grade: a likeness of the game that needs no window.

use glam::{Vec2, Vec3};

use super::film::{Film, Spot};
use super::render::Camera;
use super::tile::TILE_PX;
use super::{Picture, grid};
use crate::dice::Dice;
use crate::model::Placement;
use crate::{Recipes, Rgb, Surface, Theme, prop};

const SIZE_PX: (i32, i32) = (352, 198);
/// Half the room's width, its height and its length.
const ROOM_M: Vec3 = Vec3::new(4.0, 3.7, 20.0);
const EYE_M: f32 = 1.6;
const LAMP_M: f32 = 2.2;
const LAMP_REACH_M: f32 = 7.5;
const FOG_PER_M: f32 = 0.034;
const AMBIENT: f32 = 0.36;
/// What stands against the walls: the side, the distance down the room, and the prop.
const FURNITURE: [(f32, f32, &str); 5] = [
    (-1.0, 5.2, "barrel"),
    (1.0, 6.0, "table"),
    (-1.0, 8.5, "statue"),
    (1.0, 11.5, "bookcase"),
    (-1.0, 15.0, "bed"),
];
/// The same for the lamps.
const LAMPS: [(f32, f32); 3] = [(-1.0, 6.5), (1.0, 9.0), (-1.0, 17.0)];

impl Recipes {
    /// Draws a room of a theme from a hero's height. Under a skyline it is a street.
    pub fn vista(&self, theme: &Theme) -> Picture {
        let mut film = room(theme);
        let mut stand = |id: &str, side: f32, along_m: f32, out_m: f32| {
            let place = [side * (ROOM_M.x - out_m), -EYE_M, -along_m];
            let placement = Placement::of(place, [0.0, side * 90.0, 0.0], Vec3::ONE);
            let model = self.prop(id, theme);
            Camera::FIRST_PERSON.of(placement).expose(&model, &model.rest(), &mut film);
        };
        for (side, along_m, id) in FURNITURE {
            stand(id, side, along_m, 0.6);
        }
        for (side, along_m) in LAMPS {
            stand(prop::TORCH, side, along_m, 0.0);
        }
        if let Some(skyline) = &theme.skyline {
            for ((side, cell), id) in grid(2, 9).zip(skyline.fronts.iter().cycle()) {
                stand(id, side as f32 * 2.0 - 1.0, 3.0 + 2.0 * cell as f32, 0.0);
            }
            stand(&skyline.sky, 0.0, 0.0, 0.0);
        }
        let air = Rgb::from_linear(theme.grade.apply(theme.fog.linear().into()).into());
        let mut picture = Picture::filled(SIZE_PX.0, SIZE_PX.1, air);
        picture.paste(&film.develop(|spot, _, _| theme.grade.apply(light(spot, theme))), 0, 0, 1);
        picture
    }
}

/// The floor, walls and ceiling, found by following each pixel's ray.
fn room(theme: &Theme) -> Film {
    let tiles = |surface| -> Vec<_> {
        (0..theme.variants(surface)).map(|variant| theme.tile(surface, variant)).collect()
    };
    let all: Vec<_> = Surface::ALL.iter().map(|&surface| tiles(surface)).collect();
    let mut dice = Dice::named(&theme.id);
    let hashes: Vec<_> = (0..251).map(|_| dice.roll(0, i32::MAX) as u32).collect();
    let spot = |(x, y)| {
        let (place, normal) = meet(Camera::FIRST_PERSON.ray(x, y, SIZE_PX));
        let height_m = place.y + EYE_M;
        let (surface, at) = match normal.y {
            0.0 if height_m < 0.3 => (Surface::Trim, Vec2::new(place.x + place.z, 0.3 - height_m)),
            0.0 => (Surface::Wall, Vec2::new(place.x + place.z, -height_m)),
            1.0 => (Surface::Floor, Vec2::new(place.x, place.z)),
            _ if theme.skyline.is_some() => return None,
            _ => (Surface::Ceiling, Vec2::new(place.x, place.z)),
        };
        let texel = (at * TILE_PX as f32).floor().as_ivec2();
        let cell = texel.map(|at| at.div_euclid(TILE_PX));
        let hash = hashes[(cell.x * 37 + cell.y * 11).rem_euclid(251) as usize];
        let tile = &all[surface as usize][theme.pick(surface, hash)];
        let within = (texel - cell * TILE_PX).as_uvec2();
        let [red, green, blue, alpha] = tile.0.get_pixel(within.x, within.y).0;
        let colour = Rgb([red, green, blue]).linear().into();
        Some(Spot { place, normal, colour, glow: 1.0 - f32::from(alpha) / 255.0 })
    };
    let (width, height) = SIZE_PX;
    Film { width, height, spots: grid(width, height).map(spot).collect() }
}

/// Where a ray from the eye leaves the room, and which way that side faces.
fn meet(ray: Vec3) -> (Vec3, Vec3) {
    let rise_m = if ray.y > 0.0 { ROOM_M.y - EYE_M } else { EYE_M };
    let reaches = ROOM_M.with_y(rise_m) / ray.abs();
    let axis = reaches.min_position();
    (ray * reaches[axis], Vec3::AXES[axis] * -ray[axis].signum())
}

fn light(spot: &Spot, theme: &Theme) -> Vec3 {
    let lamp = |&(side, along_m): &(f32, f32)| {
        let way = Vec3::new(side * (ROOM_M.x - 0.5), LAMP_M - EYE_M, -along_m) - spot.place;
        let falloff = (1.0 - way.length() / LAMP_REACH_M).max(0.0);
        falloff * falloff * (0.5 + 0.6 * spot.normal.dot(way.normalize_or_zero())).max(0.1) * 4.0
    };
    let lamps: f32 = LAMPS.iter().map(lamp).sum();
    let ambient = Vec3::from(theme.ambient.linear());
    let ambient = ambient / ambient.max_element().max(0.001) * AMBIENT / (1.0 + lamps * 2.5);
    let depth = spot.place.length() * FOG_PER_M * theme.fog_density;
    let clarity = libm::exp2f(-depth * (0.6 + depth));
    let lit = spot.colour * (Vec3::from(theme.torch.linear()) * lamps + ambient + 0.04);
    let seen = Vec3::from(theme.fog.linear()).lerp(lit * (1.0 - spot.glow), clarity)
        + spot.colour * spot.glow * 2.6 * clarity.sqrt();
    seen * 1.7 / (1.0 + seen * 1.2)
}
