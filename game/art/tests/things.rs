//! What the game relies on in the looks of items, traps, devices and zones, and in icons.

mod common;

use common::{CONTENT, RECIPES, shape};
use gloam_art::{Clip, Heard, Icon, Model, Outfit, Picture, Recipes, device};
use gloam_sim::{
    AmplifierKind, ClassKind, Content, GuiseKind, ItemKind, MonsterKind, PersonKind, PickupKind,
    SkillKind, Slot, StatusKind, Task, TierKind, TrapKind,
};

macro_rules! ids {
    ($rows:expr) => {
        $rows.iter().map(|row| &*row.id).collect::<Vec<_>>()
    };
}

/// The content, and the same with ids that no recipe names.
fn drawn_and_undrawn() -> [Content; 2] {
    let mut content = CONTENT.clone();
    macro_rules! rename {
        ($($table:ident)+) => { $(content.$table.iter_mut().for_each(|row| row.id += "_undrawn");)+ };
    }
    rename!(items guises skills statuses zones projectiles drops traps people tiers classes monsters);
    rename!(amplifiers pickups);
    [CONTENT.clone(), content]
}

fn top_m(model: &Model, clip: Clip, progress: f32) -> f32 {
    model.bounds(&model.sample(clip, progress)).1.y
}

fn painted_share(picture: &Picture) -> f32 {
    let pixels = image::load_from_memory(&picture.png()).unwrap().into_rgba8();
    pixels.pixels().filter(|pixel| pixel[3] > 0).count() as f32 / pixels.pixels().len() as f32
}

fn icons<Kind>(count: usize, kind: fn(u16) -> Kind, icon: fn(Kind) -> Icon) -> Vec<Icon> {
    (0..count as u16).map(kind).map(icon).collect()
}

#[test]
fn stand_ins_are_few() {
    let shown =
        CONTENT.items.iter().filter(|row| !row.sort.is_disguised()).cloned().collect::<Vec<_>>();
    let tables = [
        ("monster", ids!(CONTENT.monsters)),
        ("hero", ids!(CONTENT.classes)),
        ("item", ids!(shown)),
        ("guise", ids!(CONTENT.guises)),
        ("skill", ids!(CONTENT.skills)),
        ("status", ids!(CONTENT.statuses)),
        ("zone", ids!(CONTENT.zones)),
        ("projectile", ids!(CONTENT.projectiles)),
        ("trap", ids!(CONTENT.traps)),
        ("person", ids!(CONTENT.people)),
        ("tier", ids!(CONTENT.tiers)),
        ("amplifier", ids!(CONTENT.amplifiers)),
    ];
    for (kind, ids) in tables {
        let undrawn = ids.iter().filter(|id| RECIPES.named(&format!("{kind}/{id}")).is_none());
        let undrawn: Vec<_> = undrawn.collect();
        assert!(undrawn.len() * 5 <= ids.len(), "{kind}: {undrawn:?}");
    }
}

#[test]
fn whatever_is_worn_shows_on_the_body_in_its_own_way() {
    let bare = Outfit::bare(ClassKind(1));
    for slot in [Slot::Offhand, Slot::Head, Slot::Body, Slot::Feet, Slot::Neck] {
        let mut seen = vec![RECIPES.hero(&CONTENT, bare, 0)];
        for (kind, row) in CONTENT.item_rows().filter(|(_, row)| row.sort == slot.sort()) {
            let mut outfit = bare;
            outfit.gear[slot as usize] = Some(kind);
            let model = RECIPES.hero(&CONTENT, outfit, 0);
            assert!(!seen.contains(&model) && shape(&model) != shape(&seen[0]), "{}", row.id);
            assert_eq!(model.body_bounds(&model.rest()), seen[0].body_bounds(&seen[0].rest()));
            seen.push(model);
        }
    }
}

#[test]
fn a_dropped_item_hovers_at_a_size_that_can_be_seen() {
    for content in drawn_and_undrawn() {
        let items = content.items.iter().map(|row| (&row.id, RECIPES.item(&content, row)));
        for (id, model) in
            items.chain(content.guises.iter().map(|row| (&row.id, RECIPES.guise(row))))
        {
            let (low, high) = model.bounds(&model.rest());
            assert!(low.y > 0.0 && (0.37..0.95).contains(&(high - low).max_element()), "{id}");
            assert!(model.has_clip(Clip::Idle) && model.glow_centre().is_some(), "{id}");
        }
    }
}

#[test]
fn everything_that_flies_fills_a_zone_or_can_be_picked_up_glows() {
    for content in drawn_and_undrawn() {
        let models = (content.drops.iter().map(|row| (&row.id, Recipes::drop(&RECIPES, row))))
            .chain(content.projectiles.iter().map(|row| (&row.id, RECIPES.projectile(row))))
            .chain(content.zones.iter().map(|row| (&row.id, RECIPES.zone(row))));
        for (id, model) in models {
            assert!(model.glow_centre().is_some(), "{id}");
        }
    }
}

