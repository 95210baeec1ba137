//! The servers that help peers through NAT.

use std::fmt::{self, Display};
use std::str::FromStr;

use matchbox_socket::RtcIceServerConfig;
use url::Url;

use super::Address;

const PUBLIC_STUN: &str = "stun:stun.l.google.com:19302";

/// A STUN or TURN server: `stun:HOST:PORT` or `turn:USER:PASSWORD@HOST:PORT`.
#[derive(Clone, PartialEq, Eq)]
pub struct IceServer {
    url: String,
    login: Option<(String, String)>,
}

impl FromStr for IceServer {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        const FORMS: &str = "write stun:HOST:PORT or turn:USER:PASSWORD@HOST:PORT";
        let (scheme, rest) = text.split_once(':').ok_or(FORMS)?;
        let (login, server) = match (scheme, rest.rsplit_once('@')) {
            ("stun", None) => (None, rest),
            ("turn", Some((login, server))) => match login.split_once(':') {
                Some((user, password)) if !user.is_empty() && !password.is_empty() => {
                    (Some((user.to_owned(), password.to_owned())), server)
                }
                _ => return Err(FORMS.to_owned()),
            },
            _ => return Err(FORMS.to_owned()),
        };
        let parsed = Url::parse(&format!("{scheme}://{server}")).map_err(|_| FORMS)?;
        let host = parsed.host().filter(|_| parsed.authority() == server).ok_or(FORMS)?;
        Ok(Self { url: format!("{scheme}:{host}:{}", parsed.port().unwrap_or(3478)), login })
    }
}

impl fmt::Debug for IceServer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Display::fmt(&self.url, f)
    }
}

/// The servers to use for a room. A local game never contacts the internet unless told to.
pub(super) fn ice_config(
    servers: &[IceServer],
    address: &Address,
) -> Result<RtcIceServerConfig, String> {
    let mut logins = servers.iter().filter_map(|server| server.login.clone());
    let login = logins.next();
    if logins.any(|other| Some(other) != login) {
        return Err("all TURN servers must share one user name and password".to_owned());
    }
    let mut urls: Vec<_> = servers.iter().map(|server| server.url.clone()).collect();
    if urls.is_empty() && address.is_public() {
        urls.push(PUBLIC_STUN.to_owned());
    }
    let (username, credential) = login.unzip();
    Ok(RtcIceServerConfig { urls, username, credential })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ice_urls(address: &str, servers: &[&str]) -> Vec<String> {
        let servers: Vec<_> = servers.iter().map(|text| text.parse().unwrap()).collect();
        ice_config(&servers, &address.parse().unwrap()).unwrap().urls
    }

    #[test]
    fn a_local_room_uses_no_stun_server() {
        let hosts = ["127.0.0.1", "localhost", "192.168.1.4", "10.0.0.2", "[::1]", "den.local"];
        for host in hosts.iter().chain(&["100.100.1.1", "[fd00::1]", "den"]) {
            assert!(ice_urls(&format!("ws://{host}:1/room"), &[]).is_empty(), "{host}");
        }
    }

    #[test]
    fn a_public_room_uses_stun_unless_servers_are_named() {
        assert_eq!(ice_urls("wss://match.example.org/room", &[]), [PUBLIC_STUN]);
        let named = ice_urls("wss://match.example.org/room", &["turn:me:p:@ss@relay.example.org"]);
        assert_eq!(named, ["turn:relay.example.org:3478"]);
    }

    #[test]
    fn ice_servers_that_would_crash_the_socket_are_refused() {
        for text in ["stun", "stun:", "turn:host:3478", "turn::@host", "http:host", "stun:h:x"] {
            assert!(text.parse::<IceServer>().is_err(), "{text}");
        }
    }
}
