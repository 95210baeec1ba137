//! Random input.

use gloam_sim::{
    Angle, ArenaOrder, Buttons, Command, DraftOrder, Input, ItemOrder, MasterOrder, Mode, Rng,
    Seat, SkillOrder, State, Who, are_rivals,
};

/// Sends any bit pattern at all. It holds each for a moment, so that it gets somewhere.
pub(crate) struct Monkey {
    rng: Rng,
    held: Input,
    /// Whether it goes for a rival during this hold. Monkeys would otherwise never meet in Arena.
    is_angry: bool,
}

impl Monkey {
    pub fn new(rng: Rng) -> Self {
        Self { rng, held: Input::default(), is_angry: false }
    }

    pub fn input(&mut self, mode: Mode, state: &State, seat: Seat) -> Input {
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
            self.is_angry = mode == Mode::Arena && self.rng.chance(50);
        }
        self.is_angry.then(|| charge(state, seat, self.held)).flatten().unwrap_or(self.held)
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

/// The same noise, but running straight at the nearest rival and attacking.
fn charge(state: &State, seat: Seat, noise: Input) -> Option<Input> {
    let rivals =
        state.standing().filter(|&(it, _)| are_rivals(state, Who::Hero(seat), Who::Hero(it)));
    let lines = rivals.map(|(_, rival)| rival.body().chest() - state.hero(seat).eye());
    let line = lines.min_by_key(|line| line.squared())?;
    let (yaw, pitch) = (Angle::of(line.xy()), Angle::pitch_of(line));
    let buttons = (noise.buttons | Buttons::ATTACK).without(Buttons::BLOCK | Buttons::ROLL);
    Some(Input { yaw, pitch, forward: i8::MAX, buttons, ..noise })
}
