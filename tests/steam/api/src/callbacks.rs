//! Manual dispatch: the service's posts, as the SDK's callback structures.

use std::collections::{BTreeMap, VecDeque};
use std::ffi::{c_int, c_void};
use std::mem::MaybeUninit;
use std::slice;
use std::sync::Mutex;

use steam_service::wire::{Id, Post, Request};
use steamworks_sys::*;

use crate::line::ask;
use crate::messages::identity;

static CALLBACKS: Mutex<VecDeque<Parcel>> = Mutex::new(VecDeque::new());
static RESULTS: Mutex<BTreeMap<SteamAPICall_t, Parcel>> = Mutex::new(BTreeMap::new());

/// A structure's number, and its bytes with their padding.
struct Parcel(c_int, Vec<MaybeUninit<u8>>);

export! {
    fn SteamAPI_ManualDispatch_Init() {}
    fn SteamAPI_ManualDispatch_RunFrame(_: HSteamPipe) {
        let posts: Vec<Post> = ask(&Request::TakePosts);
        CALLBACKS.lock().unwrap().extend(posts.into_iter().map(callback));
    }
    fn SteamAPI_ManualDispatch_GetNextCallback(_: HSteamPipe, out: *mut CallbackMsg_t) -> bool {
        let mut callbacks = CALLBACKS.lock().unwrap();
        let Some(Parcel(kind, bytes)) = callbacks.front_mut() else { return false };
        let message = CallbackMsg_t {
            m_hSteamUser: 1,
            m_iCallback: *kind,
            m_pubParam: bytes.as_mut_ptr().cast(),
            m_cubParam: bytes.len() as c_int,
        };
        unsafe { out.write(message) };
        true
    }
    fn SteamAPI_ManualDispatch_FreeLastCallback(_: HSteamPipe) {
        CALLBACKS.lock().unwrap().pop_front();
    }
    fn SteamAPI_ManualDispatch_GetAPICallResult(
        _: HSteamPipe,
        call: SteamAPICall_t,
        out: *mut c_void,
        room: c_int,
        expected: c_int,
        failed: *mut bool,
    ) -> bool {
        let result = RESULTS.lock().unwrap().remove(&call);
        let fits = |Parcel(kind, bytes): &Parcel| (*kind, bytes.len()) == (expected, room as usize);
        let Some(Parcel(_, bytes)) = result.filter(fits) else { return false };
        unsafe { out.copy_from(bytes.as_ptr().cast(), bytes.len()) };
        unsafe { failed.write(false) };
        true
    }
}

pub fn steam_id(id: Id) -> CSteamID {
    CSteamID { m_steamid: CSteamID_SteamID_t { m_unAll64Bits: id } }
}

fn callback(post: Post) -> Parcel {
    match post {
        Post::Created { call, lobby } => {
            let created =
                LobbyCreated_t { m_eResult: EResult::k_EResultOK, m_ulSteamIDLobby: lobby };
            completed(call, Parcel::of(LobbyCreated_t_k_iCallback as _, &created))
        }
        Post::Entered { call, lobby, response } => {
            let entered = LobbyEnter_t {
                m_ulSteamIDLobby: lobby,
                m_rgfChatPermissions: 0,
                m_bLocked: false,
                m_EChatRoomEnterResponse: response as u32,
            };
            let parcel = Parcel::of(LobbyEnter_t_k_iCallback as _, &entered);
            if let Some(call) = call { completed(call, parcel) } else { parcel }
        }
        Post::Described { lobby, exists } => {
            let update = LobbyDataUpdate_t {
                m_ulSteamIDLobby: lobby,
                m_ulSteamIDMember: lobby,
                m_bSuccess: exists.into(),
            };
            Parcel::of(LobbyDataUpdate_t_k_iCallback as _, &update)
        }
        Post::MemberChanged { lobby, user, has_entered } => {
            let update = LobbyChatUpdate_t {
                m_ulSteamIDLobby: lobby,
                m_ulSteamIDUserChanged: user,
                m_ulSteamIDMakingChange: user,
                // It is a bit field: entered, or left and disconnected at once.
                m_rgfChatMemberStateChange: if has_entered { 0b001 } else { 0b110 },
            };
            Parcel::of(LobbyChatUpdate_t_k_iCallback as _, &update)
        }
        Post::JoinRequested { lobby, friend } => {
            let (m_steamIDLobby, m_steamIDFriend) = (steam_id(lobby), steam_id(friend));
            let request = GameLobbyJoinRequested_t { m_steamIDLobby, m_steamIDFriend };
            Parcel::of(GameLobbyJoinRequested_t_k_iCallback as _, &request)
        }
        Post::ConnectRequested { friend, connect } => {
            let request = GameRichPresenceJoinRequested_t {
                m_steamIDFriend: steam_id(friend),
                m_rgchConnect: std::array::from_fn(|at| {
                    *connect.as_bytes().get(at).unwrap_or(&0) as _
                }),
            };
            Parcel::of(GameRichPresenceJoinRequested_t_k_iCallback as _, &request)
        }
        Post::SessionRequested(user) => {
            let request =
                SteamNetworkingMessagesSessionRequest_t { m_identityRemote: identity(user) };
            Parcel::of(SteamNetworkingMessagesSessionRequest_t_k_iCallback as _, &request)
        }
    }
}

/// Keeps a call's result, and returns the callback that announces it.
fn completed(call: SteamAPICall_t, result: Parcel) -> Parcel {
    let (m_iCallback, m_cubParam) = (result.0, result.1.len() as u32);
    RESULTS.lock().unwrap().insert(call, result);
    let notice = SteamAPICallCompleted_t { m_hAsyncCall: call, m_iCallback, m_cubParam };
    Parcel::of(SteamAPICallCompleted_t_k_iCallback as _, &notice)
}

impl Parcel {
    fn of<T: Copy>(kind: c_int, value: &T) -> Self {
        let bytes =
            unsafe { slice::from_raw_parts(std::ptr::from_ref(value).cast(), size_of::<T>()) };
        Self(kind, bytes.to_vec())
    }
}
