//! Starting and stopping, and the socket to the service.

use std::cell::RefCell;
use std::env;
use std::ffi::{CStr, CString, c_char};
use std::io::{BufReader, Write};
use std::os::unix::net::UnixStream;
use std::ptr::NonNull;
use std::sync::Mutex;

use serde::de::DeserializeOwned;
use steam_service::wire::{Id, Login, Request, SOCKET_VARIABLE, USER_VARIABLE, read_reply};
use steamworks_sys::*;

static LINE: Mutex<Option<BufReader<UnixStream>>> = Mutex::new(None);

export! {
    fn SteamAPI_InitFlat(_: *mut SteamErrMsg) -> ESteamAPIInitResult {
        let Some(stream) = log_in() else {
            return ESteamAPIInitResult::k_ESteamAPIInitResult_NoSteamClient;
        };
        *LINE.lock().unwrap() = Some(BufReader::new(stream));
        ESteamAPIInitResult::k_ESteamAPIInitResult_OK
    }
    fn SteamAPI_Shutdown() {
        *LINE.lock().unwrap() = None;
    }
    fn SteamGameServer_Shutdown() {}
    fn SteamAPI_GetHSteamPipe() -> HSteamPipe { 1 }
    fn SteamGameServer_GetHSteamPipe() -> HSteamPipe { 0 }

    fn SteamAPI_SteamFriends_v018() -> *mut ISteamFriends { interface() }
    fn SteamAPI_SteamMatchmaking_v009() -> *mut ISteamMatchmaking { interface() }
    fn SteamAPI_SteamNetworkingMessages_SteamAPI_v002() -> *mut ISteamNetworkingMessages { interface() }
    fn SteamAPI_SteamNetworkingUtils_SteamAPI_v004() -> *mut ISteamNetworkingUtils { interface() }
    fn SteamAPI_SteamUser_v023() -> *mut ISteamUser { interface() }
    fn SteamAPI_SteamUserStats_v013() -> *mut ISteamUserStats { interface() }
    fn SteamAPI_SteamUtils_v010() -> *mut ISteamUtils { interface() }
}

/// Asks the service. A call before the start or after the shutdown aborts, as Valve's would crash.
pub fn ask<Reply: DeserializeOwned>(request: &Request) -> Reply {
    let mut line = LINE.lock().unwrap();
    let line = line.as_mut().expect("the API is initialised");
    line.get_mut().write_all(&bincode::serialize(request).unwrap()).expect("the service is up");
    read_reply(line).expect("the service answers")
}

/// The account that is logged in.
pub fn user() -> Id {
    env::var(USER_VARIABLE).ok().and_then(|id| id.parse().ok()).expect("a test names the account")
}

/// Reads a caller's string. A null pointer is an empty one.
pub unsafe fn text(pointer: *const c_char) -> String {
    if pointer.is_null() {
        return String::new();
    }
    unsafe { CStr::from_ptr(pointer) }.to_string_lossy().into_owned()
}

/// Lends a string until this thread's next one, which is as long as the SDK promises.
pub fn lend(text: String) -> *const c_char {
    thread_local!(static LENT: RefCell<CString> = RefCell::default());
    LENT.set(CString::new(text).unwrap());
    LENT.with_borrow(|lent| lent.as_ptr())
}

fn log_in() -> Option<UnixStream> {
    let mut stream = UnixStream::connect(env::var_os(SOCKET_VARIABLE)?).ok()?;
    let login = Login { user: user(), app_id: env::var("SteamAppId").ok()?.parse().ok()? };
    bincode::serialize_into(&mut stream, &login).ok()?;
    Some(stream)
}

/// Callers only ever hand an interface back.
fn interface<T>() -> *mut T {
    NonNull::dangling().as_ptr()
}
