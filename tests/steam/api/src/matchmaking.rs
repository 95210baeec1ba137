//! `ISteamMatchmaking`.

use std::ffi::{c_char, c_int};
use std::sync::atomic::{AtomicU64, Ordering};

use steam_service::wire::{Id, Request};
use steamworks_sys::*;

use crate::line::{ask, lend, text};

type Matchmaking = *mut ISteamMatchmaking;

export! {
    fn SteamAPI_ISteamMatchmaking_CreateLobby(_: Matchmaking, kind: ELobbyType, limit: c_int) -> u64 {
        let is_friends_only = kind == ELobbyType::k_ELobbyTypeFriendsOnly;
        begin(|call| Request::CreateLobby { call, is_friends_only, limit: limit as usize })
    }
    fn SteamAPI_ISteamMatchmaking_JoinLobby(_: Matchmaking, lobby: u64) -> u64 {
        begin(|call| Request::JoinLobby { call, lobby })
    }
    fn SteamAPI_ISteamMatchmaking_RequestLobbyData(_: Matchmaking, lobby: u64) -> bool {
        ask(&Request::RequestLobbyData(lobby))
    }
    fn SteamAPI_ISteamMatchmaking_LeaveLobby(_: Matchmaking, lobby: u64) {
        ask::<()>(&Request::LeaveLobby(lobby));
    }
    fn SteamAPI_ISteamMatchmaking_InviteUserToLobby(_: Matchmaking, lobby: u64, friend: u64) -> bool {
        ask(&Request::Invite { lobby, friend })
    }
    fn SteamAPI_ISteamMatchmaking_GetNumLobbyMembers(_: Matchmaking, lobby: u64) -> c_int {
        members(lobby).len() as c_int
    }
    fn SteamAPI_ISteamMatchmaking_GetLobbyMemberByIndex(_: Matchmaking, lobby: u64, at: c_int) -> u64 {
        members(lobby).get(at as usize).copied().unwrap_or(0)
    }
    fn SteamAPI_ISteamMatchmaking_GetLobbyOwner(_: Matchmaking, lobby: u64) -> u64 {
        members(lobby).first().copied().unwrap_or(0)
    }
    fn SteamAPI_ISteamMatchmaking_GetLobbyData(
        _: Matchmaking,
        lobby: u64,
        key: *const c_char,
    ) -> *const c_char {
        lend(ask(&Request::LobbyData { lobby, key: unsafe { text(key) } }))
    }
    fn SteamAPI_ISteamMatchmaking_SetLobbyData(
        _: Matchmaking,
        lobby: u64,
        key: *const c_char,
        value: *const c_char,
    ) -> bool {
        ask(&unsafe { Request::SetLobbyData { lobby, key: text(key), value: text(value) } })
    }
}

/// Starts an asynchronous call, and returns its handle.
fn begin(request: impl FnOnce(u64) -> Request) -> u64 {
    static CALLS: AtomicU64 = AtomicU64::new(1);
    let call = CALLS.fetch_add(1, Ordering::Relaxed);
    ask::<()>(&request(call));
    call
}

fn members(lobby: Id) -> Vec<Id> {
    ask(&Request::Members(lobby))
}
