//! What shows that a move or a list of effects has really been done.

use gloam_sim::*;

use super::ring::HERO;
use crate::yard::Yard;

/// The least warning that is fair to a player.
const LEAST_WARNING_TICKS: usize = 21;

/// What has been seen of a bout, besides its events.
#[derive(Default)]
pub struct Signs {
    lowest_stamina: Option<u16>,
    was_tossed: bool,
    was_drawn_in: bool,
}

impl Signs {
    pub fn watch(&mut self, yard: &Yard) {
        let hero = &yard.state.heroes[0];
        self.lowest_stamina = Some(self.lowest_stamina.unwrap_or(u16::MAX).min(hero.stamina));
        self.was_tossed |= hero.vel.z > Fx::ZERO;
        self.was_drawn_in |= hero.vel.x > cm_per_second(200);
    }

    /// The first of these effects of a monster's that left no sign.
    pub fn missing(&self, yard: &Yard, who: Who, effects: Effects) -> Option<Effect> {
        let content = &yard.setup.content;
        content.effects(effects).iter().find_map(|&effect| {
            let subject = |it: Who| match effect.on {
                Target::Me => it == who,
                Target::Foes(_) => it == HERO,
                Target::Friends(_) => matches!(it, Who::Monster(_)),
                _ => true,
            };
            let any = |kind, row: Option<u16>| {
                yard.all(kind).any(|it| subject(it.who) && row.is_none_or(|row| it.row == row))
            };
            let is_shown = match effect.deed {
                Deed::All(inner) => return self.missing(yard, who, inner),
                Deed::Damage { .. } | Deed::Chain { .. } => yard.all(EventKind::Hit).count() > 0,
                Deed::Heal(_) => {
                    any(EventKind::Heal, None) && yard.count_for(EventKind::Heal, HERO) == 0
                }
                Deed::Inflict { status, .. } => any(EventKind::Afflict, Some(status.0)),
                Deed::Zone(laying) => yard.all(EventKind::Zone).any(|it| it.row == laying.kind.0),
                Deed::Stamina(_) => self.lowest_stamina < Some(Hero::MAX_STAMINA),
                Deed::Mana(_) => yard.state.heroes[0].mana < yard.state.heroes[0].max_mana,
                Deed::Toss(_) => self.was_tossed,
                Deed::Push(_) | Deed::Drag => self.was_drawn_in,
                Deed::Cleanse => !has_status(yard, false, |it| it != HERO),
                Deed::Dispel => !has_status(yard, true, |it| it == HERO),
                Deed::Creature(deed) => is_done(yard, who, deed),
                other => panic!("nothing here shows {other:?}"),
            };
            (!is_shown).then_some(effect)
        })
    }
}

fn is_done(yard: &Yard, who: Who, deed: CreatureDeed) -> bool {
    match deed {
        CreatureDeed::Perish => !yard.is_living(who),
        CreatureDeed::Summon { monster, .. } => {
            yard.all(EventKind::Summon).any(|it| it.row == monster.0 && it.by == who)
        }
        CreatureDeed::ShiftBehind | CreatureDeed::ShiftAway => {
            yard.count_for(EventKind::Blink, who) > 0
        }
        CreatureDeed::Alarm(_) => yard.state.monsters.iter().all(|it| !it.is_asleep()),
        CreatureDeed::Rally => panic!("no monster rallies"),
    }
}

/// Whether anyone picked has the status that [`furnish`] gave them.
fn has_status(yard: &Yard, helps: bool, picks: impl Fn(Who) -> bool) -> bool {
    let kind = yard.setup.content.find_status(if helps { "mighty" } else { "silenced" });
    let everyone = yard.state.monsters.iter().map(|it| Who::Monster(it.id)).chain([HERO]);
    everyone
        .filter(|&it| picks(it))
        .any(|it| yard.state.conditions.of(it).any(|it| Some(it.kind) == kind))
}

/// Makes every chance in the content certain, so that one try shows each effect.
pub fn make_certain(content: &mut Content) {
    content.effect_lists.iter_mut().flatten().for_each(|effect| effect.percent = 100);
    let traits = content.monsters.iter_mut().map(|row| &mut row.traits);
    let traits = traits.chain(content.champions.iter_mut().map(|row| &mut row.traits));
    traits.flat_map(|it| &mut it.triggers).for_each(|trigger| trigger.percent = 100);
}

