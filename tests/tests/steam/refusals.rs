//! Lobbies that cannot be joined, and Steam that is not there.

use std::process::Command;
use std::time::Duration;

use gloam_tests::steam::{Lobby, Service, World, without_client};
use gloam_tests::{Process, program};

/// A reason is due by then. The program is given this as its timeout, which has another message.
const PROMPTLY: Duration = Duration::from_secs(10);

#[test]
fn a_full_lobby() {
    check("is full", |_, lobby| lobby.limit = 1);
}

#[test]
fn a_locked_lobby() {
    check("is locked", |_, lobby| lobby.is_locked = true);
}

#[test]
fn the_lobby_of_a_stranger() {
    check("only to its members' friends", |world, lobby| {
        lobby.members = vec![world.sign_up("Yew")]
    });
}

#[test]
fn a_lobby_with_no_members() {
    check("nobody is left", |_, lobby| {
        (lobby.members, lobby.is_friends_only) = (Vec::new(), false)
    });
}

#[test]
fn a_lobby_whose_members_are_dead() {
    check("nobody in that Steam lobby answers", |_, _| {});
}

#[test]
fn another_games_lobby() {
    check("belongs to another game", |_, lobby| lobby.data.clear());
}

#[test]
fn a_steam_that_never_answers() {
    check("it may be offline", |world, _| world.is_unresponsive = true);
}

#[test]
fn a_lobby_that_has_closed_and_ids_that_are_none() {
    let service = Service::start();
    let [ash] = service.friends(["Ash"]);
    let refusal = |id: &str| refusal(service.program(ash, "netcheck"), &["join", id]);
    assert!(refusal("steam:109775241999999999").contains("has closed"));
    for garbage in ["steam:", "steam:0", "steam:banana", &format!("steam:{ash}")] {
        assert!(refusal(garbage).contains("is not the id of a Steam lobby"), "{garbage}");
    }
}

#[test]
fn a_friend_who_is_not_on_the_list() {
    let service = Service::start();
    let [ash] = service.friends(["Ash"]);
    let said = refusal(service.program(ash, "netcheck"), &["host", "--steam", "--invite", "Yew"]);
    assert_eq!(said, "0 Steam friends are called Yew");
}

#[test]
fn no_steam_client_behind_valves_own_library_and_a_build_with_no_steam() {
    let home = tempfile::tempdir().unwrap();
    for arguments in [&["host", "--steam"][..], &["join", "steam:109775241999999999"]] {
        let said = refusal(without_client("netcheck", home.path()), arguments);
        assert!(said.contains("Steam is not running"), "{said}");
        assert!(refusal(program("netcheck"), arguments).contains("lacks the `steam` feature"));
    }
}

/// Joins a friend's lobby, once `spoil` has changed it, and expects this reason.
#[track_caller]
fn check(reason: &str, spoil: impl FnOnce(&mut World, &mut Lobby)) {
    let service = Service::start();
    let [ash, birch] = service.friends(["Ash", "Birch"]);
    let data = [("game".to_owned(), "gloam".to_owned())].into();
    let mut lobby =
        Lobby { members: vec![birch], limit: 16, is_friends_only: true, data, ..Lobby::default() };
    spoil(&mut service.world(), &mut lobby);
    let address = format!("steam:{}", service.world().add_lobby(lobby));
    let said = refusal(service.program(ash, "netcheck"), &["join", &address]);
    assert!(said.contains(reason), "{said}");
}

#[track_caller]
fn refusal(mut netcheck: Command, arguments: &[&str]) -> String {
    netcheck.args(arguments).args(["--json", "--timeout", &PROMPTLY.as_secs().to_string()]);
    let report = Process::start(&mut netcheck).finish().report(2);
    report["error"].as_str().unwrap().to_owned()
}
