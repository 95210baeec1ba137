//! Reads and checks Gloam's content into the simulation's tables.
