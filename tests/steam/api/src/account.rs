//! `ISteamUser`, `ISteamFriends`, `ISteamUtils` and `ISteamUserStats`.

use std::ffi::{c_char, c_int};

use steam_service::wire::{Id, Persona, Request};
use steamworks_sys::*;

use crate::callbacks::steam_id;
use crate::line::{ask, lend, text, user};

export! {
    fn SteamAPI_ISteamUser_GetSteamID(_: *mut ISteamUser) -> u64 {
        user()
    }

    fn SteamAPI_ISteamFriends_GetPersonaName(_: *mut ISteamFriends) -> *const c_char {
        lend(persona(user()).name)
    }
    fn SteamAPI_ISteamFriends_GetFriendCount(_: *mut ISteamFriends, flags: c_int) -> c_int {
        friends(flags).len() as c_int
    }
    fn SteamAPI_ISteamFriends_GetFriendByIndex(_: *mut ISteamFriends, at: c_int, flags: c_int) -> u64 {
        friends(flags).get(at as usize).copied().unwrap_or(0)
    }
    fn SteamAPI_ISteamFriends_GetFriendPersonaName(_: *mut ISteamFriends, id: u64) -> *const c_char {
        lend(persona(id).name)
    }
    fn SteamAPI_ISteamFriends_GetFriendPersonaState(_: *mut ISteamFriends, id: u64) -> EPersonaState {
        use EPersonaState::*;
        if persona(id).is_online { k_EPersonaStateOnline } else { k_EPersonaStateOffline }
    }
    fn SteamAPI_ISteamFriends_GetFriendGamePlayed(
        _: *mut ISteamFriends,
        id: u64,
        info: *mut FriendGameInfo_t,
    ) -> bool {
        let Some((app_id, lobby)) = persona(id).playing else { return false };
        let game = CGameID { __bindgen_anon_1: CGameID__bindgen_ty_1 { m_ulGameID: app_id.into() } };
        unsafe { ((*info).m_gameID, (*info).m_steamIDLobby) = (game, steam_id(lobby)) };
        true
    }
    fn SteamAPI_ISteamFriends_SetRichPresence(
        _: *mut ISteamFriends,
        key: *const c_char,
        value: *const c_char,
    ) -> bool {
        ask(&unsafe { Request::SetPresence { key: text(key), value: text(value) } })
    }
    fn SteamAPI_ISteamFriends_ActivateGameOverlayInviteDialog(_: *mut ISteamFriends, lobby: u64) {
        ask::<()>(&Request::OpenInviteDialog(lobby));
    }

    fn SteamAPI_ISteamUtils_IsOverlayEnabled(_: *mut ISteamUtils) -> bool {
        ask(&Request::IsOverlayEnabled)
    }

    fn SteamAPI_ISteamUserStats_GetAchievement(
        _: *mut ISteamUserStats,
        name: *const c_char,
        achieved: *mut bool,
    ) -> bool {
        let answer: Option<bool> = ask(&Request::HasAchievement(unsafe { text(name) }));
        answer.inspect(|&has| unsafe { achieved.write(has) }).is_some()
    }
    fn SteamAPI_ISteamUserStats_SetAchievement(_: *mut ISteamUserStats, name: *const c_char) -> bool {
        ask(&Request::SetAchievement(unsafe { text(name) }))
    }
    fn SteamAPI_ISteamUserStats_StoreStats(_: *mut ISteamUserStats) -> bool {
        ask(&Request::StoreStats)
    }
}

fn persona(id: Id) -> Persona {
    ask(&Request::Persona(id))
}

fn friends(flags: c_int) -> Vec<Id> {
    let wants_friends = flags & EFriendFlags::k_EFriendFlagImmediate.0 as c_int != 0;
    if wants_friends { ask(&Request::Friends) } else { Vec::new() }
}
