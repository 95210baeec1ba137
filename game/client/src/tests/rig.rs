//! The window without a screen.

use std::{sync::Arc, thread, time::Duration};

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    camera::RenderTarget,
    gilrs::GilrsPlugin,
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings, sync_world::SyncWorldPlugin},
    time::TimeUpdateStrategy,
};

use gloam_play::{Part, Plan, Running, Seating, options::Program};
use gloam_sim::{Belongings, Event, EventKind, Hero, HitTier, MatchOptions, Mode, Seat, Who};
use rollback::{
    limits::TICK,
    transport::{Conditions, SimulatedNetwork, Transport},
};
use tempfile::TempDir;

use crate::{
    Step,
    launch::{Outcome, Screen, furnish, keep_to_one_thread},
    panes::{Eye, Pane},
    session::{Launcher, Played, Player, Session, Sight},
    social::Social,
    world::Shown,
};

pub struct Rig {
    pub app: App,
    /// How long each drawn frame takes.
    pub frame_time: Duration,
    pub now: Duration,
    pub network: Option<SimulatedNetwork>,
    /// A machine with no window, whose player does nothing.
    pub peer: Option<Running>,
    pub folder: TempDir,
}

/// Every event that has been played.
#[derive(Resource, Default)]
struct Heard(Vec<Event>);

/// A plan for some heroes who cannot die.
pub fn plan(classes: &[&str], part: impl FnOnce(MatchOptions) -> Part) -> Plan {
    let content = Arc::new(gloam_content::embedded().unwrap());
    let seats = classes.iter().map(|id| Seating::guest(content.find_class(id).unwrap())).collect();
    Plan { seats, ..Plan::new(content, part(MatchOptions { god: true, ..default() })) }
}

/// The same for a Siege, with a horde of some size unless that is zero.
pub fn siege(classes: &[&str], horde: u16, part: impl FnOnce(MatchOptions) -> Part) -> Plan {
    plan(classes, |options| part(MatchOptions { mode: Mode::Siege, horde, ..options }))
}

/// The same with a clock of three seconds.
pub fn brief(mut plan: Plan) -> Plan {
    Arc::make_mut(&mut plan.content).sieges[0].ticks = 180;
    plan
}

pub fn hosting(options: MatchOptions) -> Part {
    Part::Host { options, listen: None, signal: None, room: None, wait_for: Some(2) }
}

/// The simulated network has one room, so the address is never read.
pub fn joining(_: MatchOptions) -> Part {
    Part::Join("ws://127.0.0.1:1/room".parse().unwrap())
}

pub fn link(network: &SimulatedNetwork, latency_ms: u32) -> Option<Box<dyn Transport>> {
    Some(Box::new(network.attach(Conditions { latency_ms, ..default() })))
}

impl Rig {
    /// At the title screen.
    pub fn at_menu() -> Self {
        Self::with_data(TempDir::new().unwrap())
    }

    /// Quits, and starts the program again on the same data folder.
    pub fn restarted(self) -> Self {
        let Self { mut app, folder, .. } = self;
        app.world_mut().write_message(AppExit::Success);
        app.update();
        drop(app);
        Self::with_data(folder)
    }

    fn with_data(folder: TempDir) -> Self {
        let mut launcher = Launcher { is_stepped: true, ..default() };
        launcher.args.machine.data_dir = Some(folder.path().into());

        let plan = launcher.args.plan(Program::Window).unwrap();
        let social = Social(gloam_play::social::Social::open(&default(), None, &plan).unwrap());
        let screen = Screen { size: uvec2(1280, 720), offscreen: true };
        let no_renderer = RenderPlugin {
            render_creation: WgpuSettings { backends: None, ..default() }.into(),
            ..default()
        };
        let engine = screen
            .engine()
            .set(no_renderer)
            .disable::<LogPlugin>()
            .disable::<GilrsPlugin>()
            .disable::<TerminalCtrlCHandlerPlugin>();

        let mut app = App::new();
        furnish(&mut app, &plan, &launcher, true).unwrap();
        launcher.args.game.seed = Some(0);
        app.insert_resource(launcher)
            .insert_resource(social)
            .init_resource::<Heard>()
            .add_plugins(engine)
            // Despawning a camera needs it, and with no renderer Bevy leaves it out.
            .add_plugins(SyncWorldPlugin)
            .add_plugins((screen, Outcome::default(), crate::plugin))
            .add_systems(Update, hear.after(Step::Observe));
        keep_to_one_thread(&mut app);
        app.finish();
        app.cleanup();
        let mut rig =
            Self { app, frame_time: TICK, now: Duration::ZERO, network: None, peer: None, folder };
        rig.frame();
        rig
    }

    /// With a match that has only just been asked for.
    pub fn starting(plan: Plan, transport: Option<Box<dyn Transport>>) -> Self {
        let mut rig = Self::at_menu();
        rig.app.insert_resource(Session::stepped(plan, transport).unwrap());
        rig
    }

    /// In a match with these classes at one screen.
    pub fn local(classes: &[&str]) -> Self {
        Self::starting(plan(classes, Part::Local), None).settled()
    }

