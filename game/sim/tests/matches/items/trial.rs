//! Shows that a list of effects does what it says, by playing one scene with it and one without.

use gloam_sim::*;

use super::{FIRST, omened, plain};
use crate::yard::Yard;

/// Two floors of a hall, with a trap in a far corner of the first.
const SHEET: &str = "key t: trap spikes
floor: Hall
storey: ceiling 6
##################
#...............t#
#................#
#..@.............#
#................#
#...............X#
##################
floor: Landing
storey: ceiling 6
######
#@..X#
######";
const LONGEST_TICKS: u32 = 420;

/// What the first hero does on each tick of a scene, counted from 0.
pub type Script<'a> = &'a dyn Fn(&mut Yard, u32);

/// Two copies of one scene, in which any effect has something to work on.
pub struct Trial {
    with: Yard,
    without: Yard,
    opening: Box<State>,
}

impl Trial {
    pub fn new() -> Self {
        let (with, without) = (scene(), scene());
        Self { opening: with.state.boxed_copy(), with, without }
    }

    pub fn content(&self) -> Content {
        self.with.setup.content.clone()
    }

    /// The scene from its start, with a change to its content that stays.
    pub fn restart(&mut self, change: impl Fn(&mut Content)) -> &mut Yard {
        for yard in [&mut self.with, &mut self.without] {
            change(&mut yard.setup.content);
            yard.state.copy_from(&self.opening);
            yard.inputs.fill(Input::aiming(Angle(0), 0));
            yard.events.clear();
        }
        &mut self.with
    }

    /// Plays a script until each effect of a list has been seen, and returns those that never were.
    /// Every chance in the list is made certain in one scene, and impossible in the other.
    pub fn unseen(&mut self, list: Effects, script: Script) -> Vec<Deed> {
        let Some(at) = usize::from(list.0).checked_sub(1) else { return Vec::new() };
        let written = self.with.setup.content.effect_lists[at].clone();
        let mut unseen = deeds(&self.restart(|_| {}).setup.content, list);
        for (yard, percent) in [(&mut self.with, 100), (&mut self.without, 0)] {
            let list = &mut yard.setup.content.effect_lists[at];
            list.iter_mut().for_each(|effect| (effect.percent, effect.when) = (percent, None));
        }
        for tick in 0..LONGEST_TICKS {
            for yard in [&mut self.with, &mut self.without] {
                script(yard, tick);
                yard.run(1);
            }
            unseen.retain(|deed| !shows(deed, &self.with, &self.without));
            if unseen.is_empty() {
                break;
            }
        }
        self.restart(|content| content.effect_lists[at] = written.clone());
        unseen
    }
}

/// The deeds of a list, and of the lists that it does at once.
fn deeds(content: &Content, list: Effects) -> Vec<Deed> {
    let opened = |effect: &Effect| match effect.deed {
        Deed::All(inner) | Deed::Chain { each: inner, .. } => deeds(content, inner),
        deed => vec![deed],
    };
    content.effects(list).iter().flat_map(opened).collect()
}

/// Whether a deed has left its mark on one scene and not on the other.
fn shows(deed: &Deed, with: &Yard, without: &Yard) -> bool {
    let places =
        |yard: &Yard| (yard.state.hero(FIRST).pos, yard.state.monsters.columns().pos.to_vec());
    match deed {
        Deed::Push(_) | Deed::Toss(_) | Deed::Dash(_) | Deed::Blink(_) | Deed::Drag => {
            places(with) != places(without)
        }
        _ => gauge(deed, with) > gauge(deed, without),
    }
}

/// A number that a deed raises.
fn gauge(deed: &Deed, yard: &Yard) -> i64 {
    let (content, state, hero) = (&yard.setup.content, &yard.state, yard.state.hero(FIRST));
    let stacks = |test: &dyn Fn(StatusKind) -> bool| -> i64 {
        let had = state.conditions.iter().filter(|it| test(it.kind));
        had.map(|it| i64::from(it.stacks) * i64::from(it.ticks)).sum()
    };
    let count = |count: usize| count as i64;
    match *deed {
        Deed::Damage { .. } | Deed::Strike(_) | Deed::Weapon(_) => state.tally.damage_dealt as i64,
        Deed::Sap(_) => (-hero.health).into(),
        Deed::Heal(_) => yard.all(EventKind::Heal).map(|it| i64::from(it.amount)).sum(),
        Deed::Mana(_) => hero.mana.into(),
        Deed::Stamina(_) => hero.stamina.into(),
        Deed::Revive(_) => count(state.standing().count()),
        Deed::Refresh(_) => -hero.cooldown_ticks.iter().map(|&it| i64::from(it)).sum::<i64>(),
        Deed::Reload => -i64::from(hero.rounds_spent),
        Deed::Inflict { status, .. } => {
            count(yard.all(EventKind::Afflict).filter(|it| it.row == status.0).count())
                + stacks(&|kind| kind == status)
        }
        Deed::Remove(status) => -stacks(&|kind| kind == status),
        Deed::Cleanse => -stacks(&|kind| !content.status(kind).helps),
        Deed::Dispel => -stacks(&|kind| content.status(kind).helps),
        Deed::Zone(laying) => count(state.zones.iter().filter(|it| it.kind == laying.kind).count()),
        Deed::Creature(CreatureDeed::Summon { monster, .. }) => {
            count(state.allies.iter().filter(|ally| ally.creature.kind == monster).count())
        }
        Deed::Creature(CreatureDeed::Alarm(_)) => count(yard.all(EventKind::Wake).count()),
        Deed::Dungeon(DungeonDeed::Map) => count(state.revealed.count()),
        Deed::Dungeon(DungeonDeed::Key) => state.run.keys.into(),
        Deed::Dungeon(DungeonDeed::Disarm(_)) => {
            count(state.traps.iter().filter(|trap| trap.phase() == TrapPhase::Spent).count())
        }
        Deed::Item(deed) => gauge_belongings(deed, yard),
        _ => panic!("no gauge for {deed:?}"),
    }
}

