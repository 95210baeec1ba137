//! People as a source of inputs.
//!
//! Devices are read once for each drawn frame, and inputs are taken once for each tick, at another
//! rate and sometimes after a stall. Nothing that a player does in between may be lost or doubled.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard};

use gloam_bot::HandBack;
use gloam_sim::{Angle, Buttons, Command, Input, ItemOrder};
use rollback::limits::LOCAL_SEATS;

use crate::Pilot;
use crate::sharing::lock;

/// The most commands that wait for a tick. A long pause spent in an inventory fits.
const WAITING_COMMANDS: usize = 256;
/// The commands that a button gives in play, and no screen does. A pause drops them like presses.
const BUTTON_COMMANDS: [Command; 2] = [Command::Drink, Command::Item(ItemOrder::UseReady)];

/// Written by the window, and read by the match.
#[derive(Clone, Default)]
pub struct Controls(Arc<Mutex<[Latch; LOCAL_SEATS]>>);

#[derive(Default)]
struct Latch {
    pilot: Pilot,
    /// What the bot that plays is trying to do.
    doing: Option<String>,
    hand_back: Option<HandBack>,
    held: Input,
    /// Buttons that went down since the last tick, even if they are up again.
    pressed: Buttons,
    is_paused: bool,
    /// Buttons that went down in a pause. They do nothing until they have been let go.
    dead: Buttons,
    /// Where the player was aiming when the attack button went down.
    aim: Option<(Angle, i16)>,
    waiting: VecDeque<Command>,
    /// The last command given and its number. There is none until the hero has had one input,
    /// which tells the rules where the numbers start.
    last: Option<(Command, u8)>,
}

impl Controls {
    pub fn hold(&self, local: usize, input: Input) {
        if let Some(latch) = self.latches().get_mut(local) {
            let pressed = input.buttons.without(latch.held.buttons);
            if pressed.has(Buttons::ATTACK) {
                latch.aim.get_or_insert((input.yaw, input.pitch));
            }
            (latch.held, latch.pressed) = (input, latch.pressed | pressed);
            latch.dead = latch.dead.without(latch.dead.without(input.buttons));
            latch.mute();
        }
    }

    /// Notes whether the match is paused.
    pub fn pause(&self, is_paused: bool) {
        for latch in self.latches().iter_mut() {
            latch.is_paused = is_paused;
            latch.mute();
        }
    }

    pub fn command(&self, local: usize, command: Command) {
        if let Some(latch) = self.latches().get_mut(local) {
            latch.waiting.push_back(command);
            latch.waiting.truncate(WAITING_COMMANDS);
            latch.mute();
        }
    }

    /// Gives a seat to a person or a bot. What was pressed or ordered before is forgotten.
    pub fn appoint(&self, local: usize, pilot: Pilot) {
        if let Some(latch) = self.latches().get_mut(local).filter(|latch| latch.pilot != pilot) {
            *latch = Latch { pilot, ..latch.emptied() };
        }
    }

    pub fn pilots(&self) -> [Pilot; LOCAL_SEATS] {
        self.latches().each_ref().map(|latch| latch.pilot)
    }

    pub fn doing(&self, local: usize) -> Option<String> {
        self.latches().get(local)?.doing.clone()
    }

    pub fn take_hand_backs(&self) -> Vec<(usize, HandBack)> {
        let mut latches = self.latches();
        let each = latches.iter_mut().enumerate();
        each.filter_map(|(local, latch)| Some((local, latch.hand_back.take()?))).collect()
    }

    /// Notes a bot's input, so that a person goes on from its command. A person's orders, such as
    /// those from a screen, are dropped while it plays.
    pub fn note_bot(&self, local: usize, input: Input, doing: Option<&str>, why: Option<HandBack>) {
        let latch = &mut self.latches()[local];
        let last = (input.present != 0).then(|| (input.command(), input.sequence)).or(latch.last);
        let (pilot, doing) = if why.is_some() {
            (Pilot::Person, None)
        } else {
            (latch.pilot, doing.map(str::to_owned))
        };
        *latch = Latch { pilot, doing, hand_back: why, last, ..latch.emptied() };
    }

    /// A person's input for the next tick.
    pub fn input(&self, local: usize, is_first: bool) -> Input {
        let latch = &mut self.latches()[local];
        latch.last.take_if(|_| is_first);
        if latch.held.present == 0 {
            return Input::default();
        }
        let (command, sequence) = match latch.last {
            Some((_, number)) if let Some(next) = latch.waiting.pop_front() => {
                (next, number.wrapping_add(1))
            }
            last => last.unwrap_or((Command::None, 0)),
        };
        latch.last = Some((command, sequence));
        let (yaw, pitch) = latch.aim.take().unwrap_or((latch.held.yaw, latch.held.pitch));
        let buttons = latch.held.buttons.without(latch.dead) | std::mem::take(&mut latch.pressed);
        Input { yaw, pitch, buttons, ..latch.held }.with_command(command, sequence)
    }

    fn latches(&self) -> MutexGuard<'_, [Latch; LOCAL_SEATS]> {
        lock(&self.0)
    }
}

impl Latch {
    /// In a pause, forgets every press that no tick has seen.
    fn mute(&mut self) {
        if self.is_paused {
            let let_go = self.pressed.without(self.held.buttons);
            self.dead = self.dead | std::mem::take(&mut self.pressed).without(let_go);
            self.aim = None;
            self.waiting.retain(|command| !BUTTON_COMMANDS.contains(command));
        }
    }

    /// The same hands, with nothing pressed or ordered.
    fn emptied(&self) -> Self {
        let Self { last, held, is_paused, dead, .. } = *self;
        Self { last, held, is_paused, dead, ..Self::default() }
    }
}
