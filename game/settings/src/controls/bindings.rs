//! Which key, mouse button and pad button does what, for one player.

use super::{Action, Actions, Context, Family, Gear, Switch};

/// Each action's switch on each kind of device. No switch does two things in one [`Context`].
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Bindings([[Option<Switch>; Action::ALL.len()]; 2]);

impl Default for Bindings {
    fn default() -> Self {
        Self(
            [Gear::Desk, Gear::Pad]
                .map(|gear| std::array::from_fn(|it| Action::ALL[it].usual(gear))),
        )
    }
}

impl Bindings {
    /// What to press for an action.
    pub fn of(&self, action: Action, gear: Gear) -> Option<Switch> {
        self.0[gear as usize][action as usize]
    }

    /// What a switch does.
    pub fn action(&self, switch: Switch, context: Context) -> Option<Action> {
        let mut actions = Action::ALL.iter().copied().filter(|it| it.context() == context);
        actions.find(|&action| self.of(action, switch.gear()) == Some(switch))
    }

    /// Whether a switch does anything. A tool's key that does is the player's, and not the tool's.
    pub fn uses(&self, switch: Switch) -> bool {
        self.0[switch.gear() as usize].contains(&Some(switch))
    }

    /// Moves an action to a switch, and says whether it could. Whatever the switch did in the same
    /// context takes the action's old place.
    pub fn bind(&mut self, action: Action, switch: Switch) -> bool {
        let can = !switch.is_reserved() && Action::movable(switch.gear()).any(|it| it == action);
        if can {
            self.put(action, switch.gear(), Some(switch));
        }
        can
    }

    /// What a prompt says to press.
    pub fn name(&self, action: Action, gear: Gear, family: Family) -> &'static str {
        self.of(action, gear).map_or("-", |switch| switch.name(family))
    }

    /// The actions, of any context, whose switch passes a test.
    pub fn actions(&self, gear: Gear, test: impl Fn(Switch) -> bool) -> Actions {
        Action::ALL.iter().copied().filter(|&it| self.of(it, gear).is_some_and(&test)).collect()
    }

    /// The actions of play that give way while a draft waits, as their buttons pick cards.
    pub fn under_draft(&self, gear: Gear) -> Actions {
        let switches = Action::DRAFT.into_iter().filter_map(|action| self.of(action, gear));
        switches.filter_map(|switch| self.action(switch, Context::Play)).collect()
    }

    pub(crate) fn put(&mut self, action: Action, gear: Gear, switch: Option<Switch>) {
        let rival = switch.and_then(|switch| self.action(switch, action.context()));
        let switches = &mut self.0[gear as usize];
        match rival {
            Some(rival) => switches.swap(action as usize, rival as usize),
            None => switches[action as usize] = switch,
        }
    }
}
