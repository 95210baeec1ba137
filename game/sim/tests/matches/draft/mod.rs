//! Siege's weapons, gems and cards.
