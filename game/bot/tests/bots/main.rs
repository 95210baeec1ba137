//! What the bots do in whole matches on the real content.

mod walker;
