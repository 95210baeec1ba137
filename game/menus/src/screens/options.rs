//! The options, all of which come from the settings' table.

use gloam_screens::layout::short_name;
use gloam_screens::palette::{FADED, GOLD, PLAIN};
use gloam_settings::{self as settings, Action, Family, Gear, Group, Pad, Switch, Table, Value};

use super::Scene;
use crate::form::{Form, Kind, Row, Size};
use crate::order::{Knob, Peril, Screen};

/// The machine's tabs, and then a player's.
pub fn tabs() -> Vec<Group> {
    [&Group::MACHINE[..], &Group::PLAYER].concat()
}

pub fn options(scene: &Scene, group: Group) -> Form {
    let Scene { menu, choices, facts, .. } = scene;
    let (frame, family) = (menu.top(), scene.family());
    let mut form = Form { tab: Some(group), ..Form::new("Options", Vec::new()).sized(Size::Full) };
    if Group::PLAYER.contains(&group) {
        let (whose, help) = match &choices.sitters[frame.place].profile {
            Some(profile) => (short_name(&profile.name, 14), "These are kept in the profile."),
            None => {
                (format!("Guest {}", frame.place + 1), "These are for any guest in this place.")
            }
        };
        // From a card or a pane, a player sets only their own.
        if !frame.is_private && !menu.is_pause() {
            form.rows.push(Row::dial("Player", &whose, Knob::Whose).explained(help));
        }
        form.aside = whose;
        form.rows.extend(rows(
            &choices.player(frame.place, facts.settings),
            group,
            Knob::Player,
            family,
        ));
    } else {
        form.rows.extend(rows(facts.settings, group, Knob::Machine, family));
    }
    form.rows.push(
        Row::line("Reset this tab", Peril::Reset(group)).explained("Puts it all back as it came."),
    );
    form
}

fn rows<Of: Table>(
    table: &Of,
    group: Group,
    knob: fn(&'static str) -> Knob,
    family: Family,
) -> Vec<Row> {
    let row = |row: &settings::Row<Of>| {
        let control = |kind| Row::control(row.label, kind, knob(row.id));
        let line = match (row.kind, row.get(table), row.share(table)) {
            (settings::Kind::Binding(action, gear), value, _) => {
                let line = Row::entry(row.label).opening("Rebind", Screen::Rebinding(action, gear));
                match value {
                    Value::Switch(switch) => line.marked(switch.name(family), GOLD),
                    _ => line.marked("None", FADED),
                }
            }
            (settings::Kind::Switch, value, _) => control(Kind::Switch(value != Value::Number(0))),
            (.., Some(share)) => control(Kind::Slider(share, row.show(table))),
            _ => control(Kind::Dial(row.show(table))),
        };
        line.explained(row.help)
    };
    Of::rows_of(group).map(row).collect()
}

/// It has nothing to choose, so that any button can be what is bound.
pub fn rebinding(scene: &Scene, action: Action, gear: Gear) -> Form {
    let (what, way_out) = match gear {
        Gear::Desk => ("a key or a mouse button", "Esc"),
        Gear::Pad => ("a button of the gamepad", Switch::Pad(Pad::Start).name(scene.family())),
    };
    let rows = vec![
        Row::note(format!("Press {what}."), PLAIN),
        Row::aside(format!(
            "One that is in use swaps with the old one. {way_out} leaves it as it is."
        )),
    ];
    Form::new(action.label(), rows)
}
