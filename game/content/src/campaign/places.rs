//! `places.txt`: a dungeon sheet whose first floor is the town, and whose others are arenas.

use gloam_sim::{BossKind, Content, Feature, Places, SheetFloor};

use crate::table::Table;
use crate::{Fault, sheet};

pub(crate) fn places(content: &Content, table: &Table, faults: &mut Vec<Fault>) -> Places {
    read(content, &table.text).unwrap_or_else(|problem| {
        faults.push(table.fault(problem));
        Places::default()
    })
}

fn read(content: &Content, text: &str) -> Result<Places, String> {
    let sheet = sheet::parse(text, content).map_err(sheet::SheetError::within_file)?;
    let mut floors = sheet.floors.into_iter();
    let mut places = Places { town: floors.next(), arenas: Vec::new() };
    if places.town.as_ref().and_then(boss_of).is_some() {
        return Err("its first floor is the town, and cannot have a boss".to_owned());
    }
    for floor in floors {
        let boss = boss_of(&floor).ok_or_else(|| {
            format!("`{}` has no `boss`, which every floor after the town needs", floor.name)
        })?;
        if let Some(first) = places.arena(boss) {
            return Err(format!("`{}` has the same boss as `{}`", floor.name, first.name));
        }
        places.arenas.push((boss, floor));
    }
    Ok(places)
}

fn boss_of(floor: &SheetFloor) -> Option<BossKind> {
    floor.plan.landmarks.iter().find_map(|landmark| match landmark.what {
        Feature::Boss(boss) => Some(boss),
        _ => None,
    })
}
