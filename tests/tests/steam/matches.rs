//! Matches of real processes over Steam's lobbies and messages.

use std::time::Duration;

use gloam_tests::steam::{Id, Service};
use gloam_tests::{
    LONG_OUTAGE, Peer, in_private_network, play_together, play_together_for, program, wait_for,
};

const LOBBY_LINE: &str = "address: steam:";

#[test]
fn three_meet_by_invitation_lose_their_host_and_agree_on_every_checksum() {
    in_private_network(|| {
        let (service, folder) = (Service::start(), tempfile::tempdir().unwrap());
        let identity = format!("--data-dir {}", folder.path().display());
        let [ash, birch, cedar] = service.friends(["Ash", "Birch", "Cedar"]);
        let host =
            host(&service, ash, &format!("--wait-for 3 --invite Birch --invite Cedar {identity}"));
        let lobby = service.wait_for_invitation(cedar, 1);
        let mut second = join(&service, birch, service.wait_for_invitation(birch, 1), "");
        let third = join(&service, cedar, lobby, "");
        play_together(&[&host, &second, &third]);

        let of_host = host.checksums();
        drop(host);
        assert_eq!(second.process.wait_for_line("lost the connection to "), "Ash");
        play_together(&[&second, &third]);

        let old_host = join(&service, ash, lobby, &identity);
        play_together(&[&second, &third, &old_host]);
        let [of_second, of_third] = [&second, &third].map(Peer::checksums);
        assert_eq!(of_third.first_key_value().map(|(&frame, _)| frame), Some(1));
        for other in [of_host, of_second] {
            assert!(of_third.iter().zip(&other).all(|(own, other)| own == other));
        }
        let report = third.quit();
        assert_eq!((&report["leaves"], &report["joins"]), (&1.into(), &1.into()), "{report}");
    });
}

#[test]
fn a_desync_is_found_and_healed_over_steam() {
    in_private_network(|| {
        let service = Service::start();
        let [ash, birch, cedar] = service.friends(["Ash", "Birch", "Cedar"]);
        let mut host = host(&service, ash, "--wait-for 3 --god");
        let lobby = lobby_of(&mut host);
        let second = join(&service, birch, lobby, "");
        let mut third = join(&service, cedar, lobby, "--inject belongings[0].gold@60");
        third.process.wait_for_line("back in sync");
        play_together(&[&host, &second, &third]);
        third.process.signal("TERM");
        let report = third.process.finish().report(1);
        assert_eq!(
            (&report["recoveries"], &report["desyncs"][0]["frame"]),
            (&1.into(), &60.into())
        );
    });
}

#[test]
fn friends_on_steam_and_on_webrtc_play_through_a_machine_that_has_both() {
    in_private_network(|| {
        let service = Service::start();
        let [ash, birch, cedar] = service.friends(["Ash", "Birch", "Cedar"]);
        let mut host = host(&service, ash, "--wait-for 3");
        let (room, lobby) = (host.address(), lobby_of(&mut host));
        let on_steam = join(&service, birch, lobby, "");
        let on_webrtc = Peer::start(program("netcheck"), &format!("join {room}")).joined();
        play_together(&[&host, &on_steam, &on_webrtc]);

        let arguments = format!("join steam:{lobby},{room}");
        let on_both = Peer::start(service.program(cedar, "netcheck"), &arguments).joined();
        play_together(&[&host, &on_steam, &on_webrtc, &on_both]);
        host.quit();
        play_together(&[&on_steam, &on_webrtc, &on_both]);
        assert_eq!(on_steam.quit()["leaves"], 1);
    });
}

#[test]
fn play_outlasts_a_minute_with_an_empty_member_list_and_invitations_work_afterwards() {
    in_private_network(|| {
        let service = Service::start();
        let [ash, birch, cedar] = service.friends(["Ash", "Birch", "Cedar"]);
        let mut host = host(&service, ash, "--god");
        let lobby = lobby_of(&mut host);
        let guest = join(&service, birch, lobby, "");
        play_together(&[&host, &guest]);

        service.world().hides_members = true;
        play_together_for(LONG_OUTAGE / 2, &[&host, &guest]);
        service.world().break_sessions();
        play_together_for(LONG_OUTAGE / 2, &[&host, &guest]);
        service.world().hides_members = false;

        let offer = || service.world().account(birch).presence.get("connect").cloned();
        assert_eq!(wait_for("the offer to join", offer), format!("+connect_lobby {lobby}"));
        service.world().invite(birch, lobby, cedar);
        let newcomer = join(&service, cedar, lobby, "");
        play_together(&[&host, &guest, &newcomer]);
        assert_eq!(guest.quit()["leaves"], 0);
    });
}

#[test]
fn when_steam_loses_the_lobby_everyone_moves_into_one_new_one() {
    in_private_network(|| {
        let service = Service::start();
        let [ash, birch, cedar] = service.friends(["Ash", "Birch", "Cedar"]);
        let mut host = host(&service, birch, "--god");
        let lost = lobby_of(&mut host);
        let guest = join(&service, ash, lost, "");
        play_together(&[&host, &guest]);

        service.world().lobbies.remove(&lost);
        let lobby = wait_for("both to be in one lobby", || {
            let world = service.world();
            world.lobbies_of(ash).pop().filter(|&it| world.lobbies_of(birch) == [it])
        });
        let newcomer = join(&service, cedar, lobby, "");
        play_together_for(Duration::from_secs(1), &[&host, &guest, &newcomer]);
        assert_eq!(host.quit()["leaves"], 0);
    });
}

fn host(service: &Service, user: Id, arguments: &str) -> Peer {
    let arguments = format!("host --steam --listen 127.0.0.1:0 {arguments}");
    Peer::start(service.program(user, "netcheck"), &arguments)
}

fn lobby_of(host: &mut Peer) -> Id {
    host.process.wait_for_line(LOBBY_LINE).parse().unwrap()
}

fn join(service: &Service, user: Id, lobby: Id, arguments: &str) -> Peer {
    let arguments = format!("join steam:{lobby} {arguments}");
    Peer::start(service.program(user, "netcheck"), &arguments).joined()
}
