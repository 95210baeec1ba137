//! Each hint, the moment for it, and what shows that it has been taken.

use gloam_settings::{Action, Actions};
use gloam_sim::{ActionKind, EventKind, Fx, Hero, Mode, UseTarget, can_cast, cm, prompt};

use crate::View;

pub struct Lesson {
    pub modes: &'static [Mode],
    pub is_due: fn(&View) -> bool,
    pub heading: &'static str,
    pub prompts: &'static [(Press, &'static str)],
    pub proof: Proof,
}

/// What a hint says to press.
#[derive(Clone, Copy)]
pub enum Press {
    Action(Action),
    Walk,
    Look,
    /// What turns a Siege's weapons. A pad's attack button picks a card there.
    Aim,
}

impl Press {
    pub fn is_among(self, pressed: Actions) -> bool {
        matches!(self, Self::Action(action) if pressed.contains(action))
    }
}

/// What shows that a player has no need of a hint.
#[derive(Clone, Copy, PartialEq)]
pub enum Proof {
    /// They pressed one of its buttons.
    Press,
    Walk,
    Turn,
    /// They have aimed their weapons, by any means.
    Aim,
    /// This happened to their hero or their party, or by their hand.
    Event(EventKind),
}

const DESCENT: &[Mode] = &[Mode::Descent];
const SIEGE: &[Mode] = &[Mode::Siege];
const ARENA: &[Mode] = &[Mode::Arena];
const FIRST_PERSON: &[Mode] = &[Mode::Descent, Mode::Arena];
const ALL: &[Mode] = &[Mode::Descent, Mode::Siege, Mode::Arena];

/// The most pressing come first.
pub const LESSONS: [Lesson; 16] = {
    use self::Press::{Action as Do, Aim, Look, Walk};
    use Action::*;
    const fn lesson(
        modes: &'static [Mode],
        is_due: fn(&View) -> bool,
        heading: &'static str,
        prompts: &'static [(Press, &'static str)],
    ) -> Lesson {
        Lesson { modes, is_due, heading, prompts, proof: Proof::Press }
    }
    const fn proved(proof: Proof, lesson: Lesson) -> Lesson {
        Lesson { proof, ..lesson }
    }
    [
        lesson(DESCENT, needs_a_drink, "You are hurt", &[(Do(Drink), "Drink a potion")]),
        lesson(
            FIRST_PERSON,
            is_menaced,
            "A blow is coming",
            &[(Do(Block), "Block"), (Do(Roll), "Roll")],
        ),
        lesson(SIEGE, is_menaced, "A blow is coming", &[(Do(Roll), "Roll clear")]),
        proved(
            Proof::Event(EventKind::Revive),
            lesson(
                &[Mode::Descent, Mode::Siege],
                has_a_friend_down,
                "A friend is down",
                &[(Do(Use), "Hold beside them")],
            ),
        ),
        lesson(FIRST_PERSON, sees_a_foe, "A foe", &[(Do(Attack), "Attack")]),
        proved(Proof::Walk, lesson(ALL, |_| true, "", &[(Walk, "Move")])),
        proved(Proof::Turn, lesson(FIRST_PERSON, |_| true, "", &[(Look, "Look around")])),
        proved(
            Proof::Aim,
            lesson(
                SIEGE,
                sees_a_foe,
                "Your weapons fire by themselves",
                &[(Aim, "Hold to aim them")],
            ),
        ),
        lesson(ALL, could_cast, "A skill is ready", &[(Do(Skill1), "Use it")]),
        proved(
            Proof::Event(EventKind::Descend),
            lesson(
                DESCENT,
                faces_the_exit,
                "The stair takes the whole party",
                &[(Do(Use), "Go down")],
            ),
        ),
        lesson(
            DESCENT,
            faces_something,
            "Doors, chests and people",
            &[(Do(Use), "Use what you face")],
        ),
        proved(
            Proof::Event(EventKind::Learn),
            lesson(
                DESCENT,
                has_a_point,
                "You have a skill point",
                &[(Do(Skills), "Learn a skill")],
            ),
        ),
        lesson(DESCENT, has_loot, "You have found something", &[(Do(Pack), "Open your pack")]),
        lesson(DESCENT, has_wandered, "The map fills in as you go", &[(Do(Map), "Open the map")]),
        lesson(SIEGE, |_| true, "", &[(Do(Reload), "Change the view")]),
        lesson(ARENA, |_| true, "", &[(Do(Map), "Hold for the scores")]),
    ]
};

fn needs_a_drink(view: &View) -> bool {
    view.hero().health < view.hero().max_health / 2 && view.belongings().potions > 0
}

fn is_menaced(view: &View) -> bool {
    has_a_foe(view, cm(700), |action| action == ActionKind::WindUp)
}

fn sees_a_foe(view: &View) -> bool {
    has_a_foe(view, cm(1_200), |it| !matches!(it, ActionKind::Dying | ActionKind::Downed))
}

fn could_cast(view: &View) -> bool {
    can_cast(view.content(), view.hero(), 0).is_ok() && sees_a_foe(view)
}

fn has_a_friend_down(view: &View) -> bool {
    view.friends().any(|(_, hero)| hero.is_downed())
}

fn faces_the_exit(view: &View) -> bool {
    let offer = prompt(view.setup, view.state, view.level, view.seat);
    offer.is_some_and(|offer| offer.target == UseTarget::Exit && offer.is_possible)
}

fn faces_something(view: &View) -> bool {
    prompt(view.setup, view.state, view.level, view.seat).is_some_and(|offer| offer.is_possible)
}

fn has_a_point(view: &View) -> bool {
    view.hero().growth.points() > 0 && !sees_a_foe(view)
}

fn has_loot(view: &View) -> bool {
    let is_gear = |kind| view.content().item(kind).sort.slot().is_some();
    view.belongings().carried().any(|(_, item)| is_gear(item.kind)) && !sees_a_foe(view)
}

fn has_wandered(view: &View) -> bool {
    let is_far = !(view.hero().pos - view.level.start).xy().within(cm(2_000));
    is_far && !view.state.is_in_town() && !sees_a_foe(view)
}

/// Whether a monster or a rival is near, in plain sight, and doing something that passes a test.
fn has_a_foe(view: &View, reach: Fx, is_doing: impl Fn(ActionKind) -> bool) -> bool {
    let (state, hero) = (view.state, view.hero());
    let columns = state.monsters.columns();
    let monsters = columns.pos.iter().zip(columns.action);
    let rivals = state.party().filter(|&(seat, _)| !state.arena.are_friends(view.seat, seat));
    monsters.chain(rivals.map(|(_, rival)| (&rival.pos, &rival.action))).any(|(&pos, action)| {
        is_doing(action.kind())
            && (pos - hero.pos).within(reach)
            && view.level.sees(hero.eye(), pos.raised(Hero::HEIGHT / 2), &state.fixtures)
    })
}
