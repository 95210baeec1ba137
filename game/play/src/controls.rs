//! People as a source of inputs.
//!
//! Devices are read once for each drawn frame, and inputs are taken once for each tick, at another
//! rate and sometimes after a stall. Nothing that a player does in between may be lost or doubled.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard};

use gloam_sim::{Angle, Buttons, Command, Input};
use rollback::limits::LOCAL_SEATS;
use rollback::{Driver, Turn};

use crate::Gloam;
use crate::sharing::lock;

/// The most commands that wait for a tick.
const WAITING_COMMANDS: usize = 8;

/// Written by the window, and read by the match.
#[derive(Clone, Default)]
pub struct Controls(Arc<Mutex<[Latch; LOCAL_SEATS]>>);

#[derive(Default)]
struct Latch {
    held: Input,
    /// Buttons that went down since the last tick, even if they are up again.
    pressed: Buttons,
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
        }
    }

    pub fn command(&self, local: usize, command: Command) {
        if let Some(latch) = self.latches().get_mut(local) {
            latch.waiting.push_back(command);
            latch.waiting.truncate(WAITING_COMMANDS);
        }
    }

    fn latches(&self) -> MutexGuard<'_, [Latch; LOCAL_SEATS]> {
        lock(&self.0)
    }
}

impl Driver<Gloam> for Controls {
    fn input(&mut self, turn: Turn<Gloam>) -> Input {
        let latch = &mut self.latches()[turn.local];
        latch.last.take_if(|_| turn.is_first);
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
        let buttons = latch.held.buttons | std::mem::take(&mut latch.pressed);
        Input { yaw, pitch, buttons, ..latch.held }.with_command(command, sequence)
    }
}
