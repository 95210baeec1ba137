//! Opens the transports that a plan calls for.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::str::FromStr;

use rollback::transport::webrtc::{Address, Room, WebRtc};
use rollback::transport::{Both, Impaired, Offline, Transport};

use crate::social::steam::LobbyId;
use crate::{Part, Plan};

/// The port that a host listens on, if it is free and no other is asked for.
const USUAL_PORT: u16 = 3536;

/// Where a match is: in a WebRTC room, in a Steam lobby, or in both.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Destination {
    /// Its room.
    pub room: Option<Address>,
    /// Its lobby.
    pub lobby: Option<LobbyId>,
}

impl From<LobbyId> for Destination {
    fn from(lobby: LobbyId) -> Self {
        Self { room: None, lobby: Some(lobby) }
    }
}

impl FromStr for Destination {
    type Err = String;

    /// Reads `ws://IP:PORT/ROOM`, `steam:LOBBY`, or one of each with a comma between.
    fn from_str(text: &str) -> Result<Self, String> {
        let mut destination = Self::default();
        for address in text.split(',').map(str::trim) {
            let is_second = if address.starts_with(LobbyId::SCHEME) {
                destination.lobby.replace(address.parse()?).is_some()
            } else {
                destination.room.replace(address.parse()?).is_some()
            };
            if is_second {
                return Err("name one room and one Steam lobby at most".to_owned());
            }
        }
        Ok(destination)
    }
}

/// The plan's transport, and the address that it gives out as a host.
pub fn connect(plan: &Plan, seed: u64) -> Result<(Box<dyn Transport>, Option<String>), String> {
    let (webrtc, address) = open_webrtc(plan)?;
    let transport: Box<dyn Transport> = match (webrtc, open_steam(plan)?) {
        (None, None) => return Ok((Box::new(Offline), None)),
        (Some(webrtc), None) => Box::new(webrtc),
        (None, Some(steam)) => steam,
        (Some(webrtc), Some(steam)) => Box::new(Both::new(Box::new(webrtc), steam)),
    };
    Ok((Box::new(Impaired::new(transport, plan.conditions, seed)), address))
}

fn open_webrtc(plan: &Plan) -> Result<(Option<WebRtc>, Option<String>), String> {
    let enter = |address: &Address| WebRtc::enter(address, &plan.ice);
    match &plan.part {
        Part::Local(_) => Ok((None, None)),
        Part::Join(destination) => Ok((destination.room.as_ref().map(enter).transpose()?, None)),
        Part::Host { listen, signal, room, .. } => {
            let room = room.clone().unwrap_or_else(Room::random);
            if let Some(address) = signal.as_ref().map(|signal| signal.room(&room)) {
                return Ok((Some(enter(&address)?), Some(address.to_string())));
            }
            let webrtc = WebRtc::host(listen.unwrap_or_else(usual_listen), &room, &plan.ice)?;
            let address = webrtc.address();
            Ok((Some(webrtc), address))
        }
    }
}

fn open_steam(plan: &Plan) -> Result<Option<Box<dyn Transport>>, String> {
    match (&plan.part, &plan.steam) {
        (Part::Host { .. }, Some(steam)) => Ok(Some(steam.transport(None))),
        (Part::Join(Destination { lobby: Some(lobby), .. }), steam) => {
            let steam = steam.as_ref().ok_or("a Steam lobby cannot be joined without Steam")?;
            Ok(Some(steam.transport(Some(*lobby))))
        }
        _ => Ok(None),
    }
}

/// The usual port, which is worth keeping for a forwarding rule, or any if that one is taken.
fn usual_listen() -> SocketAddr {
    let usual = SocketAddr::from((Ipv4Addr::UNSPECIFIED, USUAL_PORT));
    let is_taken =
        TcpListener::bind(usual).is_err_and(|cause| cause.kind() == ErrorKind::AddrInUse);
    SocketAddr::new(usual.ip(), if is_taken { 0 } else { USUAL_PORT })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_destination_has_one_address_of_each_kind_at_most() {
        let (room, lobby) = ("ws://10.0.0.1:1/den", "steam:109775241000000001");
        let both: Destination = format!("{lobby}, {room}").parse().unwrap();
        assert_eq!((both.room, both.lobby), (room.parse().ok(), lobby.parse().ok()));
        for wrong in [String::new(), "steam:".into(), format!("{room},{room}")] {
            assert!(wrong.parse::<Destination>().is_err(), "{wrong}");
        }
    }
}
