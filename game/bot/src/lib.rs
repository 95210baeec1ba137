//! Bots for Gloam: state in, input out.
