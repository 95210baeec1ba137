//! The harness and the netcode under it, in virtual time.

mod bad_networks;
mod checkers;
mod desyncs;
mod determinism;
mod friends;
mod hordes;
mod joining;
mod leaving;
mod lobby;
mod pausing;
mod toy;
