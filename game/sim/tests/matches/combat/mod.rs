//! Skills, statuses and zones, each put to use.
