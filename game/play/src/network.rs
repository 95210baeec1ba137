//! Opens the transports that a plan calls for.

use std::fmt::{self, Display};
use std::io::ErrorKind;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::path::Path;
use std::str::FromStr;

use rollback::transport::webrtc::{Address, Room, WebRtc};
use rollback::transport::{Both, Impaired, Offline, Transport};

use crate::social::steam::LobbyId;
use crate::{Part, Plan};

/// The port that a host listens on, if it is free and no other is asked for.
const USUAL_PORT: u16 = 3536;
/// What tells a browser's build from any other folder, which must not be served by mistake.
const SITE_FILES: [&str; 2] = ["index.html", "gloam.wasm.zst"];

/// How friends can join a host. It displays as the lines that a host prints.
#[derive(Clone, Debug)]
pub struct Offer {
    /// The room.
    pub address: Address,
    /// Whether the browser's build is served at the room's link.
    pub has_site: bool,
}

impl Offer {
    /// The link if there is one, since every build takes that.
    pub fn to_share(&self) -> String {
        if self.has_site { self.address.link() } else { self.address.to_string() }
    }
}

impl Display for Offer {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "address: {}", self.address)?;
        if self.has_site { write!(out, "\nlink: {}", self.address.link()) } else { Ok(()) }
    }
}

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

impl Display for Destination {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (room, lobby) = (self.room.iter().map(Address::to_string), self.lobby.iter());
        room.chain(lobby.map(LobbyId::to_string)).collect::<Vec<_>>().join(",").fmt(out)
    }
}

impl FromStr for Destination {
    type Err = String;

    /// Reads `ws://IP:PORT/ROOM` or its link, `steam:LOBBY`, or one of each with a comma between.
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

/// The plan's transport, and what it offers as a host.
pub fn connect(plan: &Plan, seed: u64) -> Result<(Box<dyn Transport>, Option<Offer>), String> {
    let (webrtc, offer) = open_webrtc(plan)?;
    let transport: Box<dyn Transport> = match (webrtc, open_steam(plan)?) {
        (None, None) => return Ok((Box::new(Offline), None)),
        (Some(webrtc), None) => Box::new(webrtc),
        (None, Some(steam)) => steam,
        (Some(webrtc), Some(steam)) => Box::new(Both::new(Box::new(webrtc), steam)),
    };
    Ok((Box::new(Impaired::new(transport, plan.conditions, seed)), offer))
}

fn open_webrtc(plan: &Plan) -> Result<(Option<WebRtc>, Option<Offer>), String> {
    let enter = |address: &Address| WebRtc::enter(address, &plan.ice);
    match &plan.part {
        Part::Local(_) => Ok((None, None)),
        Part::Join(destination) => Ok((destination.room.as_ref().map(enter).transpose()?, None)),
        Part::Host { listen, signal, room, .. } => {
            let room = room.clone().unwrap_or_else(Room::random);
            if let Some(address) = signal.as_ref().map(|signal| signal.room(&room)) {
                return Ok((Some(enter(&address)?), Some(Offer { address, has_site: false })));
            }
            let (listen, site) = (listen.unwrap_or_else(usual_listen), plan.site.as_deref());
            let webrtc = WebRtc::host_with_site(listen, &room, &plan.ice, site)?;
            let offer = Offer { address: webrtc.own_address().clone(), has_site: site.is_some() };
            Ok((Some(webrtc), Some(offer)))
        }
    }
}

/// Checks that a folder is the browser's build.
pub fn check_site(folder: &Path) -> Result<(), String> {
    match SITE_FILES.iter().find(|name| !folder.join(name).is_file()) {
        Some(name) => Err(format!(
            "--web needs the browser's build, which scripts/web makes, and {} has no {name}",
            folder.display()
        )),
        None => Ok(()),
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
        assert_eq!(both.to_string(), format!("{room},{lobby}"));
        assert_eq!((both.room, both.lobby), (room.parse().ok(), lobby.parse().ok()));
        for wrong in [String::new(), "steam:".into(), format!("{room},{room}")] {
            assert!(wrong.parse::<Destination>().is_err(), "{wrong}");
        }
    }
}
