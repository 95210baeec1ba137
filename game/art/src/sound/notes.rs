//! Which shared sounds, at which speeds, make up the sound of each row.

use gloam_sim::{
    Attack, Content, ItemRow, MonsterRow, ProjectileRow, Shape, SkillRow, TICKS_PER_SECOND,
    TrapRow, ZoneRow,
};

use super::warnings::{Threat, WARNING_LENGTHS_S};
use super::{Cry, Noise, Sound, Throat};
use crate::Recipes;
use crate::dice::Dice;
use crate::recipe::rows::Look;

/// Something that a row of content does aloud.
#[derive(Clone, Copy, Debug)]
pub enum Heard<'a> {
    /// A monster notices a hero.
    Wake(&'a MonsterRow),
    /// It is about to attack. The sound starts at once and rises until the blow.
    WindUp(&'a MonsterRow, &'a Attack),
    /// It attacks.
    Strike(&'a MonsterRow, &'a Attack),
    /// It dies.
    Death(&'a MonsterRow),
    /// A hero attacks with this item.
    Weapon(&'a Content, &'a ItemRow),
    /// A projectile lands.
    Impact(&'a ProjectileRow),
    /// A skill is used.
    Skill(&'a SkillRow),
    /// A zone appears.
    Zone(&'a ZoneRow),
    /// A trap springs.
    Trap(&'a TrapRow),
}

/// A sound and how to play it.
#[derive(Clone, Copy, Debug)]
pub struct Note {
    /// What to play.
    pub sound: Sound,
    /// How many times faster, and so higher, than it was recorded.
    pub rate: f32,
}

impl Recipes {
    /// The notes to start together.
    pub fn notes(&self, heard: Heard) -> Vec<Note> {
        let by_id = |kind, id, usual| vec![noise(&self.look(kind, id, ""), id, usual)];
        match heard {
            Heard::Wake(row) => vec![self.voice(row, Cry::Wake)],
            Heard::Death(row) => vec![self.voice(row, Cry::Death)],
            Heard::WindUp(row, attack) => vec![self.voice(row, Cry::WindUp), warning(attack)],
            Heard::Strike(row, attack) => {
                vec![self.voice(row, Cry::Strike), self.blow(row, attack.shape)]
            }
            Heard::Weapon(content, row) => {
                vec![noise(&self.item_look(content, row), &row.id, Noise::Slash)]
            }
            Heard::Impact(row) if row.blast_radius > 0 => {
                vec![noise(&Look::default(), &row.id, Noise::Blast)]
            }
            Heard::Impact(row) => by_id("projectile", &row.id, Noise::Thud),
            Heard::Skill(row) => vec![noise(&self.skill_look(row), &row.id, Noise::Spell)],
            Heard::Zone(row) => by_id("zone", &row.id, Noise::Spell),
            Heard::Trap(row) => by_id("trap", &row.id, Noise::Snap),
        }
    }

    /// A small monster is shrill and a large one deep.
    fn voice(&self, row: &MonsterRow, cry: Cry) -> Note {
        const HERO_BULK_M2: f32 = 0.72;
        let bulk = row.height.to_num::<f32>() * row.radius.to_num::<f32>() / HERO_BULK_M2;
        let rate = libm::powf(bulk, -0.4).clamp(0.6, 1.8) * detune(&row.id);
        let throat = self.monster_look(row).throat.unwrap_or(Throat::Beast);
        Note { sound: Sound::Voice(throat, cry), rate }
    }

    fn blow(&self, row: &MonsterRow, shape: Shape) -> Note {
        let fixed = |usual| noise(&Look::default(), &row.id, usual);
        match Threat::of(shape) {
            Threat::Swing => fixed(Noise::Swipe),
            Threat::Slam => fixed(Noise::Slam),
            Threat::Charge => fixed(Noise::Gallop),
            Threat::Beam => noise(&self.monster_look(row), &row.id, Noise::Laser),
            Threat::Shot => noise(&self.monster_look(row), &row.id, Noise::Spell),
        }
    }
}

fn noise(look: &Look, id: &str, usual: Noise) -> Note {
    Note { sound: Sound::Noise(look.noise.unwrap_or(usual)), rate: detune(id) }
}

/// Keeps two rows that share a sound apart.
fn detune(id: &str) -> f32 {
    Dice::named(id).between(0.9, 1.1)
}

/// The recording nearest in length, played so that it ends at the blow.
fn warning(attack: &Attack) -> Note {
    let length_s = f32::from(attack.windup_ticks.max(1)) / f32::from(TICKS_PER_SECOND);
    let nearer_later = |pair: &&[f32]| pair[0] * pair[1] < length_s * length_s;
    let step = WARNING_LENGTHS_S.windows(2).filter(nearer_later).count();
    let rate = (WARNING_LENGTHS_S[step] / length_s).clamp(0.4, 2.5);
    Note { sound: Sound::Warning(Threat::of(attack.shape), step), rate }
}
