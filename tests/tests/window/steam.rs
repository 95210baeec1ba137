//! The Steam build of the game over the stand-in, with headless friends.

use std::fs;
use std::net::TcpListener;

use gloam_sim::Seat;
use gloam_tests::steam::{Id, Lobby, Service, without_client};
use gloam_tests::{Process, wait_for};

use crate::desktop::{Desktop, on_a_desktop, wait_for_log};
use crate::latest_state;

const SMALL: &str = "--size 320x180";
/// A loaded machine can starve either program for a long while.
const PATIENT: &str = "--drop-after 60000";

#[test]
fn an_invitation_is_followed_with_the_game_closed_and_another_from_within_that_match() {
    on_a_desktop(|desktop| {
        let service = Service::start();
        let [ash, birch, cedar] = service.friends(["Ash", "Birch", "Cedar"]);
        let mut first = invite_ash_to_floor(&service, birch, 2, ash);
        let launch = service.world().accept_invitation(ash).unwrap();
        let mut game = open(desktop, &service, ash, &format!("{launch} {PATIENT}"));
        wait_for_log(&mut game, "showing floor 2", 1);
        wait_for_presence(&service, ash, "On floor 2");

        let _second = invite_ash_to_floor(&service, cedar, 3, ash);
        assert_eq!(service.world().accept_invitation(ash), None);
        wait_for_log(&mut game, "showing floor 3", 1);
        wait_for_log(&mut first, "Ash left", 1);
        assert_eq!(service.world().account(ash).joins_asked.len(), 2);
    });
}

#[test]
fn an_invitation_is_followed_while_connecting_elsewhere() {
    on_a_desktop(|desktop| {
        let (service, silent) = (Service::start(), TcpListener::bind("127.0.0.1:0").unwrap());
        let [ash, birch] = service.friends(["Ash", "Birch"]);
        let _host = invite_ash_to_floor(&service, birch, 2, ash);
        let nowhere = format!("join ws://{}/room --timeout 170", silent.local_addr().unwrap());
        let mut game = desktop.launch(service.program(ash, "gloam"), &format!("{nowhere} {SMALL}"));
        wait_for_log(&mut game, "menu: Waiting", 1);
        service.world().accept_invitation(ash);
        wait_for_log(&mut game, "showing floor 2", 1);
    });
}

#[test]
fn a_run_is_saved_before_an_invitation_is_followed_out_of_it() {
    on_a_desktop(|desktop| {
        let service = Service::start();
        let [ash, birch] = service.friends(["Ash", "Birch"]);
        let mut game = open(desktop, &service, ash, "play --seed 1 --record own.replay");
        let (content, recording) = (gloam_content::embedded().unwrap(), desktop.file("own.replay"));
        wait_for("a potion to earn its achievement", || {
            desktop.xdotool("key q sleep 0.2");
            service.world().account(ash).achievements.contains("bottoms_up").then_some(())
        });
        // One roll is too little progress to be written before the match ends.
        let rolled_at = wait_for("a roll", || {
            desktop.xdotool("key Shift_L sleep 0.2");
            latest_state(&content, &recording).filter(|state| state.hero(Seat(0)).counts.rolls > 0)
        });

        let _host = invite_ash_to_floor(&service, birch, 2, ash);
        service.world().accept_invitation(ash);
        wait_for_log(&mut game, "showing floor 2", 1);
        assert!(latest_state(&content, &recording).unwrap().frame > rolled_at.frame);
        let progress = fs::read_to_string(desktop.file("data/achievements.json")).unwrap();
        assert!(progress.contains("light_feet"), "{progress}");
    });
}

