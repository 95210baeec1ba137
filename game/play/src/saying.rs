//! What players tell each other. None of it is part of the state.

use gloam_sim::{Fx, Vec3};
use serde::{Deserialize, Serialize};

/// A line of chat, or a marker in the world.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Saying {
    /// Plain text, of at most [`Saying::CHAT_CHARS`] characters.
    Chat(String),
    /// "Look here."
    Marker(Vec3),
}

#[derive(Serialize, Deserialize)]
enum Encoded {
    Chat(String),
    Marker([i32; 3]),
}

impl Saying {
    /// The longest line of chat.
    pub const CHAT_CHARS: usize = 120;

    /// What a [`Notice::Said`](rollback::Notice::Said) holds, with any text made safe to show.
    pub fn decode(bytes: &[u8]) -> Option<Self> {
        Some(match postcard::from_bytes(bytes).ok()? {
            Encoded::Chat(text) => Self::Chat(rollback::printable(&text, Self::CHAT_CHARS)),
            Encoded::Marker(bits) => {
                let [x, y, z] = bits.map(Fx::from_bits);
                Self::Marker(Vec3 { x, y, z })
            }
        })
    }

    pub(crate) fn encode(&self) -> Vec<u8> {
        let encoded = match self {
            Self::Chat(text) => Encoded::Chat(rollback::printable(text, Self::CHAT_CHARS)),
            Self::Marker(Vec3 { x, y, z }) => Encoded::Marker([x, y, z].map(|it| it.to_bits())),
        };
        postcard::to_stdvec(&encoded).expect("text and numbers can be encoded")
    }
}
