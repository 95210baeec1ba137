//! A drawn floor with the real content, in which a test works the heroes itself.

use gloam_sim::*;

/// A hall 38 m long and 18 m wide. Heroes start near its west end.
pub const HALL: &str = "floor: Hall
storey: ceiling 6
#####################
#...................#
#...................#
#...................#
#...................#
#..@................#
#...................#
#...................#
#...................#
#..................X#
#####################";

pub struct Yard {
    pub setup: Setup,
    pub state: Box<State>,
    /// Held until they are changed. Everyone starts by facing east.
    pub inputs: [Input; SEATS],
    /// Every event since the heroes joined.
    pub events: Vec<Event>,
    pub cache: Cache,
    /// The names of the phases that are not run.
    left_out: &'static [&'static str],
    latest: Events,
}

impl Yard {
    /// New heroes of these classes in an empty [`HALL`].
    pub fn new(classes: &[ClassKind]) -> Self {
        let options = MatchOptions { sheet: Some(HALL.to_owned()), ..MatchOptions::default() };
        Self::with(gloam_content::sheet::setup(super::content(), options).unwrap(), classes)
    }

    /// New heroes in any match, a tick after they have joined, and no longer untouchable.
    pub fn with(setup: Setup, classes: &[ClassKind]) -> Self {
        Self::without(&[], setup, classes)
    }

    /// The same, in a match that never runs the phases with these names.
    pub fn without(left_out: &'static [&'static str], setup: Setup, classes: &[ClassKind]) -> Self {
        let (state, inputs) = (State::new(&setup), [Input::aiming(Angle(0), 0); SEATS]);
        let (events, cache, latest) = Default::default();
        let mut yard = Self { setup, state, inputs, events, cache, left_out, latest };
        let join = |(seat, &class)| RosterEvent::Join { seat, class, fresh: true };
        yard.tick(&Seat::all().zip(classes).map(join).collect::<Vec<_>>());
        yard.state.heroes.iter_mut().for_each(|hero| hero.grace_ticks = 0);
        yard.events.clear();
        yard
    }

    /// One tick with these roster events. The state must be sound after it.
    #[track_caller]
    pub fn tick(&mut self, roster: &[RosterEvent]) {
        self.tick_unchecked(roster);
        self.state.check(&self.setup).unwrap();
    }

    pub fn tick_unchecked(&mut self, roster: &[RosterEvent]) {
        let Self { setup, state, inputs, events, cache, left_out, latest } = self;
        for phase in PHASES.iter().filter(|phase| !left_out.contains(&phase.name)) {
            phase.run(setup, state, cache, inputs, roster, latest);
        }
        events.extend_from_slice(latest);
    }

    #[track_caller]
    pub fn run(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.tick(&[]);
        }
    }

    /// A seat gives a command, and one tick runs.
    #[track_caller]
    pub fn order(&mut self, seat: Seat, command: Command) {
        let input = &mut self.inputs[seat.index()];
        *input = input.with_command(command, input.sequence.wrapping_add(1));
        self.tick(&[]);
    }

    /// A seat holds buttons for one tick.
    #[track_caller]
    pub fn tap(&mut self, seat: Seat, buttons: Buttons) {
        self.inputs[seat.index()].buttons = buttons;
        self.tick(&[]);
        self.inputs[seat.index()].buttons = Buttons::NONE;
    }

    /// The place so many centimetres east and north of the first hero.
    pub fn spot(&self, east_cm: i32, north_cm: i32) -> Vec3 {
        self.state.heroes[0].pos + Vec3::new(cm(east_cm), cm(north_cm), Fx::ZERO)
    }

    pub fn all(&self, kind: EventKind) -> impl Iterator<Item = &Event> {
        self.events.iter().filter(move |event| event.kind == kind)
    }

    /// How many events of a kind someone has been the subject of.
    pub fn count_for(&self, kind: EventKind, who: Who) -> usize {
        self.all(kind).filter(|event| event.who == who).count()
    }

    /// The amounts of someone's events of a kind, added up.
    pub fn total(&self, kind: EventKind, who: Who) -> i32 {
        self.all(kind).filter(|event| event.who == who).map(|event| event.amount).sum()
    }

    /// The damage that someone has taken.
    pub fn wounds(&self, who: Who) -> i32 {
        self.total(EventKind::Hit, who)
    }

    /// Whether someone has gained a status at any time.
    pub fn got(&self, who: Who, status: &str) -> bool {
        let status = self.setup.content.find_status(status).unwrap();
        self.all(EventKind::Afflict).any(|it| it.who == who && it.row == status.0)
    }

    pub fn change(&mut self, who: Who, change: impl FnOnce(&mut Monster)) {
        self.state.update_creature(who, change).unwrap();
    }

    /// Adds a list of effects to the content.
    pub fn list(&mut self, effects: &[Effect]) -> Effects {
        self.setup.content.effect_lists.push(effects.to_vec());
        Effects(self.setup.content.effect_lists.len() as u16)
    }
}
