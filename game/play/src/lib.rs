//! Gloam as a rollback game, and the options that its programs share.
