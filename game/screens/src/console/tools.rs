//! What the Master can choose in the tray.

use gloam_art::{Icon, Sprite, device};
use gloam_sim::{Content, EVERY_PACK, MasterOrder, Wile};

use super::Console;
use crate::{View, step_round};

/// One tab of the tray.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Packs,
    Bosses,
    Traps,
    /// The packs that are abroad.
    Orders,
    /// What can be done with the chosen wave.
    Waves,
}

/// One tile of a shelf. It names its thing, so it holds while the shelf changes round it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// An entry of the gallery, to unlock or to put on the ground.
    Entry(u8),
    /// A pack that is abroad, or every one.
    Pack(u8),
    /// Sends the chosen wave through another gate.
    Gate,
    /// Sends the next wave at once.
    Rush,
    /// Makes the chosen wave this entry.
    Enlist(u8),
}

impl Shelf {
    pub const ALL: [Self; 5] = [Self::Packs, Self::Bosses, Self::Traps, Self::Orders, Self::Waves];

    pub fn name(self) -> &'static str {
        ["Packs", "Bosses", "Traps", "Orders", "Waves"][self as usize]
    }

    pub fn beside(self, way: isize) -> Self {
        Self::ALL[step_round(self as usize, way, Self::ALL.len())]
    }

    pub fn tools(self, view: &View) -> Vec<Tool> {
        let (entries, siege) = (view.content().entries(), &view.state.siege);
        match self {
            Self::Orders => {
                let packs = siege.live_packs().map(|(number, _)| number);
                [EVERY_PACK].into_iter().chain(packs).map(Tool::Pack).collect()
            }
            Self::Waves => {
                let packs =
                    entries.filter(|&(entry, row)| row.is_pack() && siege.is_unlocked(entry));
                [Tool::Gate, Tool::Rush]
                    .into_iter()
                    .chain(packs.map(|(entry, _)| Tool::Enlist(entry)))
                    .collect()
            }
            _ => entries
                .filter(|(_, row)| Self::of(row.wile) == self)
                .map(|(entry, _)| Tool::Entry(entry))
                .collect(),
        }
    }

    fn of(wile: Wile) -> Self {
        match wile {
            Wile::Pack { .. } => Self::Packs,
            Wile::Boss(_) => Self::Bosses,
            Wile::Trap { .. } | Wile::Bait => Self::Traps,
        }
    }
}

impl Tool {
    /// The order that it gives with no place to aim at. A second click on its tile gives this.
    pub fn own_order(self, view: &View, console: &Console) -> Option<MasterOrder> {
        match self {
            Self::Entry(entry) => {
                (!view.state.siege.is_unlocked(entry)).then_some(MasterOrder::Unlock { entry })
            }
            Self::Rush => Some(MasterOrder::Rush),
            Self::Enlist(entry) => {
                Some(MasterOrder::Enlist { wave: console.chosen_wave(view).1.number, entry })
            }
            Self::Pack(_) | Self::Gate => None,
        }
    }

    pub fn icon(self, view: &View) -> Icon {
        match self {
            Self::Entry(entry) | Self::Enlist(entry) => entry_icon(view.content(), entry),
            Self::Pack(number) => {
                let pack = view.state.siege.pack(number);
                pack.map_or(Icon::Sprite(Sprite::Flag), |pack| {
                    entry_icon(view.content(), pack.entry)
                })
            }
            Self::Gate => Icon::Sprite(Sprite::Gate),
            Self::Rush => Icon::Sprite(Sprite::Clock),
        }
    }
}

pub fn entry_icon(content: &Content, entry: u8) -> Icon {
    match content.entry(entry).wile {
        Wile::Pack { monster, .. } => Icon::Monster(monster),
        Wile::Boss(boss) => Icon::Monster(content.boss(boss).body),
        Wile::Trap { kind, .. } => Icon::Trap(kind),
        Wile::Bait => Icon::Device(device::BAIT),
    }
}
