//! Gloam on Steam: the only crate that links Valve's library.
//!
//! A *steward* thread runs Steam's callbacks and keeps this machine in its lobby. The transport,
//! on the match's thread, only sends and receives, so a slow Steam client never holds up a tick.
//! The two meet at the *desk*.

mod account;
mod desk;
mod invitation;
mod lobby;
mod messages;
mod steward;
mod transport;

use std::sync::Arc;

use account::Account;
use gloam_play::social::steam::Steam;
use steamworks::{Client, SteamAPIInitError};

/// Connects to the running Steam client as an application, or says why it cannot. It sets
/// environment variables, so call it once, and before starting any thread.
pub fn start(app_id: u32) -> Result<Arc<dyn Steam>, String> {
    let client = Client::init_app(app_id).map_err(explain)?;
    // Finding the nearest relays takes seconds, which the first connection would otherwise wait for.
    client.networking_utils().init_relay_network_access();
    Ok(Arc::new(Account::new(client, app_id)))
}

fn explain(error: SteamAPIInitError) -> String {
    match error {
        SteamAPIInitError::NoSteamClient(_) => "Steam is not running".to_owned(),
        SteamAPIInitError::VersionMismatch(_) => "Steam needs to be updated".to_owned(),
        // This is also the answer where Steam is not installed.
        SteamAPIInitError::FailedGeneric(detail) => {
            format!("Steam is not running, or will not start this game ({})", detail.trim())
        }
    }
}
