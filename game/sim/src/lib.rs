//! The rules of Gloam, behind one step function.
