//! What a tier does to the light and air of every floor.

use gloam_sim::TierRow;
use serde::Deserialize;

use crate::model::Fault;
use crate::{Recipes, Rgb};

/// A tier's look. It is laid over the floor's own [`Theme`](crate::Theme), and changes no rule.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
pub struct Weather {
    /// The colour that fog and ambient light lean towards.
    pub tint: Rgb,
    /// The colour that lamps lean towards.
    pub lamps: Rgb,
    /// How far they lean, from 0 to 1.
    pub strength: f32,
    /// A factor on the fog's density.
    pub fog_density: f32,
    /// A factor on the ambient light.
    pub brightness: f32,
    /// What drifts in the air.
    pub motes: Option<Motes>,
}

/// Specks in the air around the eye.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq)]
#[serde(deny_unknown_fields)]
pub struct Motes {
    /// Their colour.
    pub colour: Rgb,
    /// How many there are in a cube of 12 metres.
    pub count: u16,
    /// In metres a second, with y up.
    pub velocity: [f32; 3],
    /// The length of each one's streak, or 0 for a chip.
    #[serde(default)]
    pub length_m: f32,
    /// Whether they give light.
    #[serde(default)]
    pub glows: bool,
}

impl Recipes {
    /// A tier's look. One with no recipe has that of `*`.
    pub fn weather(&self, tier: &TierRow) -> Weather {
        *self.weather.get(&tier.id).unwrap_or_else(|| &self.weather["*"])
    }
}

impl Weather {
    pub(crate) fn check(&self, id: &str) -> Result<(), Fault> {
        let mut numbers = vec![
            (".strength", self.strength, 0.0..=1.0),
            (".fog_density", self.fog_density, 0.1..=4.0),
            (".brightness", self.brightness, 0.1..=4.0),
        ];
        if let Some(motes) = self.motes {
            numbers.push((".motes.count", motes.count.into(), 1.0..=200.0));
            numbers.push((".motes.length_m", motes.length_m, 0.0..=2.0));
            numbers.extend(motes.velocity.map(|speed| (".motes.velocity", speed, -30.0..=30.0)));
        }
        let stray = numbers.into_iter().find(|(_, number, range)| !range.contains(number));
        stray.map_or(Ok(()), |(field, _, range)| {
            let problem = format!("must be from {} to {}", range.start(), range.end());
            Err(Fault::new(&format!("weather.{id}"), field, problem))
        })
    }
}
