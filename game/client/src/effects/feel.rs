//! What has just happened to each player's own hero, fading as time passes.

use bevy::prelude::*;
use gloam_sim::{Attack, Event, EventId, EventKind, HitTier, MonsterKind, Shape, Who};

use super::Tier;
use crate::{
    Step,
    session::{Cancelled, Played, Player, Sight},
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
    pub callouts: Vec<Callout>,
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

fn fade(time: Res<Time>, mut cancelled: MessageReader<Cancelled>, mut feels: Query<&mut Feel>) {
    let undone: Vec<EventId> = cancelled.read().map(|Cancelled(id)| *id).collect();
    for feel in &mut feels {
        let Feel { shake, hurt, healed, hit, kill, landing, callouts, .. } = feel.into_inner();
        for (value, lasts_secs) in
            [(shake, 0.5), (hurt, 1.1), (healed, 0.9), (hit, 0.22), (kill, 0.4), (landing, 0.3)]
        {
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
    sight: If<Res<Sight>>,
    mut players: Query<(&Player, &mut Feel)>,
) {
    for Played(event) in played.read() {
        for (player, mut feel) in &mut players {
            let me = Who::Hero(player.seat);
            if matches!(event.kind, EventKind::Descend | EventKind::NewRun | EventKind::Home) {
                *feel = Feel::default();
            } else if event.who == me {
                feel.undergo(event);
            } else if let Who::Monster(_) = event.who {
                feel.witness(event, &sight, event.by == me, sight.feet(player.seat));
            }
        }
    }
}

impl Feel {
    /// Something happened to this hero.
    fn undergo(&mut self, event: &Event) {
        let shake = Tier::of(event.tier).shake;
        match event.kind {
            EventKind::Hit | EventKind::Down => {
                self.jolt(shake);
                (self.hurt, self.hurt_from) = (1.0, point(event.from));
            }
            EventKind::Block => self.jolt(shake * 0.6),
            EventKind::Parry => self.call_out(event, "Parry!".into(), palette::EXIT, None),
            EventKind::Strike | EventKind::Launch => self.jolt(0.22),
            EventKind::Kick => self.jolt(0.7),
            EventKind::Cast => self.jolt(0.3),
            EventKind::Land => self.landing = (event.amount as f32 / 700.0).min(1.0),
            EventKind::Drink | EventKind::Revive | EventKind::Shrine => self.healed = 1.0,
            _ => {}
        }
    }

    /// A monster did or suffered something.
    fn witness(&mut self, event: &Event, sight: &Sight, by_me: bool, feet: Vec3) {
        let (content, monster) = (&sight.setup.content, sight.current.creature(event.who));
        let head = || {
            let height_m =
                float(content.monster(monster.map_or(MonsterKind(0), |it| it.kind)).height);
            Some(
                point(monster.map_or(event.pos, |it| it.pos)) + Vec3::Y * (height_m * 0.9).min(1.9),
            )
        };
        let nearness = 1.0 - point(event.pos).distance(feet) / 14.0;
        match event.kind {
            EventKind::Hit if by_me => {
                self.hit = 1.0;
                self.jolt(Tier::of(event.tier).shake * 0.45);
                let color = if event.tier == HitTier::Heavy { palette::GOLD } else { Color::WHITE };
                let amount = event.amount.saturating_add(self.take_fresh_damage(event.who));
                self.call_out(event, amount.to_string(), color, head());
            }
            EventKind::Crit if by_me => {
                self.call_out(event, "Crit!".into(), palette::ALARM, head());
            }
            EventKind::Death if by_me => self.kill = 1.0,
            EventKind::BossPhase | EventKind::BossFall => self.jolt(0.9),
            EventKind::Strike => {
                if let Some(Attack { shape: Shape::Circle { .. }, .. }) =
                    monster.and_then(|it| it.attack(content))
                {
                    self.jolt(nearness - 0.2);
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
