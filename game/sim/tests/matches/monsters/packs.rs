//! What floors are filled with.

use std::collections::BTreeSet;

use gloam_sim::*;

use crate::{cases, setup};

/// The monsters that some seeds put on a floor.
fn floors(setup: &mut Setup, floor: u16, seeds: u64) -> Vec<Vec<Monster>> {
    let of_seed = |seed| {
        (setup.options.seed, setup.options.first_floor) = (seed, floor);
        State::new(setup).monsters.iter().collect()
    };
    (0..seeds).map(of_seed).collect()
}

fn kinds_in(monsters: &[Monster]) -> BTreeSet<MonsterKind> {
    monsters.iter().map(|monster| monster.kind).collect()
}

#[test]
fn the_opening_floor_is_varied_and_gentle() {
    let mut setup = setup(0, 1);
    let samples = floors(&mut setup, 1, cases(60));
    for monsters in &samples {
        let rows = || monsters.iter().map(|monster| setup.content.monster(monster.kind));
        assert!(kinds_in(monsters).len() >= 5);
        assert!(rows().all(|row| row.attack().damage <= 24 && !row.role.is_support()));
        assert!(rows().map(|row| row.health).sum::<i32>() < 75 * monsters.len() as i32);
    }
}

#[test]
fn deep_floors_have_their_own_kinds_with_champions_and_guarded_support() {
    let mut setup = setup(0, 1);
    let (mut met, mut champions) = (BTreeSet::new(), BTreeSet::new());
    let (mut support, mut guarded) = (0, 0);
    for floor in [3, 4, 8, 9, 13, 14, 18, 19, 23, 24] {
        for monsters in floors(&mut setup, floor, cases(30)) {
            let row = |monster: &Monster| setup.content.monster(monster.kind);
            assert!(
                monsters
                    .iter()
                    .filter(|it| it.champion().is_none())
                    .all(|it| row(it).first_floor <= floor)
            );
            assert!(kinds_in(&monsters).len() >= 7, "floor {floor}");
            met.extend(kinds_in(&monsters));
            champions.extend(monsters.iter().filter_map(Monster::champion));
            for helper in monsters.iter().filter(|it| row(it).role.is_support()) {
                let guards = |it: &Monster| {
                    row(it).role.is_vanguard() && (it.pos - helper.pos).within(cm(900))
                };
                (support, guarded) =
                    (support + 1, guarded + usize::from(monsters.iter().any(guards)));
            }
        }
    }
    assert!(support > 0 && guarded * 10 >= support * 7, "{guarded} of {support}");
    let packed = setup.content.monsters.iter().filter(|row| row.frequency > 0).count();
    let spare = if cfg!(debug_assertions) { 8 } else { 0 };
    assert!(
        met.len() + spare >= packed && champions.len() + spare >= setup.content.champions.len()
    );
}
