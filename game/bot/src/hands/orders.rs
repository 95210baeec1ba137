//! Commands, each sent once however late inputs arrive.

use gloam_sim::{Command, Hero, Input};

/// It takes a command that has shown no sign for this long to be lost.
const PATIENCE_TICKS: u32 = 45;
/// It rests this long after a command has been obeyed, as a person's fingers would.
const REST_TICKS: u32 = 6;

/// The latest command, which every input carries until the next.
#[derive(Default)]
pub(crate) struct Orders {
    latest: Option<(Command, u8)>,
    wait_ticks: u32,
}

impl Orders {
    /// Notices that the latest command was obeyed. The first call takes up the hero's own count,
    /// so that a bot which takes over from someone orders nothing by doing so.
    pub fn follow_up(&mut self, hero: &Hero) {
        let (_, sequence) = *self.latest.get_or_insert((Command::None, hero.sequence));
        self.wait_ticks = self.wait_ticks.saturating_sub(1);
        if hero.sequence == sequence {
            self.wait_ticks = self.wait_ticks.min(REST_TICKS);
        }
    }

    /// Sends the command that `choose` picks, but asks only once the state shows what the last one
    /// did. So one need is never answered twice.
    pub fn give(&mut self, choose: impl FnOnce() -> Option<Command>) {
        if let Some((command, sequence)) = self.latest.as_mut().filter(|_| self.wait_ticks == 0)
            && let Some(chosen) = choose()
        {
            (*command, *sequence) = (chosen, sequence.wrapping_add(1));
            self.wait_ticks = PATIENCE_TICKS;
        }
    }

    /// An input with the latest command in it.
    pub fn carried_by(&self, input: Input) -> Input {
        self.latest.map_or(input, |(command, sequence)| input.with_command(command, sequence))
    }
}
