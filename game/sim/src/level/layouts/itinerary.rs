//! What each floor of a run is: the town, a designer's, a boss's or a generated one.

use crate::{
    ACT_FLOORS, BossKind, LAST_FLOOR, LevelKey, Mode, Onward, Setup, SheetFloor, TOWN_FLOOR,
    TierKind, mix,
};

impl Setup {
    /// The floor that holds the Amulet: [`LAST_FLOOR`], unless a sheet reaches that far.
    pub fn last_floor(&self) -> u16 {
        LAST_FLOOR.max(self.sheet_floors().len() as u16 + 1)
    }

    /// The tier of the run with a number: the host's choice, and one more for each of Descent's victories since.
    pub fn tier_of_run(&self, run: u16) -> TierKind {
        let run = if self.options.mode == Mode::Descent { run } else { 0 };
        let last = self.content.tiers.len().saturating_sub(1) as u16;
        TierKind(self.options.tier.0.saturating_add(run).min(last))
    }

    /// Whether a floor is one of the sheet's, on which the campaign puts nothing.
    pub fn is_sheet_floor(&self, floor: u16) -> bool {
        self.sheet_floor(floor).is_some()
    }

    /// The drawing of the level that a key names, unless it is generated.
    pub fn drawn_floor(&self, key: LevelKey) -> Option<&SheetFloor> {
        if let Some(map) = self.battlefield(key) {
            return Some(&self.content.battlefield(map).floor);
        }
        let places = &self.content.places;
        if key.floor == TOWN_FLOOR {
            return places.town.as_ref();
        }
        let arena = || places.arena(self.boss_of(key)?).filter(|_| key.layout.is_none());
        self.sheet_floor(key.floor).or_else(arena)
    }

    /// What players call the level that a key names.
    pub fn floor_name(&self, key: LevelKey) -> &str {
        match self.drawn_floor(key) {
            Some(floor) => &floor.name,
            None => self.content.act_of(key.floor).floor_name(key.floor),
        }
    }

    /// The boss that the campaign puts on a level. The seed picks one of an act's.
    pub fn boss_of(&self, key: LevelKey) -> Option<BossKind> {
        let act = match self.onward_from(key.floor) {
            Onward::Home => key.floor / ACT_FLOORS,
            Onward::Amulet => LAST_FLOOR.div_ceil(ACT_FLOORS),
            Onward::Down | Onward::Deepest => return None,
        };
        let bosses = self.content.bosses.iter().zip((0..).map(BossKind));
        let mut rivals = bosses.filter(|(row, _)| u16::from(row.act) == act).map(|(_, kind)| kind);
        let roll = mix(mix(key.seed, key.run.into()), act.into());
        rivals.nth(roll.checked_rem(rivals.clone().count() as u64)? as usize)
    }

    /// Where a floor's exit leads.
    pub fn onward_from(&self, floor: u16) -> Onward {
        match floor {
            TOWN_FLOOR => Onward::Deepest,
            _ if floor >= self.last_floor() => Onward::Amulet,
            _ if floor.is_multiple_of(ACT_FLOORS) && !self.is_sheet_floor(floor) => Onward::Home,
            _ => Onward::Down,
        }
    }

    fn sheet_floors(&self) -> &[SheetFloor] {
        self.sheet.as_ref().map_or(&[], |sheet| &sheet.floors)
    }

    fn sheet_floor(&self, floor: u16) -> Option<&SheetFloor> {
        self.sheet_floors().get(usize::from(floor.checked_sub(1)?))
    }
}