#[test]
fn each_invitation_that_leads_nowhere_shows_why_and_a_good_one_still_works_at_the_menu() {
    on_a_desktop(|desktop| {
        let service = Service::start();
        let [ash, birch, cedar] = service.friends(["Ash", "Birch", "Cedar"]);
        let mut game = open(desktop, &service, ash, &format!("+connect_lobby banana {PATIENT}"));
        wait_for_log(&mut game, "menu: Trouble(\"`banana` is not the id of a Steam lobby", 1);

        let data = [("game".to_owned(), "gloam".to_owned())].into();
        let sound = Lobby { members: vec![cedar], limit: 8, data, ..Lobby::default() };
        for (reason, lobby) in [
            ("that Steam lobby is full", Lobby { limit: 1, ..sound.clone() }),
            ("that Steam lobby is locked", Lobby { is_locked: true, ..sound.clone() }),
            ("nobody is left", Lobby { members: Vec::new(), ..sound.clone() }),
            ("nobody in that Steam lobby answers", sound),
        ] {
            let lobby = service.world().add_lobby(lobby);
            service.world().account(ash).invitations.push((cedar, lobby));
            service.world().accept_invitation(ash);
            wait_for_log(&mut game, &format!("menu: Trouble(\"{reason}"), 1);
        }

        let _host = invite_ash_to_floor(&service, birch, 2, ash);
        service.world().accept_invitation(ash);
        wait_for_log(&mut game, "showing floor 2", 1);
    });
}

#[test]
fn with_no_overlay_a_host_invites_a_friend_from_the_list() {
    on_a_desktop(|desktop| {
        let service = Service::start();
        let [ash, birch] = service.friends(["Ash", "Birch"]);
        service.world().has_no_overlay = true;
        let mut game = open(
            desktop,
            &service,
            ash,
            &format!("--listen 127.0.0.1:0 --floor 2 --wait-for 2 {PATIENT}"),
        );
        desktop.xdotool("key Down Return");
        wait_for_log(&mut game, "menu: Lobby", 1);
        desktop.xdotool("key Return");
        let lobby: Id = game.wait_for_line("address: steam:").parse().unwrap();
        wait_for_presence(&service, ash, "Gathering a party");
        wait_for_log(&mut game, "menu: Lobby", 2);
        // Ready, and then past the companions to Invite.
        desktop.xdotool("key Return Down Down Return Return");
        wait_for_log(&mut game, "overlay is not available", 1);
        desktop.xdotool("key Down Return");
        assert_eq!(service.wait_for_invitation(birch, 1), lobby);

        let _friend = netcheck(&service, birch, &format!("join steam:{lobby}"));
        wait_for_log(&mut game, "showing floor 2", 1);
    });
}

#[test]
fn beside_valves_library_with_no_steam_running_the_game_says_so_and_plays() {
    on_a_desktop(|desktop| {
        let command = without_client("gloam", &desktop.file(""));
        let mut game = desktop.open_as(command, &format!("{SMALL} --frames 60 --json"));
        assert!(game.wait_for_line("Playing without Steam: ").starts_with("Steam is not running"));
        desktop.xdotool("key Return Return");
        assert_eq!(game.finish().report(0)["frames"], 60);
    });
}

fn open(desktop: &Desktop, service: &Service, user: Id, arguments: &str) -> Process {
    desktop.open_as(service.program(user, "gloam"), &format!("{arguments} {SMALL}"))
}

fn netcheck(service: &Service, user: Id, arguments: &str) -> Process {
    let arguments = format!("{arguments} {PATIENT} --timeout 170");
    Process::start(service.program(user, "netcheck").args(arguments.split(' ')))
}

/// The floor's number tells whose match the window has ended up in.
fn invite_ash_to_floor(service: &Service, host: Id, floor: u16, ash: Id) -> Process {
    let earlier = service.world().account(ash).invitations.len();
    let arguments = format!("host --steam --listen 127.0.0.1:0 --invite Ash --god --floor {floor}");
    let process = netcheck(service, host, &arguments);
    service.wait_for_invitation(ash, earlier + 1);
    process
}

fn wait_for_presence(service: &Service, user: Id, words: &str) {
    wait_for(words, || {
        service
            .world()
            .account(user)
            .presence
            .get("status")
            .filter(|status| *status == words)
            .map(drop)
    });
}
