//! Summoning packs, and directing them.

use gloam_sim::*;

use super::field::*;
use crate::yard::Yard;

fn members(yard: &Yard, number: u8) -> impl Iterator<Item = Monster> {
    yard.state.monsters.iter().filter(move |it| it.pack == number && it.is_alive())
}

#[test]
fn a_pack_gives_its_warning_and_then_rises_a_few_at_a_time_where_it_was_summoned() {
    let mut yard = field_with(4, |setup| {
        let Wile::Pack { count, .. } = &mut setup.content.gallery[0].wile else { panic!() };
        *count = 100;
    });
    let (plaza, size) = (yard.plaza(), pack_size(&yard.setup, &yard.state, 0));
    assert_eq!(yard.summon("shamblers", plaza), None);
    yard.run(Pack::WARNING_TICKS.into());
    assert_eq!(yard.state.monsters.len(), CORES);
    while yard.troop(1).waiting > 0 {
        let before = yard.state.monsters.len();
        yard.run(1);
        let newest = yard.state.monsters.get(yard.state.monsters.len() - 1);
        assert!((1..=8).contains(&(yard.state.monsters.len() - before)));
        assert!((newest.pos - plaza).within(muster_radius(size) + cm(50)));
    }
    assert_eq!((yard.troop(1).alive, members(&yard, 1).count()), (size, size.into()));
}

#[test]
fn packs_grow_with_the_party_and_the_clock_and_their_monsters_with_the_clock() {
    let (mut alone, party) = (field(1), field(4));
    let size = |yard: &Yard| pack_size(&yard.setup, &yard.state, 0);
    let (first_size, first_depth) = (size(&alone), alone.state.depth(&alone.setup));
    alone.state.siege.ticks = alone.setup.content.siege_terms().ticks;
    assert!(size(&party) > first_size && size(&alone) > 2 * first_size);
    let last_depth = alone.setup.content.siege_terms().horde.last_depth;
    assert_eq!((first_depth, alone.state.depth(&alone.setup)), (1, last_depth));
}

#[test]
fn nothing_is_summoned_near_a_hero_in_a_wall_on_a_parapet_or_off_the_map() {
    let mut yard = field(1);
    let level = yard.battlefield();
    let parapet = level.spans.iter().find(|span| span.floor > cm(150)).unwrap().middle();
    assert_eq!(yard.summon("shamblers", level.start + east(4)), Some(Rebuff::NearHeroes));
    for pos in [Vec3::ZERO, parapet, east(255)] {
        assert_eq!(yard.summon("shamblers", pos), Some(Rebuff::BadGround));
    }
    assert_eq!((yard.state.siege.souls, yard.state.siege.live_packs().count()), (START_SOULS, 0));
}

#[test]
fn a_posted_pack_goes_there_and_stays_until_it_is_let_loose() {
    let mut yard = field(1);
    let pack = yard.raise("creepers", yard.plaza());
    let post = yard.plaza() - east(24);
    let (x, y) = order_place(post.xy());
    let souls = yard.state.siege.souls;
    let answers = [(); 2].map(|()| yard.decree(MasterOrder::Post { pack, x, y }));
    assert_eq!((answers, yard.state.siege.souls), ([None, Some(Rebuff::NoChange)], souls - 10));
    yard.run(900);
    assert!(members(&yard, pack).all(|it| (it.pos - post).within(cm(1_200))));
    assert!((yard.troop(pack).centre - post).xy().within(cm(700)));

    let gap = |yard: &Yard| (yard.troop(pack).centre - yard.state.heroes[0].pos).xy().length();
    let before = gap(&yard);
    assert_eq!(yard.decree(MasterOrder::Hunt { pack }), None);
    assert!(yard.within(10, |yard| gap(yard) < before - cm(1_000)));
}

#[test]
fn a_pack_that_is_set_on_a_hero_passes_a_nearer_one_by() {
    let mut yard = field(2);
    let plaza = yard.plaza();
    let pack = yard.raise("shamblers", plaza);
    yard.state.heroes[0].pos = plaza + east(20);
    yard.run(60);
    assert!(members(&yard, pack).all(|it| it.target == Seat(0)));
    assert_eq!(yard.decree(MasterOrder::Chase { pack, seat: Seat(2) }), Some(Rebuff::NoSuchHero));
    assert_eq!(yard.decree(MasterOrder::Chase { pack, seat: Seat(1) }), None);
    yard.run(30);
    assert!(members(&yard, pack).all(|it| it.target == Seat(1)));
}

#[test]
fn a_pack_summoned_beside_a_core_guards_it_and_one_order_can_direct_every_pack() {
    let mut yard = field(1);
    let core = yard.state.siege.cores[0].pos;
    let duties =
        |yard: &Yard| yard.state.siege.live_packs().map(|(_, it)| it.duty()).collect::<Vec<_>>();
    assert_eq!(yard.decree(MasterOrder::Hunt { pack: EVERY_PACK }), Some(Rebuff::NoSuchPack));
    assert_eq!(
        [yard.summon("shamblers", core + east(4)), yard.summon("creepers", yard.plaza())],
        [None; 2]
    );
    assert_eq!(duties(&yard), [Duty::Guard(core), Duty::Hunt]);
    let souls = yard.state.siege.souls;
    assert_eq!(yard.decree(MasterOrder::Chase { pack: EVERY_PACK, seat: Seat(0) }), None);
    assert_eq!(
        (duties(&yard), yard.state.siege.souls),
        (vec![Duty::Chase(Seat(0)); 2], souls - 20)
    );
}

#[test]
fn a_pack_is_gone_when_its_last_monster_is() {
    let mut yard = field(1);
    let pack = yard.raise("shamblers", yard.plaza());
    yard.state.heroes[0].pos = yard.plaza();
    yard.smite(9_000);
    assert_eq!(yard.decree(MasterOrder::Hunt { pack }), Some(Rebuff::NoSuchPack));
}

#[test]
fn the_horde_stops_at_its_limit_and_the_rest_of_a_pack_waits_for_room() {
    let mut yard = field_with(1, |setup| {
        open_gallery(setup);
        setup.content.sieges[0].horde.most = 10;
    });
    let plaza = yard.plaza();
    assert_eq!([(); 2].map(|()| yard.summon("shamblers", plaza)), [None, Some(Rebuff::HordeFull)]);
    yard.run(150);
    assert!(yard.state.monsters.len() == 10 && yard.troop(1).waiting > 0);
    yard.setup.content.sieges[0].horde.most = 4_000;
    assert!(yard.within(3, |yard| yard.troop(1).waiting == 0));
}

#[test]
fn with_every_place_taken_a_new_pack_takes_in_the_smallest() {
    let mut yard = field_with(1, |setup| {
        open_gallery(setup);
        setup.content.sieges[0].souls.start = 50_000;
    });
    let post = yard.state.siege.cores[0].pos + east(4);
    for at in 0..MAX_PACKS {
        assert_eq!(yard.summon(if at == 4 { "ossuary_king" } else { "rattlebows" }, post), None);
    }
    assert!(yard.within(4, |yard| yard.state.siege.packs.iter().all(|pack| pack.waiting == 0)));
    let number = yard.raise("shamblers", post);
    assert_eq!((number, yard.troop(number).alive), (5, yard.troop(number).size + 1));
}
