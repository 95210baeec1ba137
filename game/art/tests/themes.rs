//! What the game relies on in every theme: its props, fixtures and wear, and the icons.

mod common;

use common::{CONTENT, RECIPES, shape};
use glam::Vec3;
use gloam_art::{Badge, Clip, Mount, Surface, prop};
use gloam_sim::{Behaviour, FixtureRow, Place, Theme, Wear};

#[test]
fn furniture_fills_the_box_that_it_collides_by() {
    let mut misfits = Vec::new();
    for (row, theme) in CONTENT
        .furniture
        .props
        .iter()
        .flat_map(|row| RECIPES.themes().iter().map(move |theme| (row, theme)))
    {
        let model = RECIPES.prop(&row.id, theme);
        let (low, high) = model.bounds(&model.rest());
        let size = Vec3::from([row.width, row.height, row.depth].map(|length| length.to_num()));
        let reach = high.max(-low) * Vec3::new(2.0, 1.0, 2.0);
        // A headboard or a finial may rise above the box, and a worn piece leans out of it.
        let is_within = reach.cmplt(size + Vec3::new(0.36, 0.9, 0.25)).all();
        if !is_within || row.place == Place::Floor && !reach.cmpgt(size * 0.6).all() {
            misfits.push(format!("{} in {}: {reach} for {size}", row.id, theme.id));
        }
    }
    assert!(misfits.is_empty(), "{misfits:#?}");
}

#[test]
fn no_standing_piece_is_another_theme_s_in_other_colours() {
    for row in CONTENT.furniture.props.iter().filter(|row| row.place == Place::Floor) {
        let shapes =
            Theme::ALL.map(|theme| shape(&RECIPES.prop(&row.id, RECIPES.theme(theme, Wear::Peak))));
        assert!((1..shapes.len()).all(|at| !shapes[..at].contains(&shapes[at])), "{}", row.id);
    }
}

#[test]
fn wear_changes_the_shape_of_furniture_the_light_and_the_walls() {
    for kind in Theme::ALL {
        let themes = Wear::ALL.map(|wear| RECIPES.theme(kind, wear));
        for row in CONTENT.furniture.props.iter().filter(|row| row.place == Place::Floor) {
            let [peak, declining, decayed] =
                themes.map(|theme| shape(&RECIPES.prop(&row.id, theme)));
            assert!(peak != declining && declining != decayed, "{} in {kind:?}", row.id);
        }
        let plain_tiles = |theme: &gloam_art::Theme| {
            (0..1000).filter(|&hash| theme.pick(Surface::Wall, hash) == 0).count()
        };
        assert!(themes.is_sorted_by(|sound, worn| {
            sound.fog_density < worn.fog_density && plain_tiles(sound) > plain_tiles(worn)
        }));
    }
}

#[test]
fn every_fixture_has_a_model_that_moves_if_it_does_even_with_no_look() {
    for (row, theme) in CONTENT
        .fixtures
        .iter()
        .flat_map(|row| RECIPES.themes().iter().map(move |theme| (row, theme)))
    {
        assert!(RECIPES.named(&format!("fixture/{}", row.model)).is_some(), "{}", row.id);
        let stays =
            matches!(row.behaviour, Behaviour::Fixed | Behaviour::Lift { .. } | Behaviour::Pad);
        for row in [row, &FixtureRow { model: "undrawn".to_owned(), ..row.clone() }] {
            let model = RECIPES.fixture(row, theme);
            let moves = model.sample(Clip::Open, 0.0) != model.sample(Clip::Open, 1.0);
            assert_eq!(moves, !stays, "{} as {}", row.id, row.model);
        }
    }
}

#[test]
fn a_stand_in_on_the_floor_takes_the_size_of_its_row() {
    let shrine = CONTENT.fixture(CONTENT.find_fixture("shrine").unwrap());
    let model = RECIPES.fixture(
        &FixtureRow { model: "undrawn".to_owned(), ..shrine.clone() },
        &RECIPES.themes()[0],
    );
    let (low, high) = model.bounds(&model.rest());
    assert!((high - low).abs_diff_eq(Vec3::new(0.9, 1.6, 0.9), 0.01), "{low} to {high}");
}

#[test]
fn dressing_keeps_to_its_mount_and_out_of_the_way() {
    for theme in RECIPES.themes() {
        let dressing = theme.dressing.iter().map(|row| (row.prop.as_str(), row.mount));
        for (id, mount) in dressing.chain([(prop::TORCH, Mount::Wall)]) {
            let model = RECIPES.prop(id, theme);
            let (low, high) = model.bounds(&model.rest());
            let fits = match mount {
                Mount::Wall => low.z > -0.5 && high.z < 0.1 && high.y <= 3.01,
                Mount::Floor => high.y < 0.5,
                Mount::Ceiling => low.y > -1.05 && high.y < 0.15,
            };
            assert!(fits, "{id} in {}: {low} to {high}", theme.id);
        }
        assert!(RECIPES.prop(prop::TORCH, theme).glow_area_m2() > 0.05, "{}", theme.id);
    }
}

#[test]
fn no_two_achievement_icons_look_alike() {
    let rows = gloam_content::achievements::embedded(&CONTENT).unwrap();
    let pixels = |badge: &Badge, is_unlocked| {
        image::load_from_memory(&RECIPES.badge(badge, is_unlocked).png()).unwrap().into_rgb8()
    };
    let badges: Vec<_> = rows.into_iter().map(|row| Badge { id: row.id, look: row.icon }).collect();
    let icons: Vec<_> = badges
        .iter()
        .flat_map(|badge| [true, false].map(|state| (&badge.id, pixels(badge, state))))
        .collect();
    for (at, (id, icon)) in icons.iter().enumerate() {
        assert_eq!(icon.dimensions(), (64, 64));
        for (other_id, other) in &icons[..at] {
            let differing =
                icon.iter().zip(other.iter()).filter(|(one, two)| one.abs_diff(**two) > 12);
            assert!(differing.count() > icon.len() / 8, "{id} is like {other_id}");
        }
    }
}

#[test]
fn furniture_is_light_enough_to_draw_by_the_hundred() {
    for theme in RECIPES.themes() {
        let props = &CONTENT.furniture.props;
        let corners: usize =
            props.iter().map(|row| shape(&RECIPES.prop(&row.id, theme)).len()).sum();
        assert!(corners / props.len() < 1_000, "{}: {corners} corners in all", theme.id);
    }
}
