//! The settings that each player has to themselves.

use std::{collections::BTreeMap, sync::LazyLock};

use crate::{
    Action, Bindings, Gear, Group, Kind, Percent, Problem, Row, Switch, Table, Value,
    declare::table,
};

table! {
    /// How one person's devices behave.
    pub struct Player as it {
        Aim {
            mouse_sensitivity: Percent = Percent(100), Kind::percent(5, 400, 5),
                "Mouse sensitivity", "How far the mouse turns the view.";
            stick_sensitivity: Percent = Percent(100), Kind::percent(20, 300, 10),
                "Stick sensitivity", "How fast the right stick turns the view.";
            invert_y: bool = false, Kind::Switch,
                "Invert up and down", "Pushing forward looks down.";
            invert_x: bool = false, Kind::Switch,
                "Invert left and right", "Pushing right looks left.";
            dead_zone: Percent = Percent(16), Kind::percent(0, 40, 2),
                "Stick dead zone", "How far a stick leans before it counts. Raise it if you drift.";
            aim_assist: Percent = Percent(50), Kind::percent(0, 100, 10),
                "Aim assist", "Helps a stick to stay on an enemy. The mouse gets no help.";
            rumble: Percent = Percent(100), Kind::percent(0, 100, 10),
                "Rumble", "How hard the gamepad shakes.";
        }
    }
    besides {
        /// What to press for each action.
        pub bindings: Bindings,
    }
}

impl Table for Player {
    fn rows() -> &'static [Row<Self>] {
        static ROWS: LazyLock<Vec<Row<Player>>> = LazyLock::new(|| {
            let on = |gear| Action::movable(gear).map(move |action| binding(action, gear));
            FIELDS.iter().cloned().chain(on(Gear::Desk)).chain(on(Gear::Pad)).collect()
        });
        &ROWS
    }
}

impl Player {
    /// The defaults, changed as a profile's `bindings` say, and what in those made no sense.
    pub fn from_stored(stored: &BTreeMap<String, String>) -> (Self, Vec<Problem>) {
        let ids = || Self::rows().iter().map(|row| row.id);
        let unknown = stored.keys().filter(|id| Self::row(id).is_none());
        // A profile may be older than the tools, and have one of their keys.
        let is_refused = |switch: Switch| switch.is_reserved() && !switch.is_tool();
        let (player, mut problems) = Self::from_texts(|id| stored.get(id).cloned(), is_refused);
        problems.extend(unknown.map(|id| Problem::unknown(id, ids())));
        (player, problems)
    }

    /// Only what differs from the defaults, so that an action added later gets its own button.
    pub fn stored(&self) -> BTreeMap<String, String> {
        let changed = Self::rows().iter().filter(|row| !row.is_default(self));
        changed.map(|row| (row.id.into(), row.text(self))).collect()
    }

    /// Takes the text that is stored for each row, unless it names a switch that `is_refused`.
    pub(crate) fn from_texts(
        text_of: impl Fn(&str) -> Option<String>,
        is_refused: fn(Switch) -> bool,
    ) -> (Self, Vec<Problem>) {
        let (mut player, mut problems, mut taken) = (Self::default(), Vec::new(), Vec::new());
        for (row, text) in Self::rows().iter().filter_map(|row| Some((row, text_of(row.id)?))) {
            match row.parse(&player, &text).map(|value| (value.switch(), value)) {
                Ok((Some(switch), _)) if is_refused(switch) => {
                    problems.push(Problem::Reserved { name: row.id.into(), switch: switch.id() });
                }
                Ok((_, value)) => {
                    row.put(&mut player, value.clone());
                    taken.push((row, value));
                }
                Err(problem) => problems.push(problem),
            }
        }
        let displaced = taken.iter().filter(|(row, value)| row.get(&player) != *value);
        problems.extend(displaced.map(|(row, value)| Problem::Shared {
            name: row.id.into(),
            switch: row.kind.text(value),
        }));
        (player, problems)
    }
}

fn binding(action: Action, gear: Gear) -> Row<Player> {
    fn bound(bindings: &Bindings, kind: Kind) -> Value {
        let Kind::Binding(action, gear) = kind else { return Value::Nothing };
        bindings.of(action, gear).map_or(Value::Nothing, Value::Switch)
    }
    Row {
        id: action.row_id(gear),
        label: action.label(),
        help: action.help(),
        group: if gear == Gear::Pad { Group::Gamepad } else { Group::Keyboard },
        kind: Kind::Binding(action, gear),
        default: |_, kind| bound(&Bindings::default(), kind),
        read: |player, kind| bound(&player.bindings, kind),
        write: |player, kind, value| {
            if let Kind::Binding(action, gear) = kind {
                player.bindings.put(action, gear, value.switch());
            }
        },
    }
}
