//! Which key, mouse button and pad button does what, for one player.

use std::collections::BTreeMap;

use bevy::prelude::*;
use gloam_sim::Mode;

use super::{Action, Actions, Gear, Switch};

/// An action, its id in a profile, its name in the menu, and its usual key and pad button.
type Usual = (Action, &'static str, &'static str, Switch, Option<GamepadButton>);

const USUAL: [Usual; 24] = {
    use GamepadButton as Pad;
    use KeyCode::*;
    use Switch::{Key, Mouse};
    [
        (Action::Forward, "forward", "Walk forward", Key(KeyW), None),
        (Action::Backward, "backward", "Walk back", Key(KeyS), None),
        (Action::Left, "left", "Walk left", Key(KeyA), None),
        (Action::Right, "right", "Walk right", Key(KeyD), None),
        (Action::Attack, "attack", "Attack", Mouse(MouseButton::Left), Some(Pad::RightTrigger2)),
        (Action::Block, "block", "Block", Mouse(MouseButton::Right), Some(Pad::LeftTrigger2)),
        (Action::Jump, "jump", "Jump", Key(Space), Some(Pad::South)),
        (Action::Roll, "roll", "Roll", Key(ShiftLeft), Some(Pad::East)),
        (Action::Use, "use", "Use", Key(KeyE), Some(Pad::West)),
        (Action::Skill1, "skill_1", "Skill 1", Key(Digit1), Some(Pad::RightTrigger)),
        (Action::Skill2, "skill_2", "Skill 2", Key(Digit2), Some(Pad::LeftTrigger)),
        (Action::Skill3, "skill_3", "Skill 3", Key(Digit3), Some(Pad::North)),
        (Action::Skill4, "skill_4", "Skill 4", Key(Digit4), Some(Pad::RightThumb)),
        (Action::Reload, "reload", "Reload", Key(KeyR), Some(Pad::LeftThumb)),
        (Action::Drink, "drink", "Drink", Key(KeyQ), Some(Pad::DPadUp)),
        (Action::Ready, "ready", "Use ready item", Key(KeyG), Some(Pad::DPadRight)),
        (Action::Mark, "mark", "Mark", Key(KeyF), Some(Pad::DPadDown)),
        (Action::Map, "map", "Map", Key(Tab), Some(Pad::DPadLeft)),
        (Action::Pack, "pack", "Pack", Key(KeyI), Some(Pad::Select)),
        (Action::Hero, "hero", "Hero", Key(KeyC), None),
        (Action::Skills, "skills", "Skills", Key(KeyK), None),
        (Action::Journal, "journal", "Journal", Key(KeyJ), None),
        (Action::Autoplay, "autoplay", "Autoplay", Key(KeyP), None),
        (Action::Menu, "menu", "Menu", Key(Escape), Some(Pad::Start)),
    ]
};

/// These keys work the window itself, or the view.
const RESERVED: [KeyCode; 7] = {
    use KeyCode::*;
    [Enter, F3, F11, ArrowUp, ArrowDown, ArrowLeft, ArrowRight]
};

/// What a profile holds for an action that has no button.
const UNBOUND: &str = "none";

/// Each action's switch on each kind of device. No switch does two things.
#[derive(Component, Clone, PartialEq, Debug)]
pub struct Bindings([[Option<Switch>; USUAL.len()]; 2]);

impl Default for Bindings {
    fn default() -> Self {
        let desk = USUAL.map(|(.., desk, _)| Some(desk));
        Self([desk, USUAL.map(|(.., pad)| pad.map(Switch::Pad))])
    }
}

impl Action {
    /// What the list of controls calls it.
    pub fn label(self) -> &'static str {
        USUAL[self as usize].2
    }

    /// Those that a player can move. The menu stays where it is, so that there is always a way back.
    pub fn movable(gear: Gear) -> impl Iterator<Item = Self> {
        let is_on_stick = move |action| gear == Gear::Pad && Self::WALKS.contains(&action);
        let all = USUAL.into_iter().map(|(action, ..)| action);
        all.filter(move |&action| action != Self::Menu && !is_on_stick(action))
    }

    fn stored_as(self, gear: Gear) -> String {
        format!("{}.{}", if gear == Gear::Pad { "pad" } else { "desk" }, USUAL[self as usize].1)
    }
}

impl Bindings {
    /// The usual ones, changed as a profile says. What makes no sense is left as usual.
    pub fn from_stored(stored: &BTreeMap<String, String>) -> Self {
        let mut bindings = Self::default();
        for (gear, action) in movable() {
            let Some(id) = stored.get(&action.stored_as(gear)) else { continue };
            match Switch::find(id) {
                Some(switch) if switch.gear() == gear => bindings.bind(action, switch),
                None if id == UNBOUND => bindings.0[gear as usize][action as usize] = None,
                _ => {}
            }
        }
        bindings
    }

