//! Programs that are built with Steam, run over the stand-in or over Valve's own library.

pub mod puppet;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::MutexGuard;

pub use puppet::Puppet;
use steam_service::wire::{SOCKET_VARIABLE, USER_VARIABLE};
pub use steam_service::{Lobby, World, wire::Id};
use tempfile::TempDir;

use crate::{built, wait_for};

/// A stand-in for Steam, with Gloam's achievements defined.
pub struct Service {
    service: steam_service::Service,
    /// Holds the socket, and the stand-in under Valve's name.
    folder: TempDir,
}

impl Service {
    /// Starts one with no accounts.
    pub fn start() -> Self {
        let folder = tempfile::tempdir().expect("a temporary folder");
        fs::copy(built("libsteam_stand_in.so"), folder.path().join("libsteam_api.so"))
            .expect("the stand-in can be copied");
        let service = steam_service::Service::start(&folder.path().join("socket"));
        let service = service.expect("a socket can be made");
        let content = gloam_content::embedded().expect("the content is sound");
        let rows = gloam_content::achievements::embedded(&content).expect("so are achievements");
        service.world().achievements.extend(rows.into_iter().map(|row| row.id));
        Self { service, folder }
    }

    /// Everything that Steam knows. Programs wait while this is held.
    pub fn world(&self) -> MutexGuard<'_, World> {
        self.service.world()
    }

    /// Makes accounts that are all friends with each other.
    pub fn friends<const N: usize>(&self, names: [&str; N]) -> [Id; N] {
        let mut world = self.world();
        let ids = names.map(|name| world.sign_up(name));
        for (at, &one) in ids.iter().enumerate() {
            ids[..at].iter().for_each(|&other| world.befriend(one, other));
        }
        ids
    }

    /// A command for the Steam build of `gloam` or `netcheck`, on the machine of `user`.
    pub fn program(&self, user: Id, name: &str) -> Command {
        self.log_in(user, &with_steam(name))
    }

    /// Waits until `user` has been sent `count` invitations in all, and returns the last one's lobby.
    pub fn wait_for_invitation(&self, user: Id, count: usize) -> Id {
        wait_for("an invitation", || Some(self.world().account(user).invitations.get(count - 1)?.1))
    }

    fn log_in(&self, user: Id, program: &Path) -> Command {
        let mut command = Command::new(program);
        // This comes before the library beside the program.
        command.env("LD_LIBRARY_PATH", self.folder.path()).env_remove("SteamAppId");
        command.env(SOCKET_VARIABLE, self.folder.path().join("socket"));
        command.env(USER_VARIABLE, user.to_string());
        command
    }
}

/// A command for a Steam build with Valve's own library, which finds no Steam in an empty `home`.
pub fn without_client(name: &str, home: &Path) -> Command {
    let mut command = Command::new(with_steam(name));
    // Cargo's library path would hide a program that cannot find the library by itself.
    command.env_remove("LD_LIBRARY_PATH").env("HOME", home);
    command
}

fn with_steam(name: &str) -> PathBuf {
    built(&format!("with-steam/{name}"))
}
