//! What players call each other.

use gloam_play::Entrant;
use gloam_screens::layout::short_name;
use rollback::Machine;

/// What the profile that is made for a first game is called, which tells nobody apart.
pub const FIRST_NAME: &str = "Wanderer";

/// What the others call each hero that a machine brings, in order and without end. The first goes by
/// the machine's name, and the rest by their profiles'. Some have no name at all.
pub fn hero_names(machine: &Machine, most_letters: usize) -> impl Iterator<Item = Option<String>> {
    let entrants = Entrant::all_of(machine);
    let shared = machine.is_named.then(|| short_name(&machine.name, most_letters));
    (0..).map(move |index: usize| {
        let own = entrants.get(index).map(|entrant| &*entrant.name);
        match (own.filter(|name| !["", FIRST_NAME].contains(name)), &shared) {
            (_, Some(shared)) if index == 0 => Some(shared.clone()),
            (Some(own), _) => Some(short_name(own, most_letters)),
            (None, shared) => shared.as_ref().map(|shared| format!("{shared} {}", index + 1)),
        }
    })
}
