//! What the game relies on in the models and clips of monsters and heroes.

mod common;

use std::sync::LazyLock;

use common::{CONTENT, RECIPES, shape};
use glam::Vec3;
use gloam_art::{Clip, Finish, Model, Outfit, Pose, SEAT_COLOURS};
use gloam_sim::{BodyPlan, ClassKind, Faction, MonsterRole, MonsterRow, Shape, Slot};

const MONSTER_CLIPS: [Clip; 6] =
    [Clip::Idle, Clip::Walk, Clip::WindUp, Clip::Strike, Clip::Hit, Clip::Death];

/// Every row, and one that no recipe names for each plan and role.
static MONSTERS: LazyLock<Vec<(MonsterRow, Model)>> = LazyLock::new(|| {
    let kinds =
        BodyPlan::ALL.into_iter().flat_map(|plan| MonsterRole::ALL.map(|role| (plan, role)));
    let undrawn = kinds.zip(Faction::ALL.into_iter().cycle()).map(|((plan, role), faction)| {
        let id = format!("undrawn_{}_{}", plan.id(), role.id());
        MonsterRow { id, plan, role, faction, ..CONTENT.monsters[1].clone() }
    });
    let rows = CONTENT.monsters.iter().cloned().chain(undrawn);
    rows.map(|row| (row.clone(), RECIPES.monster(&row))).collect()
});

/// The ids of the monsters that `flaw` has something to say about, with what it says.
fn flawed(flaw: impl Fn(&MonsterRow, &Model) -> Option<String>) -> Vec<String> {
    let said =
        |(row, model): &(MonsterRow, Model)| Some(format!("{}: {}", row.id, flaw(row, model)?));
    MONSTERS.iter().filter_map(said).collect()
}

/// The first class with each weapon, by the weapon's id.
fn armed() -> impl Iterator<Item = (&'static str, Outfit)> {
    let weapons = CONTENT.item_rows().filter(|(_, row)| row.weapon.is_some());
    weapons.map(|(kind, row)| {
        let mut outfit = Outfit::bare(ClassKind(0));
        outfit.gear[Slot::Weapon as usize] = Some(kind);
        (&*row.id, outfit)
    })
}

/// Every model that has clips for fighting, with its id.
fn actors() -> Vec<(String, Model)> {
    let views = |(id, outfit): (&str, _)| {
        [RECIPES.hero(&CONTENT, outfit, 0), RECIPES.held(&CONTENT, outfit, 0)]
            .map(|model| (id.to_owned(), model))
    };
    let monsters = MONSTERS.iter().map(|(row, model)| (row.id.clone(), model.clone()));
    monsters.chain(armed().flat_map(views)).collect()
}

/// The furthest that any joint differs, in metres, radians or scale.
fn gap(first: &Pose, second: &Pose) -> f32 {
    let pairs = first.joints.iter().zip(&second.joints);
    let gaps = pairs.flat_map(|(first, second)| {
        let turn = first.rotation.angle_between(second.rotation);
        [first.translation.distance(second.translation), turn, first.scale.distance(second.scale)]
    });
    gaps.fold(0.0, f32::max)
}

#[test]
fn every_monster_has_its_clips_glowing_eyes_and_the_height_of_its_row() {
    let flaws = flawed(|row, model| {
        let height_m = row.height.to_num::<f32>();
        let ((low, high), (foot, top)) =
            (model.bounds(&model.rest()), model.body_bounds(&model.rest()));
        let is_sound = MONSTER_CLIPS.iter().all(|clip| model.has_clip(*clip))
            && model.glow_centre().is_some()
            && (top.y / height_m - 1.0).abs() < 0.01
            && foot.y > -0.06 * height_m
            && high.y < 1.6 * height_m;
        (!is_sound).then(|| format!("{} to {}", low.y, high.y))
    });
    assert!(flaws.is_empty(), "{flaws:#?}");
}

#[test]
fn every_hero_has_every_clip_and_wears_its_seat_colour() {
    let mut content = CONTENT.clone();
    content
        .classes
        .push(gloam_sim::ClassRow { id: "undrawn".to_owned(), ..content.classes[0].clone() });
    for (kind, class) in (0..).map(ClassKind).zip(&content.classes) {
        for (seat, colour) in SEAT_COLOURS.iter().enumerate() {
            let model = RECIPES.hero(&content, Outfit::bare(kind), seat);
            let moves = |clip: &Clip| model.sample(*clip, 0.4) != model.rest();
            let mut clips = Clip::ALL.iter().filter(|clip| **clip != Clip::Open);
            assert!(clips.all(moves), "{}", class.id);
            let colours = model.mesh(&model.rest(), Finish::Lit).unwrap().colours;
            let wanted = Vec3::from(colour.linear());
            let worn = |rgba: &[f32; 4]| Vec3::from_slice(rgba).abs_diff_eq(wanted, 1e-4);
            assert!(colours.iter().any(worn), "{} in seat {seat}", class.id);
        }
    }
}

