//! Tints each pane with how its hero is faring, and fades each floor in.

use bevy::prelude::*;

use crate::{
    Step,
    effects::Feel,
    panes::{Eye, Pane},
    render::Lens,
    session::{Floor, Player, Sight},
    space::ease,
    world::Shown,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (fade_in, show_feeling).chain().in_set(Step::Draw));
}

const FADE_SECS: f32 = 0.6;
const BLOOD: Vec3 = vec3(0.22, 0.0, 0.004);
const BALM: Vec3 = vec3(0.1, 0.5, 0.15);

fn fade_in(floor: Res<Floor>, shown: Res<Shown>, time: Res<Time>, mut lenses: Query<&mut Lens>) {
    let brightness = shown
        .age_secs(&floor, &time)
        .map_or(0.0, |age_secs| (age_secs / FADE_SECS).min(1.0).powi(2));
    for lens in &mut lenses {
        lens.map_unchanged(|lens| &mut lens.brightness).set_if_neq(brightness);
    }
}

/// Everything eases, so that a run of blows never makes the pane flash.
fn show_feeling(
    sight: If<Res<Sight>>,
    time: Res<Time>,
    mut players: Query<(&Player, &Pane, &Feel, &Eye, &mut Lens)>,
) {
    for (player, pane, feel, Eye(eye), mut lens) in &mut players {
        let hero = sight.current.hero(player.seat);
        let health = hero.health as f32 / hero.max_health.max(1) as f32;
        let peril = if hero.is_playing() { (1.0 - health / 0.35).max(0.0) } else { 0.0 };
        let pain = (feel.hurt * if pane.is_overhead() { 0.08 } else { 0.25 })
            .max(peril * if pane.is_overhead() { 0.25 } else { 0.55 });
        let rim =
            if feel.healed > 0.0 { BALM.extend(feel.healed * 0.5) } else { BLOOD.extend(pain) };

        // A blow from ahead shows at the top of the pane, and one from behind at the bottom.
        // From above, the attacker is in plain sight.
        let to_blow = (feel.hurt_from - eye.translation).with_y(0.0);
        let ahead = Vec3::Y.cross(*eye.right());
        let blow = vec2(to_blow.dot(*eye.right()), -to_blow.dot(ahead)).normalize_or_zero()
            * if pane.is_overhead() { 0.0 } else { feel.hurt.sqrt() };

        let share = ease(14.0, &time);
        lens.rim = lens.rim.lerp(rim, share);
        lens.blow = lens.blow.lerp(blow, share);
        lens.saturation =
            lens.saturation.lerp(if hero.is_downed() { 0.25 } else { 1.0 }, ease(4.0, &time));
    }
}
