//! Several real processes in one match, over a real transport.

mod charts;
mod namespace;
mod peer;
mod table;

use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

pub use charts::page;
pub use namespace::{enter_private_network, private_network};
use peer::Peer;
use rollback::Report;
pub use table::table;

use crate::Stop;

/// What a host prints on stderr, before its address, once it listens.
pub const ADDRESS_LINE: &str = "address: ";
/// What a peer prints on stderr, before its number, once it is in the match.
pub const JOINED_LINE: &str = "joined as peer ";

/// How long a peer gets to leave and report before it is killed.
const LEAVING: Duration = Duration::from_secs(3);
const GLANCE: Duration = Duration::from_millis(10);

/// Runs `count` peers to their end, and returns each one's report, or why it gave none.
///
/// `command` makes each one's command line, given the host's address for all but the first. A peer
/// must print the two lines above, leave when its standard input closes, and print its report as
/// JSON. They are started in turn, so that each one's number in the match is its place here. None
/// is left running.
pub fn run(
    count: usize,
    command: impl Fn(usize, Option<&str>) -> Command,
    stop: &Stop,
) -> Vec<Result<Report, String>> {
    let (mut peers, mut address, mut not_started) = (Vec::<Peer>::new(), None, None);
    let goes_on = |peers: &mut [Peer]| {
        stop.reason().is_none() && !peers.iter_mut().any(Peer::has_failed_to_play)
    };
    while peers.len() < count && goes_on(&mut peers) && not_started.is_none() {
        if peers.last().is_none_or(|last| last.said(JOINED_LINE).is_some()) {
            address = address.or_else(|| peers.first()?.said(ADDRESS_LINE));
            match Peer::start(command(peers.len(), address.as_deref())) {
                Ok(peer) => peers.push(peer),
                Err(cause) => not_started = Some(Err(format!("cannot start a peer: {cause}"))),
            }
        }
        thread::sleep(GLANCE);
    }
    while not_started.is_none() && goes_on(&mut peers) && !peers.iter_mut().all(Peer::has_exited) {
        thread::sleep(GLANCE);
    }
    peers.iter_mut().for_each(Peer::ask_to_leave);
    let asked = Instant::now();
    while asked.elapsed() < LEAVING && !peers.iter_mut().all(Peer::has_exited) {
        thread::sleep(GLANCE);
    }
    peers.into_iter().map(Peer::finish).chain(not_started).collect()
}
