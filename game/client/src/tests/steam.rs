//! Invitations, friends, names and achievements, with a Steam that lives in the test.

use std::sync::{Arc, Mutex, MutexGuard};

use bevy::{
    input::{
        ButtonState,
        mouse::{MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    prelude::{KeyCode::*, *},
};
use gloam_play::{
    Part, Plan, Running,
    social::{
        Presence,
        steam::{Doing, Friend, FriendId, Invitation, Lobby, LobbyId, Steam, TEST_APP_ID},
    },
};
use gloam_sim::MatchOptions;
use rollback::transport::{SimulatedNetwork, Transport};

use super::rig::{Rig, hosting, link, plan};
use crate::{session::Session, social::Social};

/// A Steam whose every lobby is one simulated network, and whose overlay does nothing.
struct Pretend {
    network: SimulatedNetwork,
    account: Mutex<Account>,
}

#[derive(Default)]
struct Account {
    friends: Vec<Friend>,
    invited: Vec<FriendId>,
    accepted: Option<Invitation>,
    doing: String,
}

fn lobby() -> LobbyId {
    "109775241000000001".parse().unwrap()
}

impl Pretend {
    fn account(&self) -> MutexGuard<'_, Account> {
        self.account.lock().unwrap()
    }
}

impl Steam for Pretend {
    fn app_id(&self) -> u32 {
        TEST_APP_ID
    }

    fn persona(&self) -> String {
        "Ash".into()
    }

    fn friends(&self) -> Vec<Friend> {
        self.account().friends.clone()
    }

    fn transport(&self, _: Option<LobbyId>) -> Box<dyn Transport> {
        link(&self.network, 20).unwrap()
    }

    fn lobby(&self) -> Lobby {
        Lobby::Open(lobby())
    }

    fn invite(&self, friend: FriendId) -> Result<(), String> {
        self.account().invited.push(friend);
        Ok(())
    }

    fn open_overlay(&self) -> Result<(), String> {
        Err("the overlay is off".into())
    }

    fn take_invitation(&self, _: bool) -> Option<Invitation> {
        self.account().accepted.take()
    }

    fn show(&self, presence: &Presence) {
        self.account().doing.clone_from(&presence.doing);
    }

    fn has_unlocked(&self, _: &str) -> bool {
        false
    }

    fn unlock(&self, _: &str) {}
}

/// At the title screen, with twenty friends.
fn with_steam() -> (Rig, Arc<Pretend>) {
    let friend = |number| Friend {
        doing: Doing::Online,
        name: format!("Friend {number:02}"),
        id: FriendId(number),
        lobby: None,
    };
    let account = Account { friends: (1..=20).map(friend).collect(), ..default() }.into();
    let (mut rig, network) = (Rig::at_menu(), SimulatedNetwork::new(0));
    rig.network = Some(network.clone());
    let steam = Arc::new(Pretend { network, account });
    rig.app.world_mut().resource_mut::<Social>().steam = Some(steam.clone());
    (rig, steam)
}

fn start(rig: &mut Rig, plan: Plan, transport: Option<Box<dyn Transport>>) {
    let plan = rig.app.world().resource::<Social>().equip(plan);
    rig.app.insert_resource(Session::stepped(plan, transport).unwrap());
    rig.until("the match begins", |rig| !rig.players().is_empty());
    rig.wait(0.2);
}

/// A match in which achievements can be earned.
fn fair_plan() -> Plan {
    plan(&["warrior"], |options| Part::Local(MatchOptions { god: false, ..options }))
}

fn host_as_friend(rig: &mut Rig, steam: &Pretend) {
    let plan = Plan { name: "★ Наташа 🔥".into(), ..plan(&["sorcerer"], hosting) };
    rig.peer = Some(Running::stepped(plan, link(&steam.network, 20)).unwrap());
}

fn on_the_invite_screen() -> (Rig, Arc<Pretend>) {
    let (mut rig, steam) = with_steam();
    let alone =
        |options| Part::Host { options, listen: None, signal: None, room: None, wait_for: Some(1) };
    start(&mut rig, plan(&["warrior"], alone), link(&steam.network, 20));
    rig.tap(&[Escape]);
    rig.choose(None, &["Invite friends"]);
    (rig, steam)
}

#[test]
fn when_the_overlay_fails_friends_are_invited_from_the_list_by_keys_and_by_pad() {
    use GamepadButton::*;
    let (mut rig, steam) = on_the_invite_screen();
    assert!(
        rig.shows("must start Gloam first") && rig.shows("Friend 05") && !rig.shows("Friend 20")
    );
    rig.tap(&[Enter]);
    assert!(rig.shows("The overlay is off"));

    rig.tap(&[ArrowDown, ArrowRight, ArrowDown, Enter]);
    assert!(rig.shows("Friend 07") && rig.shows("Invited"));
    let pad = rig.plug_in_pad();
    rig.tap_pad(pad, &[DPadRight, DPadRight, DPadRight, South]);
    assert_eq!(steam.account().invited, [FriendId(7), FriendId(20)]);
}

#[test]
fn the_wheel_scrolls_the_list_and_a_click_invites_the_friend_under_it() {
    let (mut rig, steam) = on_the_invite_screen();
    let (unit, window) = (MouseScrollUnit::Line, Entity::PLACEHOLDER);
    rig.send(MouseWheel { unit, x: 0.0, y: -9.0, window, phase: TouchPhase::Moved });
    rig.wait(0.1);
    assert!(rig.shows("Friend 07") && !rig.shows("Friend 06"));
    rig.click_on("Friend 12");
    assert_eq!(steam.account().invited, [FriendId(12)]);
}

#[test]
fn a_friend_who_comes_online_does_not_take_the_place_of_the_one_being_chosen() {
    let (mut rig, steam) = on_the_invite_screen();
    rig.tap(&[ArrowDown]);
    steam.account().friends.reverse();
    steam.account().friends[19].doing = Doing::Away;
    rig.until("the list is fetched again", |rig| rig.shows("Away"));
    rig.tap(&[Enter]);
    assert_eq!(steam.account().invited, [FriendId(1)]);
}

#[test]
fn an_invitation_leads_out_of_a_run_and_its_menu_to_a_friend_whose_name_can_be_read() {
    let (mut rig, steam) = with_steam();
    start(&mut rig, fair_plan(), None);
    rig.tap(&[ShiftLeft, Escape]);
    rig.wait(0.2);
    host_as_friend(&mut rig, &steam);
    steam.account().accepted = Some(Ok(lobby()));
    rig.frame();
    let progress = std::fs::read_to_string(rig.folder.path().join("achievements.json")).unwrap();
    assert!(progress.contains("light_feet"));

    rig.until("the friend is in the party", |rig| {
        !rig.players().is_empty() && rig.shows("Natasha")
    });
    assert!(rig.session().is_online && !rig.shows("Resume"));
    assert_eq!(steam.account().doing, "On floor 1");
}

#[test]
fn a_friend_with_a_match_open_is_joined_from_the_menu() {
    let (mut rig, steam) = with_steam();
    host_as_friend(&mut rig, &steam);
    steam.account().friends[7].lobby = Some(lobby());
    rig.choose(None, &["Join", "Ready", "Steam friends"]);
    assert!(rig.shows("Friend 08") && !rig.shows("Friend 07"));
    rig.tap(&[Enter]);
    rig.until("the match begins", |rig| !rig.players().is_empty());
}

#[test]
fn a_garbled_invitation_is_explained_and_never_costs_the_run() {
    let (mut rig, steam) = with_steam();
    steam.account().accepted = Some("banana".parse());
    rig.wait(0.1);
    assert!(rig.shows("No way through") && rig.shows("`banana` is not the id"));

    start(&mut rig, fair_plan(), None);
    steam.account().accepted = Some("melon".parse());
    rig.wait(0.5);
    assert!(rig.shows("`melon` is not the id") && rig.players().len() == 1);
}

#[test]
fn without_steam_the_title_says_so_and_an_achievement_is_toasted_and_listed() {
    let mut rig = Rig::at_menu();
    rig.app.world_mut().resource_mut::<Social>().remarks.push("Steam is not running".into());
    rig.wait(0.1);
    assert!(rig.shows("Steam is not running"));

    start(&mut rig, fair_plan(), None);
    rig.key(KeyQ, ButtonState::Pressed);
    rig.until("the toast comes", |rig| rig.shows("Bottoms Up"));
    rig.until("it goes", |rig| !rig.shows("Bottoms Up"));
    rig.tap(&[Escape]);
    rig.choose(None, &["Achievements", "Bottoms Up"]);
    assert!(rig.shows("1 of ") && rig.shows("Earned"));
}
