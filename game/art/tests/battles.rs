//! What Siege and Arena rely on in their looks.

mod common;

use common::{CONTENT, RECIPES, shape};
use glam::Vec3;
use gloam_art::{Clip, Finish, Model, Outfit, Rgb, SEAT_COLOURS, TEAM_COLOURS, device};
use gloam_sim::{ClassKind, PickupSort};

const CORNERS_PER_BOX: usize = 24;

fn monster(id: &str) -> Model {
    RECIPES.monster(CONTENT.monster(CONTENT.find_monster(id).unwrap()))
}

fn boxes(model: &Model) -> usize {
    let meshes = [Finish::Lit, Finish::Glowing].map(|finish| model.mesh(&model.rest(), finish));
    meshes.iter().flatten().map(|mesh| mesh.positions.len().div_ceil(CORNERS_PER_BOX)).sum()
}

fn apart(first: Rgb, second: Rgb) -> f32 {
    Vec3::from(first.0.map(f32::from)).distance(second.0.map(f32::from).into())
}

#[test]
fn what_is_drawn_by_the_thousand_has_few_boxes() {
    for id in ["shambler", "creeper", "trundler"] {
        assert!(boxes(&monster(id)) <= 16, "{id} has {}", boxes(&monster(id)));
    }
    assert!(device::GEMS.iter().all(|id| boxes(&RECIPES.device(id)) <= 3));
}

#[test]
fn a_richer_gem_is_larger() {
    let sizes = device::GEMS.map(|id| RECIPES.device(id).glow_area_m2());
    assert!(sizes.is_sorted_by(|poor, rich| poor * 1.5 < *rich), "{sizes:?}");
}

#[test]
fn cores_gates_springs_and_gems_are_told_apart_by_colour() {
    let devices = [device::GATE, device::SPRING, device::GEMS[0], device::GEMS[2]];
    let mut glows = devices.map(|id| RECIPES.device(id).glow).to_vec();
    glows.push(monster("power_core").glow);
    for (at, &glow) in glows.iter().enumerate() {
        assert!(glows[..at].iter().all(|&other| apart(glow, other) > 100.0), "{glow:?}");
    }
}

#[test]
fn a_core_stands_out_from_the_horde_and_leaves_a_low_ruin() {
    let core = monster("power_core");
    assert!(core.glow_area_m2() > 50.0 * monster("shambler").glow_area_m2());
    let (low, high) = core.bounds(&core.sample(Clip::Death, 1.0));
    assert!(high.y < 1.0 && high.x - low.x > 2.0, "{low} {high}");
}

#[test]
fn every_pickup_hovers_over_its_pad_and_is_large_and_unlike_any_other() {
    let mut seen = Vec::new();
    for row in &CONTENT.pickups {
        let (model, pad) = (RECIPES.pickup(&CONTENT, row), RECIPES.pickup_pad(row.sort));
        let (low, high) = model.bounds(&model.rest());
        assert!(high.y > 1.0 && (high - low).max_element() > 0.85, "{}", row.id);
        assert!(pad.bounds(&pad.rest()).1.y < 0.25 && !seen.contains(&shape(&model)), "{}", row.id);
        seen.push(shape(&model));
    }
    let glows = PickupSort::ALL.map(|sort| RECIPES.pickup_pad(sort).glow);
    assert_eq!(glows, PickupSort::ALL.map(Rgb::of_pickup));
}

#[test]
fn the_liveries_after_the_seats_are_the_teams() {
    for (livery, colour) in (SEAT_COLOURS.len()..).zip(TEAM_COLOURS) {
        let model = RECIPES.hero(&CONTENT, Outfit::bare(ClassKind(0)), livery);
        let colours = model.mesh(&model.rest(), Finish::Lit).unwrap().colours;
        let wanted = Vec3::from(colour.linear());
        assert!(colours.iter().any(|rgba| Vec3::from_slice(rgba).abs_diff_eq(wanted, 1e-4)));
    }
}
