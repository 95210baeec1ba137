//! The players that the options ask for.

use gloam_sim::{ClassKind, Content};
use rollback::limits::LOCAL_SEATS;

use super::{ContentArgs, SeatArgs};
use crate::saves::{Choice, Saves};
use crate::{PlayError, Seating};

impl SeatArgs {
    /// The players and then the companions. Classes that are not named go round from `first_class`.
    pub(super) fn seatings(
        &self,
        tables: &ContentArgs,
        content: &Content,
        saves: Option<&Saves>,
        first_class: usize,
    ) -> Result<Vec<Seating>, PlayError> {
        let (profiles, companions) = (self.profile.len(), usize::from(self.companions));
        let named = tables.class.len().saturating_sub(companions).max(profiles);
        let usual_players = if self.spectate { 0 } else { named.clamp(1, LOCAL_SEATS) };
        let players = self.players.map_or(usual_players, usize::from);
        if profiles > players {
            return Err(PlayError(format!(
                "--profile names {profiles} profiles for {players} players"
            )));
        }
        if players + companions > LOCAL_SEATS {
            return Err(PlayError(format!(
                "one machine has {LOCAL_SEATS} seats, too few for {players} players and {companions} companions"
            )));
        }
        let mut classes = tables.classes(
            content,
            players.max(tables.class.len()).min(players + companions),
            first_class,
        )?;
        let seat = |(local, class): (usize, ClassKind)| match self.profile.get(local) {
            Some(name) => {
                let saves =
                    saves.ok_or_else(|| PlayError("--profile needs --data-dir".to_owned()))?;
                let wanted = (!tables.class.is_empty()).then(|| &content.class(class).id);
                let profile = saves.profile_named(name)?;
                let last = profile.heroes.iter().find(|it| wanted.is_none_or(|id| *id == it.class));
                saves.seat(&profile.id, last.map_or(Choice::New(class), |it| Choice::Known(it.id)))
            }
            None if local < players => Ok(Seating::guest(class)),
            None => Ok(Seating::companion(class)),
        };
        // Companions who were given no class take those that the party lacks.
        let all = (0..content.classes.len() as u16).map(ClassKind);
        let lacking: Vec<_> = all.clone().filter(|class| !classes.contains(class)).collect();
        classes.extend(
            lacking.into_iter().chain(all.cycle()).take(players + companions - classes.len()),
        );
        let mut seats = classes.into_iter().enumerate().map(seat).collect::<Result<Vec<_>, _>>()?;
        seats.iter_mut().take(1).for_each(|first| first.is_master = self.chair.master);
        Ok(seats)
    }
}