fn gauge_belongings(deed: ItemDeed, yard: &Yard) -> i64 {
    let (content, state, owned) = (&yard.setup.content, &yard.state, &yard.state.belongings[0]);
    let sum = |measure: &dyn Fn(Item) -> i64| -> i64 {
        owned.equipment.iter().chain(&owned.pack).map(|&item| measure(item)).sum()
    };
    match deed {
        ItemDeed::Identify => -sum(&|item| is_unidentified(content, state, item).into()),
        ItemDeed::Uncurse => -sum(&|item| item.is_cursed(content).into()),
        ItemDeed::Bless => sum(&|item| item.is_blessed(content).into()),
        ItemDeed::Curse => sum(&|item| item.is_cursed(content).into()),
        ItemDeed::Temper => owned.equipment[Slot::Weapon as usize].level.into(),
        ItemDeed::Enchant => sum(&|item| item.affixes().count() as i64),
        ItemDeed::Recharge => sum(&|item| item.count.into()),
        ItemDeed::Feed(ticks) => i64::from(owned.food_ticks) * i64::from(ticks.signum()),
        ItemDeed::Refill => owned.potions.into(),
        ItemDeed::Conjure(kind) => state.drops.iter().filter(|it| it.kind == kind).count() as i64,
        ItemDeed::Gather | ItemDeed::Award(_) => owned.gold.into(),
    }
}

/// A hurt and bleeding hero with a half-empty pistol, a fallen friend behind, three rooted husks
/// ahead of which the first is in reach, and a sleeper and some gold far off.
fn scene() -> Yard {
    let mut content = crate::content();
    content.classes[0].traits = Traits::default();
    let husk = content.find_monster("husk").unwrap();
    let row = &mut content.monsters[usize::from(husk.0)];
    (row.poise, row.speed, row.loot) = (60_000, Fx::ZERO, Vec::new());
    let options = MatchOptions { sheet: Some(SHEET.to_owned()), ..MatchOptions::default() };
    let setup = gloam_content::sheet::setup(content.clone(), options).unwrap();
    let mut yard = Yard::with(setup, &[ClassKind(0); 2]).unpacked();
    for (east_cm, north_cm) in [(170, 0), (280, 40), (450, -60), (2_200, 400)] {
        let spot = yard.spot(east_cm, north_cm);
        spawn_monster(&yard.setup, &mut yard.state, husk, spot).unwrap();
        let last = yard.state.monsters.len() - 1;
        yard.state.monsters.update(last, |it| (it.health, it.max_health) = (50_000, 50_000));
    }
    let (kind, pos) = (content.find_drop("gold").unwrap(), yard.spot(2_000, 0));
    yard.state.drops.spawn(Loot { pos, kind, ..Loot::default() }).unwrap();
    yard.apply(plain(&content, "flintlock"));
    yard.dose(Target::Me, "bleeding");
    yard.dose(Target::Foes(cm(600)), "regenerating");
    yard.pack_item(omened(&content, "boots", "lead"));
    let mut wand = plain(&content, "wand_fire");
    wand.count = 1;
    yard.pack_item(wand);
    let behind = yard.spot(-150, 0);
    let [hero, friend, ..] = &mut yard.state.heroes;
    (friend.pos, friend.health, friend.action) = (behind, 0, Action::new(ActionKind::Downed, 0));
    (hero.health, hero.mana) = (hero.max_health * 3 / 5, hero.max_mana / 2);
    (hero.stamina, hero.winded_ticks, hero.rounds_spent, hero.sequence) = (500, 600, 1, 0);
    hero.cooldown_ticks[CLASS_SKILLS - 1] = 6_000;
    yard
}
