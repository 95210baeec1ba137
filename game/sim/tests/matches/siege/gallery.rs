//! Unlocking the gallery's entries, and what each of them brings.

use gloam_sim::*;

use super::field::*;

#[test]
fn an_entry_is_unlocked_once_for_its_price_after_its_time_and_the_entry_before_it() {
    let mut yard = field_with(1, |setup| {
        let [first, second] = ["trundlers", "husks"].map(|id| setup.content.find_gallery_entry(id));
        for (kind, price, after) in [(first, 200, None), (second, 300, first)] {
            setup.content.gallery[usize::from(kind.unwrap().0)].lock =
                Some(GalleryLock { price, from_ticks: 100, after });
        }
    });
    let [first, second] =
        ["trundlers", "husks"].map(|id| MasterOrder::Unlock { entry: yard.entry(id) });
    assert_eq!(yard.summon("husks", yard.plaza()), Some(Rebuff::Locked));
    assert_eq!(yard.decree(first), Some(Rebuff::TooEarly));
    yard.run(100);
    assert_eq!(yard.decree(second), Some(Rebuff::NeedsAnother));
    assert_eq!(yard.state.siege.souls, START_SOULS);
    let answers = [first, second, second].map(|order| yard.decree(order));
    assert_eq!(answers, [None, None, Some(Rebuff::AlreadyUnlocked)]);
    assert_eq!(
        (yard.state.siege.souls, yard.all(EventKind::Unveil).count()),
        (START_SOULS - 500, 2)
    );
    assert_eq!(yard.summon("husks", yard.plaza()), None);
}

#[test]
fn the_master_starts_with_the_light_and_can_unlock_all_the_rest_in_time() {
    let content = crate::content();
    let health = |row: &GalleryRow| row.monster(&content).map(|kind| content.monster(kind).health);
    let heaviest = |is_locked| {
        let packs = content.gallery.iter().filter(|row| row.is_pack());
        packs.filter(|row| row.lock.is_some() == is_locked).filter_map(health).max().unwrap()
    };
    assert!(heaviest(true) > 4 * heaviest(false));
    let mut bosses = content.gallery.iter().filter(|row| matches!(row.wile, Wile::Boss(_)));
    assert!(bosses.clone().count() >= 3 && bosses.all(|row| row.lock.is_some()));
    let mut locks = content.gallery.iter().filter_map(|row| row.lock);
    let terms = content.siege_terms();
    assert!(locks.all(|lock| lock.from_ticks < terms.ticks && lock.price < terms.souls.most));
}

#[test]
fn an_entry_recharges_before_it_is_bought_again() {
    let mut yard = field(1);
    let (entry, plaza) = (yard.entry("shamblers"), yard.plaza());
    yard.setup.content.gallery[usize::from(entry)].recharge_ticks = 30;
    assert_eq!(yard.summon("shamblers", plaza), None);
    yard.run(28);
    assert_eq!([(); 2].map(|()| yard.summon("shamblers", plaza)), [Some(Rebuff::Recharging), None]);
}

#[test]
fn every_pack_and_boss_rises_in_full_and_hurts_a_hero() {
    let mut yard = field_with(1, |setup| {
        open_gallery(setup);
        setup.options.god = true;
    });
    let (start, content, plaza) =
        (yard.state.boxed_copy(), yard.setup.content.clone(), yard.plaza());
    let creatures = content.entries().filter(|(_, row)| row.monster(&content).is_some());
    for (entry, row) in creatures.step_by(if cfg!(debug_assertions) { 4 } else { 1 }) {
        yard.state.copy_from(&start);
        (yard.events, yard.inputs[MASTER.index()]) = (Vec::new(), Input::aiming(Angle(0), 0));
        let number = yard.raise(&row.id, plaza);
        let risen = yard.state.monsters.iter().filter(|it| it.pack == number);
        let risen = risen.filter(|it| Some(it.kind) == row.monster(&content)).count();
        assert_eq!(risen, usize::from(pack_size(&yard.setup, &start, entry)), "{}", row.id);
        assert_eq!(yard.state.siege.souls, START_SOULS - row.price, "{}", row.id);
        for row in CORES..yard.state.monsters.len() {
            yard.state.monsters.update(row, |it| (it.health, it.max_health) = (9_999, 9_999));
        }
        yard.state.heroes[0].pos = yard.troop(number).centre;
        let is_hit = yard.within(8, |yard| yard.count_for(EventKind::Hit, Who::Hero(Seat(0))) > 0);
        assert!(is_hit, "{}", row.id);
    }
}

#[test]
fn one_boss_is_abroad_at_a_time_and_goes_through_its_phases() {
    let mut yard = field_with(1, open_gallery);
    let plaza = yard.plaza();
    assert_eq!(yard.summon("mother_bristle", plaza), None);
    assert_eq!(yard.summon("overboiler", plaza), Some(Rebuff::BossAbroad), "while it rises");
    assert!(yard.within(5, |yard| yard.state.lair.phase == 1));
    assert_eq!(yard.summon("overboiler", plaza), Some(Rebuff::BossAbroad));
    let boss = Who::Monster(yard.state.lair.boss);
    yard.state.update_creature(boss, |boss| boss.health = 1);
    assert!(yard.within(5, |yard| yard.state.lair.phase == 2));
    yard.state.heroes[0].pos = yard.creature(boss).pos + east(2);
    assert!(yard.within(5, |yard| yard.state.boss().is_none()));
    yard.state.heroes[0].pos = yard.battlefield().start;
    assert_eq!(yard.summon("overboiler", plaza), None);
    assert_eq!(yard.state.siege.standing_cores().count(), CORES);
}
