//! The screens that each seat opens during a match, and the words for every row.
