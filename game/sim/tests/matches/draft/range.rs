//! A firing range: Siege's heroes in an open square, with no Master and no end to the match.

use std::ops::{Deref, DerefMut};

use gloam_sim::*;

use crate::yard::Yard;

/// The phases that would summon monsters or end the match.
const LEFT_OUT: [&str; 3] = ["master", "horde", "siege"];
/// The health of a dummy that no test kills.
pub const STOUT: i32 = 1_000_000;
pub const ME: Seat = Seat(0);

pub struct Range(Yard);

/// The built-in content, with a warrior who has no signature, a husk that is a dummy, and a square
/// of 58 m for a map. A wall stands 19 m east of its middle.
pub fn plain_setup() -> Setup {
    static SETUP: std::sync::LazyLock<Setup> = std::sync::LazyLock::new(|| {
        let mut content = crate::content();
        content.battlefields.clear();
        content.furniture = FurnitureTables::default();
        content.classes[0].traits = Traits::default();
        content.weapons.iter_mut().for_each(|row| row.handling.siege_speed = 0);
        let husk = content.find_monster("husk").unwrap();
        let dummy = &mut content.monsters[usize::from(husk.0)];
        (dummy.speed, dummy.traits, dummy.radius) = (Fx::ZERO, Traits::default(), cm(35));
        let square = |y| match y {
            0 | 30 => "#".repeat(31),
            15 => format!("#{}@{}#....#", ".".repeat(14), ".".repeat(9)),
            29 => format!("#{}X#", ".".repeat(28)),
            _ => format!("#{}#", ".".repeat(29)),
        };
        let plan = (0..31).map(square).collect::<Vec<_>>().join("\n");
        let sheet = Some(format!("floor: Range\nstorey: ceiling 6\n{plan}"));
        let options = MatchOptions { sheet, ..MatchOptions::default() };
        let mut setup = gloam_content::sheet::setup(content, options).unwrap();
        setup.options.mode = Mode::Siege;
        setup
    });
    SETUP.clone()
}

impl Range {
    /// One warrior, who holds only these cards.
    pub fn holding(cards: &[(&str, u16)]) -> Self {
        let mut range = Self::with(plain_setup(), 1);
        range.hold(ME, cards);
        range
    }

    /// So many warriors, a tick after they have joined. The first stands in the middle.
    pub fn with(setup: Setup, heroes: usize) -> Self {
        let mut range = Self(Yard::without(&LEFT_OUT, setup, &vec![ClassKind(0); heroes]));
        range.state.heroes[0].pos = Vec3::new(cm(3_100), cm(3_100), range.hero().pos.z);
        range
    }

    /// The card of a weapon or an amplifier.
    pub fn card(&self, id: &str, rank: u16) -> Card {
        let content = &self.setup.content;
        let weapon = content.find_weapon(id).map(|kind| Card::Weapon { kind, rank });
        weapon
            .unwrap_or_else(|| Card::Amplifier { kind: content.find_amplifier(id).unwrap(), rank })
    }

    /// Replaces a seat's cards, and runs the tick in which its stats follow.
    pub fn hold(&mut self, seat: Seat, cards: &[(&str, u16)]) {
        let cards = cards.iter().map(|&(id, rank)| self.card(id, rank));
        self.state.draft.builds[seat.index()] = cards.fold(Build::default(), Build::with);
        self.tick(&[]);
    }

    /// Makes an amplifier answer every cue, with numbers that no rebalancing moves.
    pub fn make_certain(&mut self, id: &str) {
        let kind = self.setup.content.find_amplifier(id).unwrap();
        let row = &mut self.setup.content.amplifiers[usize::from(kind.0)];
        let (count, strength) = match &mut row.twist {
            Twist::Lengthen | Twist::Widen | Twist::Weigh => (1, 120),
            Twist::Fan(_) | Twist::Echo(_) => (1, 50),
            Twist::Haunt(_) | Twist::Ring => (8, 100),
            Twist::Reap => (1, 25),
            Twist::Blast(radius) => {
                *radius = cm(180);
                (1, 60)
            }
            _ => (5, 100),
        };
        row.ranks.fill(Potency { chance: 100, count, strength });
        row.bonuses.iter_mut().for_each(|bonus| bonus.1 = 8);
    }

