//! A stand-in for a party, who skips the walking and the fighting but nothing else. It goes only
//! where the level's links lead from where it stands, and uses things with the real button.

use gloam_sim::*;

use super::{FIRST, level_of};
use crate::yard::Yard;

/// No floor has this many things to do, even with each tried a few times.
const MOST_ERRANDS: usize = 80;

/// Does all that there is to do on this floor, or only what bars the exit, and then leaves it.
pub fn finish_floor(yard: &mut Yard, is_thorough: bool) {
    let (level, descents) = (level_of(yard), yard.state.tally.descents);
    for _ in 0..MOST_ERRANDS {
        let is_wanted = |it: &Waypoint| {
            is_thorough || it.bars_exit || it.errand == Errand::Use(UseTarget::Exit)
        };
        let next = waypoints(&yard.setup.content, &yard.state, &level).find(is_wanted);
        run_errand(yard, &level, next.expect("there is always somewhere to go"));
        while yard.state.run.stage() == Stage::Leaving {
            yard.run(1);
        }
        if yard.state.tally.descents != descents || yard.state.run.stage() == Stage::Won {
            return;
        }
    }
    panic!("stuck on floor {} of {:?}", yard.state.run.floor, yard.setup.options);
}

/// Goes to a waypoint, and does what it asks.
pub fn run_errand(yard: &mut Yard, level: &Level, Waypoint { pos, errand, .. }: Waypoint) {
    let [here, there] = [yard.state.hero(FIRST).pos, pos].map(|it| level.span_under(it).unwrap());
    // A gate that was opened on the way here is open on the way back.
    let is_reached = level.reach(here, Gait::Hero).has(there) || level.never_cut_off().has(there);
    assert!(is_reached, "{errand:?} is cut off in {:?}", yard.state.level_key(&yard.setup));
    dismiss_bystanders(yard, level);
    match errand {
        Errand::Reach => stand(yard, pos, pos),
        Errand::Slay(id) => {
            let row = yard.state.monsters.row_of(id).unwrap();
            yard.state.monsters.remove(row);
        }
        Errand::Use(target) => {
            let beside = match target {
                UseTarget::Landmark(id) => level.landmark(id).facing.yaw().direction() * cm(150),
                _ => Vec2::ZERO,
            };
            stand(yard, level.grounded((pos + beside.with_z(cm(0))).raised(cm(60))), pos);
            yard.tap(FIRST, Buttons::USE);
        }
    }
    yard.run(1);
}

/// Puts the hero somewhere, idle and facing a point.
pub fn stand(yard: &mut Yard, pos: Vec3, facing: Vec3) {
    let hero = &mut yard.state.heroes[0];
    (hero.pos, hero.vel, hero.action) = (pos, Vec3::ZERO, Action::default());
    yard.inputs[0] = Input { yaw: Angle::of((facing - pos).xy()), pitch: 0, ..yard.inputs[0] };
}

/// Takes away every monster that no waypoint names.
fn dismiss_bystanders(yard: &mut Yard, level: &Level) {
    let named: Vec<_> =
        waypoints(&yard.setup.content, &yard.state, level).map(|it| it.errand).collect();
    yard.state.monsters.retain(|monster| named.contains(&Errand::Slay(monster.id)));
}

/// Plays on until the run is won, and returns each floor that was visited.
pub fn finish_run(
    yard: &mut Yard,
    is_thorough: bool,
    mut on_arrival: impl FnMut(&Yard),
) -> Vec<u16> {
    let mut floors = Vec::new();
    while yard.state.run.stage() != Stage::Won {
        floors.push(yard.state.run.floor);
        assert!(floors.len() < 50, "the run goes round in circles: {floors:?}");
        on_arrival(yard);
        finish_floor(yard, is_thorough);
    }
    floors
}
