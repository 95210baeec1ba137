//! A websocket of our own.

use async_tungstenite::smol::connect_async_with_config;
use async_tungstenite::tungstenite::http::StatusCode;
use async_tungstenite::tungstenite::protocol::WebSocketConfig;
use async_tungstenite::tungstenite::{Error, Message};
use futures::{SinkExt, StreamExt, future};

use crate::transport::webrtc::line::{Ending, MESSAGE_BYTES, Socket};

pub async fn connect(url: String) -> Result<impl Socket, Ending> {
    let limit = Some(MESSAGE_BYTES);
    let config = WebSocketConfig::default().max_message_size(limit).max_frame_size(limit);
    let (socket, _) = connect_async_with_config(url, Some(config)).await?;
    let sending = socket.with(|text: String| future::ok::<_, Ending>(Message::text(text)));
    Ok(sending.map(|message| Ok(message?.into_data().into())))
}

impl From<Error> for Ending {
    fn from(error: Error) -> Self {
        let (cause, is_final) = match error {
            Error::Http(answer) if answer.status() == StatusCode::UNAUTHORIZED => {
                ("it has no room of that name; check the end of the address".to_owned(), true)
            }
            Error::Http(answer) => {
                (format!("it is not a signalling server (HTTP {})", answer.status()), true)
            }
            Error::Io(cause) => (cause.to_string(), false),
            other => (other.to_string(), false),
        };
        Self { cause, is_final }
    }
}
