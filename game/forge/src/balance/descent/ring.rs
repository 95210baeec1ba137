//! A bare hall in which one hero fights by a fixed script, in real ticks.

use gloam_sim::{
    Angle, BossKind, Buttons, Cache, Character, Content, Events, Fx, Input, LAST_FLOOR,
    MatchOptions, Monster, MonsterId, MonsterKind, Occasion, RosterEvent, SEATS, SKILL_SLOTS, Seat,
    Setup, Shape, State, TICKS_PER_SECOND, Vec3, can_cast, cm, power, spawn_boss, spawn_monster,
    step, ward_percent, weapon_damage_per_second,
};

use super::career::Reading;

const HALL: &str = "floor: Ring
storey: ceiling 6
###############
#.............#
#.............#
#.............#
#.............#
#.....@.......#
#.............#
#.............#
#.............#
#............X#
###############
";
const SEAT: Seat = Seat(0);
const SECOND: u32 = TICKS_PER_SECOND as u32;
/// A fight that lasts this long is given up, and counts as this long.
const LONGEST_KILL_TICKS: u32 = 20 * SECOND;
const LONGEST_BOSS_TICKS: u32 = 400 * SECOND;
/// How many monsters set on a hero at once, and for how long.
const PACK: usize = 3;
const MAULING_TICKS: u32 = 10 * SECOND;
const OPENING_DISTANCE: Fx = cm(400);
/// A hero with a ranged weapon comes no nearer than this.
const SHOOTING_DISTANCE: Fx = cm(800);

pub struct Ring {
    pub setup: Setup,
    pub state: Box<State>,
    /// The floor with nobody on it.
    empty: Box<State>,
    start: Vec3,
    cache: Cache,
    events: Events,
}

impl Ring {
    /// The hall as every floor of a match with these options.
    pub fn new(content: &Content, options: MatchOptions) -> Self {
        let options = MatchOptions { sheet: Some(HALL.repeat(LAST_FLOOR.into())), ..options };
        // Furniture would stand in the line of fire.
        let bare = Content { furniture: Default::default(), ..content.clone() };
        let setup = gloam_content::sheet::setup(bare, options).expect("the hall names no row");
        let (state, empty) = (State::blank(), State::new(&setup));
        let (start, cache, events) = Default::default();
        Self { setup, state, empty, start, cache, events }
    }

    pub fn go_to(&mut self, floor: u16) {
        self.setup.options.first_floor = floor;
        self.empty = State::new(&self.setup);
    }

    /// Measures a hero against some monsters and a boss. Only the fields about fighting are filled.
    pub fn read(
        &mut self,
        hero: &Character,
        foes: &[MonsterKind],
        boss: Option<BossKind>,
    ) -> Reading {
        self.enter(hero, true);
        let (fresh, depth) = (*self.state.hero(SEAT), self.state.depth(&self.setup));
        let weapon = self.setup.content.weapon(fresh.weapon);
        let damage = weapon_damage_per_second(
            &weapon.attack,
            &weapon.handling,
            fresh.weapon_level,
            &fresh.stats,
        );
        Reading {
            kill_seconds: (!foes.is_empty()).then(|| self.kill_each(foes)),
            harm_per_second: (!foes.is_empty()).then(|| self.suffer(hero, foes)),
            boss_seconds: boss.map(|boss| self.kill_boss(hero, boss)),
            health: fresh.max_health,
            armour: fresh.stats.armour,
            weapon_damage: f64::from(damage) * 100.0 / f64::from(power(depth, 100)),
            weapon_lag: i32::from(depth) - i32::from(fresh.weapon_level),
            ..Reading::default()
        }
    }

    /// Empties the hall, and brings a hero into it.
    pub fn enter(&mut self, hero: &Character, cannot_fall: bool) {
        self.setup.options.god = cannot_fall;
        self.state.copy_from(&self.empty);
        let (character, life) = (Box::new(*hero), Default::default());
        self.tick(
            Input::aiming(Angle(0), 0),
            &[RosterEvent::Bring { seat: SEAT, character, life }],
        );
        self.state.heroes[0].grace_ticks = 0;
        self.start = self.state.hero(SEAT).pos;
    }

    /// Sets a monster at a distance and a bearing from where the hero starts. It is left to wake
    /// by itself, since that is when the rules scale it.
    pub fn set_on(&mut self, kind: MonsterKind, distance: Fx, bearing: Angle) -> Option<MonsterId> {
        let pos = self.start + (bearing.direction() * distance).with_z(Fx::ZERO);
        let id = spawn_monster(&self.setup, &mut self.state, kind, pos)?;
        let facing = bearing + Angle::HALF;
        self.state.monsters.update(self.state.monsters.row_of(id)?, |monster| {
            (monster.facing, monster.heading) = (facing, facing);
        });
        Some(id)
    }

    /// Holds the attack button for a tick, aimed at a monster.
    pub fn attack(&mut self, foe: &Monster) {
        self.tick(self.aim_at(foe), &[]);
    }

