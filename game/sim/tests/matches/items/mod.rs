//! Items and affixes, each put to use.
