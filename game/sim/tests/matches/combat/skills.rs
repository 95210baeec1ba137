//! Every skill does what its blurb says, and is paid for.

use Outcome::*;
use gloam_sim::*;

use super::ring::*;
use super::{assert_all_differ, assert_covers};

/// Something that a skill brings about within five seconds.
#[derive(Clone, Copy, Debug)]
enum Outcome {
    /// The nearer dummy, 2.4 m ahead, takes at least this much.
    Near(i32),
    /// So does the further one, 7 m ahead.
    Far(i32),
    /// The further one takes nothing.
    Spares,
    /// The nearer dummy gains a status.
    Foe(&'static str),
    Mine(&'static str),
    Friend(&'static str),
    /// The hero is healed.
    Heals,
    /// The hero moves at least so many centimetres ahead, or back if it is negative.
    Goes(i32),
    /// The nearer dummy is moved by at least so many centimetres.
    Shifts(i32),
    Lays(&'static str),
    Calls(&'static str),
    /// The friend, who is down, gets up.
    Revives,
}

const CASES: &[(&str, &[Outcome])] = &[
    ("shield_bash", &[Near(45), Foe("stunned"), Spares]),
    ("challenge", &[Mine("taunting"), Mine("stoneskin"), Foe("weakened")]),
    ("whirlwind", &[Mine("whirling"), Near(50), Spares]),
    ("bull_rush", &[Goes(500), Near(20), Shifts(150)]),
    ("banner", &[Lays("banner"), Mine("mighty"), Friend("mighty")]),
    ("earthsplitter", &[Near(85), Far(85)]),
    ("piercing_shot", &[Near(80), Far(80)]),
    ("vault", &[Goes(-500), Lays("caltrops"), Foe("bleeding")]),
    ("hunters_mark", &[Foe("marked")]),
    ("snare", &[Lays("snare"), Near(55), Foe("rooted")]),
    ("arrow_rain", &[Lays("arrows"), Near(120)]),
    ("deadeye", &[Mine("deadly")]),
    ("fireball", &[Near(60), Foe("burning")]),
    ("frost_nova", &[Near(25), Foe("frozen"), Spares]),
    ("blink", &[Goes(850), Lays("storm"), Foe("shocked")]),
    ("chain_lightning", &[Near(45), Far(45), Foe("shocked")]),
    ("meteor", &[Near(130), Lays("fire"), Foe("burning")]),
    ("singularity", &[Lays("void"), Near(100), Far(100)]),
    ("shadowstep", &[Goes(750), Near(50), Far(50), Foe("bleeding")]),
    ("fan_of_knives", &[Near(34), Foe("poisoned")]),
    ("smoke_bomb", &[Mine("unseen"), Friend("unseen"), Foe("blinded")]),
    ("envenom", &[Mine("envenomed"), Friend("envenomed")]),
    ("assassinate", &[Near(120), Spares]),
    ("blade_dance", &[Mine("invulnerable"), Near(160)]),
    ("flare", &[Near(35), Foe("blinded"), Spares]),
    ("mend", &[Heals]),
    ("sanctuary", &[Lays("healing"), Heals, Shifts(100)]),
    ("judgement", &[Near(95), Heals, Spares]),
    ("aegis", &[Mine("warded"), Friend("warded"), Friend("stoneskin")]),
    ("rekindle", &[Revives, Friend("regenerating"), Heals]),
    ("rend", &[Near(BLOW + 40), Foe("bleeding"), Spares]),
    ("leap", &[Goes(100), Near(60)]),
    ("blood_price", &[Mine("enraged")]),
    ("hook", &[Near(50), Shifts(50), Foe("stunned")]),
    ("harvest", &[Near(55), Heals, Spares]),
    ("undying", &[Mine("undying"), Foe("feared"), Heals]),
    ("raise_dead", &[Calls("ally_skeleton"), Near(13)]),
    ("bone_spear", &[Near(55), Far(55), Foe("weakened")]),
    ("hex", &[Foe("hexed"), Foe("confused")]),
    ("siphon", &[Near(40), Far(40), Heals]),
    ("dread", &[Foe("feared"), Near(130), Far(130)]),
    ("grave_pact", &[Near(55), Spares]),
    ("turret", &[Calls("ally_turret"), Near(20)]),
    ("oil_flask", &[Near(20), Foe("oiled"), Lays("oil")]),
    ("grenade", &[Near(75), Shifts(80)]),
    ("overclock", &[Mine("overclocked")]),
    ("rocket_jump", &[Goes(-450), Near(55), Lays("fire")]),
    ("clockwork_swarm", &[Calls("ally_bomb"), Near(50)]),
    ("call_wolf", &[Calls("ally_wolf"), Near(10)]),
    ("entangle", &[Foe("rooted"), Lays("brambles"), Near(30)]),
    ("spore_cloud", &[Near(50), Foe("poisoned")]),
    ("barkskin", &[Mine("thorned"), Friend("stoneskin")]),
    ("cloudburst", &[Foe("soaked"), Heals]),
    ("call_bear", &[Calls("ally_bear"), Near(30), Foe("weakened")]),
    ("thunder_palm", &[Near(50), Shifts(150), Foe("shocked")]),
    ("gale_step", &[Goes(100), Mine("hasted"), Friend("hasted")]),
    ("cyclone", &[Lays("cyclone"), Near(70), Far(70), Shifts(80)]),
    ("still_water", &[Mine("poised")]),
    ("thunderclap", &[Near(65), Far(65), Foe("silenced")]),
    ("tempest", &[Mine("stormborn"), Near(150), Foe("shocked")]),
    ("dragon_breath", &[Near(70), Far(70), Foe("burning"), Lays("fire")]),
    ("time_stop", &[Foe("stunned"), Friend("hasted")]),
    ("dancing_blade", &[Calls("ally_blade"), Near(10)]),
    ("glacier", &[Calls("ally_golem"), Foe("chilled"), Foe("frozen")]),
    ("starfall", &[Near(55), Lays("blast")]),
    ("soul_swap", &[Goes(230), Shifts(230), Near(90), Foe("confused")]),
    ("totem", &[Calls("ally_totem"), Heals]),
    ("dawnbreak", &[Near(200), Far(200), Foe("blinded"), Heals]),
];

#[test]
fn every_skill_does_what_it_says() {
    assert_covers(CASES.iter().map(|case| case.0), crate::content().skills.iter().map(|it| &it.id));
    let mut unmet = Vec::new();
    for &(id, outcomes) in CASES {
        let mut ring = Ring::plain();
        let (near, far) = (ring.dummy(240, 0), ring.dummy(700, 30));
        let starts = [ME, near].map(|who| ring.place(who));
        ring.state.heroes[0].health = 50;
        if outcomes.iter().any(|outcome| matches!(outcome, Revives)) {
            let friend = &mut ring.state.heroes[1];
            (friend.health, friend.action) = (0, Action::new(ActionKind::Downed, 0));
        }
        // The crosshair is on the nearer dummy's chest.
        ring.inputs[0].pitch = Angle::degrees(-3).signed();
        ring.cast(id);
        ring.run(305);
        let missing = outcomes.iter().filter(|&&it| !came_about(&ring, it, [near, far], starts));
        unmet.extend(missing.map(|outcome| (id, outcome)));
    }
    assert!(unmet.is_empty(), "{unmet:?}");
}

fn came_about(ring: &Ring, outcome: Outcome, [near, far]: [Who; 2], starts: [Vec3; 2]) -> bool {
    let content = &ring.setup.content;
    match outcome {
        Near(least) => ring.wounds(near) >= least,
        Far(least) => ring.wounds(far) >= least,
        Spares => ring.wounds(far) == 0,
        Foe(status) => ring.got(near, status),
        Mine(status) => ring.got(ME, status),
        Friend(status) => ring.got(FRIEND, status),
        Heals => ring.hero().health > 50,
        Goes(ahead) => (ring.place(ME) - starts[0]).x * ahead.signum() >= cm(ahead.abs()),
        Shifts(distance) => !(ring.place(near) - starts[1]).within(cm(distance)),
        Lays(zone) => {
            ring.all(EventKind::Zone).any(|it| Some(ZoneKind(it.row)) == content.find_zone(zone))
        }
        Calls(ally) => ring
            .all(EventKind::Summon)
            .any(|it| Some(MonsterKind(it.row)) == content.find_monster(ally)),
        Revives => ring.state.heroes[1].is_standing(),
    }
}

#[test]
fn there_are_55_skills_and_no_two_differ_only_in_numbers() {
    let content = crate::content();
    assert!(content.skills.len() >= 55);
    assert_all_differ(content.skills.iter().map(|row| (&row.id, content.outline(&row.effects))));
}

#[test]
fn an_outline_ignores_amounts_and_sees_everything_else() {
    let mut ring = Ring::plain();
    let mut outline = |radius, status, ticks| {
        let inner = always(Target::Foes(cm(radius)), ring.inflict(status, ticks));
        let inner = always(Target::Me, Deed::All(ring.list(&[inner])));
        let outer = ring.list(&[inner]);
        ring.setup.content.outline(&outer)
    };
    assert_eq!(outline(300, "burning", 60), outline(1_250, "burning", 600));
    assert_ne!(outline(300, "burning", 60), outline(300, "poisoned", 60));
}

#[test]
fn each_skill_has_one_class_or_else_a_legendary_that_grants_it() {
    let content = crate::content();
    for (kind, row) in (0..).map(SkillKind).zip(&content.skills) {
        let classes = content.classes.iter().filter(|class| class.skills.contains(&kind)).count();
        let is_granted = content.items.iter().any(|item| item.skill == Some(kind));
        assert!(classes == 1 || (classes == 0 && is_granted), "{}", row.id);
    }
}

#[test]
fn a_skill_costs_mana_and_waits_out_its_cooldown() {
    let mut ring = Ring::plain();
    ring.cast("shield_bash");
    let row =
        ring.setup.content.skill(ring.setup.content.find_skill("shield_bash").unwrap()).clone();
    assert_eq!(ring.hero().max_mana - ring.hero().mana, row.mana);
    ring.run(u32::from(row.cooldown_ticks) - 20);
    assert_eq!(can_cast(&ring.setup.content, ring.hero(), 0), Err(Uncastable::Cooling));
    ring.tap(Seat(0), Buttons::SKILLS[0]);
    ring.run(20);
    assert_eq!(ring.count(EventKind::Cast, ME), 1);
    ring.state.heroes[0].mana = 0;
    assert_eq!(can_cast(&ring.setup.content, ring.hero(), 0), Err(Uncastable::NoMana));
    ring.run(240);
    ring.tap(Seat(0), Buttons::SKILLS[0]);
    assert_eq!(ring.count(EventKind::Cast, ME), 2, "four points come back each second");
}

#[test]
fn a_skill_that_is_rolled_out_of_or_has_nobody_to_aim_at_costs_nothing() {
    let mut ring = Ring::plain();
    ring.cast("chain_lightning");
    ring.run(20);
    ring.ready("meteor");
    ring.tap(Seat(0), Buttons::SKILLS[0]);
    assert!(ring.hero().action.is(ActionKind::Cast));
    ring.tap(Seat(0), Buttons::ROLL);
    ring.run(60);
    assert_eq!(ring.count(EventKind::Cast, ME), 0);
    assert_eq!((ring.hero().mana, ring.hero().cooldown_ticks[0]), (ring.hero().max_mana, 0));
}

#[test]
fn ranks_and_levels_make_a_skill_stronger_longer_and_readier() {
    let nova = |level, rank| {
        let mut ring = Ring::plain();
        let (foe, growth) = (ring.dummy(240, 0), &mut ring.state.heroes[0].growth);
        (growth.level, growth.ranks[0]) = (level, rank);
        ring.cast("frost_nova");
        let frozen = ring.state.conditions.find(foe, ring.status("frozen")).unwrap();
        (ring.wounds(foe), frozen.length, ring.hero().cooldown_ticks[0])
    };
    assert_eq!(
        [nova(1, 1), nova(11, 1), nova(11, 5)],
        [(25, 150, 720), (50, 150, 720), (90, 210, 576)]
    );
}

#[test]
fn a_summon_has_the_strength_of_its_rank_and_its_masters_damage() {
    let wolf = |rank, damage| {
        let mut ring = Ring::plain();
        let (foe, growth) = (ring.dummy(240, 0), &mut ring.state.heroes[0].growth);
        (growth.level, growth.ranks[0]) = (11, rank);
        ring.grant(Stat::Damage, damage);
        ring.cast("call_wolf");
        ring.run(150);
        let bite = ring.all(EventKind::Hit).find(|hit| hit.who == foe).unwrap().amount;
        [ring.state.allies.get(0).creature.max_health, bite]
    };
    let [health, bite] = wolf(1, 0);
    assert_eq!(wolf(5, 0), [health * 18 / 10, bite * 18 / 10]);
    assert_eq!(wolf(1, 100), [health, bite * 2]);
}

#[test]
fn a_legendary_lends_its_skill_to_an_empty_slot_for_as_long_as_it_is_worn() {
    let mut ring = Ring::plain();
    let content = ring.setup.content.clone();
    let (kind, row) = content.item_rows().find(|(_, row)| row.skill.is_some()).unwrap();
    ring.state.belongings[0].pack[0] = Item::new(&content, kind, 1);
    ring.order(Seat(0), Command::Item(ItemOrder::Use { place: 0 }));
    ring.dummy(240, 0);
    assert_eq!(skill_in_slot(&content, ring.hero(), 1).map(|it| it.kind), row.skill);
    ring.tap(Seat(0), Buttons::SKILLS[1]);
    ring.run(60);
    assert_eq!(ring.all(EventKind::Cast).next().map(|it| SkillKind(it.row)), row.skill);
    ring.state.belongings[0] = Belongings::default();
    ring.run(1);
    assert_eq!(can_cast(&content, ring.hero(), 1), Err(Uncastable::Empty));
}
