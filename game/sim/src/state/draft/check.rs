//! The invariants of builds, gems and sequels.

use crate::state::check::{is_on_the_map, require};
use crate::{BrokenState, Build, Content, Draft, SEATS, Setup, State};

pub(crate) fn check(state: &State, setup: &Setup) -> Result<(), BrokenState> {
    require!(state.draft.level <= Draft::MAX_LEVEL, "draft.level");
    for (seat, it) in state.draft.builds.iter().enumerate() {
        build(&setup.content, it, state.draft.level)
            .map_err(|broken| broken.in_seat("draft.builds", seat))?;
    }
    for (row, gem) in state.gems.iter().enumerate() {
        require!(is_on_the_map(gem.pos), "gems[{row}].pos");
        require!(usize::from(gem.seat.0) < SEATS, "gems[{row}].seat");
    }
    for (row, sequel) in state.sequels.iter().enumerate() {
        require!(is_on_the_map(sequel.pos), "sequels[{row}].pos");
        require!(sequel.damage >= 0, "sequels[{row}].damage");
        require!(usize::from(sequel.seat.0) < SEATS, "sequels[{row}].seat");
    }
    Ok(())
}

fn build(content: &Content, build: &Build, level: u16) -> Result<(), BrokenState> {
    require!(u16::from(build.picks) <= level, "picks");
    require!(build.rerolls <= Build::REROLLS, "rerolls");
    for (slot, held) in build.weapon_slots.iter().enumerate() {
        require!(usize::from(held.kind.0) < content.weapons.len(), "weapon_slots[{slot}].kind");
        require!(held.rank <= Build::WEAPON_RANKS, "weapon_slots[{slot}].rank");
    }
    for (slot, held) in build.amplifier_slots.iter().enumerate() {
        let row = content.amplifiers.get(usize::from(held.kind.0));
        require!(row.is_some(), "amplifier_slots[{slot}].kind");
        let ranks = row.map_or(0, |row| row.ranks.len());
        require!(usize::from(held.rank) <= ranks, "amplifier_slots[{slot}].rank");
    }
    Ok(())
}
