//! The rows of the content that options name.

use gloam_sim::{BattlefieldKind, ClassKind, Content, TierKind};

use crate::OptionError;

/// The tier that `--tier` numbers from 1.
pub fn tier(content: &Content, number: u16) -> Result<TierKind, OptionError> {
    let tiers = content.tiers.len();
    let place = number.checked_sub(1).filter(|&place| usize::from(place) < tiers);
    let unknown = || format!("there is no tier {number}; --tier takes 1 to {tiers}");
    place.map(TierKind).ok_or_else(|| OptionError(unknown()))
}

/// The map that `--map` names.
pub fn battlefield(content: &Content, id: &str) -> Result<BattlefieldKind, OptionError> {
    content.find_battlefield(id).ok_or_else(|| {
        let known =
            content.battlefields.iter().map(|row| format!("{} ({})", row.id, row.mode.id()));
        OptionError(format!(
            "unknown map {id:?}; the maps are {}",
            Vec::from_iter(known).join(", ")
        ))
    })
}

/// The classes that `--class` names, or all of them if it names none.
pub fn classes(content: &Content, names: &[String]) -> Result<Vec<ClassKind>, OptionError> {
    let known: Vec<_> = content.classes.iter().map(|class| class.id.as_str()).collect();
    let named: Vec<_> = names.iter().map(|name| name.trim()).collect();
    let find = |name: &&str| {
        let unknown = || format!("unknown class {name:?}; the classes are {}", known.join(", "));
        content.find_class(name).ok_or_else(|| OptionError(unknown()))
    };
    if named.is_empty() { &known } else { &named }.iter().map(find).collect()
}

/// A class for each of `players`: those named, in turn, or else all in turn from the `first`.
pub fn party(
    content: &Content,
    names: &[String],
    players: usize,
    first: usize,
) -> Result<Vec<ClassKind>, OptionError> {
    let (kinds, named) = (classes(content, names)?, names.len());
    if named > players {
        return Err(OptionError(format!("--class names {named} classes for {players} players")));
    }
    let first = if names.is_empty() { first } else { 0 };
    Ok(kinds.into_iter().cycle().skip(first).take(players).collect())
}
