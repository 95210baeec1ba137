//! How well a hero plays, and what it drafts for.

use gloam_sim::{Fx, Leaning, Proficiency, Seat, cm, mix};

/// How a bot is told to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Playbook {
    /// How well it plays a hero of Siege or Arena.
    pub proficiency: Proficiency,
    /// What it drafts for in Siege.
    pub strategy: Strategy,
}

impl Playbook {
    /// A seasoned player, whose strategy the seed picks.
    pub fn usual(seed: u64, seat: Seat) -> Self {
        let pick = mix(seed, seat.0.into()) % Strategy::ALL.len() as u64;
        Self { proficiency: Proficiency::Seasoned, strategy: Strategy::ALL[pick as usize] }
    }
}

/// Which cards a hero favours. Among those, or if none is offered, it takes what adds most damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strategy {
    /// None: it always takes what adds most.
    Greedy,
    /// Weapons and their ranks.
    Weapons,
    /// The amplifiers of one leaning.
    Amplifiers(Leaning),
}

impl Strategy {
    /// Every one.
    pub const ALL: [Self; 2 + Leaning::ALL.len()] = {
        let (mut all, mut at) = ([Self::Greedy; 2 + Leaning::ALL.len()], 2);
        all[1] = Self::Weapons;
        while at < all.len() {
            all[at] = Self::Amplifiers(Leaning::ALL[at - 2]);
            at += 1;
        }
        all
    };

    /// Its stable name.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Greedy => "greedy",
            Self::Weapons => "weapons",
            Self::Amplifiers(leaning) => leaning.id(),
        }
    }
}

/// The habits and limits of one [`Proficiency`].
pub(super) struct Temper {
    /// The time between its looks at the horde.
    pub think_ticks: u32,
    /// The share of those looks in which it heeds wind-ups, shots and traps.
    pub dodging_percent: u32,
    /// The share in which it thinks of its skills.
    pub casting_percent: u32,
    /// How much it minds a crowd.
    pub caution_percent: i32,
    /// It makes for a spring below this share of its health.
    pub retreat_percent: i32,
    /// How far from its business gems can tempt it.
    pub foraging: Fx,
    /// It opens a chest, which may be bait, only with this share of its health.
    pub daring_percent: i32,
    /// How long it stands and reads the cards of each draft.
    pub reading_ticks: u32,
    /// The share of drafts in which it takes any card at all.
    pub whim_percent: u32,
    /// How many percent of damage it gives up for a card that its strategy favours.
    pub loyalty_percent: i32,
    /// Whether it turns every weapon on a core while nothing presses it.
    pub focuses: bool,
}

impl Temper {
    pub fn of(proficiency: Proficiency) -> &'static Self {
        &[NOVICE, SEASONED, EXPERT][proficiency as usize]
    }
}

const NOVICE: Temper = Temper {
    think_ticks: 18,
    dodging_percent: 25,
    casting_percent: 4,
    caution_percent: 60,
    retreat_percent: 25,
    foraging: cm(2_000),
    daring_percent: 0,
    reading_ticks: 216,
    whim_percent: 70,
    loyalty_percent: 1_000,
    focuses: false,
};

const SEASONED: Temper = Temper {
    think_ticks: 9,
    dodging_percent: 60,
    casting_percent: 15,
    caution_percent: 100,
    retreat_percent: 40,
    foraging: cm(1_600),
    daring_percent: 50,
    reading_ticks: 96,
    whim_percent: 30,
    loyalty_percent: 1_000,
    focuses: false,
};

const EXPERT: Temper = Temper {
    think_ticks: 5,
    dodging_percent: 100,
    casting_percent: 100,
    caution_percent: 60,
    retreat_percent: 45,
    foraging: cm(1_200),
    daring_percent: 50,
    reading_ticks: 0,
    whim_percent: 0,
    loyalty_percent: 5,
    focuses: true,
};
