//! Tints each pane with how its hero is faring, and fades each floor in.

use bevy::prelude::*;

use crate::{
    Step,
    effects::Feel,
    panes::Pane,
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

fn show_feeling(
    sight: If<Res<Sight>>,
    time: Res<Time>,
    mut players: Query<(&Player, &Pane, &Feel, &mut Lens)>,
) {
    for (player, pane, feel, mut lens) in &mut players {
        let hero = sight.current.hero(player.seat);
        let health = hero.health as f32 / hero.max_health.max(1) as f32;
        let peril = if hero.is_playing() { (1.0 - health / 0.35).max(0.0) } else { 0.0 };
        let pain = (feel.hurt * if pane.is_overhead() { 0.08 } else { 0.25 })
            .max(peril * if pane.is_overhead() { 0.25 } else { 0.55 });
        let rim =
            if feel.healed > 0.0 { BALM.extend(feel.healed * 0.5) } else { BLOOD.extend(pain) };

        lens.rim = creep(lens.rim, rim, &time);
        lens.saturation =
            lens.saturation.lerp(if hero.is_downed() { 0.25 } else { 1.0 }, ease(4.0, &time));
    }
}

/// The rim comes quickly and goes slowly, so that no run of blows and potions can make it flash.
fn creep(rim: Vec4, goal: Vec4, time: &Time) -> Vec4 {
    const RISE_PER_SEC: f32 = 2.5;
    const FALL_PER_SEC: f32 = 0.18;
    let step =
        (goal.w - rim.w).clamp(-FALL_PER_SEC * time.delta_secs(), RISE_PER_SEC * time.delta_secs());
    // A rim that cannot be seen takes its new colour at once.
    let share = if rim.w == 0.0 { 1.0 } else { ease(1.0, time) };
    rim.xyz().lerp(goal.xyz(), share).extend(rim.w + step)
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    /// A flash is a rise and a fall of a tenth of full brightness. Three in a second can bring on a seizure.
    fn flashes_in_ten_seconds(beats_a_second: u32, follow: fn(Vec4, Vec4, &Time) -> Vec4) -> u32 {
        let (mut time, mut rim) = (Time::<()>::default(), Vec4::ZERO);
        let (mut turning_point, mut is_rising, mut flashes) = (0.0_f32, true, 0);
        for frame in 0..1_440 {
            time.advance_by(Duration::from_secs(1) / 144);
            let beat = [BLOOD.extend(0.55), Vec4::ZERO, BALM.extend(0.5), Vec4::ZERO];
            rim = follow(rim, beat[(frame * beats_a_second * 2 / 144) as usize % 4], &time);
            // Over a white wall, where it shows most.
            let light = 1.0_f32.lerp(rim.xyz().dot(vec3(0.2, 0.7, 0.1)), rim.w);
            let gone_back = if is_rising { turning_point - light } else { light - turning_point };
            if gone_back >= 0.1 {
                (is_rising, flashes) = (!is_rising, flashes + u32::from(is_rising));
            }
            turning_point = if (0.0..0.1).contains(&gone_back) { turning_point } else { light };
        }
        flashes
    }

    #[test]
    fn no_rhythm_of_blows_and_potions_makes_the_rim_flash() {
        assert!(flashes_in_ten_seconds(4, |_, goal, _| goal) > 30);
        for beats_a_second in 2..=30 {
            assert!(flashes_in_ten_seconds(beats_a_second, creep) <= 5, "at {beats_a_second}");
        }
    }
}