    /// The mean time to kill one, when they come one after another and skills have no time to rest.
    fn kill_each(&mut self, foes: &[MonsterKind]) -> f64 {
        let mut ticks = 0;
        for &kind in foes {
            self.state.monsters.clear();
            self.state.drops.clear();
            self.state.heroes[0].pos = self.start;
            let foe = self.set_on(kind, OPENING_DISTANCE, Angle(0));
            ticks += foe.map_or(0, |foe| self.fight(foe, LONGEST_KILL_TICKS));
        }
        f64::from(ticks) / f64::from(SECOND) / foes.len() as f64
    }

    fn kill_boss(&mut self, hero: &Character, boss: BossKind) -> f64 {
        self.enter(hero, true);
        let pos = self.start + Vec3::new(OPENING_DISTANCE, Fx::ZERO, Fx::ZERO);
        spawn_boss(&self.setup, &mut self.state, boss, pos);
        let ticks = self.state.boss().map_or(0, |boss| self.fight(boss.id, LONGEST_BOSS_TICKS));
        f64::from(ticks) / f64::from(SECOND)
    }

    /// Fights until a monster is dead, and returns how many ticks that took. What a boss has called
    /// up is killed first while it wards the boss.
    fn fight(&mut self, quarry: MonsterId, longest_ticks: u32) -> u32 {
        for ticks in 0..longest_ticks {
            let (content, monsters) = (&self.setup.content, &self.state.monsters);
            let foe = monsters.row_of(quarry).map(|row| monsters.get(row));
            let Some(foe) = foe.filter(Monster::is_alive) else { return ticks };
            let is_warded = ward_percent(content, &self.state, &foe) > 0;
            let warder = monsters.iter().find(|it| is_warded && it.is_alive() && it.is_called());
            self.tick(self.press_on(&warder.unwrap_or(foe)), &[]);
        }
        longest_ticks
    }

    /// The share of full health that packs of these monsters take in a second from a hero who only
    /// stands there. Both sides are kept whole meanwhile.
    fn suffer(&mut self, hero: &Character, foes: &[MonsterKind]) -> f64 {
        let (packs, mut lost) = (foes.len().div_ceil(PACK), 0.0);
        for pack in 0..packs {
            self.enter(hero, false);
            for (&kind, degrees) in foes.iter().skip(pack).step_by(packs).zip([0, 50, -50]) {
                self.set_on(kind, OPENING_DISTANCE, Angle::degrees(degrees));
            }
            for _ in 0..MAULING_TICKS {
                let hero = &mut self.state.heroes[0];
                if hero.is_downed() {
                    break;
                }
                hero.health = hero.max_health;
                for row in 0..self.state.monsters.len() {
                    self.state
                        .monsters
                        .update(row, |it| it.health = it.max_health * it.health.signum());
                }
                self.tick(Input::aiming(Angle(0), 0), &[]);
                let hero = self.state.hero(SEAT);
                lost += 1.0 - f64::from(hero.health) / f64::from(hero.max_health);
            }
        }
        lost * f64::from(SECOND) / f64::from(MAULING_TICKS) / packs as f64
    }

    /// Closes on a foe, attacking, and using every skill that would do harm.
    fn press_on(&self, foe: &Monster) -> Input {
        let (content, hero) = (&self.setup.content, self.state.hero(SEAT));
        let reach = match content.weapon(hero.weapon).attack.shape {
            Shape::Cone { reach, .. } => reach * 3 / 4 + content.monster(foe.kind).radius,
            _ => SHOOTING_DISTANCE,
        };
        let way = (foe.pos - hero.pos).xy();
        let is_useful = |&slot: &usize| {
            use Occasion::{Barrage, Boost, Engage, Nova, Strike, Summon};
            let skill = can_cast(content, hero, slot).map(|skill| content.skill(skill.kind));
            skill.is_ok_and(|skill| {
                matches!(skill.occasion, Strike | Barrage | Nova | Engage | Boost | Summon)
                    && way.within(skill.range)
                    && !hero.held.has(Buttons::SKILLS[slot])
            })
        };
        let skill = (0..SKILL_SLOTS).find(is_useful).map(|slot| Buttons::SKILLS[slot]);
        let forward = if way.within(reach) { 0 } else { i8::MAX };
        Input { forward, buttons: skill.unwrap_or(Buttons::ATTACK), ..self.aim_at(foe) }
    }

    fn aim_at(&self, foe: &Monster) -> Input {
        let way = foe.body(&self.setup.content).chest() - self.state.hero(SEAT).eye();
        Input {
            buttons: Buttons::ATTACK,
            ..Input::aiming(Angle::of(way.xy()), Angle::pitch_of(way))
        }
    }

    fn tick(&mut self, input: Input, roster: &[RosterEvent]) {
        let mut inputs = [Input::default(); SEATS];
        inputs[SEAT.index()] = input;
        step(&self.setup, &mut self.state, &mut self.cache, &inputs, roster, &mut self.events);
    }
}
