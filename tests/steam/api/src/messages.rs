//! `ISteamNetworkingMessages`, and the identities that it addresses.

use std::ffi::{c_char, c_int, c_void};
use std::{mem, ptr, slice};

use ESteamNetworkingIdentityType::k_ESteamNetworkingIdentityType_SteamID as ACCOUNT;
use steam_service::wire::{Id, Message, Request, Sent};
use steamworks_sys::*;

use crate::line::ask;

type Messages = *mut ISteamNetworkingMessages;
type Sockets = *mut ISteamNetworkingSockets;
type Identity = SteamNetworkingIdentity;

export! {
    fn SteamAPI_ISteamNetworkingUtils_InitRelayNetworkAccess(_: *mut ISteamNetworkingUtils) {}

    // The drop code of `steamworks` links these two. Gloam opens nothing for them to close.
    fn SteamAPI_ISteamNetworkingSockets_CloseListenSocket(_: Sockets, _: u32) -> bool { false }
    fn SteamAPI_ISteamNetworkingSockets_CloseConnection(
        _: Sockets,
        _: u32,
        _: c_int,
        _: *const c_char,
        _: bool,
    ) -> bool {
        false
    }

    fn SteamAPI_SteamNetworkingIdentity_Clear(identity: *mut Identity) {
        unsafe { identity.write_bytes(0, 1) }
    }
    fn SteamAPI_SteamNetworkingIdentity_SetSteamID64(target: *mut Identity, user: u64) {
        unsafe { target.write(identity(user)) }
    }
    fn SteamAPI_SteamNetworkingIdentity_GetSteamID64(identity: *mut Identity) -> u64 {
        unsafe { user_of(identity) }
    }

    fn SteamAPI_ISteamNetworkingMessages_SendMessageToUser(
        _: Messages,
        to: *const Identity,
        data: *const c_void,
        length: u32,
        flags: c_int,
        channel: c_int,
    ) -> EResult {
        let bytes = unsafe { slice::from_raw_parts(data.cast(), length as usize) }.to_vec();
        let is_reliable = flags & k_nSteamNetworkingSend_Reliable != 0;
        let may_restart = flags & k_nSteamNetworkingSend_AutoRestartBrokenSession != 0;
        let message = Message { channel, is_reliable, bytes };
        match ask(&Request::Send { to: unsafe { user_of(to) }, message, may_restart }) {
            Sent::Taken => EResult::k_EResultOK,
            Sent::TooLarge => EResult::k_EResultInvalidParam,
            Sent::BufferFull => EResult::k_EResultLimitExceeded,
            Sent::NoConnection => EResult::k_EResultNoConnection,
        }
    }
    fn SteamAPI_ISteamNetworkingMessages_ReceiveMessagesOnChannel(
        _: Messages,
        channel: c_int,
        out: *mut *mut SteamNetworkingMessage_t,
        most: c_int,
    ) -> c_int {
        let received: Vec<(Id, Message)> = ask(&Request::Receive { channel, most: most as usize });
        let count = received.len() as c_int;
        for (at, (from, message)) in received.into_iter().enumerate() {
            unsafe { out.add(at).write(lend(from, message)) };
        }
        count
    }
    fn SteamAPI_SteamNetworkingMessage_t_Release(message: *mut SteamNetworkingMessage_t) {
        let message = unsafe { Box::from_raw(message) };
        let data = message.m_pData.cast::<u8>();
        drop(unsafe { Box::from_raw(ptr::slice_from_raw_parts_mut(data, message.m_cbSize as usize)) });
    }
    fn SteamAPI_ISteamNetworkingMessages_AcceptSessionWithUser(_: Messages, user: *const Identity) -> bool {
        ask(&Request::AcceptSession(unsafe { user_of(user) }))
    }
    fn SteamAPI_ISteamNetworkingMessages_CloseSessionWithUser(_: Messages, user: *const Identity) -> bool {
        ask(&Request::CloseSession(unsafe { user_of(user) }))
    }
}

pub fn identity(user: Id) -> Identity {
    let value = SteamNetworkingIdentity__bindgen_ty_2 { m_steamID64: user };
    Identity { m_eType: ACCOUNT, m_cbSize: size_of::<Id>() as c_int, __bindgen_anon_1: value }
}

unsafe fn user_of(identity: *const Identity) -> Id {
    let Identity { m_eType: kind, __bindgen_anon_1: value, .. } = unsafe { identity.read() };
    if kind == ACCOUNT { unsafe { value.m_steamID64 } } else { 0 }
}

/// A message on the heap, until the caller releases it.
fn lend(from: Id, Message { channel, bytes, .. }: Message) -> *mut SteamNetworkingMessage_t {
    Box::into_raw(Box::new(SteamNetworkingMessage_t {
        m_cbSize: bytes.len() as c_int,
        m_pData: Box::into_raw(bytes.into_boxed_slice()).cast(),
        m_identityPeer: identity(from),
        m_nChannel: channel,
        // The rest are numbers and optional functions.
        ..unsafe { mem::zeroed() }
    }))
}
