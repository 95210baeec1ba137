//! Peer-to-peer rollback for any deterministic game, as a Bevy plugin on bevy_ggrs.
