//! Crawls to every screen, and proofs each page in every shape of pane.
//!
//! With `MENU_PICTURES` naming a folder, it also draws each screen that has no picture there yet.

use std::collections::{BTreeSet, HashSet, VecDeque};
use std::fs;

use gloam_menus::{Choices, Device, Facts, Menu, Press, Reply, Request};
use gloam_screens::proofing::{Sketch, flaw};
use gloam_screens::{Canvas, Gesture, Page};

use crate::bench::{ADDRESS, Bench, CONTENT, World};
use crate::hands::{Hand, click_at, find};
use crate::{online, options, shelves, sofa};

const HAND: Hand = Hand::Pad(1);
/// What the crawler leaves unpressed, as it would change the files under its feet.
const PERILS: [&str; 3] = ["Delete it", "Create", "Bring back its backup"];

/// Whole screens, and then the panes of two, three and four players, and the least there can be.
fn canvases() -> Vec<Canvas> {
    let screens = [[1280, 720], [1280, 800], [1920, 1080], [3840, 1080]];
    let splits = [[1, 1], [2, 1], [1, 2], [2, 2], [3, 1], [4, 1]];
    let panes = screens.into_iter().flat_map(|[width, height]| {
        let fits = move |[across, _]: &[u32; 2]| *across < 3 || width > 2 * height;
        splits
            .into_iter()
            .filter(fits)
            .map(move |[across, down]| Canvas::of_pane(width / across - 1, height / down - 1))
    });
    let mut all: Vec<_> =
        [Canvas::of_pane(1280, 720), Canvas::LEAST].into_iter().chain(panes).collect();
    all.extend(phones());
    let mut seen = HashSet::new();
    all.retain(|canvas| seen.insert((canvas.width, canvas.height)));
    all
}

/// A large one and a small one, each held both ways.
fn phones() -> [Canvas; 4] {
    [[1170, 2532], [2532, 1170], [750, 1334], [1334, 750]].map(|[x, y]| Canvas::of_pane(x, y))
}

#[derive(Clone)]
struct Stop {
    menu: Menu,
    choices: Choices,
    world: World,
}

impl Stop {
    fn page(&self, bench: &Bench, canvas: Canvas) -> Page {
        let facts =
            Facts { canvas, is_touch: phones().contains(&canvas), ..self.world.facts(&self.menu) };
        self.menu.page(&self.choices, &bench.shelf, &facts)
    }

    /// It carries out no request but for settings, so it never leaves the match that it is in.
    fn after(&self, bench: &mut Bench, press: Press) -> (Self, Vec<Request>) {
        let mut next = self.clone();
        let requests = next.menu.apply(
            &mut next.choices,
            &mut bench.shelf,
            &self.world.facts(&self.menu),
            press,
        );
        for request in &requests {
            if let Request::Configure(settings) = request {
                next.world.settings = (**settings).clone();
            }
        }
        (next, requests)
    }
}

/// Goes everywhere that a pad can from where a bench is, and returns the kinds of screen reached.
fn crawl(name: &str, mut bench: Bench) -> BTreeSet<String> {
    let start = Stop {
        menu: bench.menu().clone(),
        choices: bench.choices.clone(),
        world: bench.world.clone(),
    };
    let (mut waiting, mut seen, mut screens) =
        (VecDeque::from([start]), HashSet::new(), BTreeSet::new());
    let (canvases, mut flaws) = (canvases(), BTreeSet::new());
    while let Some(stop) = waiting.pop_front() {
        let at = stop.menu.whereabouts();
        let kind: String = at.chars().take_while(char::is_ascii_alphabetic).collect();
        let focus = stop.menu.focus(
            &stop.choices,
            &bench.shelf,
            &stop.world.facts(&stop.menu),
            HAND.device(),
        );
        let (focus, is_lobby) = (focus.unwrap_or_default(), kind == "Lobby");
        let screen = match &*kind {
            "Lobby" => format!("{kind} {:?} {:?}", stop.choices.route, stop.choices.contest.mode),
            "Rebinding" => kind.clone(),
            _ => at.clone(),
        };
        // A slider is proofed at one value, and a choice at each.
        let is_option = kind == "Options";
        let gist = if is_option { focus.replace(char::is_numeric, "") } else { focus.clone() };
        if !seen.insert((screen.clone(), gist)) {
            continue;
        }
        let is_new = screens.insert(screen.clone());
        // An unoptimised build proofs each page in the least room, and in the others by turns.
        let is_due = |index: usize| {
            !cfg!(debug_assertions) || index == 1 || index == seen.len() % canvases.len()
        };
        let is_pictured =
            is_new || (is_lobby && ["New profile", "Keep it", "", "Back"].contains(&&*focus));
        for (index, &canvas) in canvases.iter().enumerate().filter(|it| is_pictured || is_due(it.0))
        {
            let page = stop.page(&bench, canvas);
            let found = flaw(&page, canvas, |kept| may_shorten(kept, canvas));
            flaws.extend(
                found.map(|flaw| format!("{kind} in {}x{}: {flaw}", canvas.width, canvas.height)),
            );
            if (index == 0 || phones()[..2].contains(&canvas)) && is_pictured {
                save_picture(&format!("{name}-{screen}-{focus}-{index}"), &page, canvas);
            }
        }
        if is_new && kind != "Title" {
            check_way_back(&stop, &mut bench);
        }
        if name != "front" && ["Options", "Achievements"].contains(&&*kind) {
            continue;
        }
        let may_press =
            focus.chars().count() != 1 && !PERILS.contains(&&*focus) && kind != "Rebinding";
        let moves = [Gesture::Down, Gesture::Right, Gesture::NextTab]
            .into_iter()
            .filter(|_| kind != "Rebinding");
        let moves = moves.filter(|it| is_option || *it != Gesture::NextTab);
        for gesture in moves.chain(may_press.then_some(Gesture::Accept)) {
            waiting.push_back(stop.after(&mut bench, HAND.press_for(gesture)).0);
        }
    }
    assert!(flaws.is_empty(), "{flaws:#?}");
    screens.iter().map(|it| it.chars().take_while(char::is_ascii_alphabetic).collect()).collect()
}

