//! A co-op action dungeon crawler with no game server.

fn main() {}