#[test]
fn no_two_monsters_have_one_shape_even_without_recipes() {
    let shapes: Vec<_> = MONSTERS.iter().map(|(_, model)| shape(model)).collect();
    let twins = (0..shapes.len()).filter(|&at| shapes[..at].contains(&shapes[at]));
    assert_eq!(twins.map(|at| &*MONSTERS[at].0.id).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_champion_is_crowned_in_its_colour_and_no_smaller() {
    let flaws = flawed(|row, plain| {
        let champion = &CONTENT.champions[0];
        let crowned = RECIPES.champion(row, champion);
        let is_sound = crowned.glow.0 == champion.colour
            && crowned.glow_area_m2() > plain.glow_area_m2()
            && crowned.body_bounds(&crowned.rest()) == plain.body_bounds(&plain.rest());
        (!is_sound).then(String::new)
    });
    assert!(flaws.is_empty(), "{flaws:#?}");
}

#[test]
fn a_foe_turned_ally_has_blue_eyes() {
    let is_blue = |model: &Model| {
        let colours = model.mesh(&model.rest(), Finish::Glowing).unwrap().colours;
        colours.iter().any(|[red, _, blue, _]| blue > &(red * 2.0))
    };
    let (row, foe) = &MONSTERS[1];
    assert!(!is_blue(foe) && is_blue(&RECIPES.ally(row, 2)));
}

#[test]
fn no_weapon_covers_the_crosshair() {
    let covers = |(_, outfit): &(&str, Outfit)| {
        let off_axis = |corner: &[f32; 3]| Vec3::from(*corner).angle_between(Vec3::NEG_Z);
        shape(&RECIPES.held(&CONTENT, *outfit, 0)).iter().any(|corner| off_axis(corner) <= 0.08)
    };
    assert_eq!(armed().filter(covers).map(|(id, _)| id).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_weapon_that_reloads_is_seen_to() {
    let is_still = |(_, outfit): &(&str, Outfit)| {
        let item = CONTENT.item(outfit.gear[Slot::Weapon as usize].unwrap());
        let reloads = CONTENT.weapon_in(item).unwrap().handling.magazine > 0;
        reloads && !RECIPES.held(&CONTENT, *outfit, 0).has_clip(Clip::Reload)
    };
    assert_eq!(armed().filter(is_still).map(|(id, _)| id).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn a_wind_up_is_a_large_change_of_outline() {
    let flaws = flawed(|row, model| {
        let (rest, ready) = (model.rest(), model.sample(Clip::WindUp, 1.0));
        let corners = |pose| model.mesh(pose, Finish::Lit).unwrap().positions.into_iter();
        let travel = |(from, to)| Vec3::from(from).distance(Vec3::from(to));
        let furthest = corners(&rest).zip(corners(&ready)).map(travel).fold(0.0, f32::max);
        let least = if matches!(row.attack().shape, Shape::Charge { .. }) { 0.2 } else { 0.3 };
        let share = furthest / row.height.to_num::<f32>();
        (share <= least).then(|| format!("{share} of its height"))
    });
    assert!(flaws.is_empty(), "{flaws:#?}");
}

#[test]
fn clips_join_without_a_jump() {
    for (id, model) in actors() {
        let joins = |name, first: Pose, second: Pose| {
            assert!(gap(&first, &second) < 0.02, "{id}: {name} jumps by {}", gap(&first, &second));
        };
        for (ready, blow) in
            [(Clip::WindUp, Clip::Strike), (Clip::WindUp.finishing(), Clip::Strike.finishing())]
        {
            joins(blow.name(), model.sample(ready, 1.0), model.sample(blow, 0.0));
        }
        for clip in [
            Clip::Strike,
            Clip::Finisher,
            Clip::Hit,
            Clip::Roll,
            Clip::Drink,
            Clip::Reload,
            Clip::Cast,
        ] {
            joins(clip.name(), model.sample(clip, 1.0), model.rest());
        }
        for &clip in Clip::ALL.iter().filter(|clip| clip.loops()) {
            joins(clip.name(), model.sample(clip, 0.9999), model.sample(clip, 1.0));
        }
    }
}

#[test]
fn the_dead_lie_on_the_floor() {
    let flaws = flawed(|row, model| {
        // A stand-in's marks fit any body, and may end up under it.
        let is_drawn = RECIPES.named(&format!("monster/{}", row.id)).is_some();
        let bounds = if is_drawn { Model::bounds } else { Model::body_bounds };
        let (low, high) = bounds(model, &model.sample(Clip::Death, 1.0));
        let [low, high] = [low, high].map(|corner| corner.y / row.height.to_num::<f32>());
        (!(-0.2..0.02).contains(&low) || high > 0.85).then(|| format!("{low} to {high}"))
    });
    assert!(flaws.is_empty(), "{flaws:#?}");
}

#[test]
fn a_blend_runs_from_one_pose_to_the_other() {
    let (_, model) = &MONSTERS[1];
    let (rest, ready) = (model.rest(), model.sample(Clip::WindUp, 1.0));
    assert!(gap(&rest.clone().blend(&ready, 0.0), &rest) < 0.01);
    assert!(gap(&rest.clone().blend(&ready, 1.0), &ready) < 0.01);
    let halfway = gap(&rest.clone().blend(&ready, 0.5), &rest) / gap(&rest, &ready);
    assert!((halfway - 0.5).abs() < 0.01);
}

#[test]
fn any_progress_gives_a_finite_pose() {
    let (_, model) = &MONSTERS[0];
    for progress in [-3.5, 7.0, f32::INFINITY, f32::NAN] {
        for &clip in Clip::ALL {
            let (low, high) = model.bounds(&model.sample(clip, progress));
            assert!((high - low).length() < 5.0, "{clip:?} at {progress}");
        }
    }
}
