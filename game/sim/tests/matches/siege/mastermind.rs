//! The built-in Master.

use gloam_sim::*;

use super::field::*;
use crate::yard::Yard;

/// What a Master of a skill orders, turn by turn, until they have nothing more to order.
fn orders_of(yard: &mut Yard, skill: Proficiency) -> Vec<MasterOrder> {
    let (level, mut orders) = (yard.battlefield(), Vec::new());
    while let Some(order) = master_order(&yard.setup, &yard.state, &level, skill) {
        assert_eq!(yard.decree(order), None, "{order:?}");
        orders.push(order);
        assert!(orders.len() < 100, "it goes round in circles: {orders:?}");
    }
    orders
}

#[test]
fn it_plays_only_while_the_chair_is_empty() {
    let mut yard = field(1);
    yard.run(300);
    assert_eq!(yard.state.siege.orders, 0);
    yard.tick(&[RosterEvent::Leave { seat: MASTER }]);
    let pace_ticks = master_pace_ticks(&yard.setup, yard.setup.options.master_skill);
    yard.run(2 * u32::from(pace_ticks));
    assert_eq!((yard.state.siege.orders, yard.all(EventKind::Rebuff).count()), (2, 0));
}

#[test]
fn it_guards_the_core_that_the_heroes_are_nearest_and_frees_the_guards_when_that_breaks() {
    let mut yard = field(1);
    let core = yard.state.siege.cores[1].pos;
    yard.state.heroes[0].pos = core + east(30);
    let guards = |yard: &Yard| {
        yard.state.siege.live_packs().filter(|(_, pack)| pack.duty() == Duty::Guard(core)).count()
    };
    orders_of(&mut yard, Proficiency::Seasoned);
    assert!(guards(&yard) > 0);
    yard.break_core(1);
    orders_of(&mut yard, Proficiency::Seasoned);
    assert_eq!(guards(&yard), 0);
}

#[test]
fn unless_it_is_a_novice_it_runs_down_the_weak_and_stands_over_the_fallen() {
    for skill in Proficiency::ALL {
        let mut yard = field(2);
        let plaza = yard.plaza();
        let pack = yard.raise("shamblers", plaza);
        (yard.state.heroes[1].pos, yard.state.heroes[1].health) = (plaza + east(16), 5);
        let is_cunning = skill > Proficiency::Novice;
        orders_of(&mut yard, skill);
        assert_eq!(yard.troop(pack).duty() == Duty::Chase(Seat(1)), is_cunning);
        yard.down(1);
        orders_of(&mut yard, skill);
        let body = yard.state.heroes[1].pos;
        let is_over_body =
            |pack: &Pack| matches!(pack.duty(), Duty::Guard(post) if (post - body).within(cm(300)));
        assert_eq!(yard.state.siege.packs.iter().any(is_over_body), is_cunning);
    }
}

#[test]
fn unless_it_is_a_novice_it_keeps_enough_to_outlast_a_crack() {
    for skill in Proficiency::ALL {
        let mut yard = field_with(1, |setup| {
            open_gallery(setup);
            setup.content.gallery.retain(GalleryRow::is_pack);
        });
        yard.state.heroes[0].pos = yard.state.siege.cores[0].pos + east(8);
        let mut least = START_SOULS;
        for souls in (110..400).step_by(10) {
            yard.state.siege.souls = souls;
            orders_of(&mut yard, skill);
            least = least.min(yard.state.siege.souls);
        }
        assert_eq!(least > TOLL, skill > Proficiency::Novice, "{skill:?} kept {least}");
    }
}

/// Heroes who cannot fall are carried from core to core, and are hurt and downed in turn. Only
/// the ticks on which the Master is asked are played, and few monsters rise, so a match is quick.
fn stage_a_match(seed: u64, skill: Proficiency, mut note: impl FnMut(&Yard, MasterOrder)) {
    let mut setup = crate::setup_of(Mode::Siege, seed);
    setup.options.god = true;
    setup.content.sieges[0].cores.toll = 0;
    let mut yard = Yard::with(setup, &[ClassKind(0); 2]);
    yard.tick(&[RosterEvent::Preside { seat: MASTER, class: ClassKind(0) }]);
    let level = yard.battlefield();
    for second in 0..yard.setup.content.siege_terms().ticks / 60 - 1 {
        let (at, siege) = ((second / 50) as usize % CORES, &mut yard.state.siege);
        let (core, is_attacking) = (siege.cores[at], second % 50 > 30);
        (siege.ticks, siege.souls) = (second * 60, siege.souls + 40);
        siege.wave_ticks = siege.wave_ticks.saturating_sub(60);
        siege.recharge_ticks = siege.recharge_ticks.map(|ticks| ticks.saturating_sub(60));
        siege.cores[at].alarm_ticks = u16::from(is_attacking) * 3;
        for chest in &mut siege.chests {
            chest.ticks_left = chest.ticks_left.saturating_sub(60);
        }
        if second % 50 == 0 {
            (siege.packs, siege.snares) = bytemuck::Zeroable::zeroed();
        }
        let pos = if is_attacking { core.pos + east(6) } else { level.start };
        for hero in &mut yard.state.heroes[..2] {
            (hero.pos, hero.health, hero.action) = (pos, hero.max_health, Action::default());
        }
        match second % 20 {
            5..8 => yard.state.heroes[1].health = 1,
            8..10 => yard.down(1),
            _ => {}
        }
        match master_order(&yard.setup, &yard.state, &level, skill) {
            Some(order) => {
                assert_eq!(order_rebuff(&yard.setup, &yard.state, &level, order), None);
                note(&yard, order);
                yard.decree(order);
            }
            None => yard.run(1),
        }
    }
}

#[test]
fn it_uses_every_kind_of_order_and_every_sort_of_entry() {
    let skills = [Proficiency::Seasoned, Proficiency::Expert];
    for skill in skills.into_iter().take(crate::cases(2) as usize) {
        let (mut kinds, mut sorts) = (Kinds::default(), [0; 4]);
        for seed in 0..3 {
            stage_a_match(seed, skill, |yard, order| {
                kinds.note(order);
                if let MasterOrder::Summon { entry, .. } = order {
                    sorts[match yard.setup.content.entry(entry).wile {
                        Wile::Pack { .. } => 0,
                        Wile::Boss(_) => 1,
                        Wile::Trap { .. } => 2,
                        Wile::Bait => 3,
                    }] += 1;
                }
            });
        }
        assert!(kinds.has_all() && !sorts.contains(&0), "{skill:?}: {kinds:?}, {sorts:?}");
    }
}
