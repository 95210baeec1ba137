//! What the game relies on in every model and clip.

use glam::Vec3;
use gloam_art::{Clip, Finish, Model, Pose, Recipes, SEAT_COLOURS};
use gloam_sim::{Content, MonsterRow, Shape, WeaponRow};

const MONSTER_CLIPS: [Clip; 6] =
    [Clip::Idle, Clip::Walk, Clip::WindUp, Clip::Strike, Clip::Hit, Clip::Death];

fn game() -> (Recipes, Content) {
    (Recipes::built_in(), gloam_content::embedded().unwrap())
}

/// A row that no recipe names, for each attack shape.
fn undrawn_monsters(content: &Content) -> Vec<MonsterRow> {
    let attacks = content.monsters.iter().map(|row| row.attack);
    let attacks = attacks.chain(content.weapons.iter().map(|row| row.attack));
    let row = |(index, attack)| MonsterRow {
        id: format!("undrawn_{index}"),
        attack,
        ..content.monsters[1].clone()
    };
    attacks.enumerate().map(row).collect()
}

fn monsters() -> Vec<(MonsterRow, Model)> {
    let (recipes, content) = game();
    let rows = content.monsters.iter().cloned().chain(undrawn_monsters(&content));
    rows.map(|row| (row.clone(), recipes.monster(&row))).collect()
}

/// Every model that has clips for fighting, with its id.
fn actors() -> Vec<(String, Model)> {
    let (recipes, content) = game();
    let heroes = content.classes.iter().map(|row| (row.id.clone(), recipes.hero(row, 0)));
    let held = content.weapons.iter().map(|row| (row.id.clone(), recipes.held(row, 0)));
    monsters().into_iter().map(|(row, model)| (row.id, model)).chain(heroes).chain(held).collect()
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
    for (row, model) in monsters() {
        assert!(MONSTER_CLIPS.iter().all(|clip| model.has_clip(*clip)), "{}", row.id);
        assert!(model.glow_centre().is_some(), "{}", row.id);
        let (low, high) = model.bounds(&model.rest());
        let share = high.y / row.height.to_num::<f32>();
        assert!((0.99..1.3).contains(&share) && low.y > -0.01, "{}: {low} to {high}", row.id);
    }
}

#[test]
fn every_hero_has_every_clip_and_wears_its_seat_colour() {
    let (recipes, content) = game();
    let mut undrawn = content.classes[0].clone();
    undrawn.id = "undrawn".to_owned();
    for class in content.classes.iter().chain([&undrawn]) {
        for (seat, colour) in SEAT_COLOURS.iter().enumerate() {
            let model = recipes.hero(class, seat);
            let moves = |clip: &Clip| model.sample(*clip, 0.4) != model.rest();
            assert!(
                Clip::ALL.iter().filter(|clip| **clip != Clip::Open).all(moves),
                "{}",
                class.id
            );
            let colours = model.mesh(&model.rest(), Finish::Lit).unwrap().colours;
            let wanted = Vec3::from(colour.linear());
            let worn = |rgba: &[f32; 4]| Vec3::from_slice(rgba).abs_diff_eq(wanted, 1e-4);
            assert!(colours.iter().any(worn), "{} in seat {seat}", class.id);
        }
    }
}

#[test]
fn no_two_monsters_look_alike_even_without_recipes() {
    let models = monsters();
    for (index, (row, model)) in models.iter().enumerate() {
        assert!(models[..index].iter().all(|(_, other)| other != model), "{}", row.id);
    }
}

#[test]
fn a_weapon_of_any_shape_can_be_held_without_covering_the_crosshair() {
    let (recipes, content) = game();
    let undrawn = |row: MonsterRow| WeaponRow {
        id: row.id,
        attack: row.attack,
        ..content.weapons[0].clone()
    };
    let undrawn = undrawn_monsters(&content).into_iter().map(undrawn);
    for weapon in content.weapons.iter().cloned().chain(undrawn) {
        let model = recipes.held(&weapon, 0);
        let corners = model.mesh(&model.rest(), Finish::Lit).unwrap().positions;
        let off_axis = |corner: &[f32; 3]| Vec3::from(*corner).angle_between(Vec3::NEG_Z);
        assert!(corners.iter().all(|corner| off_axis(corner) > 0.08), "{}", weapon.id);
    }
}

#[test]
fn a_wind_up_is_a_large_change_of_outline() {
    for (row, model) in monsters() {
        let (rest, ready) = (model.rest(), model.sample(Clip::WindUp, 1.0));
        let corners = |pose| model.mesh(pose, Finish::Lit).unwrap().positions.into_iter();
        let travel = |(from, to)| Vec3::from(from).distance(Vec3::from(to));
        let furthest = corners(&rest).zip(corners(&ready)).map(travel).fold(0.0, f32::max);
        let least = if matches!(row.attack.shape, Shape::Charge { .. }) { 0.2 } else { 0.3 };
        assert!(furthest > least * row.height.to_num::<f32>(), "{}: {furthest} m", row.id);
    }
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
        for clip in [Clip::Strike, Clip::Finisher, Clip::Hit, Clip::Roll, Clip::Drink] {
            joins(clip.name(), model.sample(clip, 1.0), model.rest());
        }
        for &clip in Clip::ALL.iter().filter(|clip| clip.loops()) {
            joins(clip.name(), model.sample(clip, 0.9999), model.sample(clip, 1.0));
        }
    }
}

#[test]
fn the_dead_lie_on_the_floor() {
    let misplaced = |(row, model): (MonsterRow, Model)| {
        let (low, high) = model.bounds(&model.sample(Clip::Death, 1.0));
        let [low, high] = [low, high].map(|corner| corner.y / row.height.to_num::<f32>());
        (!(-0.2..0.02).contains(&low) || high > 0.85).then_some((row.id, low, high))
    };
    assert_eq!(monsters().into_iter().filter_map(misplaced).collect::<Vec<_>>(), []);
}

#[test]
fn a_blend_runs_from_one_pose_to_the_other() {
    let (_, model) = &monsters()[1];
    let (rest, ready) = (model.rest(), model.sample(Clip::WindUp, 1.0));
    assert!(gap(&rest.clone().blend(&ready, 0.0), &rest) < 0.01);
    assert!(gap(&rest.clone().blend(&ready, 1.0), &ready) < 0.01);
    let halfway = gap(&rest.clone().blend(&ready, 0.5), &rest) / gap(&rest, &ready);
    assert!((halfway - 0.5).abs() < 0.01);
}

#[test]
fn any_progress_gives_a_finite_pose() {
    let (_, model) = &monsters()[0];
    for progress in [-3.5, 7.0, f32::INFINITY, f32::NAN] {
        for &clip in Clip::ALL {
            let (low, high) = model.bounds(&model.sample(clip, progress));
            assert!((high - low).length() < 5.0, "{clip:?} at {progress}");
        }
    }
}

#[test]
fn everything_that_flies_or_can_be_picked_up_glows() {
    let (recipes, mut content) = game();
    content.drops[0].id = "undrawn".to_owned();
    content.projectiles[1].id = "undrawn".to_owned();
    for content in [game().1, content] {
        assert!(content.drops.iter().all(|row| recipes.drop(row).glow_centre().is_some()));
        assert!(
            content.projectiles.iter().all(|row| recipes.projectile(row).glow_centre().is_some())
        );
    }
}
