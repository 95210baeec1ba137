//! Any hero can kill any monster.

use gloam_sim::*;

use super::ring::{Ring, kinds};

/// Has a new hero who only aims, walks and attacks kill each kind, and all that it calls up.
fn kill_every_foe(class: &str, closes_in: bool) {
    let mut ring = Ring::new(class);
    let content = ring.yard.setup.content.clone();
    for kind in kinds(&content, Rank::Common) {
        let yard = ring.bout();
        yard.loose(kind, 900, 0);
        let is_over = yard.within(45, |yard| {
            let foe = yard.state.monsters.iter().find(Monster::is_alive);
            foe.map(|foe| yard.go_for(Who::Monster(foe.id), closes_in)).is_none()
        });
        assert!(is_over, "{class} against {}", content.monster(kind).id);
    }
}

#[test]
fn a_hero_with_only_a_sword_kills_every_monster() {
    kill_every_foe("warrior", true);
}

#[test]
fn a_hero_with_only_a_crossbow_kills_every_monster() {
    kill_every_foe("marksman", false);
}

#[test]
fn either_kills_every_boss_through_all_its_phases() {
    for (class, closes_in) in [("warrior", true), ("marksman", false)] {
        let mut ring = Ring::new(class);
        let content = ring.yard.setup.content.clone();
        let bosses = (0..).map(BossKind).zip(&content.bosses);
        for (kind, row) in bosses.step_by(if cfg!(debug_assertions) { 6 } else { 1 }) {
            let yard = ring.bout();
            let pos = yard.spot(1_000, 0);
            spawn_boss(&yard.setup, &mut yard.state, kind, pos);
            let is_over = yard.within(360, |yard| {
                let Some(boss) = yard.state.boss() else { return true };
                let is_warded = ward_percent(&content, &yard.state, &boss) > 0;
                let guard = yard.state.monsters.iter().find(|it| it.is_called() && it.is_alive());
                yard.go_for(
                    Who::Monster(guard.filter(|_| is_warded).unwrap_or(boss).id),
                    closes_in,
                );
                false
            });
            assert!(is_over, "{class} against {}", row.id);
            assert_eq!(yard.all(EventKind::BossPhase).count(), row.phases.len(), "{}", row.id);
        }
    }
}
