//! A match that tests sit down to.

use std::sync::LazyLock;

use gloam_bot::Bot;
use gloam_screens::{Canvas, Keys, Memory, Outcome, Page, Point, Screen, Subject, View};
use gloam_settings::{Bindings, Settings};
use gloam_sim::*;

pub static CONTENT: LazyLock<Content> = LazyLock::new(|| gloam_content::embedded().unwrap());

pub const ME: Seat = Seat(0);
pub const FRIEND: Seat = Seat(1);

/// The least canvas, and panes of each shape that one to four players get, and a phone held upright.
pub fn canvases() -> [Canvas; 8] {
    let [a, b, c, d, e, f, g] =
        [(639, 399), (639, 720), (1280, 359), (1280, 720), (1920, 1080), (840, 472), (780, 1388)]
            .map(|(width, height)| Canvas::of_pane(width, height));
    [Canvas::LEAST, a, b, c, d, e, f, g]
}

pub struct Table {
    pub setup: Setup,
    pub state: Box<State>,
    pub level: Level,
    pub canvas: Canvas,
    pub keys: Keys,
    pub bindings: Bindings,
    pub names: [String; SEATS],
    pub inputs: [Input; SEATS],
    /// What the first seat has heard.
    pub memory: Memory,
    pub settings: Settings,
    /// The screen that the latest events opened for the first seat.
    pub opened: Option<Subject>,
    cache: Cache,
    events: Events,
}

impl Table {
    /// So many new heroes, each of the next class, on a floor.
    pub fn new(floor: u16, heroes: u16) -> Self {
        Self::seat(floor, (0..heroes).map(ClassKind))
    }

    pub fn seat(floor: u16, classes: impl IntoIterator<Item = ClassKind>) -> Self {
        let options = MatchOptions { first_floor: floor, god: true, ..MatchOptions::default() };
        Self::start(options, Seat::all().zip(classes).map(join))
    }

    /// A Siege or an Arena match of so many heroes.
    pub fn playing(options: MatchOptions, heroes: u16) -> Self {
        Self::start(options, Seat::all().zip((0..heroes).map(ClassKind)).map(join))
    }

    /// A Siege of so many heroes, whose Master has the first seat.
    pub fn presiding(heroes: u16) -> Self {
        let heroes = Seat::all().skip(1).zip((0..heroes).map(ClassKind)).map(join);
        let master = RosterEvent::Preside { seat: ME, class: ClassKind(0) };
        Self::start(options_of(Mode::Siege), [master].into_iter().chain(heroes))
    }

    fn start(options: MatchOptions, roster: impl Iterator<Item = RosterEvent>) -> Self {
        let setup = Setup::new(CONTENT.clone(), options);
        let state = State::new(&setup);
        let mut table = Self {
            level: Level::generate(&setup, state.level_key(&setup)),
            setup,
            state,
            canvas: Canvas::LEAST,
            keys: Keys::PAD,
            bindings: Bindings::default(),
            names: ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Maximilian.."].map(String::from),
            inputs: [Input::aiming(Angle(0), 0); SEATS],
            memory: Memory::default(),
            settings: Settings::new(true),
            opened: None,
            cache: Cache::default(),
            events: Events::default(),
        };
        table.tick(&roster.collect::<Vec<_>>());
        table
    }

