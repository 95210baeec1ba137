//! Siege and its Dungeon Master.
