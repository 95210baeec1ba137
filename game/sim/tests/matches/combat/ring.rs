//! A yard for sparring: two heroes, and dummies that do nothing until they are provoked.

use std::ops::{Deref, DerefMut};

use gloam_sim::*;

use crate::yard::{HALL, Yard};

pub const ME: Who = Who::Hero(Seat(0));
pub const FRIEND: Who = Who::Hero(Seat(1));
/// A dummy's health.
pub const STOUT: i32 = 10_000;
/// What a blow of the plain weapon deals, and what a dummy's does.
pub const BLOW: i32 = 20;

pub struct Ring(Yard);

impl Ring {
    /// Heroes with no traits and 100 health, whose weapon deals [`BLOW`] twice a second.
    pub fn plain() -> Self {
        Self::with("warrior", |class| (class.traits, class.health) = (Traits::default(), 100))
    }

    /// The first hero has the signature of this class. They have the plain weapon too.
    pub fn of(class: &str) -> Self {
        Self::with(class, |class| class.traits.bonuses.retain(|it| it.0 != Stat::CritChance))
    }

    fn with(class: &str, change: impl Fn(&mut ClassRow)) -> Self {
        let mut content = crate::content();
        content.classes.iter_mut().for_each(change);
        let (class, husk) =
            (content.find_class(class).unwrap(), content.find_monster("husk").unwrap());
        let dummy = &mut content.monsters[usize::from(husk.0)];
        (dummy.health, dummy.speed, dummy.poise) = (STOUT, Fx::ZERO, 60_000);
        (dummy.traits, dummy.knockback_percent, dummy.loot) = (Traits::default(), 100, Vec::new());
        if let MoveAct::Attack { attack, .. } = &mut dummy.moves[0].act {
            (attack.damage, attack.knockback, attack.tier) = (BLOW, Fx::ZERO, HitTier::Medium);
        }
        let options = MatchOptions { sheet: Some(HALL.to_owned()), ..MatchOptions::default() };
        let setup = gloam_content::sheet::setup(content, options).unwrap();
        let mut ring = Self(Yard::with(setup, &[class, class]));
        ring.state.belongings = [Belongings::default(); SEATS];
        ring.state.heroes[0].pos = ring.spot(800, 0);
        ring.state.heroes[1].pos = ring.spot(-200, 200);
        let shape = Shape::Cone { reach: cm(260), half_angle: Angle::degrees(30) };
        let attack = Attack {
            strike_ticks: 10,
            recover_ticks: 20,
            damage: BLOW,
            shape,
            ..Attack::default()
        };
        ring.arm(attack, Handling::default());
        ring
    }

    /// Gives both heroes a weapon.
    pub fn arm(&mut self, attack: Attack, handling: Handling) {
        let (class, content) = (self.hero().class, &mut self.0.setup.content);
        let weapon = content.class(class).weapon;
        let row = &mut content.weapons[usize::from(weapon.0)];
        (row.attack, row.handling) = (attack, handling);
        self.run(1);
    }

    /// Changes the weapon that the heroes have.
    pub fn rearm(&mut self, change: impl FnOnce(&mut Attack, &mut Handling)) {
        let WeaponRow { mut attack, mut handling, .. } =
            *self.setup.content.weapon(self.hero().weapon);
        change(&mut attack, &mut handling);
        self.arm(attack, handling);
    }

    /// The traits of the heroes' class.
    pub fn traits(&mut self) -> &mut Traits {
        let class = usize::from(self.hero().class.0);
        &mut self.setup.content.classes[class].traits
    }

    pub fn grant(&mut self, stat: Stat, amount: i16) {
        self.traits().bonuses.push((stat, amount));
        self.run(1);
    }

    /// An awake dummy so many centimetres east and north of the first hero, facing west.
    pub fn dummy(&mut self, east_cm: i32, north_cm: i32) -> Who {
        let (pos, Yard { setup, state, .. }) = (self.spot(east_cm, north_cm), &mut self.0);
        let kind = setup.content.find_monster("husk").unwrap();
        let who = Who::Monster(spawn_monster(setup, state, kind, pos).unwrap());
        self.change(who, |it| {
            (it.action, it.cooldown_ticks) = (Action::default(), u16::MAX);
            (it.facing, it.heading) = (Angle::HALF, Angle::HALF);
        });
        who
    }

