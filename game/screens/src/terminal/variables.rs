//! The rows of the settings, under the names that the file gives them.

use gloam_settings::{Gear, Group, Kind, PLACES, Player, Problem, Row, Settings, Table, nearest};

use super::{
    Entry, Tone,
    commands::{Answer, Reply},
};

pub(super) struct Variable {
    /// In full: `bloom` or `player1.invert_y`.
    pub name: String,
    pub kind: Kind,
    group: Group,
    help: &'static str,
    home: Home,
}

#[derive(Clone, Copy)]
enum Home {
    Machine(&'static Row<Settings>),
    Place(usize, &'static Row<Player>),
}

impl Variable {
    pub fn all() -> impl Iterator<Item = Self> {
        let shared =
            Settings::rows().iter().map(|row| Self::of(row, row.id.into(), Home::Machine(row)));
        shared.chain((0..PLACES).flat_map(|place| {
            let name = move |id| format!("{}.{id}", Settings::place_name(place));
            Player::rows()
                .iter()
                .map(move |row| Self::of(row, name(row.id), Home::Place(place, row)))
        }))
    }

    pub fn find(name: &str) -> Option<Self> {
        Self::all().find(|variable| variable.name == name || variable.short_name() == name)
    }

    pub fn explained(&self, settings: &Settings) -> Vec<Entry> {
        let default = match self.home {
            Home::Machine(row) => row.default_text(settings),
            Home::Place(place, row) => row.default_text(&settings.places[place]),
        };
        let about = format!("{} Give {}. Default: {default}", self.help, self.kind.allowed());
        vec![self.entry(settings), Entry::plain(Tone::Told, about)]
    }

    fn of<Of>(row: &Row<Of>, name: String, home: Home) -> Self {
        Self { name, kind: row.kind, group: row.group, help: row.help, home }
    }

    /// The first player's need no prefix.
    fn short_name(&self) -> &str {
        if let Home::Place(0, row) = self.home { row.id } else { &self.name }
    }

    /// Whether it is in a group, a table such as `player2` or `desk`, or is the very one.
    fn is_within(&self, whole: &str) -> bool {
        let is_under = |name: &str| {
            name.strip_prefix(whole).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
        };
        let is_first = matches!(self.home, Home::Machine(_) | Home::Place(0, _));
        is_under(&self.name)
            || is_under(self.short_name())
            || (is_first && self.group.label().eq_ignore_ascii_case(whole))
    }

    fn text(&self, settings: &Settings) -> String {
        match self.home {
            Home::Machine(row) => row.text(settings),
            Home::Place(place, row) => row.text(&settings.places[place]),
        }
    }

    fn entry(&self, settings: &Settings) -> Entry {
        let caption = if let Home::Machine(row) = self.home { settings.caption(row) } else { None };
        Entry::named(
            &self.name,
            caption.map_or_else(|| self.text(settings), |it| it.to_lowercase()),
        )
    }

    fn set(&self, settings: &mut Settings, text: &str) -> Result<(), Problem> {
        match self.home {
            Home::Machine(row) => row.set(settings, text),
            Home::Place(place, row) => row
                .set(&mut settings.places[place], text)
                .map_err(|it| it.under(&Settings::place_name(place))),
        }
    }
}

/// Each variable's shortest name.
pub(super) fn names() -> impl Iterator<Item = String> {
    Variable::all().map(|variable| variable.short_name().into())
}

/// The names that stand for several variables.
pub(super) fn wholes() -> impl Iterator<Item = String> {
    let groups =
        Group::MACHINE.into_iter().chain(Group::PLAYER).map(|it| it.label().to_lowercase());
    groups.chain((0..PLACES).map(Settings::place_name))
}

/// What `bind` calls each action: `jump` or `player2.jump`.
pub(super) fn actions() -> impl Iterator<Item = String> {
    names().filter(|name| name.contains("desk.")).map(|name| name.replace("desk.", ""))
}

/// An action's variable for each kind of device that can do it.
pub(super) fn of_action(action: &str) -> Vec<Variable> {
    let action = action.to_lowercase();
    let (player, action) = action.split_at(action.rfind('.').map_or(0, |dot| dot + 1));
    ["desk", "pad"]
        .iter()
        .filter_map(|gear| Variable::find(&format!("{player}{gear}.{action}")))
        .collect()
}

/// Gives all of them one value, and shows each variable that changed, as others may follow.
pub(super) fn set(chosen: &[Variable], value: &str, settings: &mut Settings) -> Reply {
    let before = settings.clone();
    for variable in chosen {
        variable.set(settings, value).map_err(|problem| problem.to_string())?;
    }
    let changed = Variable::all().filter(|it| it.text(&before) != it.text(settings));
    let entries: Vec<_> = changed.map(|variable| variable.entry(settings)).collect();
    let unchanged = || vec![Entry::plain(Tone::Told, "Nothing changed.")];
    Ok(Answer::Print(if entries.is_empty() { unchanged() } else { entries }))
}

/// With no prefix, bindings and the other players are left out, as they are most of the list.
pub(super) fn list(prefix: &str, settings: &Settings) -> Reply {
    let prefix = prefix.to_lowercase();
    let is_wanted = |it: &Variable| match prefix.as_str() {
        "" => Group::MACHINE.contains(&it.group) || it.is_within(Group::Aim.label()),
        _ => {
            it.name.starts_with(&prefix)
                || it.short_name().starts_with(&prefix)
                || it.is_within(&prefix)
        }
    };
    Ok(Answer::Print(some(&prefix, is_wanted)?.iter().map(|it| it.entry(settings)).collect()))
}

pub(super) fn reset(name: &str, settings: &mut Settings) -> Reply {
    let name = name.to_lowercase();
    set(&some(&name, |variable| variable.is_within(&name))?, "default", settings)
}

/// The button says which device is meant. `none` and `default` mean both.
pub(super) fn bind(action: &str, button: &str, settings: &mut Settings) -> Reply {
    let mut chosen = of_action(action);
    if chosen.is_empty() {
        let near = nearest(action, actions()).map(|name| format!("; did you mean {name}?"));
        return Err(format!("there is no action called {action}{}", near.unwrap_or_default()));
    }
    if button.is_empty() {
        return Ok(Answer::Print(chosen.iter().map(|it| it.entry(settings)).collect()));
    }
    if !["none", "default"].iter().any(|word| word.eq_ignore_ascii_case(button)) {
        let gear = if button.to_lowercase().starts_with("pad") { Gear::Pad } else { Gear::Desk };
        chosen.retain(|variable| matches!(variable.kind, Kind::Binding(_, own) if own == gear));
    }
    if chosen.is_empty() {
        return Err(format!("a pad does {action} with its stick"));
    }
    set(&chosen, button, settings)
}

fn some(name: &str, is_wanted: impl Fn(&Variable) -> bool) -> Result<Vec<Variable>, String> {
    let found: Vec<_> = Variable::all().filter(is_wanted).collect();
    if found.is_empty() {
        return Err(Problem::unknown(name, names().chain(wholes())).to_string());
    }
    Ok(found)
}