    /// Only what differs from the usual, so that an action added later gets its own button.
    pub fn stored(&self) -> BTreeMap<String, String> {
        let usual = Self::default();
        let changed =
            movable().filter(|&(gear, action)| self.of(action, gear) != usual.of(action, gear));
        let entry = |(gear, action): (Gear, Action)| {
            (action.stored_as(gear), self.of(action, gear).map_or(UNBOUND.into(), Switch::id))
        };
        changed.map(entry).collect()
    }

    pub fn of(&self, action: Action, gear: Gear) -> Option<Switch> {
        self.0[gear as usize][action as usize]
    }

    /// Moves an action to a switch, if that is one that can be used. Whatever the switch did takes
    /// the action's old place.
    pub fn bind(&mut self, action: Action, switch: Switch) {
        let is_reserved = RESERVED.map(Switch::Key).contains(&switch)
            || self.of(Action::Menu, switch.gear()) == Some(switch);
        if is_reserved || Switch::find(&switch.id()).is_none() {
            return;
        }
        let switches = &mut self.0[switch.gear() as usize];
        match switches.iter().position(|bound| *bound == Some(switch)) {
            Some(other) => switches.swap(action as usize, other),
            None => switches[action as usize] = Some(switch),
        }
    }

    /// Puts one kind of device back as it came.
    pub fn reset(&mut self, gear: Gear) {
        self.0[gear as usize] = Self::default().0[gear as usize];
    }

    /// What a prompt says to press.
    pub fn name(&self, action: Action, gear: Gear) -> String {
        self.of(action, gear).map_or("-".into(), Switch::name)
    }

    /// What a new player needs: each thing to do, and what to press for it.
    pub fn guide(&self, gear: Gear, mode: Mode) -> Vec<(&'static str, String)> {
        use Action::*;
        let names = |actions: [Action; 4]| actions.map(|action| self.name(action, gear));
        let walk = if gear == Gear::Pad { "Stick".into() } else { names(Action::WALKS).concat() };
        let (usual, own): (&[Action], &[(&str, Action)]) = match mode {
            Mode::Descent => (&[Attack, Block, Roll, Jump, Use, Skill1, Drink, Pack, Map], &[]),
            Mode::Siege => (
                &[Roll, Skill1],
                &[("Aim all weapons", Attack), ("Revive", Use), ("Change view", Reload)],
            ),
            Mode::Arena => (&[Attack, Block, Roll, Jump, Skill1], &[("Scores", Map)]),
        };
        let lines = usual.iter().map(|&action| (action.label(), action)).chain(own.iter().copied());
        let lines = lines.map(|(does, action)| (does, self.name(action, gear)));
        std::iter::once(("Move", walk)).chain(lines).collect()
    }

    /// The actions whose switch passes a test.
    pub(super) fn actions(&self, gear: Gear, test: impl Fn(Switch) -> bool) -> Actions {
        let all = USUAL.iter().map(|(action, ..)| *action);
        all.filter(|&action| self.of(action, gear).is_some_and(&test)).collect()
    }
}

fn movable() -> impl Iterator<Item = (Gear, Action)> {
    let on = |gear| Action::movable(gear).map(move |action| (gear, action));
    on(Gear::Desk).chain(on(Gear::Pad))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_is_in_the_order_of_the_actions() {
        assert!(USUAL.iter().enumerate().all(|(index, (action, ..))| *action as usize == index));
    }

    #[test]
    fn any_run_of_changes_comes_back_from_a_profile_and_no_switch_does_two_things() {
        let spare = [Switch::Key(KeyCode::Numpad7), Switch::Mouse(MouseButton::Middle)];
        let usual = Bindings::default().0.into_iter().flatten().flatten();
        let switches: Vec<Switch> = usual.chain(spare).collect();
        let (mut bindings, mut dice) = (Bindings::default(), fastrand::Rng::with_seed(0));
        for _ in 0..500 {
            let switch = *dice.choice(&switches).unwrap();
            let actions: Vec<Action> = Action::movable(switch.gear()).collect();
            bindings.bind(dice.choice(actions).unwrap(), switch);
            assert_eq!(Bindings::from_stored(&bindings.stored()), bindings);
            let bound = bindings.0.iter().flatten().filter(|bound| **bound == Some(switch));
            assert_eq!(bound.count(), 1);
        }
        assert_eq!(bindings.name(Action::Menu, Gear::Desk), "Esc");
    }

    #[test]
    fn nonsense_in_a_profile_changes_nothing() {
        let stored = [
            ("desk.attack", "KeyBanana"),
            ("desk.block", "PadSouth"),
            ("desk.jump", "Escape"),
            ("desk.roll", "Unidentified"),
            ("desk.menu", "KeyM"),
            ("pad.forward", "PadNorth"),
            ("glove.attack", "KeyE"),
        ];
        let stored = stored.map(|(action, switch)| (action.into(), switch.into())).into();
        assert_eq!(Bindings::from_stored(&stored), Bindings::default());
    }
}
