//! The maps of Siege and Arena.
