//! Peers would agree on a wrong answer, so checksums cannot find these faults.

use super::scene::Scene;
use crate::*;

fn assert_exact_length(vector: Vec3) {
    let squared: i128 =
        [vector.x, vector.y, vector.z].map(|axis| i128::from(axis.to_bits()).pow(2)).iter().sum();
    let length = vector.length();
    assert_eq!(i128::from(length.to_bits()), squared.isqrt(), "{vector:?}");
    assert!(vector.within(length + Fx::DELTA));
    assert!(length == Fx::ZERO || !vector.within(length - Fx::DELTA));
}

/// The largest map, open from corner to corner, with a hero in one and a biter in the other.
fn largest_map() -> Scene {
    map_open_within(MAX_CELLS_ACROSS as usize)
}

/// That map, open only so many cells to either side of its diagonal.
fn map_open_within(band: usize) -> Scene {
    let side = MAX_CELLS_ACROSS as usize;
    let mark = |at: usize| if (at / side).abs_diff(at % side) <= band { '.' } else { '#' };
    let mut cells: Vec<_> = (0..side * side).map(mark).collect();
    (cells[0], cells[side * side - 1]) = ('M', 'b');
    let rows: Vec<String> = cells.chunks(side).map(String::from_iter).collect();
    Scene::new(&rows.join("\n"))
}

#[test]
fn lengths_across_the_largest_map_match_a_128_bit_reference() {
    let (mut rng, across) = (Rng::new(1, 1), (CELL * MAX_CELLS_ACROSS).to_bits());
    for _ in 0..20_000 {
        let shift = rng.below(25);
        let [x, y, z] = [(); 3].map(|()| Fx::from_bits(rng.between(-across, across) >> shift));
        assert_exact_length(Vec3::new(x, y, z));
    }
    assert_exact_length(Vec3::ZERO);
}

#[test]
fn actors_at_opposite_corners_are_far_apart_and_head_for_each_other() {
    let mut scene = map_open_within(32);
    assert!(scene.level.spans.len() <= MAX_SPANS, "routes hold no more");
    scene.tap(Buttons::ATTACK);
    scene.run(40);
    assert!(scene.monster().is_asleep(), "a wrapped distance would look near");
    let before = scene.monster().pos - scene.hero().pos;
    assert_eq!(before.length().to_num::<i32>(), 359);
    assert!(scene.level.sees(
        scene.hero().eye(),
        scene.monster().pos.raised(cm(100)),
        &scene.state.fixtures
    ));
    scene.wake_all();
    scene.walk(45, 120);
    let after = scene.monster().pos - scene.hero().pos;
    assert_exact_length(after);
    assert!((cm(1_750)..cm(2_000)).contains(&(before.length() - after.length())));
    assert_eq!(scene.count(EventKind::WindUp), 0);
}

#[test]
fn a_body_at_top_speed_covers_the_same_ground_in_every_direction_and_stays_on_the_map() {
    let Scene { level, state, .. } = largest_map();
    let middle = Cell::new(64, 64).corner().with_z(Fx::ZERO);
    for yaw in (0..360).step_by(15).map(Angle::degrees) {
        let mut body = Body { pos: middle, radius: cm(10), height: Hero::HEIGHT };
        for tick in 1..=400 {
            level.slide(
                &mut body,
                &mut (yaw.direction() * Fx::from_num(30_000)).with_z(Fx::ZERO),
                Blocks::WALK,
                &state.fixtures,
            );
            assert!(level.span_under(body.pos).is_some());
            assert_exact_length(body.pos - middle);
            if tick == 100 {
                assert!(((body.pos - middle).length() - MAX_SPEED * 100).abs() < cm(1));
            }
        }
    }
}

#[test]
fn actors_on_one_point_still_fight_and_come_apart() {
    for class in ["W", "M", "S"] {
        let mut scene = Scene::new(&format!("b...  .{class}..  ...."));
        let pos = scene.hero().pos;
        scene.state.monsters.update(0, |monster| monster.pos = pos);
        scene.setup.content.weapons.iter_mut().for_each(|weapon| weapon.attack.windup_ticks = 0);
        scene.tap(Buttons::ATTACK);
        assert_eq!(scene.wounds(), [20], "{class}");
        scene.run(40);
        assert!(!(scene.monster().pos - scene.hero().pos).within(cm(80)), "{class}");
    }
}