    /// Lets a dummy attack once, and runs until it has.
    pub fn provoke(&mut self, who: Who) {
        self.change(who, |it| it.cooldown_ticks = 0);
        let before = self.count(EventKind::Strike, who);
        for _ in 0..300 {
            self.run(1);
            if self.count(EventKind::Strike, who) > before {
                break;
            }
        }
        self.run(40);
        self.state.update_creature(who, |it| it.cooldown_ticks = u16::MAX);
    }

    /// The first hero makes one attack and recovers from it.
    pub fn swing(&mut self) {
        self.tap(Seat(0), Buttons::ATTACK);
        self.run(30);
    }

    /// The first hero holds buttons for a while.
    pub fn hold(&mut self, buttons: Buttons, ticks: u32) {
        self.inputs[0].buttons = buttons;
        self.run(ticks);
        self.inputs[0].buttons = Buttons::NONE;
    }

    /// Makes a skill the first of the heroes' class, ready and paid for.
    pub fn ready(&mut self, id: &str) -> SkillKind {
        let (class, content) = (usize::from(self.hero().class.0), &mut self.0.setup.content);
        let skill = content.find_skill(id).unwrap();
        (content.classes[class].skills[0], content.skills[usize::from(skill.0)].level) = (skill, 1);
        let hero = &mut self.state.heroes[0];
        (hero.cooldown_ticks[0], hero.mana) = (0, hero.max_mana);
        skill
    }

    /// The first hero uses a skill, and it takes effect.
    pub fn cast(&mut self, id: &str) {
        let skill = self.ready(id);
        if self.hero().action.is(ActionKind::Cast) {
            self.state.heroes[0].action = Action::default();
        }
        self.state.heroes[0].held = Buttons::NONE;
        self.tap(Seat(0), Buttons::SKILLS[0]);
        let windup = self.setup.content.skill(skill).windup_ticks;
        self.run(windup.into());
    }

    /// The first hero causes some effects, as a skill with no wind-up.
    pub fn perform(&mut self, effects: &[Effect]) {
        let (effects, skills) = (self.list(effects), &mut self.0.setup.content.skills);
        let row = SkillRow {
            id: skills.len().to_string(),
            effects,
            mana: 0,
            windup_ticks: 0,
            ..skills[0].clone()
        };
        skills.push(row.clone());
        self.cast(&row.id);
    }

    /// The first hero gives a status to someone, and is free again.
    pub fn give(&mut self, on: Target, status: &str, ticks: u16) {
        let deed = self.inflict(status, ticks);
        self.perform(&[always(on, deed)]);
        if self.hero().action.is(ActionKind::Cast) {
            self.state.heroes[0].action = Action::default();
        }
    }

    pub fn inflict(&self, status: &str, ticks: u16) -> Deed {
        Deed::Inflict { status: self.status(status), ticks, stacks: 1 }
    }

    pub fn status(&self, id: &str) -> StatusKind {
        self.setup.content.find_status(id).unwrap()
    }

    pub fn stacks(&self, who: Who, status: &str) -> u8 {
        self.state.conditions.find(who, self.status(status)).map_or(0, |it| it.stacks)
    }

    pub fn hero(&self) -> &Hero {
        &self.state.heroes[0]
    }

    pub fn place(&self, who: Who) -> Vec3 {
        match who {
            Who::Hero(seat) => self.state.hero(seat).pos,
            _ => self.state.creature(who).unwrap().pos,
        }
    }

    pub fn count(&self, kind: EventKind, who: Who) -> usize {
        self.count_for(kind, who)
    }
}

pub fn always(on: Target, deed: Deed) -> Effect {
    Effect { on, percent: 100, when: None, deed }
}

pub fn damage(amount: i32, element: Element) -> Deed {
    Deed::Damage { amount, element, tier: HitTier::Light }
}

/// The dummy in the first hero's crosshair.
pub const SIGHTED: Target = Target::Sighted(cm(3_000));

impl Deref for Ring {
    type Target = Yard;

    fn deref(&self) -> &Yard {
        &self.0
    }
}

impl DerefMut for Ring {
    fn deref_mut(&mut self) -> &mut Yard {
        &mut self.0
    }
}
