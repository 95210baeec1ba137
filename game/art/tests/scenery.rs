//! Each theme's own materials, light and fog, and the town under its sky.

mod common;

use common::{CONTENT, RECIPES};
use glam::Vec3;
use gloam_art::{Picture, Rgb, Skyline, Surface, Theme};
use gloam_sim::{Level, MatchOptions, Setup, State, TOWN_FLOOR};

/// The mean gap between two pictures, in levels of 255.
fn gap(first: Picture, second: Picture) -> f32 {
    let [first, second] = [first, second].map(|it| image::RgbaImage::from(it).into_raw());
    let gaps = first.iter().zip(&second).map(|(one, other)| f32::from(one.abs_diff(*other)));
    gaps.sum::<f32>() / (first.len() * 3 / 4) as f32
}

/// What of one theme could be taken for another's.
fn likenesses(first: &Theme, second: &Theme) -> Vec<&'static str> {
    let apart = |colour: fn(&Theme) -> Rgb| {
        let [one, other] = [first, second].map(|theme| Vec3::from(colour(theme).0.map(f32::from)));
        one.distance(other) > 8.0
    };
    let surfaces =
        [Surface::Wall, Surface::Floor, Surface::Ceiling, Surface::Trim, Surface::Pillar];
    let materials =
        surfaces.map(|it| (it.name(), gap(first.tile(it, 0), second.tile(it, 0)) > 8.0));
    let air = [
        ("fog", apart(|theme| theme.fog)),
        ("ambient", apart(|theme| theme.ambient)),
        ("lamps", apart(|theme| theme.torch)),
        ("grade", first.grade != second.grade),
        ("room", gap(RECIPES.vista(first), RECIPES.vista(second)) > 12.0),
    ];
    materials.into_iter().chain(air).filter(|(_, differs)| !differs).map(|(name, _)| name).collect()
}

#[test]
fn each_theme_has_its_own_materials_light_fog_and_grade() {
    let themes: Vec<_> = RECIPES.tiled_themes().collect();
    assert_eq!((themes.len(), likenesses(themes[0], themes[0]).len()), (6, 10));
    for (at, theme) in themes.iter().enumerate() {
        for other in &themes[..at] {
            assert_eq!(likenesses(theme, other), [""; 0], "{} and {}", theme.id, other.id);
        }
    }
}

#[test]
fn the_town_s_square_is_open_and_ringed_with_houses_and_its_rooms_keep_their_roofs() {
    let setup = Setup::new(CONTENT.clone(), MatchOptions::default());
    let key = gloam_sim::LevelKey { floor: TOWN_FLOOR, ..State::new(&setup).level_key(&setup) };
    let level = Level::generate(&setup, key);
    assert_eq!(RECIPES.scenery(&level, false).unroofed(&level), level);
    let town = RECIPES.scenery(&level, true);
    let (open, skyline) = (town.unroofed(&level), town.skyline.as_ref().unwrap());
    let count = open.spans.iter().filter(|span| Skyline::is_over(span)).count();
    assert!(count > 150 && count + 100 < open.spans.len(), "{count} of {}", open.spans.len());
    assert!(Skyline::is_over(&open.spans_at(Skyline::middle(&open).unwrap())[0]));
    let fronts: Vec<_> = skyline.fronts(&open).collect();
    assert!(fronts.len() > 50);
    for (cell, side, id) in fronts {
        let model = RECIPES.prop(id, town);
        let (low, high) = model.bounds(&model.rest());
        assert!(low.y > 2.8 && high.y > 6.0, "{id}: {low} to {high}");
        // Its floor must clear any doorway or window behind it.
        assert!(
            open.spans_at(cell.beside(side)).iter().all(|span| span.ceiling <= 3.3),
            "{cell:?}"
        );
    }
}