    pub fn view(&self) -> View<'_> {
        let Self { setup, state, level, canvas, keys, names, .. } = self;
        View { setup, state, level, seat: ME, canvas: *canvas, names, keys: *keys }
    }

    pub fn tick(&mut self, roster: &[RosterEvent]) {
        let key = self.state.level_key(&self.setup);
        step(&self.setup, &mut self.state, &mut self.cache, &self.inputs, roster, &mut self.events);
        if key != self.state.level_key(&self.setup) {
            self.level = Level::generate(&self.setup, self.state.level_key(&self.setup));
        }
        let mut memory = std::mem::take(&mut self.memory);
        self.events.iter().for_each(|event| memory.hear(&self.view(), event));
        let opened = self
            .events
            .iter()
            .filter_map(|event| Subject::opened_by(&self.view(), event))
            .next_back();
        (self.memory, self.opened) = (memory, opened.or(self.opened));
    }

    pub fn run(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.tick(&[]));
    }

    pub fn order(&mut self, seat: Seat, command: Command) {
        let input = &mut self.inputs[seat.index()];
        *input = input.with_command(command, input.sequence.wrapping_add(1));
        self.tick(&[]);
    }

    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub fn owned(&mut self) -> &mut Belongings {
        &mut self.state.belongings[ME.index()]
    }

    /// Empties the first hero's pack, and then puts these in it.
    pub fn carry(&mut self, items: &[Item]) {
        self.owned().pack.fill(Item::NONE);
        self.owned().pack[..items.len()].copy_from_slice(items);
    }

    pub fn name_of(&self, item: Item) -> String {
        item_name(&self.setup, &self.state, item).to_string()
    }

    /// Stands the first hero before one of the townsfolk, presses "use", and returns what opens.
    pub fn approach(&mut self, is_wanted: impl Fn(&PersonRow) -> bool) -> Subject {
        let is_them = |it: &&Landmark| matches!(it.what, Feature::Person(kind) if is_wanted(CONTENT.person(kind)));
        let person = *self.level.landmarks.iter().find(is_them).unwrap();
        self.state.heroes[0].pos =
            person.pos + (person.facing.yaw().direction() * cm(150)).with_z(Fx::ZERO);
        self.inputs[0].yaw = person.facing.opposite().yaw();
        self.opened = None;
        for buttons in [Buttons::NONE, Buttons::USE, Buttons::NONE] {
            self.inputs[0].buttons = buttons;
            self.tick(&[]);
        }
        self.opened.expect("using a person opens a screen")
    }

    pub fn page(&self, subject: Subject) -> Page {
        Screen::open(subject).page(&self.view())
    }

    pub fn fell(&mut self, seat: Seat) {
        let hero = &mut self.state.heroes[seat.index()];
        (hero.health, hero.action) = (0, Action::new(ActionKind::Downed, 0));
    }

    /// Gives the rules whatever order an outcome has.
    pub fn carry_out(&mut self, outcome: Outcome) {
        outcome.command.inspect(|&command| self.order(ME, command));
    }

    /// Lets the first seat hear of something, as if it had just happened.
    pub fn hear(&mut self, kind: EventKind, change: impl FnOnce(Event) -> Event) {
        let (pos, who, tier) = (self.level.start, Who::Nobody, HitTier::Light);
        let event =
            change(Event { kind, who, key: 0, pos, from: pos, by: who, row: 0, amount: 0, tier });
        let mut memory = std::mem::take(&mut self.memory);
        memory.hear(&self.view(), &event);
        self.memory = memory;
    }

    /// Has a bot play each hero for so many ticks.
    pub fn play(&mut self, bots: &mut [Bot], ticks: u32) {
        for _ in 0..ticks {
            for (seat, _) in self.state.party() {
                self.inputs[seat.index()] = bots[seat.index()].input(&self.setup, &self.state);
            }
            self.tick(&[]);
        }
    }

    /// Whether some words that are cut short begin a player's name.
    pub fn is_name(&self, kept: &str) -> bool {
        self.names[7].starts_with(kept)
    }
}

fn join((seat, class): (Seat, ClassKind)) -> RosterEvent {
    RosterEvent::Join { seat, class, fresh: true }
}

pub fn options_of(mode: Mode) -> MatchOptions {
    MatchOptions { mode, ..MatchOptions::default() }
}

/// A bot for each seat.
pub fn bots() -> Vec<Bot> {
    Seat::all().map(|seat| Bot::autoplay(0, seat)).collect()
}

/// The HUD's canvas in the least pane, and in those of one to four players.
pub fn hud_canvases() -> [Canvas; 6] {
    [(632, 352), (639, 720), (1280, 359), (959, 539), (840, 472), (1280, 720)]
        .map(|(width, height)| Canvas::of_hud(width, height))
}

#[track_caller]
pub fn assert_says(page: &Page, wanted: &str, is_said: bool) {
    let words = words(page);
    assert_eq!(words.contains(wanted), is_said, "{wanted:?} in: {words}");
}

/// The middle of the first text that is just these words.
#[track_caller]
pub fn place_of(page: &Page, wanted: &str) -> Point {
    let found = page.texts().find(|(_, words)| *words == wanted);
    found.unwrap_or_else(|| panic!("no {wanted:?} in: {}", words(page))).0.centre()
}

/// A plain one of the first row that passes a test.
pub fn first(is_wanted: impl Fn(&ItemRow) -> bool) -> Item {
    Item::new(&CONTENT, CONTENT.item_rows().find(|(_, row)| is_wanted(row)).unwrap().0, 1)
}

/// A row with all the affixes that it can hold, from those that fit it.
pub fn adorned(kind: ItemKind, level: u16) -> Item {
    let row = CONTENT.item(kind);
    let fitting = |is_omen: bool| -> Vec<_> {
        let affixes = (0..).map(AffixKind).zip(&CONTENT.affixes);
        affixes
            .filter(|(_, it)| it.role.is_omen() == is_omen && it.fits(&CONTENT, row))
            .map(|it| it.0)
            .collect()
    };
    let (affixes, omens, turn) = (fitting(false), fitting(true), usize::from(kind.0));
    let chosen = affixes.iter().cycle().skip(turn).take(affixes.len().min(Item::MOST_AFFIXES));
    let item = chosen.fold(Item::new(&CONTENT, kind, level), |item, &affix| item.with_affix(affix));
    item.with_omen(omens.iter().cycle().nth(turn).copied())
}

/// All the words of a page, as if they were on one line.
pub fn words(page: &Page) -> String {
    page.texts().map(|(_, words)| words).collect::<Vec<_>>().join(" ")
}
