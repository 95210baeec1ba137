//! The program behind `gloam_tests::steam::Puppet`.

#[cfg(target_os = "linux")]
fn main() -> Result<(), Box<dyn std::error::Error>> {
    use std::io::{self, Write};

    use bincode::serialize as reply;
    use gloam_play::achievements::{Achievements, Standing};
    use gloam_play::social::steam::{FriendId, Lobby, LobbyId, TEST_APP_ID};
    use gloam_tests::steam::puppet::{Heard, Order};
    use rollback::transport::{Channel, Connection, Offline, Transport};

    let steam = gloam_steam::start(TEST_APP_ID)?;
    let mut transport: Box<dyn Transport> = Box::new(Offline);
    let started = std::time::Instant::now();
    while let Ok(order) = bincode::deserialize_from(io::stdin()) {
        let answer = match order {
            Order::Enter(lobby) => {
                transport =
                    steam.transport(lobby.map(|id| LobbyId::new(id).expect("a lobby's id")));
                reply(&())
            }
            Order::Leave => {
                transport = Box::new(Offline);
                reply(&())
            }
            Order::Send(to, is_reliable, packet) => {
                let channel = if is_reliable { Channel::Reliable } else { Channel::Datagram };
                transport.send(started.elapsed(), Connection(to), channel, &packet);
                reply(&())
            }
            Order::Poll => {
                let mut inbox = Vec::new();
                transport.poll(started.elapsed(), &mut inbox);
                reply(&Vec::from_iter(inbox.into_iter().map(Heard::from)))
            }
            Order::Lobby => match steam.lobby() {
                Lobby::Open(lobby) => reply(&Some(lobby.number())),
                Lobby::None | Lobby::Pending => reply(&None::<u64>),
            },
            Order::Friends => {
                let friends = steam.friends().into_iter();
                reply(&Vec::from_iter(friends.map(|it| (it.name, format!("{:?}", it.doing)))))
            }
            Order::Invite(friend) => reply(&steam.invite(FriendId(friend))),
            Order::OpenOverlay => reply(&steam.open_overlay()),
            Order::TakeInvitation(is_busy) => {
                reply(&steam.take_invitation(is_busy).map(|it| it.map(LobbyId::number)))
            }
            Order::OpenAchievements(folder) => {
                let list = Achievements::open(
                    &gloam_content::embedded()?,
                    Some(folder.as_ref()),
                    Some(steam.clone()),
                )?
                .list();
                let unlocked = list.into_iter().filter(Standing::is_unlocked);
                reply(&Vec::from_iter(unlocked.map(|standing| standing.row.id)))
            }
        };
        io::stdout().write_all(&steam_service::wire::framed(&answer?))?;
        io::stdout().flush()?;
    }
    Ok(())
}

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("the stand-in for Steam runs only on Linux");
}