#[test]
fn a_trap_lies_flat_in_its_cell_warns_and_then_rises() {
    for row in drawn_and_undrawn().iter().flat_map(|content| &content.traps) {
        let model = RECIPES.trap(row);
        let (low, high) = model.bounds(&model.rest());
        assert!(high.y < 0.27 && high.max(-low).max_element() <= 1.01, "{}: {low} {high}", row.id);
        assert!(model.glow_centre().is_some(), "{}", row.id);
        assert!(model.sample(Clip::WindUp, 0.2) != model.rest(), "{}", row.id);
        assert!(top_m(&model, Clip::Strike, 0.3) > 0.4, "{}", row.id);
        assert!((top_m(&model, Clip::Strike, 1.0) - high.y).abs() < 0.01, "{}", row.id);
    }
}

#[test]
fn a_device_looks_different_once_it_is_worked() {
    let objectives = CONTENT.quests.iter().flat_map(|quest| &quest.objectives);
    let models = objectives.filter_map(|objective| match &objective.task {
        Task::Activate { model, .. } => Some(&**model),
        _ => None,
    });
    for id in models.chain([device::AMULET, device::SEAL, device::WAYMARK, device::BAIT, "undrawn"])
    {
        let model = RECIPES.device(id);
        let bounds = |progress| model.bounds(&model.sample(Clip::Open, progress));
        assert_ne!(bounds(0.0), bounds(1.0), "{id}");
    }
}

#[test]
fn every_row_has_an_icon_that_no_other_row_has() {
    let gear = CONTENT.item_rows().filter(|(_, row)| !row.sort.is_disguised());
    let pickups = (0..).map(PickupKind).zip(&CONTENT.pickups);
    let all = [
        gear.map(|(kind, _)| Icon::Item(kind)).collect(),
        icons(CONTENT.guises.len(), GuiseKind, Icon::Guise),
        icons(CONTENT.skills.len(), SkillKind, Icon::Skill),
        icons(CONTENT.statuses.len(), StatusKind, Icon::Status),
        icons(CONTENT.classes.len(), ClassKind, Icon::Class),
        icons(CONTENT.monsters.len(), MonsterKind, Icon::Monster),
        icons(CONTENT.people.len(), PersonKind, Icon::Person),
        icons(CONTENT.tiers.len(), TierKind, Icon::Tier),
        icons(CONTENT.amplifiers.len(), AmplifierKind, Icon::Amplifier),
        icons(CONTENT.traps.len(), TrapKind, Icon::Trap),
        pickups
            .filter(|(_, row)| row.weapon.is_none())
            .map(|(kind, _)| Icon::Pickup(kind))
            .collect(),
        vec![Icon::Device(device::BAIT)],
        Slot::ALL.map(|slot| Icon::Slot(slot.id())).to_vec(),
    ];
    let [drawn, undrawn] = drawn_and_undrawn();
    let mut seen = Vec::new();
    for icon in all.concat() {
        let picture = RECIPES.icon(&drawn, icon, 32);
        assert!(painted_share(&picture) > 0.07 && !seen.contains(&picture), "{icon:?}");
        assert!(painted_share(&RECIPES.icon(&undrawn, icon, 32)) > 0.07, "undrawn {icon:?}");
        seen.push(picture);
    }
}

#[test]
fn an_icon_of_any_size_is_brought_within_the_limits() {
    let side_px = |asked_px| {
        let png = RECIPES.icon(&CONTENT, Icon::Item(ItemKind(0)), asked_px).png();
        image::load_from_memory(&png).unwrap().width()
    };
    assert_eq!([0, 48, u32::MAX].map(side_px), [8, 48, 256]);
}

#[test]
fn every_row_is_heard_through_a_shared_recording() {
    let recordings: Vec<_> = gloam_art::Sound::all().map(|sound| sound.path(0)).collect();
    for content in drawn_and_undrawn() {
        let heard = (content.items.iter().map(|row| Heard::Weapon(&content, row)))
            .chain(content.skills.iter().map(Heard::Skill))
            .chain(content.zones.iter().map(Heard::Zone))
            .chain(content.traps.iter().map(Heard::Trap))
            .chain(content.projectiles.iter().map(Heard::Impact))
            .chain(content.monsters.iter().map(|row| Heard::Strike(row, row.attack())));
        for note in heard.flat_map(|heard| RECIPES.notes(heard)) {
            assert!(recordings.contains(&note.sound.path(0)) && (0.5..2.0).contains(&note.rate));
        }
    }
}

#[test]
fn each_tier_has_weather_of_its_own() {
    let all: Vec<_> = CONTENT.tiers.iter().map(|row| RECIPES.weather(row)).collect();
    assert!((1..all.len()).all(|at| !all[..at].contains(&all[at])));
    assert!(RECIPES.weather(&drawn_and_undrawn()[1].tiers[0]).strength > 0.0);
}
