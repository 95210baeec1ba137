//! Random input.

use gloam_sim::{
    Angle, ArenaOrder, Buttons, Command, DraftOrder, Input, ItemOrder, MasterOrder, Mode, Rng,
    SkillOrder,
};

use crate::brain::{Brain, Role};
use crate::scene::Scene;

/// The share of its holds in which it moves and fights as the walker would. Random input alone
/// seldom leaves the first room.
const LED_PERCENT: u32 = 35;
/// The same until some foe has been hurt, so that no soak fails by luck for playing nothing.
const EAGER_PERCENT: u32 = 90;

/// Sends any bit pattern at all. It holds each for a moment, so that it gets somewhere.
pub(crate) struct Monkey {
    rng: Rng,
    held: Input,
    /// Out of a hundred. The walker leads this hold if it is low enough.
    whim: u32,
    walker: Box<Brain>,
}

impl Monkey {
    pub fn new(rng: Rng, walker: Brain) -> Self {
        Self { rng, held: Input::default(), whim: 0, walker: Box::new(walker) }
    }

    /// For a seat with a hero in play. Its commands are always its own.
    pub fn input(&mut self, scene: &mut Scene) -> Input {
        let noise = self.noise(scene.setup.options.mode);
        let Input { yaw, pitch, forward, strafe, buttons, .. } =
            self.walker.input(Role::Walker, scene);
        let percent = if scene.state.tally.damage_dealt == 0 { EAGER_PERCENT } else { LED_PERCENT };
        match self.whim < percent {
            true => Input { yaw, pitch, forward, strafe, buttons, ..noise },
            false => noise,
        }
    }

    /// For any seat.
    pub fn noise(&mut self, mode: Mode) -> Input {
        if self.rng.chance(12) {
            let [forward, strafe, present, sequence, command @ ..] = self.rng.bits().to_le_bytes();
            // Most bytes name no command and most mean present, so the rare meanings get help.
            let noise = Input {
                yaw: Angle(self.rng.bits() as u16),
                pitch: self.rng.bits() as i16 >> self.rng.below(6),
                forward: forward as i8,
                strafe: strafe as i8,
                buttons: Buttons(self.rng.bits() as u16),
                present: if self.rng.chance(10) { present % 3 } else { present },
                command,
                sequence,
            };
            self.held =
                self.command(mode).map_or(noise, |command| noise.with_command(command, sequence));
            self.whim = self.rng.below(100);
        }
        self.held
    }

    /// Half the time, a command that is well formed and belongs to the mode, whose numbers mostly
    /// name something.
    fn command(&mut self, mode: Mode) -> Option<Command> {
        let group = self.rng.below(20);
        let mut order = |kinds: u8| {
            let mut number = || self.rng.bits() as u8 >> self.rng.below(7);
            let (first, second, third) = (number(), number(), number());
            [self.rng.below(kinds.into()) as u8, first, second, third]
        };
        match (group, mode) {
            (0, _) => Some(Command::Drink),
            (1, _) => Some(Command::NewRun),
            (2..=3, _) => SkillOrder::from_bytes(order(SkillOrder::KINDS)).map(Command::Skill),
            (4..=5, Mode::Siege) => {
                DraftOrder::from_bytes(order(DraftOrder::KINDS)).map(Command::Draft)
            }
            (6..=9, Mode::Siege) => {
                MasterOrder::from_bytes(order(MasterOrder::KINDS)).map(Command::Master)
            }
            (4..=5, Mode::Arena) => {
                ArenaOrder::from_bytes(order(ArenaOrder::KINDS)).map(Command::Arena)
            }
            (4..=9, _) => ItemOrder::from_bytes(order(ItemOrder::KINDS)).map(Command::Item),
            _ => None,
        }
    }
}
