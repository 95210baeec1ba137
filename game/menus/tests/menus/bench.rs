//! A window with no picture: it gives a menu its facts, and carries out its requests on real matches.

use std::path::PathBuf;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use gloam_menus::{
    Choices, Device, Facts, InMatch, Menu, Press, Reply, Request, Route, Shelf, SteamFacts,
};
use gloam_play::achievements::Achievements;
use gloam_play::saves::Saves;
use gloam_play::social::steam::{Friend, Lobby};
use gloam_play::{Part, Plan, Running, Saying, Seating, View};
use gloam_screens::{Canvas, Page};
use gloam_settings::{Family, Problem, Settings};
use gloam_sim::{Content, MatchOptions, Seat};
use rollback::limits::TICK;
use rollback::transport::{Conditions, SimulatedNetwork, Transport};
use rollback::{Activity, Status};
use tempfile::TempDir;

pub static CONTENT: LazyLock<Arc<Content>> =
    LazyLock::new(|| gloam_content::embedded().unwrap().into());

/// The simulated network has one room, and no address of its own.
pub const ADDRESS: &str = "ws://192.168.100.200:35361/k3vq7mzp2xw9";

pub struct Bench {
    pub front: Menu,
    /// The first player's, within a match.
    pub pause: Option<Menu>,
    pub choices: Choices,
    pub shelf: Shelf,
    pub world: World,
    pub running: Option<Running>,
    pub network: SimulatedNetwork,
    pub first_floor: u16,
    /// What this machine is called online.
    pub name: &'static str,
    pub clipboard: String,
    pub watched: Option<PathBuf>,
    pub has_quit: bool,
    pub folder: TempDir,
}

/// What the facts are borrowed from.
#[derive(Clone)]
pub struct World {
    pub canvas: Canvas,
    pub is_phone: bool,
    pub address: &'static str,
    pub settings: Settings,
    pub problems: Vec<Problem>,
    pub remark: Option<String>,
    pub pads: Vec<(u64, Family)>,
    pub friends: Option<Vec<Friend>>,
    pub status: Option<Status>,
    pub view: Option<View>,
    pub is_online: bool,
    pub log: Vec<(&'static str, u16)>,
    achievements: Achievements,
}

impl World {
    pub fn facts(&self, menu: &Menu) -> Facts<'_> {
        let steam = |friends| SteamFacts { friends, lobby: &Lobby::Pending, can_launch: false };
        let in_match = self.view.as_ref().filter(|_| menu.is_pause()).map(|view| InMatch {
            state: &view.current,
            seat: view.seats[0].unwrap_or(Seat(0)),
            is_watching: false,
            is_online: self.is_online,
            claim: None,
            pilots: Default::default(),
            log: &self.log,
        });
        Facts {
            content: &CONTENT,
            canvas: self.canvas,
            is_touch: self.is_phone,
            is_page: self.is_phone,
            settings: &self.settings,
            problems: &self.problems,
            remark: self.remark.as_deref(),
            pads: &self.pads,
            achievements: &self.achievements,
            steam: self.friends.as_deref().map(steam),
            status: self.status.as_ref(),
            options: self.view.as_ref().map(|view| &view.setup.options),
            in_match,
        }
    }
}

