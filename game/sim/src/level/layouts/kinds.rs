//! What each room of a generated floor is furnished as.

use super::lots::shuffled;
use super::site::Site;
use crate::{Ground, MAX_ROOMS, Role, RoomKind, Surface};

const ANY: u16 = u16::MAX;

/// Each kind that is dealt: the most squares that it suits, and whether it suits a cave and a pool.
const PACK: [(RoomKind, u16, bool, bool); 13] = [
    (RoomKind::Armoury, 60, true, false),
    (RoomKind::Barracks, ANY, true, false),
    (RoomKind::Bathhouse, ANY, false, true),
    (RoomKind::Bedroom, 45, false, false),
    (RoomKind::Crypt, ANY, true, true),
    (RoomKind::Dining, ANY, false, false),
    (RoomKind::Garden, ANY, true, true),
    (RoomKind::Kitchen, 50, false, false),
    (RoomKind::Laboratory, ANY, true, true),
    (RoomKind::Library, ANY, false, false),
    (RoomKind::Prison, ANY, true, true),
    (RoomKind::Storeroom, 60, true, true),
    (RoomKind::Workshop, ANY, true, false),
];

/// What a room is like.
#[derive(Clone, Copy, Default)]
struct Traits {
    squares: u16,
    is_cave: bool,
    is_wet: bool,
}

impl Role {
    /// The kind that a room of this role is furnished as, if the role decides that.
    pub fn kind(self) -> Option<RoomKind> {
        match self {
            Self::Start => Some(RoomKind::Entrance),
            Self::Exit => Some(RoomKind::Stairwell),
            Self::Shop => Some(RoomKind::Shop),
            Self::Shrine => Some(RoomKind::Shrine),
            Self::Vault => Some(RoomKind::Vault),
            Self::Plain | Self::Secret => None,
        }
    }
}

/// The largest plain room is a hall. Each other takes the first card of a shuffled pack that suits
/// it, which then goes to the bottom, so that a floor seldom repeats a kind.
pub(super) fn deal(site: &mut Site) {
    let mut traits = [Traits::default(); MAX_ROOMS];
    for span in &site.plan.spans {
        let Some(room) = span.room.map(|room| &mut traits[usize::from(room)]) else { continue };
        room.squares += 1;
        room.is_cave |= span.ground == Ground::Rock;
        room.is_wet |= span.surface == Surface::Water;
    }
    let rooms = &mut site.plan.rooms;
    let plain = (0..rooms.len()).filter(|&room| rooms[room].role == Role::Plain);
    let largest = plain.max_by_key(|&room| traits[room].squares);
    let mut pack = shuffled(PACK, &mut site.rng);
    for (number, (room, Traits { squares, is_cave, is_wet })) in
        rooms.iter_mut().zip(traits).enumerate()
    {
        let draw = || {
            let suits = |&(_, most, in_cave, in_pool): &(_, u16, bool, bool)| {
                squares <= most && (in_cave || !is_cave) && (in_pool || !is_wet)
            };
            let card = pack.iter().position(suits).filter(|_| Some(number) != largest)?;
            pack[card..].rotate_left(1);
            pack.last().map(|card| card.0)
        };
        room.kind = room.role.kind().or_else(draw).unwrap_or(RoomKind::Hall);
    }
}
