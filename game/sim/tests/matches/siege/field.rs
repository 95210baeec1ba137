//! A Siege in which a test is the Master, and nothing happens until it gives an order.

use std::mem::discriminant;

use gloam_sim::*;

use crate::yard::Yard;

pub const MASTER: Seat = Seat(7);
pub const START_SOULS: u32 = 5_000;
pub const TOLL: u32 = 100;

/// A match on terms that no tuning moves: no refill, no waves for five minutes, and no chests.
pub fn quiet_setup() -> Setup {
    let mut setup = crate::setup_of(Mode::Siege, 0);
    setup.options.map = setup.content.find_battlefield("bailey");
    setup.content.classes.iter_mut().for_each(|class| class.traits = Traits::default());
    let terms = &mut setup.content.sieges[0];
    (terms.ticks, terms.rise_ticks) = (36_000, 600);
    terms.souls = SoulTerms {
        start: START_SOULS,
        most: 50_000,
        per_second: 0,
        last_per_second: 0,
        health_per_soul: 10,
        per_down: 100,
        per_catch: 40,
        directing: 10,
    };
    let (health, health_percent_per_hero, hardening_percent) = (10_000, 100, 200);
    terms.cores = CoreTerms {
        health,
        health_percent_per_hero,
        hardening_percent,
        cracks: 4,
        toll: TOLL,
        ..terms.cores
    };
    (terms.horde.most, terms.horde.clearance) = (4_000, cm(1_200));
    (terms.horde.health_percent, terms.horde.boss_health_percent) = (100, 100);
    (terms.waves.first_ticks, terms.waves.gap_ticks) = (18_000, 600);
    terms.chests.period_ticks = u16::MAX;
    setup
}

/// So many heroes at the start of a quiet match, with the test in the Master's chair.
pub fn field(heroes: usize) -> Yard {
    field_with(heroes, |_| {})
}

/// The same, with a change to the setup.
pub fn field_with(heroes: usize, change: impl FnOnce(&mut Setup)) -> Yard {
    let mut setup = quiet_setup();
    change(&mut setup);
    let mut yard = Yard::with(setup, &vec![ClassKind(0); heroes]);
    yard.tick(&[RosterEvent::Preside { seat: MASTER, class: ClassKind(0) }]);
    yard
}

/// Takes the lock and the recharge off every entry.
pub fn open_gallery(setup: &mut Setup) {
    setup.content.gallery.iter_mut().for_each(|row| (row.lock, row.recharge_ticks) = (None, 0));
}

impl Yard {
    pub fn battlefield(&self) -> Level {
        Level::generate(&self.setup, self.state.level_key(&self.setup))
    }

    pub fn entry(&self, id: &str) -> u8 {
        self.setup.content.find_gallery_entry(id).unwrap().0 as u8
    }

    /// Gives an order as the Master, and returns why it was refused, if it was.
    #[track_caller]
    pub fn decree(&mut self, order: MasterOrder) -> Option<Rebuff> {
        let before = self.events.len();
        self.order(MASTER, Command::Master(order));
        let refusal = self.events[before..].iter().find(|event| event.kind == EventKind::Rebuff);
        refusal.map(|event| Rebuff::ALL[event.amount as usize])
    }

    #[track_caller]
    pub fn summon(&mut self, id: &str, pos: Vec3) -> Option<Rebuff> {
        let (x, y) = order_place(pos.xy());
        self.decree(MasterOrder::Summon { entry: self.entry(id), x, y })
    }

    /// Summons a pack, waits until all of it has risen, and returns its number.
    #[track_caller]
    pub fn raise(&mut self, id: &str, pos: Vec3) -> u8 {
        assert_eq!(self.summon(id, pos), None, "{id}");
        let (number, _) = self.state.siege.live_packs().find(|(_, it)| it.waiting > 0).unwrap();
        assert!(self.within(8, |yard| yard.troop(number).waiting == 0), "{id}");
        number
    }

    pub fn troop(&self, number: u8) -> Pack {
        *self.state.siege.pack(number).unwrap()
    }

    /// The middle of the square of a spring that is far from the start, with open ground all round.
    pub fn plaza(&self) -> Vec3 {
        let level = self.battlefield();
        let middle = Cell::new(level.width / 2, level.height / 2).centre();
        let springs = level.marks_of(Marked::Spring).map(|mark| mark.pos);
        springs.min_by_key(|pos| (pos.xy() - middle).squared()).unwrap()
    }

    /// Takes a core's body down to so much health, and runs a tick.
    #[track_caller]
    pub fn wear_core(&mut self, at: usize, health: i32) {
        let who = Who::Monster(self.state.siege.cores[at].monster);
        self.state.update_creature(who, |body| body.health = health);
        self.run(1);
    }

    /// Stands the first hero by a core with next to no health, and lets their weapon finish it.
    #[track_caller]
    pub fn break_core(&mut self, at: usize) {
        self.wear_core(at, 1);
        self.state.heroes[0].pos = self.state.siege.cores[at].pos + east(2);
        assert!(self.within(3, |yard| !yard.state.siege.cores[at].is_standing()));
    }

    pub fn down(&mut self, seat: usize) {
        let hero = &mut self.state.heroes[seat];
        (hero.health, hero.action) = (0, Action::new(ActionKind::Downed, 0));
    }
}

pub fn east(metres: i32) -> Vec3 {
    Vec3::new(Fx::from_num(metres), Fx::ZERO, Fx::ZERO)
}

/// One order of each kind that has been seen.
#[derive(Debug, Default)]
pub struct Kinds(Vec<MasterOrder>);

impl Kinds {
    pub fn note(&mut self, order: MasterOrder) {
        if !self.0.iter().any(|seen| discriminant(seen) == discriminant(&order)) {
            self.0.push(order);
        }
    }

    pub fn has_all(&self) -> bool {
        self.0.len() == usize::from(MasterOrder::KINDS)
    }
}
