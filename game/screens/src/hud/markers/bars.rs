//! Health bars over wounded monsters and allies.

use std::cmp::Reverse;

use glam::Vec3;
use gloam_art::Rgb;
use gloam_sim::{Monster, Who};

use super::Markers;
use crate::Point;
use crate::hud::scene::place;
use crate::palette::HEALTH;

const NEAR_M: f32 = 24.0;
/// More would hide the fight that they explain, so the mightiest have them.
const MOST_BARS: usize = 10;
/// Some of those that are tried will be behind a wall, or find no room.
const MOST_TRIED: usize = 4 * MOST_BARS;
const WIDTHS: [i32; 2] = [14, 40];

impl Markers<'_> {
    pub(super) fn draw_bars(&mut self) {
        let (view, monsters) = (self.view, &self.view.state.monsters);
        let columns = monsters.columns();
        let is_wounded = |&row: &usize| (1..columns.max_health[row]).contains(&columns.health[row]);
        let is_in_view = |&row: &usize| self.spot(place(columns.pos[row]) + Vec3::Z).is_some();
        let mut rows: Vec<usize> =
            (0..monsters.len()).filter(is_wounded).filter(is_in_view).collect();
        let might = |&row: &usize| (Reverse(columns.max_health[row]), row);
        if rows.len() > MOST_TRIED {
            rows.select_nth_unstable_by_key(MOST_TRIED, might);
            rows.truncate(MOST_TRIED);
        }
        rows.sort_unstable_by_key(might);
        let mut drawn = 0;
        for monster in rows.into_iter().map(|row| monsters.get(row)) {
            // The campaign's boss has a bar across the top.
            if drawn < MOST_BARS && view.state.lair.boss_of(&monster).is_none() {
                drawn +=
                    usize::from(self.bar(Who::Monster(monster.id), &monster, HEALTH).is_some());
            }
        }
        for ally in view.state.allies.iter() {
            if (1..ally.creature.max_health).contains(&ally.creature.health) {
                self.bar(Who::Ally(ally.creature.id), &ally.creature, view.colour(ally.master));
            }
        }
    }

    /// Just over a creature's head, as it is drawn in this frame.
    pub(super) fn above(&self, who: Who, creature: &Monster) -> Vec3 {
        let scene = &self.hud.scene;
        let before = scene.previous.creature(who).map_or(creature.pos, |it| it.pos);
        let height_m: f32 = self.view.content().monster(creature.kind).height.to_num();
        scene.glide(before, creature.pos) + Vec3::Z * (height_m + 0.2)
    }

    fn bar(&mut self, who: Who, creature: &Monster, colour: Rgb) -> Option<Point> {
        let (eye, above) = (self.hud.scene.eye, self.above(who, creature));
        let at = self.in_sight(above, NEAR_M)?;
        let radius_m: f32 = self.view.content().monster(creature.kind).radius.to_num();
        let in_view_m = 2.0 * eye.slopes[0] * above.distance(eye.place.into());
        let across = ((0.4 + radius_m) / in_view_m * self.view.canvas.width as f32) as i32;
        let rect = self.claim_over(at, across.clamp(WIDTHS[0], WIDTHS[1]), 4)?;
        let (health, lost) = (creature.health, self.hud.memory.blows.lost(who));
        self.painter.wounded_bar(rect, [health, lost], creature.max_health, colour);
        Some(at)
    }
}
