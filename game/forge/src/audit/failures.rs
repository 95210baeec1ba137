//! The four ways to fail the audit.

use std::collections::BTreeSet;

use gloam_art::Recipes;
use gloam_sim::{FurnitureTables, RoomKind, Template, Theme, Wear};

use super::census::{Census, CountedRoom};

/// A smaller room may be left bare.
const LEAST_FURNISHED_SQUARES: usize = 4;

/// One list of lines for each sort of failure.
pub fn all(census: &Census, tables: &FurnitureTables, recipes: &Recipes) -> [Vec<String>; 4] {
    let is_empty = |room: &&CountedRoom| {
        room.survey.pieces == 0 && room.survey.squares >= LEAST_FURNISHED_SQUARES
    };
    let is_thin = |room: &&CountedRoom| room.survey.pieces < room.survey.quota() && !is_empty(room);
    [
        kinds_never_made(census),
        missing_models(tables, recipes),
        census.rooms.iter().filter(is_empty).map(|room| format!("an empty room: {room}")).collect(),
        census.rooms.iter().filter(is_thin).map(|room| format!("a thin room: {room}")).collect(),
    ]
}

fn kinds_never_made(census: &Census) -> Vec<String> {
    let never_made = |&kind: &RoomKind| {
        let themes = Theme::ALL.iter().filter(|&&theme| census.of(kind, theme).next().is_none());
        let themes: Vec<_> = themes.map(|theme| theme.id()).collect();
        (!themes.is_empty()).then(|| format!("no {} was made in {}", kind.id(), themes.join(", ")))
    };
    RoomKind::ALL.iter().filter_map(never_made).collect()
}

fn missing_models(tables: &FurnitureTables, recipes: &Recipes) -> Vec<String> {
    let named: BTreeSet<_> = tables.templates.iter().flat_map(Template::props).collect();
    let missing = |id: &str| {
        let states =
            Theme::ALL.iter().flat_map(|&theme| Wear::ALL.iter().map(move |&wear| (theme, wear)));
        let lacking =
            states.filter(|&(theme, wear)| !recipes.has_prop(id, recipes.theme(theme, wear)));
        let lacking: Vec<_> =
            lacking.map(|(theme, wear)| format!("{} {}", wear.id(), theme.id())).collect();
        (!lacking.is_empty()).then(|| format!("`{id}` has no model in {}", lacking.join(", ")))
    };
    named.into_iter().filter_map(|prop| missing(&tables.prop(prop).id)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Content cannot keep a kind from being dealt, so this takes one out of a real census.
    #[test]
    fn a_kind_that_is_never_made_in_one_theme_fails() {
        let content = gloam_content::embedded().unwrap();
        let (mut census, recipes) = (Census::take(&content, 0, 30), Recipes::built_in());
        assert_eq!(all(&census, &content.furniture, &recipes).concat(), [""; 0]);
        census.rooms.retain(|room| (room.kind, room.theme) != (RoomKind::Garden, Theme::House));
        let failures = all(&census, &content.furniture, &recipes).concat();
        assert_eq!(failures, ["no garden was made in house"]);
    }
}
