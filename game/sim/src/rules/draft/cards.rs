//! The cards that a level offers, and taking one.

use crate::math::percent_of;
use crate::rules::combat::heal;
use crate::rules::{World, hero_event};
use crate::{
    AmplifierKind, Build, ClassRow, Content, DraftOrder, Event, EventKind, HeldAmplifier,
    HeldWeapon, Mode, Rng, Seat, Setup, State, WeaponKind, Who, mix,
};

/// How likely each card is beside the others. There are many weapons and few that are held, so that
/// a rank of one held is much likelier than any one that is not.
const NEW_WEAPON: u32 = 2;
const FAVOURED_WEAPON: u32 = 6;
const WEAPON_RANK: u32 = 110;
const NEW_AMPLIFIER: u32 = 14;
const AMPLIFIER_RANK: u32 = 70;

/// Something that a draft offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Card {
    /// A weapon, or the next rank of one that is held.
    Weapon {
        /// Which.
        kind: WeaponKind,
        /// The rank that it will have. One if it is new.
        rank: u16,
    },
    /// An amplifier, or the next rank of one that is held.
    Amplifier {
        /// Which.
        kind: AmplifierKind,
        /// The rank that it will have. One if it is new.
        rank: u16,
    },
    /// [`Card::MEND_PERCENT`] of full health. It is offered when nothing else is left.
    Mend,
}

impl Card {
    /// What [`Card::Mend`] heals.
    pub const MEND_PERCENT: i32 = 50;
}

/// The cards that a hero is choosing among.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DraftOffer {
    /// What a [`DraftOrder`] calls it.
    pub number: u8,
    /// A weapon's card, an amplifier's and one of either, while there are any.
    pub cards: [Card; 3],
}

impl DraftOffer {
    /// The order that takes the card at a place.
    pub fn pick(&self, place: u8) -> DraftOrder {
        DraftOrder::Pick { offer: self.number, place }
    }

    /// The order that trades these cards for others.
    pub fn reroll(&self) -> DraftOrder {
        DraftOrder::Reroll { offer: self.number }
    }
}

/// The first draft that waits for a hero. It follows from the seed and their own choices, so nothing
/// that anyone else does can change it while they look.
pub fn offer(setup: &Setup, state: &State, seat: Seat) -> Option<DraftOffer> {
    let (hero, build) = (state.hero(seat), state.draft.build(seat));
    if setup.options.mode != Mode::Siege || !hero.is_playing() || state.draft.waiting(seat) == 0 {
        return None;
    }
    let number = build.picks.wrapping_add(build.rerolls);
    let stream = u64::from(state.run.number) << 16 | u64::from(seat.0) << 8 | u64::from(number);
    let mut rng = Rng::new(mix(setup.options.seed, Mode::Siege as u64), stream);
    let deck = deck(&setup.content, setup.content.class(hero.class), build);
    let suits: [fn(&Card) -> bool; 3] = [
        |it| matches!(it, Card::Weapon { .. }),
        |it| matches!(it, Card::Amplifier { .. }),
        |_| true,
    ];
    let mut cards = [Card::Mend; 3];
    for (place, suit) in suits.into_iter().enumerate() {
        let mut draw = |suit: fn(&Card) -> bool| {
            let mut left = deck.clone().filter(|(card, _)| suit(card) && !cards.contains(card));
            left.nth(rng.by_weight(left.clone().map(|(_, weight)| weight))?)
        };
        cards[place] = draw(suit).or_else(|| draw(|_| true)).map_or(Card::Mend, |(card, _)| card);
    }
    Some(DraftOffer { number, cards })
}

/// Every card that a build has room for, and how likely it is.
fn deck<'a>(
    content: &'a Content,
    class: &'a ClassRow,
    build: &'a Build,
) -> impl Iterator<Item = (Card, u32)> + Clone + 'a {
    let weapons = (0..).map(WeaponKind).zip(&content.weapons).filter_map(|(kind, row)| {
        let rank = build.weapon_rank(kind) + 1;
        let weight = match rank {
            1 if build.weapons().len() == Build::WEAPONS => return None,
            1 if class.families.contains(&row.family) => FAVOURED_WEAPON,
            1 => NEW_WEAPON,
            _ => WEAPON_RANK,
        };
        (rank <= Build::WEAPON_RANKS).then_some((Card::Weapon { kind, rank }, weight))
    });
    let amplifiers = (0..).map(AmplifierKind).zip(&content.amplifiers).filter_map(|(kind, row)| {
        let rank = build.amplifier_rank(kind) + 1;
        let weight = match rank {
            1 if build.amplifiers().len() == Build::AMPLIFIERS => return None,
            1 => NEW_AMPLIFIER,
            _ => AMPLIFIER_RANK,
        };
        (usize::from(rank) <= row.ranks.len()).then_some((Card::Amplifier { kind, rank }, weight))
    });
    weapons.chain(amplifiers)
}

impl Build {
    /// This build with a card in it, if there is room.
    pub fn with(mut self, card: Card) -> Self {
        match card {
            Card::Weapon { kind, rank } => {
                let mut slots = self.weapon_slots.iter_mut();
                if let Some(slot) = slots.find(|it| it.rank == 0 || it.kind == kind) {
                    *slot = HeldWeapon { kind, rank, ..*slot };
                }
            }
            Card::Amplifier { kind, rank } => {
                let mut slots = self.amplifier_slots.iter_mut();
                if let Some(slot) = slots.find(|it| it.rank == 0 || it.kind == kind) {
                    *slot = HeldAmplifier { kind, rank };
                }
            }
            Card::Mend => {}
        }
        self
    }
}

/// Carries out a hero's choice. A downed hero may draft too.
pub(crate) fn obey(world: &mut World, seat: Seat, order: DraftOrder) {
    let Some(DraftOffer { number, cards }) = offer(world.setup, world.state, seat) else { return };
    let build = &mut world.state.draft.builds[seat.index()];
    match order {
        DraftOrder::Pick { offer, place } if offer == number => {
            if let Some(&card) = cards.get(usize::from(place)) {
                *build = Build { picks: build.picks + 1, ..build.with(card) };
                take(world, seat, card, number);
            }
        }
        DraftOrder::Reroll { offer } if offer == number && build.rerolls_left() > 0 => {
            build.rerolls += 1;
        }
        _ => {}
    }
}

fn take(world: &mut World, seat: Seat, card: Card, number: u8) {
    let hero = world.state.hero(seat);
    let event =
        hero_event(EventKind::Draft, seat, hero, u16::from_be_bytes([hero.counts.joins, number]));
    let (row, amount) = match card {
        Card::Weapon { kind, rank } => (kind.0, rank),
        Card::Amplifier { kind, rank } => (kind.0, rank),
        Card::Mend => {
            let amount = percent_of(hero.max_health, Card::MEND_PERCENT);
            heal(world, Who::Hero(seat), amount, event.key);
            return;
        }
    };
    let kind =
        if matches!(card, Card::Weapon { .. }) { EventKind::Draft } else { EventKind::Amplify };
    world.events.push(Event { kind, row, amount: amount.into(), ..event });
}
