//! The players that a machine shows the others in a lobby. None of it is part of the state.

use gloam_sim::{Character, Content};
use rollback::limits::{CARD_BYTES, LOCAL_SEATS};
use rollback::{Machine, printable};
use serde::{Deserialize, Serialize};

use crate::Arrival;
use crate::saves::{Member, Profile};

/// The longest id that content may have.
const CLASS_CHARS: usize = 40;

const _: () = assert!(LOCAL_SEATS * (4 * Profile::NAME_CHARS + CLASS_CHARS + 16) < CARD_BYTES);

/// One player on a machine's card.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    /// Which of the machine's players they are.
    pub local: u8,
    /// Their profile's name, safe to show. A guest or a bot has none.
    pub name: String,
    /// The id of their class, safe to show. Another machine may name one that does not exist.
    pub class: String,
    /// The level of the hero that they bring. A new one's is 1.
    pub level: u16,
    /// Whether a bot plays.
    pub is_bot: bool,
    /// Whether they want the Dungeon Master's chair.
    pub is_master: bool,
    /// Whether they would have the match begin.
    pub is_ready: bool,
}

impl Entrant {
    /// A machine's players, in order. A card that no honest machine could show has none.
    pub fn all_of(machine: &Machine) -> Vec<Self> {
        let all: Vec<Self> = postcard::from_bytes(&machine.card).unwrap_or_default();
        let is_sound = all.is_sorted_by(|one, next| one.local < next.local)
            && all.iter().all(|it| usize::from(it.local) < LOCAL_SEATS);
        all.into_iter().filter(|_| is_sound).map(Self::tidied).collect()
    }

    /// The card of a machine with these players.
    pub fn card(all: impl IntoIterator<Item = Self>) -> Vec<u8> {
        let all: Vec<_> = all.into_iter().map(Self::tidied).collect();
        postcard::to_stdvec(&all).expect("text and numbers can be encoded")
    }

    fn tidied(self) -> Self {
        let name = printable(&self.name, Profile::NAME_CHARS);
        Self { name, class: printable(&self.class, CLASS_CHARS), ..self }
    }
}

impl Arrival {
    /// The hero who is brought, if these tables have their class.
    pub(crate) fn member(&self, content: &Content) -> Option<Member> {
        let (hero, class, level) = match self {
            Self::Guest(class) | Self::Master(class) => (0, *class, 1),
            Self::Kept(life, bytes) => {
                let character: Character = bytemuck::try_pod_read_unaligned(bytes).ok()?;
                (life.hero, character.class(), character.growth.level.max(1))
            }
        };
        Member::new(content, hero, class, level)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(card: Vec<u8>) -> Vec<Entrant> {
        Entrant::all_of(&Machine { card, ..Machine::default() })
    }

    fn raw_card(locals: &[u8], text: &str) -> Vec<u8> {
        let (name, class) = (text.to_owned(), text.to_owned());
        let entrant = Entrant { name, class, ..Entrant::default() };
        let all: Vec<_> =
            locals.iter().map(|&local| Entrant { local, ..entrant.clone() }).collect();
        postcard::to_stdvec(&all).unwrap()
    }

    #[test]
    fn text_on_a_card_is_cut_short_and_cannot_steer_a_terminal() {
        let [entrant] = &shown(raw_card(&[2], &"\u{1b}<b>\n\u{202e}".repeat(40)))[..] else {
            panic!("not one player")
        };
        assert_eq!((&entrant.name, entrant.class.len()), (&"<b>".repeat(8), CLASS_CHARS));
    }

    #[test]
    fn a_card_that_is_garbled_or_has_impossible_players_shows_nobody() {
        assert_eq!(shown(raw_card(&[0, 1, 3], "a")).len(), 3);
        let cut_short = raw_card(&[0, 1], "a")[..9].to_vec();
        let impossible = [&[0, 0][..], &[4], &[1, 0]].map(|locals| raw_card(locals, "a"));
        for card in impossible.into_iter().chain([cut_short, vec![0xff; 64], Vec::new()]) {
            assert_eq!(shown(card), []);
        }
    }
}
