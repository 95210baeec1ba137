//! The thread that runs Steam's callbacks, and does what they call for.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use steamworks::{
    CallbackHandle, Client, GameLobbyJoinRequested, GameRichPresenceJoinRequested, LobbyDataUpdate,
};

use crate::desk::SharedDesk;
use crate::invitation::{Accepted, ask_about};
use crate::lobby::Keeper;

const ROUND: Duration = Duration::from_millis(25);

/// Dropping it leaves the lobby, and waits for the thread.
pub struct Steward {
    stop: Sender<()>,
    thread: Option<JoinHandle<()>>,
}

impl Steward {
    pub fn start(client: Client, desk: SharedDesk) -> Self {
        let (stop, stopped) = mpsc::channel();
        let thread = thread::spawn(move || {
            // They are registered once for all matches, and last as long as their handles.
            let _handles = listen(&client, &desk);
            let (mut keeper, started) = (Keeper::new(client.clone(), desk.clone()), Instant::now());
            while stopped.recv_timeout(ROUND) == Err(RecvTimeoutError::Timeout) {
                client.run_callbacks();
                // Not from within a callback, where asking for a lobby would deadlock.
                keeper.tend(started.elapsed());
                let question = desk.lock().accepted.as_mut().and_then(Accepted::question);
                question.inspect(|&lobby| ask_about(&client, lobby));
            }
        });
        Self { stop, thread: Some(thread) }
    }
}

impl Drop for Steward {
    fn drop(&mut self) {
        _ = self.stop.send(());
        _ = self.thread.take().map(JoinHandle::join);
    }
}

/// Changes of membership are polled instead: `steamworks` panics on a `LobbyChatUpdate` that has
/// two flags set, as Steam's often do.
fn listen(client: &Client, desk: &SharedDesk) -> [CallbackHandle; 3] {
    let [for_sessions, for_invites, for_presence, for_answers] = [(); 4].map(|()| desk.clone());
    client.networking_messages().session_request_callback(move |request| {
        // A request that is dropped is refused.
        if request.remote().steam_id().is_some_and(|user| for_sessions.lock().admits(user)) {
            request.accept();
        }
    });
    [
        client.register_callback(move |request: GameLobbyJoinRequested| {
            for_invites.lock().accept(request.lobby_steam_id.raw().to_string().parse());
        }),
        client.register_callback(move |request: GameRichPresenceJoinRequested| {
            for_presence.lock().accept(request.connect.parse());
        }),
        client.register_callback(move |answer: LobbyDataUpdate| {
            if let Some(accepted) = &mut for_answers.lock().accepted {
                accepted.hear(answer.lobby.raw(), answer.success);
            }
        }),
    ]
}