    /// Hosting a match for one more machine, this far away.
    pub fn online(classes: &[&str], round_trip_ms: u32) -> Self {
        let network = SimulatedNetwork::new(0);
        let rig = Self::starting(plan(classes, hosting), link(&network, round_trip_ms / 2));
        let peer = Running::stepped(plan(&["warrior"], joining), link(&network, round_trip_ms / 2))
            .unwrap();
        Self { network: Some(network), peer: Some(peer), ..rig }.settled()
    }

    /// A second after the match has begun.
    pub fn settled(mut self) -> Self {
        self.until("the match begins", |rig| !rig.players().is_empty());
        self.wait(1.0);
        self
    }

    /// Draws one frame.
    pub fn frame(&mut self) {
        self.now += self.frame_time;
        self.network.iter().for_each(|network| network.set_time(self.now));
        self.peer.iter_mut().for_each(|peer| peer.advance(self.frame_time));
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(self.frame_time)).update();
        // A floor is built in real time, of which a match that waits for it must see none.
        while self.waits_for_floor() {
            thread::sleep(Duration::from_millis(10));
            self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO)).update();
        }
    }

    fn waits_for_floor(&self) -> bool {
        let world = self.app.world();
        world.get_resource::<Session>().is_some_and(|session| session.status.is_paused)
            && world.resource::<Shown>().age_secs(world.resource(), world.resource()).is_none()
            && world.contains_resource::<Sight>()
    }

    pub fn wait(&mut self, seconds: f32) {
        let end = self.now + Duration::from_secs_f32(seconds);
        while self.now < end {
            self.frame();
        }
    }

    /// Draws frames until something is so. The limit is only reached by a test that fails.
    pub fn until(&mut self, what: &str, mut is_so: impl FnMut(&mut Self) -> bool) {
        for _ in 0..12_000 {
            if is_so(self) {
                return;
            }
            self.frame();
        }
        panic!("gave up waiting until {what}");
    }

    /// The same, in the longest frames that Bevy's clock allows.
    pub fn hurry(&mut self, what: &str, is_so: impl FnMut(&mut Self) -> bool) {
        self.frame_time = TICK * 15;
        self.until(what, is_so);
        self.frame_time = TICK;
    }

    /// Plays on to a result, and takes the rematch that its screen offers.
    pub fn finish_and_rematch(&mut self) {
        let number = self.sight().current.run.number;
        self.hurry("the result is shown", |rig| rig.shows("Rematch"));
        self.wait(3.0);
        self.point_and_press("Rematch", MouseButton::Left);
        self.until("the rematch begins", |rig| rig.sight().current.run.number > number);
        self.wait(0.2);
        assert!(!self.shows("Rematch"));
    }

    /// Whether each pane looks down from above, in order.
    pub fn overhead(&mut self) -> Vec<bool> {
        let mut query = self.app.world_mut().query::<&Pane>();
        let mut panes: Vec<_> = query.iter(self.app.world()).collect();
        panes.sort_by_key(|pane| pane.index);
        panes.into_iter().map(Pane::is_overhead).collect()
    }

    /// This screen's players, in order.
    pub fn players(&mut self) -> Vec<(Player, Transform)> {
        let mut query = self.app.world_mut().query::<(&Player, &Eye)>();
        let mut players: Vec<_> =
            query.iter(self.app.world()).map(|(player, eye)| (*player, eye.0)).collect();
        players.sort_by_key(|(player, _)| player.index);
        players
    }

    /// Their heroes.
    pub fn heroes(&mut self) -> Vec<Hero> {
        self.players().iter().map(|(player, _)| *self.sight().current.hero(player.seat)).collect()
    }

    /// What one of this screen's players owns.
    pub fn belongings(&mut self, player: usize) -> Belongings {
        let seat = self.players()[player].0.seat;
        self.sight().current.belongings[seat.index()]
    }

    pub fn sight(&self) -> &Sight {
        self.app.world().resource()
    }

    pub fn session(&self) -> &Session {
        self.app.world().resource()
    }

    pub fn heard(&self) -> &[Event] {
        &self.app.world().resource::<Heard>().0
    }

    /// Has the window feel a blow on a hero, which the rules know nothing of.
    pub fn feign_blow(&mut self, seat: Seat, tier: HitTier) {
        let (kind, who, by) = (EventKind::Hit, Who::Hero(seat), Who::Nobody);
        let [pos, from] = [self.sight().current.hero(seat).pos; 2];
        self.send(Played(Event { kind, who, by, pos, from, tier, key: 0, row: 0, amount: 5 }));
    }

    /// Gives the screen another size.
    pub fn resize(&mut self, size: UVec2) {
        let world = self.app.world_mut();
        let mut screens = world.query_filtered::<&RenderTarget, With<IsDefaultUiCamera>>();
        let picture = screens.single(world).unwrap().as_image().unwrap().clone();
        let mut images = world.resource_mut::<Assets<Image>>();
        let extent = &mut images.get_mut(&picture).unwrap().into_inner().texture_descriptor.size;
        (extent.width, extent.height) = size.into();
        self.wait(0.1);
    }
}

fn hear(mut played: MessageReader<Played>, mut heard: ResMut<Heard>) {
    heard.0.extend(played.read().map(|Played(event)| *event));
}
