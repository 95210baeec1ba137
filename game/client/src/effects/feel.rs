//! What has just happened to each player's own hero, fading as time passes.

use std::f32::consts::TAU;

use bevy::prelude::*;
use gloam_sim::{Attack, Event, EventKind, Mode, Shape, Who};

use crate::{
    Step,
    session::{Played, Player, Sight},
    space::point,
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
    pub healed: f32,
    /// The knees are taking a landing.
    pub landing: f32,
    /// One of its weapons has gone off by itself.
    pub salvo: f32,
}

fn fade(time: Res<Time>, mut feels: Query<&mut Feel>) {
    for feel in &mut feels {
        let Feel { shake, hurt, healed, landing, salvo } = feel.into_inner();
        let each = [(shake, 0.5), (hurt, 1.1), (healed, 0.9), (landing, 0.3), (salvo, 0.4)];
        for (value, lasts_secs) in each {
            *value = (*value - time.delta_secs() / lasts_secs).max(0.0);
        }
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
                feel.undergo(event, sight.mode());
            } else if (event.kind, event.by) == (EventKind::Hit, me) {
                feel.jolt(shake_of(event) * if sight.mode() == Mode::Siege { 0.2 } else { 0.45 });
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
                self.hurt = 1.0;
            }
            EventKind::Block => self.jolt(shake * 0.6),
            EventKind::Strike | EventKind::Launch => self.jolt(0.22),
            EventKind::Salvo if self.salvo == 0.0 => self.salvo = 1.0,
            EventKind::Kick => self.jolt(0.7),
            EventKind::Cast => self.jolt(0.3),
            EventKind::Land => self.landing = (event.amount as f32 / 700.0).min(1.0),
            EventKind::Drink | EventKind::Revive | EventKind::Shrine => self.healed = 1.0,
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

    fn jolt(&mut self, shake: f32) {
        self.shake = self.shake.max(shake);
    }
}

fn shake_of(event: &Event) -> f32 {
    f32::from(event.tier.row().shake_percent) / 100.0
}
