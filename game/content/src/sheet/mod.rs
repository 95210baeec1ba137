//! Dungeon sheets.
