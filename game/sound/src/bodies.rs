//! The sounds that no event reports: footfalls, and the heart of a hero who is near to falling.
//!
//! They go by the match's own frames, so they stop when it does.

use gloam_art::Effect;
use gloam_sim::{
    ActionKind, BodyPlan, Ground, Level, MonsterRow, SEATS, Surface, TICKS_PER_SECOND, Theme, Vec3,
    Who,
};

use crate::hearing::{FAR_M, distance_m, metres};
use crate::voices::{Cue, Rank};
use crate::{Play, Scene};

/// The ground that a running hero covers with each step.
pub const FOOTFALL_M: f32 = 2.1;
/// A monster whose height times its radius is this much shakes the floor.
const HEAVY_M2: f32 = 1.5;
/// The share of full health below which a hero's heart is heard.
const FAINT_SHARE: f32 = 0.3;
/// A longer leap than this is a seek or a join, and not time that was lived through.
const MOST_TICKS_A_FRAME: u32 = 30;

#[derive(Default)]
pub(crate) struct Bodies {
    frame: u32,
    walked_m: [f32; SEATS],
    since_beat_s: f32,
}

impl Bodies {
    pub fn advance(&mut self, scene: &Scene, play: &Play, cues: &mut Vec<Cue>) {
        let ticks = play.state.frame.wrapping_sub(self.frame);
        self.frame = play.state.frame;
        if (1..=MOST_TICKS_A_FRAME).contains(&ticks) {
            self.walk(scene.level, play, ticks, cues);
            stomp(scene, play, ticks, cues);
            self.beat(play, ticks, cues);
        }
    }

    fn walk(&mut self, level: &Level, play: &Play, ticks: u32, cues: &mut Vec<Cue>) {
        for (seat, hero) in play.state.standing() {
            if hero.air_ticks > 0 || hero.action.is(ActionKind::Roll) {
                continue;
            }
            let walked_m = &mut self.walked_m[seat.index()];
            *walked_m += metres(hero.vel).truncate().length() * ticks as f32;
            if *walked_m > FOOTFALL_M {
                *walked_m %= FOOTFALL_M;
                let step = Cue::of(step_on(level, hero.pos), Rank::Detail);
                cues.push(Cue { place: Some(hero.pos), body: Who::Hero(seat), ..step });
            }
        }
    }

    /// The weaker the weakest hero here is, the faster it beats.
    fn beat(&mut self, play: &Play, ticks: u32, cues: &mut Vec<Cue>) {
        let standing = play.heroes().filter(|hero| hero.is_standing());
        let shares = standing.map(|hero| hero.health as f32 / hero.max_health.max(1) as f32);
        let strength = shares.fold(1.0, f32::min) / FAINT_SHARE;
        self.since_beat_s += ticks as f32 / f32::from(TICKS_PER_SECOND);
        if strength < 1.0 && self.since_beat_s > 0.5 + 0.5 * strength {
            self.since_beat_s = 0.0;
            cues.push(Cue::of(Effect::Heartbeat, Rank::Notice));
        }
    }
}

fn step_on(level: &Level, feet: Vec3) -> Effect {
    let Some(span) = level.span_under(feet).map(|id| level.span(id)) else { return Effect::Step };
    match (span.surface, span.ground, level.theme) {
        (Surface::Water, ..) => Effect::Splash,
        (Surface::Lava, ..) | (_, Ground::Rock, _) => Effect::StepGravel,
        (_, _, Theme::Cyberpunk) | (_, Ground::Bridge, Theme::Steampunk) => Effect::StepMetal,
        (_, _, Theme::House) | (_, Ground::Bridge, _) => Effect::StepWood,
        _ => Effect::Step,
    }
}

/// Each heavy monster keeps its own time, which its handle sets apart from the others'.
fn stomp(scene: &Scene, play: &Play, ticks: u32, cues: &mut Vec<Cue>) {
    let monsters = play.state.monsters.columns();
    for (at, kind) in monsters.kind.iter().enumerate() {
        let row = play.setup.content.monster(*kind);
        let Some(heft) = heft(row) else { continue };
        let (id, pos, pace_m) = (monsters.id[at], monsters.pos[at], row.speed.to_num::<f32>());
        let step_ticks = (row.height.to_num::<f32>() * 0.6 / pace_m).clamp(20.0, 60.0) as u32;
        let is_due = play.state.frame.wrapping_add(id.0.wrapping_mul(7)) % step_ticks < ticks;
        let is_walking = metres(monsters.vel[at]).truncate().length() > pace_m * 0.3;
        if is_due && is_walking && distance_m(scene.listeners, pos) < FAR_M {
            let mut cue = Cue { place: Some(pos), ..Cue::of(Effect::Stomp, Rank::Detail) };
            cue.note.rate = heft.powf(-0.3).max(0.7);
            cues.push(cue);
        }
    }
}

/// How many times the lightest of the heavy a monster is, if it is heavy and has feet.
fn heft(row: &MonsterRow) -> Option<f32> {
    let has_feet = matches!(row.plan, BodyPlan::Biped | BodyPlan::Quadruped | BodyPlan::Crawler);
    let heft = row.height.to_num::<f32>() * row.radius.to_num::<f32>() / HEAVY_M2;
    (has_feet && heft >= 1.0).then_some(heft)
}
