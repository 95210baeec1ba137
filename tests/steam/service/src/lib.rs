//! A stand-in for the Steam client and Valve's servers, which runs inside a test.
//!
//! Programs reach it through the stand-in `libsteam_api`, over a Unix socket. It follows what the
//! SDK's headers document, limits included. It shows that Gloam uses Steam as documented, and
//! nothing about Valve's real service.

#![cfg(unix)]

mod lobbies;
mod sessions;
pub mod wire;
mod world;

use std::io::{self, BufReader, Write};
use std::os::unix::net::{UnixListener, UnixStream};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

pub use lobbies::Lobby;
use wire::{Login, Request};
pub use world::{Account, World};

/// A running service. It answers for as long as the test's process lives.
#[derive(Clone)]
pub struct Service(Arc<Mutex<World>>);

impl Service {
    /// Listens at `socket`.
    pub fn start(socket: &Path) -> io::Result<Self> {
        let (service, listener) = (Self(Arc::default()), UnixListener::bind(socket)?);
        let shared = service.clone();
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let service = shared.clone();
                thread::spawn(move || service.serve(&stream));
            }
        });
        Ok(service)
    }

    /// Everything that Steam knows, for a test to look at or to change.
    pub fn world(&self) -> MutexGuard<'_, World> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Answers one program until it exits, however it does.
    fn serve(&self, mut stream: &UnixStream) -> bincode::Result<()> {
        let mut reader = BufReader::new(stream);
        let Login { user, app_id } = bincode::deserialize_from(&mut reader)?;
        let launch = self.world().launch(user, app_id);
        while let Ok(request) = bincode::deserialize_from::<_, Request>(&mut reader) {
            let reply = self.world().answer(user, request)?;
            if stream.write_all(&wire::framed(&reply)).is_err() {
                break;
            }
        }
        self.world().quit(user, launch);
        Ok(())
    }
}
