//! What WebRTC needs from a browser. It has one thread, and can listen on no port.

use std::net::SocketAddr;
use std::path::Path;

use futures::{SinkExt, StreamExt, future};
pub(super) use wasm_bindgen_futures::spawn_local as spawn;
use ws_stream_wasm::{WsErr, WsMessage, WsMeta};

use super::line::{Ending, MESSAGE_BYTES, Socket};
use super::{Address, Room};

/// There never is one.
pub(super) enum Signalling {}

impl Signalling {
    pub fn start(_: SocketAddr, _: &Room, _: Option<&Path>) -> Result<Self, String> {
        Err("a browser cannot open a room of its own".to_owned())
    }

    pub fn standby(_: &Address) -> Result<Option<Self>, String> {
        Ok(None)
    }

    pub fn address(&self) -> &Address {
        match *self {}
    }
}

pub(super) async fn connect(url: String) -> Result<impl Socket, Ending> {
    let (_, socket) = WsMeta::connect(url, None).await?;
    let sending = socket.with(|text| future::ok::<_, Ending>(WsMessage::Text(text)));
    let fits = |bytes: &Vec<u8>| future::ready(bytes.len() <= MESSAGE_BYTES);
    Ok(sending.map(Vec::from).filter(fits).map(Ok))
}

impl From<WsErr> for Ending {
    /// A browser does not tell a page why a websocket failed.
    fn from(_: WsErr) -> Self {
        let cause = "the host has gone, or the link is from an earlier match".to_owned();
        Self { cause, is_final: false }
    }
}