    /// The state is checked only at the end, since a crowd makes that slow.
    #[track_caller]
    pub fn run(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.tick_unchecked(&[]));
        self.state.check(&self.setup).unwrap();
    }

    /// A seat gives an order, and one tick runs.
    #[track_caller]
    pub fn order(&mut self, seat: Seat, order: DraftOrder) {
        self.0.order(seat, Command::Draft(order));
    }

    /// A dummy so many centimetres east and north of the first hero. It never attacks.
    pub fn dummy(&mut self, east_cm: i32, north_cm: i32, health: i32) -> Who {
        let pos = self.spot(east_cm, north_cm);
        let kind = self.setup.content.find_monster("husk").unwrap();
        let who = Who::Monster(spawn_monster(&self.0.setup, &mut self.0.state, kind, pos).unwrap());
        self.change(who, |it| {
            (it.action, it.cooldown_ticks) = (Action::default(), u16::MAX);
            (it.health, it.max_health) = (health, health);
        });
        who
    }

    /// A dummy that attacks, and that nothing keeps from it.
    pub fn biter(&mut self, east_cm: i32, north_cm: i32) {
        let (who, content) = (self.dummy(east_cm, north_cm, STOUT), &self.setup.content);
        let kind = content.find_status("unstoppable").unwrap();
        let firm =
            Condition { bearer: who.into(), kind, ticks: 999, stacks: 1, ..Default::default() };
        self.state.conditions.spawn(firm).unwrap();
        self.change(who, |it| it.cooldown_ticks = 0);
    }

    /// Dummies on a grid all round the first hero, out to so many ranks. They take the healths in turn.
    pub fn crowd(&mut self, ranks: i32, apart_cm: i32, healths: &[i32]) {
        let spots = (-ranks..=ranks).flat_map(|x| (-ranks..=ranks).map(move |y| (x, y)));
        for ((x, y), &health) in spots.filter(|&spot| spot != (0, 0)).zip(healths.iter().cycle()) {
            self.dummy(x * apart_cm, y * apart_cm, health);
        }
    }

    /// Everything that an amplifier might wait for, over a few seconds: a crowd of the frail and the
    /// stout, some of whom strike back, and a roll.
    pub fn brawl(&mut self) {
        self.setup.options.god = true;
        self.setup.content.classes[0].traits.bonuses.push((Stat::CritChance, 30));
        self.state.heroes[0].health /= 2;
        self.crowd(4, 130, &[10, 26, 400, 33, 10, 55, 70]);
        self.biter(0, -90);
        self.run(130);
        self.tap(ME, Buttons::ROLL);
        self.run(70);
    }

    pub fn hero(&self) -> &Hero {
        self.state.hero(ME)
    }

    pub fn build(&self) -> &Build {
        self.state.draft.build(ME)
    }

    pub fn count(&self, kind: EventKind) -> usize {
        self.all(kind).count()
    }

    /// Every wound, healing and status so far, which is all that a weapon can do.
    pub fn outcome(&self) -> Vec<(EventKind, Who, i32)> {
        let kinds = [EventKind::Hit, EventKind::Heal, EventKind::Afflict];
        let felt = self.events.iter().filter(|event| kinds.contains(&event.kind));
        felt.map(|event| (event.kind, event.who, event.amount)).collect()
    }
}

impl Deref for Range {
    type Target = Yard;

    fn deref(&self) -> &Yard {
        &self.0
    }
}

impl DerefMut for Range {
    fn deref_mut(&mut self) -> &mut Yard {
        &mut self.0
    }
}
