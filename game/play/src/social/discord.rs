//! Rich presence on Discord, through the socket of its desktop program.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use discord_rich_presence::activity::{Activity, Party};
use discord_rich_presence::error::Error;
use discord_rich_presence::{DiscordIpc, DiscordIpcClient};

use super::Presence;

/// Discord takes five updates in twenty seconds.
const PAUSE: Duration = Duration::from_secs(4);
/// How often an unchanged presence is sent again, which finds a Discord that has started since.
const REFRESH: Duration = Duration::from_secs(15);

/// Keeps Discord informed from a thread of its own, because its socket blocks.
pub struct Discord(Sender<Presence>);

impl Discord {
    pub fn start(app_id: u64) -> Self {
        let (sender, updates) = mpsc::channel();
        thread::spawn(move || keep_informed(&app_id.to_string(), &updates));
        Self(sender)
    }

    pub fn show(&self, presence: Presence) {
        _ = self.0.send(presence);
    }
}

/// Ends when the sender is dropped. Discord clears the presence when the socket closes.
fn keep_informed(app_id: &str, updates: &Receiver<Presence>) {
    let Ok(mut presence) = updates.recv() else { return };
    let mut client = None;
    loop {
        presence = updates.try_iter().last().unwrap_or(presence);
        // A connection that has gone stale is replaced at once.
        let told = client.and_then(|client| tell(client, &presence).ok());
        client = told.or_else(|| connect(app_id).and_then(|it| tell(it, &presence)).ok());
        thread::sleep(PAUSE);
        match updates.recv_timeout(REFRESH) {
            Ok(next) => presence = next,
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}

fn connect(app_id: &str) -> Result<DiscordIpcClient, Error> {
    let mut client = DiscordIpcClient::new(app_id);
    client.connect().map(|()| client)
}

fn tell(mut client: DiscordIpcClient, presence: &Presence) -> Result<DiscordIpcClient, Error> {
    let mut activity = Activity::new().details(&presence.doing);
    // Discord refuses a party of none, and shows one only beside a state.
    if let Some(players) = presence.players.filter(|&players| players > 0) {
        let size = [players, Presence::SEATS].map(|count| count as i32);
        activity = activity.state("In a party").party(Party::new().size(size));
    }
    client.set_activity(activity)?;
    // Answers that nobody reads would fill the socket.
    client.recv()?;
    Ok(client)
}
