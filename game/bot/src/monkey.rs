//! Random input.

use gloam_sim::{Angle, Buttons, Input, Rng};

/// Sends any bit pattern at all. It holds each for a moment, so that it gets somewhere.
pub(crate) struct Monkey {
    rng: Rng,
    held: Input,
}

impl Monkey {
    pub fn new(rng: Rng) -> Self {
        Self { rng, held: Input::default() }
    }

    pub fn input(&mut self) -> Input {
        if self.rng.chance(12) {
            let [forward, strafe, buttons, present, command, sequence, ..] =
                self.rng.bits().to_le_bytes();
            // Most bytes name no command and most mean present, so the rare meanings get help.
            let present = if self.rng.chance(10) { 0 } else { present };
            let command = if self.rng.chance(25) { command % 4 } else { command };
            self.held = Input {
                yaw: Angle(self.rng.bits() as u16),
                pitch: self.rng.bits() as i16 >> self.rng.below(6),
                forward: forward as i8,
                strafe: strafe as i8,
                buttons: Buttons(buttons.into()),
                present,
                command: [command, 0, 0, 0],
                sequence,
            };
        }
        self.held
    }
}
