//! A plain hall as an Arena map, in which a test works the heroes itself.

use std::ops::{Deref, DerefMut};

use gloam_sim::*;

use crate::yard::{HALL, Yard};

pub const FIRST: Seat = Seat(0);
pub const SECOND: Seat = Seat(1);
pub const THIRD: Seat = Seat(2);
pub const FOURTH: Seat = Seat(3);

pub struct Pit(Yard);

impl Pit {
    /// A free-for-all between heroes of these classes.
    pub fn new(classes: &[&str]) -> Self {
        Self::of(hall(false), classes)
    }

    /// The even seats against the odd.
    pub fn teams(classes: &[&str]) -> Self {
        Self::of(hall(true), classes)
    }

    /// The heroes stand well apart along the hall, facing east, and the match is past settling.
    pub fn of(setup: Setup, classes: &[&str]) -> Self {
        let kinds: Vec<_> =
            classes.iter().map(|id| setup.content.find_class(id).unwrap()).collect();
        let mut pit = Self(Yard::with(setup, &kinds));
        pit.state.arena.ticks = SETTLING_TICKS;
        Seat::all().for_each(|seat| pit.put(seat, 400 * i32::from(seat.0), -500));
        pit
    }

    /// Stands a hero so many centimetres east and north of the hall's start.
    pub fn put(&mut self, seat: Seat, east_cm: i32, north_cm: i32) {
        let hero = &mut self.state.heroes[seat.index()];
        (hero.pos, hero.vel, hero.grace_ticks) = (place(east_cm, north_cm), Vec3::ZERO, 0);
    }

    pub fn hero(&self, seat: Seat) -> &Hero {
        self.state.hero(seat)
    }

    pub fn fighter(&self, seat: Seat) -> &Fighter {
        self.state.arena.fighter(seat)
    }

    /// The score of a hero's squad.
    pub fn score(&self, seat: Seat) -> u16 {
        standing(&self.state, seat).score
    }

    /// One hero lands a blow of their weapon on another, and then both go back to where they were.
    #[track_caller]
    pub fn wound(&mut self, attacker: Seat, victim: Seat) {
        let before = self.state.heroes.map(|hero| hero.pos);
        let wounds = self.wounds(victim);
        self.put(attacker, 1_000, 0);
        self.put(victim, 1_150, 0);
        self.inputs[attacker.index()].buttons = Buttons::ATTACK;
        self.run_until(120, |pit| pit.wounds(victim) > wounds);
        self.inputs[attacker.index()].buttons = Buttons::NONE;
        for seat in [attacker, victim] {
            let hero = &mut self.state.heroes[seat.index()];
            (hero.pos, hero.vel) = (before[seat.index()], Vec3::ZERO);
        }
    }

    /// One hero slays another, who is first given time to come back if they are down.
    #[track_caller]
    pub fn slay(&mut self, attacker: Seat, victim: Seat) {
        self.run_until(RESPAWN_TICKS.into(), |pit| {
            pit.state.standing().count() == pit.state.party().count()
        });
        self.state.heroes[victim.index()].health = 1;
        self.wound(attacker, victim);
        assert!(self.hero(victim).is_downed());
    }

    #[track_caller]
    pub fn run_until(&mut self, most_ticks: u32, is_done: impl Fn(&Self) -> bool) {
        for _ in 0..most_ticks {
            if is_done(self) {
                return;
            }
            self.run(1);
        }
        assert!(is_done(self), "it did not happen in {most_ticks} ticks");
    }

    /// A hero uses the skill at a place among their class's, with all their mana.
    pub fn cast(&mut self, seat: Seat, skill: u8) {
        self.order(seat, Command::Skill(SkillOrder::Assign { skill, slot: 0 }));
        let hero = &mut self.state.heroes[seat.index()];
        hero.mana = hero.max_mana;
        self.tap(seat, Buttons::SKILLS[0]);
    }

    pub fn join(&mut self, seat: Seat, fresh: bool) {
        self.tick(&[RosterEvent::Join { seat, class: ClassKind(0), fresh }]);
    }

    pub fn leave(&mut self, seat: Seat) {
        self.tick(&[RosterEvent::Leave { seat }]);
    }

    pub fn count(&self, kind: EventKind, seat: Seat) -> usize {
        self.count_for(kind, Who::Hero(seat))
    }

    /// The damage that a hero has taken.
    pub fn wounds(&self, seat: Seat) -> i32 {
        self.0.wounds(Who::Hero(seat))
    }
}

/// A match in the hall. Each team has two respawn points at its own end, and each sort of pad lies
/// along the north wall.
pub fn hall(teams: bool) -> Setup {
    hall_drawn(HALL, teams)
}

/// The same marks on another drawing of that size.
pub fn hall_drawn(drawing: &str, teams: bool) -> Setup {
    let options = MatchOptions { sheet: Some(drawing.to_owned()), ..MatchOptions::default() };
    let Setup { mut content, sheet, .. } =
        gloam_content::sheet::setup(crate::content(), options).unwrap();
    let mut floor = sheet.unwrap().floors.remove(0);
    floor.plan.has_only_props = true;
    let origin = floor.plan.start - place(0, 0);
    let mark = |what, pos| Mark { what, pos: origin + pos, facing: Side::North };
    for (team, east_cm) in [(0, -200), (1, 3_000)] {
        let points = [-800, 400].map(|north| mark(Marked::Respawn(team), place(east_cm, north)));
        floor.plan.marks.extend(points);
    }
    floor.plan.marks.extend(PickupSort::ALL.map(|it| mark(Marked::Pickup(it), pad_place(it))));
    let map = content.battlefields.iter().find(|row| row.mode == Mode::Arena).unwrap();
    content.battlefields = vec![BattlefieldRow { floor, ..map.clone() }];
    Setup::new(content, MatchOptions { mode: Mode::Arena, teams, ..MatchOptions::default() })
}

pub fn pad_place(sort: PickupSort) -> Vec3 {
    place(400 + 600 * sort as i32, 800)
}

fn place(east_cm: i32, north_cm: i32) -> Vec3 {
    Vec3::new(cm(700 + east_cm), cm(1_100 + north_cm), Fx::ZERO)
}

impl Deref for Pit {
    type Target = Yard;

    fn deref(&self) -> &Yard {
        &self.0
    }
}

impl DerefMut for Pit {
    fn deref_mut(&mut self) -> &mut Yard {
        &mut self.0
    }
}
