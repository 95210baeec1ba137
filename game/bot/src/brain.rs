//! Which player serves a role in a mode.

use gloam_sim::{Command, Input, Mode, Rng, Stage};

use crate::arena::Duellist;
use crate::autoplay::{Autoplay, Manner};
use crate::hands::Orders;
use crate::monkey::Monkey;
use crate::scene::Scene;
use crate::siege::{Besieger, Master, Playbook};
use crate::walker::Walker;

/// The room for a brain's words, which are rewritten in place so that playing allocates nothing.
pub(crate) const WORDS_BYTES: usize = 128;

/// What a bot was asked to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Autoplay,
    Companion,
    Explorer,
    Walker,
    Monkey,
}

pub(crate) enum Brain {
    Autoplay(Box<Autoplay>),
    Walker(Box<Walker>),
    Besieger(Box<Besieger>),
    Master(Master),
    Duellist(Box<Duellist>),
    Monkey(Monkey),
}

impl Brain {
    /// One for a hero.
    pub fn new(role: Role, mode: Mode, playbook: Playbook, rng: Rng) -> Self {
        let autoplay = |manner| Self::Autoplay(Box::new(Autoplay::new(manner, rng)));
        match (role, mode) {
            (Role::Monkey, _) => {
                Self::Monkey(Monkey::new(rng, Self::new(Role::Walker, mode, playbook, rng)))
            }
            (_, Mode::Siege) => Self::Besieger(Box::new(Besieger::new(role, playbook, rng))),
            (_, Mode::Arena) => Self::Duellist(Box::new(Duellist::new(rng, playbook.proficiency))),
            (Role::Walker, Mode::Descent) => Self::Walker(Box::new(Walker::new(rng))),
            (Role::Autoplay, Mode::Descent) => autoplay(Manner::Full),
            (Role::Companion, Mode::Descent) => autoplay(Manner::Companion),
            (Role::Explorer, Mode::Descent) => autoplay(Manner::Explorer),
        }
    }

    pub fn input(&mut self, role: Role, scene: &mut Scene) -> Input {
        let wants_a_rematch = role == Role::Walker && scene.state.run.stage() == Stage::Won;
        if let Some(orders) = self.match_orders().filter(|_| wants_a_rematch) {
            orders.give(|| Some(Command::NewRun));
        }
        let input = match self {
            Self::Autoplay(autoplay) => autoplay.input(scene),
            Self::Walker(walker) => walker.input(scene),
            Self::Besieger(besieger) => besieger.input(scene),
            Self::Master(master) => master.input(scene),
            Self::Duellist(duellist) => duellist.input(scene),
            Self::Monkey(monkey) => monkey.input(scene),
        };
        if role == Role::Companion { Input { present: Input::COMPANION, ..input } } else { input }
    }

    pub fn words(&self) -> Option<&str> {
        match self {
            Self::Autoplay(autoplay) => Some(&autoplay.words),
            Self::Besieger(besieger) => Some(&besieger.words),
            Self::Master(_) => Some(Master::WORDS),
            Self::Duellist(duellist) => Some(&duellist.words),
            Self::Walker(_) | Self::Monkey(_) => None,
        }
    }

    /// How it gives commands, if it plays Siege or Arena.
    fn match_orders(&mut self) -> Option<&mut Orders> {
        match self {
            Self::Besieger(besieger) => Some(&mut besieger.hands.orders),
            Self::Master(master) => Some(&mut master.orders),
            Self::Duellist(duellist) => Some(&mut duellist.hands.orders),
            Self::Autoplay(_) | Self::Walker(_) | Self::Monkey(_) => None,
        }
    }
}
