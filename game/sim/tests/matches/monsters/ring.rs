//! One hero who cannot fall, with room all round, and the monsters that a test sets on them.

use gloam_sim::*;

use crate::yard::Yard;

pub const HERO: Who = Who::Hero(Seat(0));

const RING: &str = "floor: Ring
storey: ceiling 6
###################
#.................#
#.................#
#.................#
#.................#
#.................#
#.................#
#.....@...........#
#.................#
#.................#
#.................#
#.................#
#.................#
#................X#
###################";

/// The built-in content, with heroes that have no traits to colour what is done to them.
pub fn plain_content() -> Content {
    let mut content = crate::content();
    content.classes.iter_mut().for_each(|class| class.traits = Traits::default());
    content
}

/// The kinds of a rank.
pub fn kinds(content: &Content, rank: Rank) -> Vec<MonsterKind> {
    let rows = (0..).map(MonsterKind).zip(&content.monsters);
    rows.filter(|(_, row)| row.rank == rank).map(|(kind, _)| kind).collect()
}

/// A ring that many bouts start from, since making one costs more than playing it.
pub struct Ring {
    pub yard: Yard,
    start: Box<State>,
}

impl Ring {
    pub fn new(class: &str) -> Self {
        let content = plain_content();
        let class = content.find_class(class).unwrap();
        let options =
            MatchOptions { sheet: Some(RING.to_owned()), god: true, ..MatchOptions::default() };
        let yard = Yard::with(gloam_content::sheet::setup(content, options).unwrap(), &[class]);
        Self { start: yard.state.boxed_copy(), yard }
    }

    /// The ring as it was made, but for changes to its content.
    pub fn bout(&mut self) -> &mut Yard {
        self.yard.state.copy_from(&self.start);
        self.yard.events.clear();
        self.yard.inputs[0] = Input::aiming(Angle(0), 0);
        &mut self.yard
    }
}

impl Yard {
    pub fn kind_of(&self, id: &str) -> MonsterKind {
        self.setup.content.find_monster(id).unwrap()
    }

    pub fn row_mut(&mut self, kind: MonsterKind) -> &mut MonsterRow {
        &mut self.setup.content.monsters[usize::from(kind.0)]
    }

    /// Sets a waking monster on the hero, from so far east and north.
    pub fn loose(&mut self, kind: MonsterKind, east_cm: i32, north_cm: i32) -> Who {
        let pos = self.spot(east_cm, north_cm);
        let id = spawn_monster(&self.setup, &mut self.state, kind, pos).unwrap();
        self.rouse(id)
    }

    pub fn rouse(&mut self, id: MonsterId) -> Who {
        self.state.update_creature(Who::Monster(id), |monster| {
            (monster.action, monster.facing) = (Action::default(), Angle::HALF);
            monster.heading = monster.facing;
        });
        Who::Monster(id)
    }

    /// A waking monster that stands there and does nothing, with half of much health.
    pub fn bystander(&mut self, east_cm: i32, north_cm: i32) -> Who {
        let who = self.loose(self.kind_of("husk"), east_cm, north_cm);
        self.state.update_creature(who, |monster| {
            (monster.health, monster.max_health) = (5_000, 10_000);
            monster.action = Action::new(ActionKind::Recover, 0);
        });
        who
    }

    #[track_caller]
    pub fn creature(&self, who: Who) -> Monster {
        self.state.creature(who).unwrap()
    }

    pub fn is_living(&self, who: Who) -> bool {
        self.state.creature(who).is_some_and(|it| it.is_alive())
    }

    pub fn gap_to(&self, who: Who) -> Fx {
        (self.creature(who).pos - self.state.heroes[0].pos).xy().length()
    }

    /// Runs until something is so, for at most so many seconds, and says whether it is.
    #[track_caller]
    pub fn within(&mut self, seconds: u32, mut is_so: impl FnMut(&mut Self) -> bool) -> bool {
        for _ in 0..seconds * u32::from(TICKS_PER_SECOND) {
            if is_so(self) {
                return true;
            }
            self.run(1);
        }
        is_so(self)
    }

    /// Has the hero aim at a monster and attack, after walking up to it if `closes_in`.
    pub fn go_for(&mut self, who: Who, closes_in: bool) {
        let body = self.creature(who).body(&self.setup.content);
        let line = body.chest() - self.state.heroes[0].eye();
        let near = if closes_in { body.radius + cm(140) } else { cm(1_000) };
        let mut input = Input::aiming(Angle::of(line.xy()), Angle::pitch_of(line));
        input.forward = if line.xy().within(near) { 0 } else { 127 };
        input.buttons = Buttons::ATTACK;
        self.inputs[0] = input;
    }

    /// Has the hero do some deeds, by a trigger on a jump.
    pub fn by_hero(&mut self, effects: &[(Target, Deed)]) {
        let effect = |&(on, deed)| Effect { on, percent: 100, when: None, deed };
        let effects = self.list(&effects.iter().map(effect).collect::<Vec<_>>());
        let (on, element) = (Moment::Jump, None);
        let trigger = Trigger { on, percent: 100, every: 1, element, cooldown_ticks: 0, effects };
        let class = usize::from(self.state.heroes[0].class.0);
        self.setup.content.classes[class].traits.triggers.push(trigger);
        let jumps = self.count_for(EventKind::Jump, HERO);
        assert!(self.within(2, |yard| {
            yard.inputs[0].buttons =
                if yard.state.frame % 2 == 0 { Buttons::JUMP } else { Buttons::NONE };
            yard.count_for(EventKind::Jump, HERO) > jumps
        }));
        self.inputs[0].buttons = Buttons::NONE;
        self.setup.content.classes[class].traits.triggers.pop();
    }

    /// The deed that gives a status for so many seconds.
    pub fn inflicting(&self, status: &str, seconds: u16) -> Deed {
        let status = self.setup.content.find_status(status).unwrap();
        Deed::Inflict { status, ticks: seconds * TICKS_PER_SECOND, stacks: 1 }
    }

    /// Has the hero deal a plain blow to every monster.
    pub fn smite(&mut self, amount: i32) {
        let (element, tier) = (Element::Physical, HitTier::Light);
        self.by_hero(&[(Target::Foes(cm(6_000)), Deed::Damage { amount, element, tier })]);
    }
}
