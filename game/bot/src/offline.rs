//! A match between bots, with no network.

use std::collections::VecDeque;

use gloam_sim::{Cache, ClassKind, Events, Input, RosterEvent, SEATS, Seat, Setup, State, step};

use crate::Bot;

/// A plain loop over [`step`] in which bots hold every seat that is taken.
pub struct OfflineMatch {
    /// What is being played.
    pub setup: Setup,
    /// The state after the latest tick.
    pub state: Box<State>,
    /// The inputs of the latest tick.
    pub inputs: [Input; SEATS],
    /// The roster events of the latest tick.
    pub roster: Vec<RosterEvent>,
    /// The events of the latest tick.
    pub events: Events,
    /// The bots, in the order of their seats.
    pub bots: Vec<Bot>,
    cache: Cache,
    joining: Vec<RosterEvent>,
    delayed: VecDeque<[Input; SEATS]>,
}

impl OfflineMatch {
    /// Frame 0. One hero of each listed class joins on the first tick, played by a `brain` such as
    /// [`Bot::walker`], whose inputs take effect `delay_frames` late.
    pub fn new(
        setup: Setup,
        classes: &[ClassKind],
        brain: fn(u64, Seat) -> Bot,
        delay_frames: usize,
    ) -> Self {
        let party = || Seat::all().zip(classes);
        Self {
            state: State::new(&setup),
            inputs: Default::default(),
            roster: Vec::new(),
            events: Events::default(),
            cache: Cache::default(),
            bots: party().map(|(seat, _)| brain(setup.options.seed, seat)).collect(),
            joining: party()
                .map(|(seat, &class)| RosterEvent::Join { seat, class, fresh: true })
                .collect(),
            delayed: vec![Default::default(); delay_frames].into(),
            setup,
        }
    }

    /// Puts a bot in the Dungeon Master's chair on the next tick, in the first seat that has none.
    pub fn preside(&mut self, brain: fn(u64, Seat) -> Bot) {
        let seat = Seat(self.bots.len() as u8);
        self.bots.push(brain(self.setup.options.seed, seat));
        self.joining.push(RosterEvent::Preside { seat, class: ClassKind(0) });
    }

    /// Asks each bot, and runs one tick.
    pub fn tick(&mut self) {
        let mut sampled = [Input::default(); SEATS];
        for (input, bot) in sampled.iter_mut().zip(&mut self.bots) {
            *input = bot.input(&self.setup, &self.state);
        }
        self.delayed.push_back(sampled);
        self.inputs = self.delayed.pop_front().unwrap_or(sampled);
        self.roster = std::mem::take(&mut self.joining);
        let Self { setup, state, cache, inputs, roster, events, .. } = self;
        step(setup, state, cache, inputs, roster, events);
    }
}
