//! Invitations, lobbies and achievements, seen from one account.

use std::fs;
use std::time::{Duration, Instant};

use gloam_tests::steam::puppet::Order;
use gloam_tests::steam::{Id, Puppet, Service};
use gloam_tests::wait_for;
use rollback::transport::{Channel, Incoming, Transport};

#[test]
fn a_friend_can_be_invited_from_the_list_when_the_overlay_does_nothing() {
    let service = Service::start();
    let [ash, birch, cedar, dogwood] = service.friends(["Ash", "birch\u{1b}", "Cedar", "Dogwood"]);
    service.world().account(birch).is_offline = true;
    let (host, guest) = (Puppet::start(&service, ash), Puppet::start(&service, dogwood));
    assert!(host.ask::<Result<(), String>>(&Order::Invite(cedar)).is_err(), "there is no lobby");
    let lobby = host.host();
    assert!(service.world().lobbies[&lobby].is_friends_only);
    assert_eq!(host.ask::<Result<(), String>>(&Order::OpenOverlay), Ok(()));
    assert_eq!(service.world().account(ash).invite_dialogs, [lobby]);

    service.world().has_no_overlay = true;
    let refusal = host.ask::<Result<(), String>>(&Order::OpenOverlay).unwrap_err();
    assert!(refusal.contains("pick a friend from the list"), "{refusal}");
    let list: Vec<(String, String)> = host.ask(&Order::Friends);
    let list: Vec<_> = list.iter().map(|(name, doing)| format!("{name}: {doing}")).collect();
    assert_eq!(list, ["Dogwood: Playing", "Cedar: Online", "birch: Offline"]);
    assert_eq!(host.ask::<Result<(), String>>(&Order::Invite(dogwood)), Ok(()));
    service.world().accept_invitation(dogwood);
    assert_eq!(next_invitation(&guest), Ok(lobby));
}

#[test]
fn join_game_leads_to_the_lobby_for_as_long_as_there_is_one() {
    let service = Service::start();
    let [ash, birch, cedar] = service.friends(["Ash", "Birch", "Cedar"]);
    let (host, guest) = (Puppet::start(&service, ash), Puppet::start(&service, birch));
    let lobby = host.host();
    let offers = || service.world().account(ash).presence.contains_key("connect");
    wait_for("the offer to join", || offers().then_some(()));
    assert_eq!(service.world().join_game(cedar, ash), Some(format!("+connect_lobby {lobby}")));
    service.world().join_game(birch, ash);
    assert_eq!(next_invitation(&guest), Ok(lobby));

    service.world().account(cedar).presence.insert("connect".into(), "-server 7".into());
    service.world().join_game(birch, cedar);
    assert!(next_invitation(&guest).unwrap_err().contains("not the id of a Steam lobby"));

    host.ask::<()>(&Order::Leave);
    wait_for("the offer to end", || (!offers()).then_some(()));
}

#[test]
fn after_hosting_five_times_an_invitation_and_a_connection_are_each_handled_once() {
    let service = Service::start();
    let [ash, birch] = service.friends(["Ash", "Birch"]);
    let (mut host, mut friend) = (Puppet::start(&service, ash), Puppet::start(&service, birch));
    for round in 0..5 {
        // Sometimes it leaves before Steam has answered.
        if round % 2 == 0 {
            _ = host.host()
        } else {
            host.ask(&Order::Enter(None))
        }
        host.ask::<()>(&Order::Leave);
    }
    let own = host.host();
    wait_for("the old lobbies to close", || {
        (service.world().lobbies_of(ash) == [own]).then_some(())
    });

    let theirs = friend.host();
    friend.ask::<Result<(), String>>(&Order::Invite(ash)).unwrap();
    service.world().accept_invitation(ash);
    assert_eq!(next_invitation(&host), Ok(theirs));

    friend.join(own);
    let heard = converse(&mut [&mut host, &mut friend], Duration::from_secs(2));
    let connections = |inbox: &[Incoming]| inbox.iter().filter(|it| is_connected(it)).count();
    assert_eq!([connections(&heard[0]), connections(&heard[1])], [1, 1], "{heard:?}");
    assert_eq!(service.world().account(birch).joins_asked, [own]);

    // One to where the player already is changes nothing.
    host.ask::<Result<(), String>>(&Order::Invite(birch)).unwrap();
    service.world().accept_invitation(birch);
    std::thread::sleep(Duration::from_millis(300));
    assert_eq!([&host, &friend].map(invitation), [None, None]);
}

