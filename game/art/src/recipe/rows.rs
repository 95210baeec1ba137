//! The shape of a recipe file. Lengths are centimetres and angles are degrees.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::model::Key;
use crate::named::named_enum;
use crate::{Clip, Noise, Rgb, Theme, Throat, Weather};

pub(crate) type Table<T> = BTreeMap<String, T>;

/// What `proportions` call every part at once.
pub(crate) const WHOLE: &str = "*";

/// The tracks of each clip, keyed `part.channel`.
pub(crate) type Motion = BTreeMap<Clip, Table<Vec<Key>>>;

/// Any file may hold any section, so files are free to follow subjects.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct File {
    pub paints: Table<Rgb>,
    pub plans: Table<Plan>,
    pub features: Table<Vec<BlockRow>>,
    pub motions: Table<Motion>,
    pub looks: Table<Look>,
    pub weather: Table<Weather>,
    pub music: crate::sound::Scores,
    pub themes: BTreeMap<gloam_sim::Theme, Theme>,
    pub town: Option<Theme>,
}

/// A skeleton.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Plan {
    pub parts: Vec<PartRow>,
    /// Whether the finished model is moved to stand on the floor, whatever its legs' length.
    #[serde(default)]
    pub grounded: bool,
    /// The ground covered by one walk cycle.
    #[serde(default = "one_metre")]
    pub stride: f32,
    /// The width of one repeat of the grain texture. Things seen from close by want less.
    #[serde(default = "one_metre")]
    pub grain: f32,
}

fn one_metre() -> f32 {
    100.0
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PartRow {
    pub name: String,
    pub parent: Option<String>,
    #[serde(default)]
    pub pivot: [f32; 3],
    /// Gear, which does not count towards the body's height.
    #[serde(default)]
    pub carried: bool,
    #[serde(default)]
    pub stowed: bool,
}

/// A box: either `size` centred on `at`, or a beam of some `girth` from `at` up to `to`. Or another
/// feature, with its origin moved to `at` and each metre of it stretched to `size`. It keeps
/// its own paints unless the row gives one.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BlockRow {
    /// The part or socket that carries it, or else that of the row before, or else the first part.
    pub on: Option<String>,
    #[serde(default)]
    pub at: [f32; 3],
    pub size: Option<[f32; 3]>,
    /// A factor on every length of the box or the used feature.
    pub scale: Option<f32>,
    pub to: Option<[f32; 3]>,
    pub girth: Option<[f32; 2]>,
    pub paint: Option<String>,
    #[serde(rename = "use")]
    pub uses: Option<String>,
    #[serde(default)]
    pub turn: [f32; 3],
    pub taper: Option<[f32; 2]>,
    pub shade: Option<f32>,
    #[serde(default)]
    pub glow: bool,
    #[serde(default)]
    pub mirror: bool,
    /// A number of copies, and the step from each to the next.
    pub repeat: Option<(u8, [f32; 3])>,
    /// A number of copies, and the turn about the part's pivot from each to the next.
    pub ring: Option<(u8, [f32; 3])>,
}

/// A named place on a body, so that one hat or gun fits bodies of any plan.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Socket {
    pub on: String,
    #[serde(default)]
    pub at: [f32; 3],
    #[serde(default)]
    pub turn: [f32; 3],
    pub scale: Option<f32>,
    /// Whether what it holds is gear, which does not count towards the body's height.
    #[serde(default)]
    pub carried: bool,
}

/// How one thing looks.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Look {
    /// Looks to start from, in order. Its own fields are laid over them.
    pub like: Vec<String>,
    /// How many looks have been laid under it.
    #[serde(skip)]
    pub gathered: usize,
    pub plan: Option<String>,
    pub features: Vec<String>,
    /// Rows that no other look needs. Once read, they are a feature with the look's name.
    pub boxes: Vec<BlockRow>,
    /// One feature is taken from each list, chosen by the id of the thing.
    pub choices: Vec<Vec<String>>,
    /// A track in a later motion replaces the same track in an earlier one.
    pub motions: Vec<String>,
    pub palette: Table<Rgb>,
    /// A colour that replaces the hue of every lit box, for ghosts and statues.
    pub wash: Option<Rgb>,
    pub sockets: Table<Socket>,
    /// Pivots that differ from the plan's.
    pub pivots: Table<[f32; 3]>,
    pub proportions: Table<[f32; 3]>,
    pub stance: Table<[f32; 3]>,
    /// Whether wear only fades it. Otherwise it also loses bits and goes dark.
    pub lasting: bool,
    /// What a monster with this look sounds like.
    pub throat: Option<Throat>,
    /// The pitch, yaw and roll from which its icon is taken.
    pub view: Option<[f32; 3]>,
    /// Which of a class's own garments it takes the place of.
    pub covers: Option<Cover>,
    /// How a weapon is held: the id of a `held` look and of a `wield` look.
    pub grip: Option<String>,
    /// What a weapon sounds like when it is used, or a projectile when it lands.
    pub noise: Option<Noise>,
}

named_enum! {
    /// A part of a hero that is dressed in the class's own `garb` until an item covers it.
    pub(crate) enum Cover {
        Head = "head",
        Body = "body",
        Offhand = "offhand",
    }
}

impl Look {
    /// This look with `upper` laid over it: lists are joined, and anything else is replaced.
    pub fn under(mut self, upper: Self) -> Self {
        self.features.extend(upper.features);
        self.choices.extend(upper.choices);
        self.motions.extend(upper.motions);
        self.palette.extend(upper.palette);
        self.sockets.extend(upper.sockets);
        self.pivots.extend(upper.pivots);
        self.proportions.extend(upper.proportions);
        self.stance.extend(upper.stance);
        Self {
            gathered: self.gathered + upper.gathered,
            plan: upper.plan.or(self.plan),
            wash: upper.wash.or(self.wash),
            lasting: upper.lasting || self.lasting,
            view: upper.view.or(self.view),
            covers: upper.covers.or(self.covers),
            throat: upper.throat.or(self.throat),
            grip: upper.grip.or(self.grip),
            noise: upper.noise.or(self.noise),
            ..self
        }
    }
}
