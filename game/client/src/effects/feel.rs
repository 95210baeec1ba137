//! What has just happened to each player's own hero, fading as time passes.

use std::f32::consts::TAU;

use bevy::prelude::*;
use gloam_sim::{Attack, Event, EventId, EventKind, Hero, HitTier, Mode, Shape, Who};

use crate::{
    Step,
    session::{Cancelled, Played, Player, Ration, Sight},
    space::{float, point},
    ui::palette,
};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Player, Feel>()
        .add_systems(Update, fade.in_set(Step::Age))
        .add_systems(Update, react.in_set(Step::React));
}

/// Each number jumps when something happens and then falls to zero.
#[derive(Component, Default)]
pub struct Feel {
    pub shake: f32,
    pub hurt: f32,
    /// Where the last blow taken came from.
    pub hurt_from: Vec3,
    pub healed: f32,
    /// A blow of this hero's landed.
    pub hit: f32,
    /// It killed.
    pub kill: f32,
    /// The knees are taking a landing.
    pub landing: f32,
    /// One of its weapons has gone off by itself.
    pub salvo: f32,
    pub callouts: Vec<Callout>,
    ration: Ration,
}

/// Words that float up from a place, for this player only.
pub struct Callout {
    pub text: String,
    pub color: Color,
    /// With none, it rises from under the crosshair.
    pub place: Option<Vec3>,
    /// How far across the pane it drifts, so that several from one place do not overlap.
    pub sideways: f32,
    /// From 0 to 1.
    pub age: f32,
    cause: EventId,
}

const CALLOUT_SECS: f32 = 0.9;
/// How many of a hero's blows on a horde get a number.
const NUMBERS_A_SECOND: f32 = 7.0;

fn fade(time: Res<Time>, mut cancelled: MessageReader<Cancelled>, mut feels: Query<&mut Feel>) {
    let undone: Vec<EventId> = cancelled.read().map(|Cancelled(id)| *id).collect();
    for feel in &mut feels {
        let Feel { shake, hurt, healed, hit, kill, landing, salvo, callouts, .. } =
            feel.into_inner();
        for (value, lasts_secs) in [
            (shake, 0.5),
            (hurt, 1.1),
            (healed, 0.9),
            (hit, 0.22),
            (kill, 0.4),
            (landing, 0.3),
            (salvo, 0.4),
        ] {
            *value = (*value - time.delta_secs() / lasts_secs).max(0.0);
        }
        callouts.retain_mut(|callout| {
            callout.age += time.delta_secs() / CALLOUT_SECS;
            callout.age < 1.0 && !undone.contains(&callout.cause)
        });
    }
}

fn react(
    mut played: MessageReader<Played>,
    (sight, time): (If<Res<Sight>>, Res<Time>),
    mut players: Query<(&Player, &mut Feel)>,
) {
    for Played(event) in played.read() {
        for (player, mut feel) in &mut players {
            let me = Who::Hero(player.seat);
            if matches!(event.kind, EventKind::Descend | EventKind::NewRun | EventKind::Home) {
                *feel = Feel::default();
            } else if event.who == me {
                feel.undergo(event, sight.mode());
            } else if event.by == me {
                let now_secs = time.elapsed_secs();
                if feel.ration.admits(event, sight.mode(), NUMBERS_A_SECOND, now_secs) {
                    feel.deal(event, &sight);
                }
            }
            if let Who::Monster(_) = event.who {
                feel.witness(event, &sight, sight.feet(player.seat));
            }
        }
    }
}

impl Feel {
    /// How far a shaken view is across, up and rolled, each within 1 of zero.
    pub fn tremor(&self, seconds: f32) -> Vec3 {
        (vec3(11.0, 14.3, 8.7) * seconds * TAU).map(f32::sin) * self.shake * self.shake
    }

    /// Something happened to this hero.
    fn undergo(&mut self, event: &Event, mode: Mode) {
        // In a horde the blows never stop, and neither would the shaking.
        let shake = shake_of(event) * if mode == Mode::Siege { 0.5 } else { 1.0 };
        match event.kind {
            EventKind::Hit | EventKind::Down => {
                self.jolt(shake);
                (self.hurt, self.hurt_from) = (1.0, point(event.from));
            }
            EventKind::Block => self.jolt(shake * 0.6),
            EventKind::Parry => self.call_out(event, "Parry!".into(), palette::EXIT, None),
            EventKind::Strike | EventKind::Launch => self.jolt(0.22),
            EventKind::Salvo if self.salvo == 0.0 => self.salvo = 1.0,
            EventKind::Kick => self.jolt(0.7),
            EventKind::Cast => self.jolt(0.3),
            EventKind::Land => self.landing = (event.amount as f32 / 700.0).min(1.0),
            EventKind::Drink | EventKind::Revive | EventKind::Shrine => self.healed = 1.0,
            _ => {}
        }
    }

    /// This hero did something to a monster, or to another hero.
    fn deal(&mut self, event: &Event, sight: &Sight) {
        let head = || {
            let body = sight.current.creature(event.who).map(|it| it.body(&sight.setup.content));
            let (feet, height) = body.map_or((event.pos, Hero::HEIGHT), |it| (it.pos, it.height));
            Some(point(feet) + Vec3::Y * (float(height) * 0.9).min(1.9))
        };
        match event.kind {
            EventKind::Hit => {
                self.hit = 1.0;
                self.jolt(shake_of(event) * 0.45);
                let color = if event.tier == HitTier::Heavy { palette::GOLD } else { Color::WHITE };
                let amount = event.amount.saturating_add(self.take_fresh_damage(event.who));
                self.call_out(event, amount.to_string(), color, head());
            }
            EventKind::Crit if sight.mode() != Mode::Siege => {
                self.call_out(event, "Crit!".into(), palette::ALARM, head());
            }
            EventKind::Death | EventKind::Frag => self.kill = 1.0,
            _ => {}
        }
    }

    /// A monster did something that shakes the ground.
    fn witness(&mut self, event: &Event, sight: &Sight, feet: Vec3) {
        match event.kind {
            EventKind::BossPhase | EventKind::BossFall | EventKind::CoreFall => self.jolt(0.9),
            EventKind::Strike if sight.mode() != Mode::Siege => {
                let monster = sight.current.creature(event.who);
                if let Some(Attack { shape: Shape::Circle { .. }, .. }) =
                    monster.and_then(|it| it.attack(&sight.setup.content))
                {
                    self.jolt(0.8 - point(event.pos).distance(feet) / 14.0);
                }
            }
            _ => {}
        }
    }

    /// Blows that follow each other closely on one monster are shown as their sum.
    fn take_fresh_damage(&mut self, victim: Who) -> i32 {
        const FRESH: f32 = 0.3;
        let is_fresh = |callout: &mut Callout| {
            callout.age < FRESH
                && matches!(callout.cause, (EventKind::Hit, who, _) if who == victim)
        };
        self.callouts
            .extract_if(.., is_fresh)
            .filter_map(|callout| callout.text.parse::<i32>().ok())
            .sum()
    }

    fn jolt(&mut self, shake: f32) {
        self.shake = self.shake.max(shake);
    }

    fn call_out(&mut self, event: &Event, text: String, color: Color, place: Option<Vec3>) {
        let sideways = [0.08, -0.08, 0.16, -0.16][self.callouts.len() % 4];
        self.callouts.push(Callout { text, color, place, sideways, age: 0.0, cause: event.id() });
    }
}

fn shake_of(event: &Event) -> f32 {
    f32::from(event.tier.row().shake_percent) / 100.0
}