#[test]
fn an_invitation_to_a_lobby_that_has_closed_does_not_cost_the_player_their_own() {
    let service = Service::start();
    let [ash, birch] = service.friends(["Ash", "Birch"]);
    let (busy, friend) = (Puppet::start(&service, ash), Puppet::start(&service, birch));
    let (own, theirs) = (busy.host(), friend.host());
    service.world().invite(birch, theirs, ash);
    let accept = || {
        service.world().accept_invitation(ash);
        wait_for("the invitation", || {
            busy.ask::<Option<Result<Id, String>>>(&Order::TakeInvitation(true))
        })
    };
    assert_eq!(accept(), Ok(theirs));

    drop(friend);
    wait_for("the lobby to close", || service.world().lobbies_of(birch).is_empty().then_some(()));
    // On a starved machine Steam's answer can come too late, as it never comes at all below.
    assert!((0..5).any(|_| accept() == Err("that Steam lobby has closed".into())));
    assert_eq!(service.world().lobbies_of(ash), [own]);

    service.world().is_unresponsive = true;
    assert_eq!(accept(), Ok(theirs));
}

#[test]
fn someone_outside_the_lobby_is_never_connected_to() {
    let service = Service::start();
    let [ash, birch, cedar] = service.friends(["Ash", "Birch", "Cedar"]);
    let [mut host, mut guest, mut outsider] =
        [ash, birch, cedar].map(|it| Puppet::start(&service, it));
    guest.join(host.host());
    // The outsider believes that the host is in its own lobby, and so it knocks.
    let other = outsider.host();
    service.world().lobbies.get_mut(&other).unwrap().members.push(ash);
    let heard = converse(&mut [&mut host, &mut guest], Duration::ZERO);
    let Some(&Incoming::Connected(to_host)) = heard[1].first() else { panic!("{heard:?}") };
    guest.send(Duration::ZERO, to_host, Channel::Reliable, b"from a member");

    let mut inboxes = [Vec::new(), Vec::new()];
    wait_for("the outsider to have been refused three times", || {
        host.poll(Duration::ZERO, &mut inboxes[0]);
        outsider.poll(Duration::ZERO, &mut inboxes[1]);
        (service.world().sessions_refused >= 3 && !inboxes[0].is_empty()).then_some(())
    });
    assert!(matches!(&inboxes[0][..], [Incoming::Packet(_, it)] if it == b"from a member"));
    assert_eq!(inboxes[1], []);
}

#[test]
fn achievements_earned_without_steam_reach_it_and_those_earned_elsewhere_come_back() {
    let (service, folder) = (Service::start(), tempfile::tempdir().unwrap());
    let [ash] = service.friends(["Ash"]);
    let earned = r#"{"version": 1, "counts": {"first_blood": 1, "light_feet": 3}}"#;
    fs::write(folder.path().join("achievements.json"), earned).unwrap();
    service.world().account(ash).achievements.insert("off_duty".into());

    let open = Order::OpenAchievements(folder.path().display().to_string());
    assert_eq!(Puppet::start(&service, ash).ask::<Vec<String>>(&open), ["first_blood", "off_duty"]);
    assert_eq!(
        Vec::from_iter(&service.world().account(ash).achievements),
        ["first_blood", "off_duty"]
    );
}

fn invitation(puppet: &Puppet) -> Option<Result<Id, String>> {
    puppet.ask(&Order::TakeInvitation(false))
}

fn next_invitation(puppet: &Puppet) -> Result<Id, String> {
    wait_for("an invitation", || invitation(puppet))
}

fn is_connected(incoming: &Incoming) -> bool {
    matches!(incoming, Incoming::Connected(_))
}

/// Polls two transports until each is connected, and for `more` after that.
fn converse(puppets: &mut [&mut Puppet; 2], more: Duration) -> [Vec<Incoming>; 2] {
    let (mut connected, mut heard) = (None, [Vec::new(), Vec::new()]);
    wait_for("a connection", || {
        puppets.iter_mut().zip(&mut heard).for_each(|(it, inbox)| it.poll(Duration::ZERO, inbox));
        let is_connected = heard.iter().all(|inbox| inbox.iter().any(is_connected));
        (is_connected && connected.get_or_insert_with(Instant::now).elapsed() >= more).then_some(())
    });
    heard
}