/// Gives a monster so far east all that a move could need: a hurt and silenced friend, a sleeper that
/// only an alarm wakes, and a hero with something to dispel.
pub fn furnish(yard: &mut Yard, east_cm: i32) {
    yard.bystander(east_cm + 100, 400);
    let (mighty, silenced) = (yard.inflicting("mighty", 60), yard.inflicting("silenced", 60));
    yard.by_hero(&[(Target::Me, mighty), (Target::Foes(cm(3_000)), silenced)]);
    assert!(yard.within(2, |yard| yard.state.heroes[0].vel.z == Fx::ZERO));
    let (kind, pos) = (yard.kind_of("coffer_mimic"), yard.spot(east_cm, -700));
    spawn_monster(&yard.setup, &mut yard.state, kind, pos).unwrap();
    yard.events.clear();
}

/// A distance from which a move can be made, in centimetres.
pub fn distance_for(chosen: &MonsterMove) -> i32 {
    let far = chosen.far.min(chosen.near + cm(800));
    ((chosen.near + far * 3) / 4 * 100).to_num::<i32>().max(165)
}

/// Plays until a wounded monster has made a move and all that follow it, and checks each.
#[track_caller]
pub fn prove_move(yard: &mut Yard, who: Who, place: u8) {
    yard.state.update_creature(who, |monster| monster.health = monster.max_health / 2);
    let is_winding_up = |yard: &mut Yard| {
        let monster = yard.creature(who);
        monster.action.is(ActionKind::WindUp) && monster.chosen == place
    };
    let row = yard.setup.content.monster(yard.creature(who).kind).id.clone();
    assert!(yard.within(3, is_winding_up), "{row} never began move {place}");
    let (mut signs, mut made) = (Signs::default(), Vec::new());
    while yard.creature(who).action.is(ActionKind::WindUp) {
        let chosen = yard.creature(who).current_move(&yard.setup.content).clone();
        let name = format!("{row}'s {}", chosen.name);
        assert!(warning_ticks(yard, who, &mut signs) >= LEAST_WARNING_TICKS, "{name}");
        while yard.creature(who).action.is(ActionKind::Strike) {
            signs.watch(yard);
            yard.run(1);
        }
        made.push((name, chosen));
    }
    yard.state.update_creature(who, |monster| monster.cooldown_ticks = u16::MAX);
    let lack = |yard: &Yard, signs: &Signs| {
        made.iter().find_map(|(name, chosen)| {
            let on_hit = chosen.attack().map_or(Effects::NONE, |attack| attack.on_hit);
            let is_harmless =
                chosen.attack().is_some() && yard.count_for(EventKind::Hit, HERO) == 0;
            let effect =
                signs.missing(yard, who, chosen.effects).or(signs.missing(yard, who, on_hit));
            (is_harmless || effect.is_some()).then(|| format!("{name}: no hit, or no {effect:?}"))
        })
    };
    yard.within(3, |yard| {
        signs.watch(yard);
        lack(yard, &signs).is_none()
    });
    assert_eq!(lack(yard, &signs), None);
}

/// Plays out a wind-up, and counts the ticks of it for which its warning was true.
fn warning_ticks(yard: &mut Yard, who: Who, signs: &mut Signs) -> usize {
    let (mut ticks, number) = (0, yard.creature(who).attacks);
    loop {
        let (monster, content) = (yard.creature(who), &yard.setup.content);
        if !monster.action.is(ActionKind::WindUp) || monster.attacks != number {
            return ticks;
        }
        let warning = threat(content, &monster).map(|threat| threat.attack);
        ticks += usize::from(warning == monster.attack(content));
        signs.watch(yard);
        yard.run(1);
    }
}

/// Makes each of a monster's triggers go off, and checks it.
#[track_caller]
pub fn prove_trigger(yard: &mut Yard, who: Who, trigger: Trigger, name: &str) {
    let Monster { max_health, .. } = yard.creature(who);
    let health = if trigger.on == Moment::Wounded { max_health / 3 + 2 } else { max_health / 2 };
    yard.state.update_creature(who, |monster| monster.health = health);
    let needs_weapon = matches!(trigger.on, Moment::Hurt | Moment::Smashed);
    match trigger.on {
        Moment::Death => yard.smite(2_000),
        Moment::Wounded => yard.smite(5),

        Moment::Wake => {
            _ = yard
                .state
                .update_creature(who, |it| it.action = Action::new(ActionKind::Waking, 1));
        }
        _ if needs_weapon => {
            _ = yard.state.update_creature(who, |it| (it.health, it.max_health) = (999, 999));
        }
        Moment::Hit | Moment::Second => {}
        other => panic!("nothing here brings {other:?} about"),
    }
    let signs = Signs::default();
    yard.within(6, |yard| {
        if needs_weapon {
            yard.go_for(who, true);
        }
        signs.missing(yard, who, trigger.effects).is_none()
    });
    assert_eq!(signs.missing(yard, who, trigger.effects), None, "{name}");
}