/// Only a list of heroes, which the screen that it leads to has whole, or a name in a small card.
fn may_shorten(kept: &str, canvas: Canvas) -> bool {
    let is_roll_call = kept.contains(" · ");
    let is_name = |name: &str| name.starts_with(kept) || kept.starts_with(name);
    is_roll_call
        || (canvas.is_cramped() && CONTENT.classes.iter().any(|class| is_name(&class.name)))
}

/// With only a mouse, the first prompt leads where Escape would.
fn check_way_back(stop: &Stop, bench: &mut Bench) {
    let nudge = Press::of(Device::Desk, Gesture::Point(Default::default()));
    let (stop, _) = stop.after(bench, nudge);
    let canvas = stop.world.canvas;
    let Some(cap) = find(&stop.page(bench, canvas), "Esc") else {
        return assert!(
            stop.choices.party().iter().any(|it| it.device == Some(Hand::Keys.device()))
        );
    };
    let (after, requests) = stop.after(bench, click_at(cap.centre()));
    let has_left = requests.iter().any(|it| matches!(it, Request::Leave | Request::Close));
    assert!(
        has_left || after.menu.whereabouts() != stop.menu.whereabouts(),
        "{}",
        stop.menu.whereabouts()
    );
}

fn save_picture(name: &str, page: &Page, canvas: Canvas) {
    let Some(folder) = std::env::var_os("MENU_PICTURES") else { return };
    let name = name.replace(|letter: char| !letter.is_ascii_alphanumeric(), "-");
    let path = std::path::Path::new(&folder).join(name + ".png");
    if path.exists() {
        return;
    }
    let scene =
        fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/screenshots/hall.png")).unwrap();
    let mut sketch = Sketch::over(canvas, &scene).unwrap();
    sketch.draw(page, &CONTENT);
    sketch.picture.save(path).unwrap();
}

fn check_reaches(screens: &BTreeSet<String>, expected: &str) {
    assert_eq!(Vec::from_iter(screens.iter().map(String::as_str)).join(" "), expected);
}

#[test]
fn every_screen_in_front_of_the_game_fits() {
    let mut bench = shelves::after_a_game(HAND);
    fs::write(shelves::file_in(&bench, "runs", "json").with_file_name("torn.json"), "{").unwrap();
    fs::write(bench.folder.path().join("replays/torn.replay"), "torn").unwrap();
    fs::write(bench.folder.path().join("rejoin.txt"), ADDRESS).unwrap();
    bench.shelf.reread();
    (bench.world.problems, bench.world.friends) = (options::problems(), Some(online::friends()));
    bench.world.remark = Some("Playing without Steam: Steam is not running.".into());
    check_reaches(
        &crawl("front", bench),
        "Achievements Address Confirm Damaged Games Lobby Options Rebinding Replay Replays Title Trouble Waiting WhatsNew",
    );
}

#[test]
fn a_lobby_with_a_bot_an_unplugged_pad_and_a_ready_player_fits() {
    let mut bench = sofa::lobby_of(&[HAND, Hand::Pad(2), Hand::Pad(3)]);
    bench.choices.companions = 1;
    bench.world.pads.remove(2);
    bench.start(2);
    check_reaches(&crawl("sofa", bench), "Lobby Options");
}

#[test]
fn an_online_lobby_and_a_failure_to_connect_fit() {
    let mut pair = online::in_lobby(HAND);
    pair.guest.choices.companions = 2;
    pair.guest.turn(HAND, "Warrior");
    pair.wait();
    pair.host.world.friends = Some(online::friends());
    check_reaches(&crawl("online", pair.host), "Confirm Invite Lobby Options");

    let mut from_terminal = Bench::new();
    (from_terminal.world.status, from_terminal.running) = (pair.guest.world.status.clone(), None);
    from_terminal.look();
    assert!(crawl("terminal", from_terminal).contains("Gathering"));

    pair.guest.world.status = None;
    pair.guest.tell(Reply::Ended(Some("nobody answers at Наташа's address. ".repeat(30))));
    assert!(crawl("failed", pair.guest).contains("Trouble"));
}

#[test]
fn every_screen_within_a_match_fits() {
    let mut pair = online::in_match(HAND);
    pair.guest.running.as_ref().unwrap().pause(true);
    pair.wait();
    pair.host.world.friends = Some(online::friends());
    pair.host.world.log =
        vec![("Ann joined", 0), ("Ann opened a chest", 1), ("Ann: this way, and mind the lava", 1)];
    pair.host.open_pause(HAND.device());
    check_reaches(
        &crawl("match", pair.host),
        "Achievements Autoplay Chat Company Confirm Entering Friends Heroes Invite Log Match Naming Options",
    );
}
