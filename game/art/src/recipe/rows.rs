//! The shape of a recipe file. Lengths are centimetres and angles are degrees.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::model::Key;
use crate::{Clip, Rgb, Theme};

pub(crate) type Table<T> = BTreeMap<String, T>;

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
    pub themes: BTreeMap<gloam_sim::Theme, Theme>,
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
    /// The part that carries it, or else the part of the row before, or else the first part.
    pub on: Option<String>,
    #[serde(default)]
    pub at: [f32; 3],
    pub size: Option<[f32; 3]>,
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

/// How one thing looks.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Look {
    pub plan: String,
    pub features: Vec<String>,
    /// One feature is taken from each list, chosen by the id of the thing.
    #[serde(default)]
    pub choices: Vec<Vec<String>>,
    /// A track in a later motion replaces the same track in an earlier one.
    #[serde(default)]
    pub motions: Vec<String>,
    #[serde(default)]
    pub palette: Table<Rgb>,
    #[serde(default)]
    pub proportions: Table<[f32; 3]>,
    #[serde(default)]
    pub stance: Table<[f32; 3]>,
    /// Whether wear only fades it. Otherwise it also loses bits and goes dark.
    #[serde(default)]
    pub lasting: bool,
    /// What a monster with this look sounds like.
    pub throat: Option<Throat>,
}

/// A family of monster voices. Pitch and pace come from the monster's own row.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Throat {
    Beast,
    Dead,
    Bone,
    Flame,
    Iron,
}
