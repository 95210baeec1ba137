//! What a wipe leaves behind, and fetching it.

use gloam_sim::*;

use super::{FIRST, SECOND, campaign};
use crate::yard::Yard;

fn site(yard: &Yard, seat: Seat) -> Option<Vec3> {
    grave_site(&yard.setup, &yard.state, &yard.ground(), seat)
}

/// Two heroes in town, after a wipe on the third floor. The first had a maul and 101 gold.
fn bereft() -> (Yard, Belongings, Vec3) {
    let mut yard = campaign(2, 9, 3);
    yard.state.drops.clear();
    yard.pack("maul");
    (yard.owned().gold, yard.state.belongings[1].gold) = (101, 0);
    yard.state.heroes[0].pos = yard.ground().exit;
    let (before, spot) = (*yard.owned(), yard.state.heroes[0].pos);
    yard.fall();
    (yard, before, spot)
}

#[test]
fn the_pack_and_half_the_gold_wait_where_their_owner_fell_and_for_nobody_else() {
    let (mut yard, before, spot) = bereft();
    let Belongings { gold, equipment, .. } = *yard.owned();
    assert_eq!((gold, equipment, yard.owned().carried().count()), (51, before.equipment, 0));
    assert_eq!(site(&yard, FIRST), None);
    yard.leave_town();
    yard.state.drops.clear();
    assert_eq!([FIRST, SECOND].map(|seat| site(&yard, seat)), [Some(spot), None]);
    for (seat, reclaims) in [(1, 0), (0, 1)] {
        yard.state.heroes[seat].pos = spot;
        yard.run(5);
        assert_eq!(yard.all(EventKind::Reclaim).count(), reclaims);
    }
    assert_eq!(
        (yard.owned().gold, yard.owned().pack, site(&yard, FIRST)),
        (101, before.pack, None)
    );
}

#[test]
fn a_second_wipe_moves_the_grave_and_loses_nothing() {
    let (mut yard, _, first_spot) = bereft();
    yard.leave_town();
    yard.cram(FIRST);
    yard.fall();
    let Belongings { gold, grave, .. } = *yard.owned();
    assert!(grave.pos != first_spot && grave.items.iter().all(|item| item.is_some()));
    assert_eq!((gold + grave.gold, yard.owned().carried().count()), (101, 1));

    yard.leave_town();
    yard.run(5);
    let left = yard.owned().grave.items.iter().filter(|item| item.is_some()).count();
    assert_eq!((yard.owned().carried().count(), left), (Belongings::PACK_PLACES, 1));
}

#[test]
fn a_grave_that_the_party_will_not_pass_again_is_brought_to_town() {
    let (mut passed, before, _) = bereft();
    let mut elsewhere = campaign(1, 10, TOWN_FLOOR);
    let character = Box::new(passed.state.character(FIRST));
    elsewhere.tick(&[RosterEvent::Bring { seat: FIRST, character, life: Default::default() }]);
    passed.state.progress.deepest += 1;
    for mut yard in [passed, elsewhere] {
        let spot = site(&yard, FIRST).unwrap();
        let way = spot - yard.state.heroes[0].pos;
        yard.inputs[0] = Input { forward: 127, ..Input::aiming(Angle::of(way.xy()), 0) };
        yard.run(60);
        assert_eq!((yard.owned().gold, yard.owned().pack), (101, before.pack));
    }
}
