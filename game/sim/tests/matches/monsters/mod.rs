//! Monsters, bosses and allies, each put to use.
