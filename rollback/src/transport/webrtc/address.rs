//! Where a room is.

use std::fmt::{self, Display};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::str::FromStr;

use url::{Host, Url};

use crate::limits::ADDRESS_BYTES;

/// Where a host's site is, on its signalling server.
pub(super) const SITE_PATH: &str = "/play";

/// A room on a signalling server: `ws://HOST:PORT/ROOM`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address(Url);

/// The name of a room. Whoever knows it can join, so it is a secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room(String);

/// A signalling server that someone else runs: `ws://HOST:PORT`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SignalUrl(Url);

impl Address {
    /// A room on the server that listens at `socket`.
    pub fn at(socket: SocketAddr, room: &Room) -> Self {
        let url = format!("ws://{}:{}/{room}", url_host(socket.ip()), socket.port());
        Self(Url::parse(&url).expect("an IP address, a port and a room make a URL"))
    }

    /// The room's name.
    pub fn room(&self) -> Room {
        Room(self.0.path().rsplit('/').next().unwrap_or_default().to_owned())
    }

    /// Where a browser finds the host's site, and through it this room. The secret is in the
    /// fragment, which a browser never sends with its requests for files.
    pub fn link(&self) -> String {
        let scheme = self.0.scheme().replace("ws", "http");
        format!("{scheme}://{}{SITE_PATH}/#{}", self.server(), self.room())
    }

    /// The server's host and port, without the secret.
    pub fn server(&self) -> &str {
        self.0.authority()
    }

    /// Whether the server is on this machine.
    pub fn is_loopback(&self) -> bool {
        match self.0.host() {
            Some(Host::Ipv4(ip)) => ip.is_loopback(),
            Some(Host::Ipv6(ip)) => ip.is_loopback(),
            Some(Host::Domain(name)) => name == "localhost",
            None => false,
        }
    }

    /// Whether the server is on the internet, and not on this machine or a private network.
    pub fn is_public(&self) -> bool {
        let private = match self.0.host() {
            Some(Host::Ipv4(ip)) => is_private(ip),
            Some(Host::Ipv6(ip)) => ip.is_unique_local() || ip.is_unicast_link_local(),
            Some(Host::Domain(name)) => {
                let suffixes = [".local", ".lan", ".home.arpa", ".internal", ".localhost"];
                !name.contains('.') || suffixes.iter().any(|suffix| name.ends_with(suffix))
            }
            None => true,
        };
        !private && !self.is_loopback()
    }
}

fn url_host(ip: IpAddr) -> Host {
    match ip {
        IpAddr::V4(ip) => Host::Ipv4(ip),
        IpAddr::V6(ip) => Host::Ipv6(ip),
    }
}

fn is_private(ip: Ipv4Addr) -> bool {
    // 100.64.0.0/10 is what carriers and mesh VPNs hand out.
    let shared = matches!(ip.octets(), [100, 64..=127, ..]);
    ip.is_private() || ip.is_link_local() || ip.is_unspecified() || ip.is_documentation() || shared
}

fn websocket_url(text: &str, form: &str) -> Result<Url, String> {
    if text.len() > ADDRESS_BYTES {
        return Err(format!("an address is at most {ADDRESS_BYTES} characters long"));
    }
    match Url::parse(text.trim()) {
        Ok(url) if matches!(url.scheme(), "ws" | "wss") => Ok(url),
        Ok(_) | Err(url::ParseError::RelativeUrlWithoutBase) => {
            Err(format!("an address starts with ws:// or wss://, as in {form}"))
        }
        Err(cause) => Err(format!("{cause}; an address looks like {form}")),
    }
}

/// A link's fragment is a room on the site's own server, or a whole address if that is elsewhere.
fn behind_link(text: &str) -> Option<String> {
    let link = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"))?;
    Some(match link.fragment()? {
        address if address.contains("://") => address.to_owned(),
        room => format!("{}://{}/{room}", link.scheme().replace("http", "ws"), link.authority()),
    })
}

impl FromStr for Address {
    type Err = String;

    /// Reads an address, or a [link](Self::link).
    fn from_str(text: &str) -> Result<Self, String> {
        let text = behind_link(text.trim()).unwrap_or_else(|| text.trim().to_owned());
        let address = Self(websocket_url(text.trim_end_matches('/'), "ws://IP:PORT/ROOM")?);
        match address.room().0.as_str() {
            "" => Err("the address names no room; it looks like ws://IP:PORT/ROOM".to_owned()),
            room => room.parse::<Room>().map(|_| address.clone()),
        }
    }
}

impl Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Room {
    /// A name of 80 random bits, in letters and digits that are hard to mistake for each other.
    pub fn random() -> Self {
        const ALPHABET: &[u8; 32] = b"abcdefghijkmnpqrstuvwxyz23456789";
        let letters = crate::entropy::<16>().map(|byte| ALPHABET[usize::from(byte % 32)] as char);
        Self(letters.iter().collect())
    }
}

impl FromStr for Room {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let allowed = |c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_');
        if (1..=64).contains(&name.len()) && name.chars().all(allowed) {
            Ok(Self(name.to_owned()))
        } else {
            Err("a room name is 1 to 64 letters, digits, '-' and '_'".to_owned())
        }
    }
}

impl Display for Room {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl SignalUrl {
    /// The address of a room on this server.
    pub fn room(&self, room: &Room) -> Address {
        let mut url = self.0.clone();
        url.set_path(&format!("{}/{room}", self.0.path().trim_end_matches('/')));
        Address(url)
    }
}

impl FromStr for SignalUrl {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        websocket_url(text, "ws://HOST:PORT").map(Self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pasted_address_may_have_space_and_a_slash_around_it() {
        let address: Address = " ws://10.0.0.2:3536/abc/\r\n".parse().unwrap();
        assert_eq!(address.to_string(), "ws://10.0.0.2:3536/abc");
    }

    #[test]
    fn a_link_keeps_the_secret_in_its_fragment_and_leads_back_to_its_room() {
        let address: Address = "ws://10.0.0.2:3536/abc".parse().unwrap();
        assert_eq!(address.link(), "http://10.0.0.2:3536/play/#abc");
        for link in [&address.link(), "https://example.org/gloam/?seed=1#ws://10.0.0.2:3536/abc"] {
            assert_eq!(link.parse(), Ok(address.clone()));
        }
        let secure: Address = "https://example.org/play/#abc".parse().unwrap();
        assert_eq!(secure.to_string(), "wss://example.org/abc");
        assert!("http://10.0.0.2/play/#".parse::<Address>().unwrap_err().contains("no room"));
    }

    #[test]
    fn a_bad_address_is_told_what_it_lacks() {
        let error = |text: &str| text.parse::<Address>().unwrap_err();
        assert!(error("10.0.0.2:3536/abc").contains("starts with ws://"));
        assert!(error("http://10.0.0.2/abc").contains("starts with ws://"));
        assert!(error("ws://10.0.0.2:3536").contains("no room"));
        assert!(error("ws://10.0.0.2:99999/abc").contains("port"));
    }
}
