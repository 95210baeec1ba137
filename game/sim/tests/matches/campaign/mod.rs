//! Quests, tiers and traps, each put to use.
