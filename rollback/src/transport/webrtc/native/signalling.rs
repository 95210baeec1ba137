//! The signalling server that a machine embeds, so that a LAN needs nothing else.

use std::error::Error;
use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use matchbox_signaling::SignalingServer;
use tokio::sync::oneshot;

use super::site;
use crate::limits::CONNECTIONS;
use crate::transport::webrtc::{Address, Room};

/// A running server with one room. It stops when dropped.
pub struct Signalling {
    address: Address,
    _stop: oneshot::Sender<()>,
}

impl Signalling {
    /// Starts to listen, or says why it cannot.
    pub fn start(listen: SocketAddr, room: &Room, site: Option<&Path>) -> Result<Self, String> {
        let cannot = |cause: &dyn Error| {
            format!("cannot listen on {listen}: {}", cause.source().unwrap_or(cause))
        };
        let (stop, stopped) = oneshot::channel();
        let mut server = one_room_server(listen, room, site, stopped);
        let bound = server.bind().map_err(|cause| cannot(&cause))?;
        serve(server).map_err(|cause| cannot(&cause))?;
        let ip = if bound.ip().is_unspecified() { own_ip() } else { bound.ip() };
        Ok(Self { address: Address::at(SocketAddr::new(ip, bound.port()), room), _stop: stop })
    }

    /// Another server for the same room, if that is on a private network.
    pub fn standby(first: &Address) -> Result<Option<Self>, String> {
        let ip = if first.is_loopback() { Ipv4Addr::LOCALHOST.into() } else { own_ip() };
        let start = || Self::start(SocketAddr::new(ip, 0), &first.room(), None);
        (!first.is_public()).then(start).transpose()
    }

    /// The address to share.
    pub fn address(&self) -> &Address {
        &self.address
    }
}

fn one_room_server(
    listen: SocketAddr,
    room: &Room,
    site: Option<&Path>,
    stopped: oneshot::Receiver<()>,
) -> SignalingServer {
    let room = room.to_string();
    let present = Arc::new(AtomicUsize::new(0));
    let (came, went) = (present.clone(), present.clone());
    SignalingServer::full_mesh_builder(listen)
        .on_connection_request(move |request| {
            let has_space = present.load(Ordering::Relaxed) < CONNECTIONS;
            Ok(has_space && request.path.as_deref() == Some(&room))
        })
        .on_peer_connected(move |_| _ = came.fetch_add(1, Ordering::Relaxed))
        .on_peer_disconnected(move |_| _ = went.fetch_sub(1, Ordering::Relaxed))
        .with_shutdown(stopped)
        // As a fallback, the site takes no name that a room could have.
        .build_with(|rooms| match site {
            Some(folder) => rooms.fallback_service(site::router(folder)),
            None => rooms,
        })
}

/// Serves on one thread, because joiners who arrive together can miss each other on several.
fn serve(server: SignalingServer) -> io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let thread = thread::Builder::new().name("signalling".to_owned());
    thread.spawn(move || runtime.block_on(server.serve())).map(drop)
}

/// The address by which the local network most likely knows this machine.
pub fn own_ip() -> IpAddr {
    let is_virtual = |name: &str| {
        ["docker", "br-", "veth", "virbr", "vmnet", "vbox"]
            .iter()
            .any(|kind| name.starts_with(kind))
    };
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    interfaces
        .filter(|it| it.ip().is_ipv4() && !it.is_loopback() && !it.is_link_local())
        .min_by_key(|it| (!it.is_oper_up(), is_virtual(&it.name)))
        .map_or(Ipv4Addr::LOCALHOST.into(), |it| it.ip())
}
