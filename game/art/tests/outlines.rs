//! Outlines tell poses, classes, roles and phases apart.

mod common;

use common::{CONTENT, RECIPES, load};
use gloam_art::Contrast;
use serde_json::json;

fn failures(contrasts: &[Contrast]) -> Vec<&str> {
    contrasts.iter().flat_map(Contrast::failures).map(|(_, pair)| pair.as_str()).collect()
}

#[test]
fn nothing_that_must_differ_is_too_much_alike() {
    let contrasts = RECIPES.contrasts(&CONTENT);
    assert_eq!(failures(&contrasts), [""; 0]);
    let figures = CONTENT.classes.len() + CONTENT.monsters.len() + CONTENT.people.len();
    assert!(contrasts[0].pairs.len() > figures * 15);
    assert!(contrasts.iter().all(|contrast| !contrast.pairs.is_empty()));
}

#[test]
fn a_stiff_pose_a_copied_look_and_a_bare_phase_are_each_named() {
    let looks = json!({
        "person/child": {"like": ["kit/frame"], "features": ["person"], "motions": ["biped"]},
        "monster/rattlebow": {"like": ["monster/husk"]},
        "hero/warrior": {"like": ["kit/frame"], "boxes": [{"size": [300, 300, 300], "paint": "iron"}]},
        "hero/reaver": {"like": ["hero/warrior"]},
        "role/healer": {"like": ["role/hexer"]},
        "phase/toymaker_2": {"like": ["kit/frame"], "boxes": [{"size": [1, 1, 1], "paint": "iron"}]},
    });
    let contrasts = load(json!({"looks": looks}).to_string()).unwrap().contrasts(&CONTENT);
    let failures = failures(&contrasts);
    for pair in [
        "child: idle and wind_up",
        "warrior and reaver",
        "husk and rattlebow",
        "blob-healer and blob-hexer",
        "toymaker: phases 1 and 2",
    ] {
        assert!(failures.contains(&pair), "{pair} is not among {failures:?}");
    }
}

#[test]
fn everything_that_moves_stirs_while_it_idles() {
    let shelves = RECIPES.models(&CONTENT);
    let moving = ["heroes", "monsters", "bosses", "allies", "people"];
    let figures =
        moving.iter().flat_map(|name| &shelves.iter().find(|it| it.name == *name).unwrap().things);
    for (id, model) in figures {
        let idle = |progress| model.sample(gloam_art::Clip::Idle, progress);
        assert_ne!(idle(0.0), idle(0.4), "{id}");
    }
}
