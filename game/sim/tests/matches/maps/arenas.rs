//! An Arena map is fair to both teams, and makes heroes climb for its prizes.

use gloam_sim::{Chart, Gait, Hero, Marked, Mode, Move, PickupSort, State, Vec3};

use super::{key, maps, name, places};

#[test]
fn both_teams_are_equally_far_from_every_sort_of_pickup() {
    for (setup, _) in maps(Mode::Arena) {
        let mut chart = Chart::default();
        let (level, routes) = chart.open(&setup, key(&setup));
        for sort in PickupSort::ALL {
            let pads = places(level, Marked::Pickup(sort));
            let [first, second] = [0, 1].map(|team| {
                let nearest = |point| {
                    let steps = |&pad| routes.steps(level, Gait::Hero, point, pad).unwrap();
                    pads.iter().map(steps).min().unwrap()
                };
                let points = places(level, Marked::Respawn(team)).into_iter();
                let mut steps: Vec<_> = points.map(nearest).collect();
                steps.sort_unstable();
                steps
            });
            assert_eq!(first, second, "{}: {sort:?}", name(&setup));
        }
    }
}

#[test]
fn no_respawn_point_can_be_shot_from_one_of_the_other_team() {
    for (setup, level) in maps(Mode::Arena) {
        let fixtures = State::new(&setup).fixtures;
        let [ours, theirs] = [0, 1].map(|team| places(&level, Marked::Respawn(team)));
        let eyes = |feet: &Vec3| feet.raised(Hero::EYE_HEIGHT);
        let lines = ours.iter().flat_map(|from| theirs.iter().map(move |to| [from, to].map(eyes)));
        let open: Vec<_> =
            lines.filter(|&[from, to]| level.has_shot(from, to, &fixtures)).collect();
        assert!(open.is_empty(), "{}: {open:?}", name(&setup));
    }
}

#[test]
fn a_map_has_ledges_gaps_and_pads_and_its_power_up_takes_one_of_them() {
    for (setup, level) in maps(Mode::Arena) {
        for how in [Move::Climb, Move::Leap, Move::Pad] {
            let mut links = level.span_ids().flat_map(|id| level.links_from(id));
            assert!(links.any(|link| link.how == how), "{}: {how:?}", name(&setup));
        }
        // A giant neither jumps nor rides a pad.
        let walked = level.reach(level.span_under(level.start).unwrap(), Gait::Giant);
        for power in places(&level, Marked::Pickup(PickupSort::Power)) {
            assert!(!walked.has(level.span_under(power).unwrap()), "{}", name(&setup));
        }
    }
}
