//! Designer tools for Gloam.

fn main() {}