impl Bench {
    /// At the title screen of a machine that has never played, with four pads plugged in.
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let shelf = Shelf::new(Saves::new(&folder, CONTENT.clone()));
        let world = World {
            canvas: Canvas::of_pane(1280, 720),
            is_phone: false,
            address: ADDRESS,
            settings: Settings::new(true),
            problems: Vec::new(),
            remark: None,
            pads: (1..=4).map(|pad| (pad, Family::Xbox)).collect(),
            friends: None,
            status: None,
            view: None,
            is_online: false,
            log: Vec::new(),
            achievements: Achievements::open(&CONTENT, None, None).unwrap(),
        };
        Self {
            front: Menu::title(),
            pause: None,
            choices: Choices::from_seats(&[], &shelf, &CONTENT),
            shelf,
            world,
            running: None,
            network: SimulatedNetwork::new(0),
            first_floor: 0,
            name: "",
            clipboard: String::new(),
            watched: None,
            has_quit: false,
            folder,
        }
    }

    pub fn menu(&self) -> &Menu {
        self.pause.as_ref().unwrap_or(&self.front)
    }

    pub fn page(&self) -> Page {
        self.menu().page(&self.choices, &self.shelf, &self.world.facts(self.menu()))
    }

    /// Whether the page says these words, on one line or several.
    pub fn shows(&self, words: &str) -> bool {
        self.page().texts().map(|(_, line)| line).collect::<Vec<_>>().join(" ").contains(words)
    }

    pub fn press(&mut self, press: Press) {
        self.work(|menu, choices, shelf, facts| menu.apply(choices, shelf, facts, press));
        self.look();
    }

    pub fn tell(&mut self, reply: Reply) {
        self.work(|menu, choices, shelf, facts| menu.hear(choices, shelf, facts, reply));
    }

    pub fn open_pause(&mut self, device: Device) {
        self.pause = Some(Menu::pause(0, device));
    }

    pub fn frame(&mut self) {
        self.running.iter_mut().for_each(|running| running.advance(TICK));
        self.look();
    }

    /// Brings the facts and the front menu up to date.
    pub fn look(&mut self) {
        if let Some(running) = &self.running {
            let address = self.world.is_online.then(|| self.world.address.into());
            (self.world.status, self.world.view) =
                (Some(Status { address, ..running.status() }), running.view());
        }
        let pause = self.pause.take();
        self.work(Menu::tick);
        self.pause = pause;
    }

    pub fn is_playing(&self) -> bool {
        let has_heroes =
            self.world.view.as_ref().is_some_and(|it| it.current.party().next().is_some());
        has_heroes && self.world.status.as_ref().is_some_and(|it| it.activity == Activity::Playing)
    }

    /// The ids of the classes in the match, once it has begun.
    pub fn party(&mut self) -> Vec<&'static str> {
        (0..20).for_each(|_| self.frame());
        assert!(self.is_playing(), "at {}", self.menu().whereabouts());
        let heroes = self.world.view.as_ref().unwrap().current.party();
        heroes.map(|(_, hero)| CONTENT.class(hero.class).id.as_str()).collect()
    }

    fn work(
        &mut self,
        act: impl FnOnce(&mut Menu, &mut Choices, &mut Shelf, &Facts) -> Vec<Request>,
    ) {
        let menu = self.pause.as_mut().unwrap_or(&mut self.front);
        let facts = self.world.facts(menu);
        for request in act(menu, &mut self.choices, &mut self.shelf, &facts) {
            self.carry_out(request);
        }
    }

    fn carry_out(&mut self, request: Request) {
        let running = || self.running.as_ref().expect("there is a match to ask");
        match request {
            Request::Launch(seats) => self.launch(seats),
            Request::Seat(place, seating) => running().seat(place, seating),
            Request::Ready(place, is_ready) => running().ready(place, is_ready),
            Request::Begin => running().begin(),
            Request::Pause(is_wanted) => running().pause(is_wanted),
            Request::Pilot(place, pilot) => running().pilot(place, pilot),
            Request::Lock(is_locked) => running().lock(is_locked),
            Request::Remove(member) => running().remove(member),
            Request::Say(words) => running().say(&Saying::Chat(words)),
            Request::Leave => {
                (self.running, self.pause, self.world.status, self.world.view) =
                    (None, None, None, None);
                self.tell(Reply::Ended(None));
            }
            Request::Close => self.pause = None,
            Request::Copy(words) => {
                self.clipboard = words;
                self.tell(Reply::Copied);
            }
            Request::Paste => self.tell(Reply::Pasted(self.clipboard.clone())),
            Request::Invite(None) => self.tell(Reply::Failed("the overlay is off".into())),
            Request::Invite(Some(friend)) => self.tell(Reply::Invited(friend)),
            Request::Watch(path) => self.watched = Some(path),
            Request::Configure(settings) => self.world.settings = *settings,
            Request::Quit => self.has_quit = true,
            Request::Chime(_) | Request::ChangeView | Request::SwitchTeam => {}
        }
    }

    fn launch(&mut self, seats: Vec<Seating>) {
        let options = self.choices.options(&self.shelf, &MatchOptions::default(), self.first_floor);
        let part = match (self.choices.route, self.choices.address.parse()) {
            (Route::Play, _) => Part::Local(options),
            (Route::Host, _) => {
                Part::Host { options, listen: None, signal: None, room: None, wait_for: None }
            }
            (_, Ok(address)) => Part::Join(address),
            (_, Err(reason)) => return self.tell(Reply::Ended(Some(reason))),
        };
        self.world.is_online = self.choices.route != Route::Play;
        let link = || {
            Box::new(self.network.attach(Conditions { latency_ms: 20, ..Conditions::default() }))
                as Box<dyn Transport>
        };
        let plan = Plan {
            seats,
            name: self.name.into(),
            asks_ready: self.world.is_online,
            data_folder: Some(self.folder.path().into()),
            ..Plan::new(CONTENT.clone(), part)
        };
        self.running = Some(Running::stepped(plan, self.world.is_online.then(link)).unwrap());
    }
}

/// Two machines on one network.
pub struct Pair {
    pub host: Bench,
    pub guest: Bench,
    now: Duration,
}

impl Pair {
    pub fn new() -> Self {
        let host = Bench::new();
        let guest =
            Bench { network: host.network.clone(), clipboard: ADDRESS.into(), ..Bench::new() };
        Self { host, guest, now: Duration::ZERO }
    }

    /// Lets a second pass for both.
    pub fn wait(&mut self) {
        for _ in 0..60 {
            self.now += TICK;
            self.host.network.set_time(self.now);
            self.host.frame();
            self.guest.frame();
        }
    }
}
