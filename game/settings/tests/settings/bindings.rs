//! Rebinding, and what profiles hold.

use std::collections::BTreeMap;

use gloam_settings::*;

use crate::fiddle_with;

fn profile(entries: &[(&str, &str)]) -> BTreeMap<String, String> {
    entries.iter().map(|&(id, text)| (id.into(), text.into())).collect()
}

#[test]
fn any_run_of_changes_comes_back_from_a_profile_and_no_switch_does_two_things() {
    let (mut player, mut dice) = (Player::default(), fastrand::Rng::with_seed(0));
    assert!(player.stored().is_empty());
    for _ in 0..300 {
        fiddle_with(&mut player, &mut dice);
        assert_eq!(Player::from_stored(&player.stored()), (player.clone(), Vec::new()));
        for (&action, gear) in Action::ALL.iter().flat_map(|it| [(it, Gear::Desk), (it, Gear::Pad)])
        {
            let Some(switch) = player.bindings.of(action, gear) else { continue };
            assert_eq!(player.bindings.action(switch, action.context()), Some(action));
        }
    }
    assert_eq!(player.bindings.name(Action::Menu, Gear::Desk, Family::Xbox), "Esc");
    Group::PLAYER.into_iter().for_each(|group| player.reset_group(group));
    assert_eq!(player, Player::default());
}

#[test]
fn a_profile_that_holds_only_bindings_opens_whole_even_with_a_tools_key() {
    let stored = profile(&[
        ("desk.attack", "MouseForward"),
        ("desk.drink", "Backquote"),
        ("desk.jump", "KeyE"),
        ("desk.mark", "KeyZ"),
        ("desk.skill_1", "F2"),
        ("desk.use", "Space"),
        ("pad.journal", "PadSelect"),
        ("pad.pack", "none"),
    ]);
    let (player, problems) = Player::from_stored(&stored);
    assert_eq!((player.stored(), problems), (stored, Vec::new()));
    assert_eq!(player.bindings.of(Action::Drink, Gear::Desk), Some(Switch::Key(Key::Backquote)));
    assert!(
        player.bindings.uses(Switch::Key(Key::F2)) && !player.bindings.uses(Switch::Key(Key::F8))
    );
}

#[test]
fn nonsense_in_a_profile_is_named_and_changes_nothing() {
    let stored = profile(&[
        ("desk.attack", "KeyBanana"),
        ("desk.block", "PadSouth"),
        ("desk.jump", "Escape"),
        ("desk.menu", "KeyM"),
        ("desk.roll", "Unidentified"),
        ("glove.attack", "KeyE"),
        ("pad.forward", "PadNorth"),
        ("rumble", "900"),
    ]);
    let (player, problems) = Player::from_stored(&stored);
    assert_eq!((player, problems.len()), (Player::default(), stored.len()));
    assert!(stored.keys().all(|id| problems.iter().any(|it| it.to_string().contains(id))));
}

#[test]
fn nothing_can_be_moved_to_a_reserved_switch() {
    let keys = [Key::Escape, Key::Enter, Key::Backquote, Key::F2, Key::F3, Key::F8, Key::F10];
    let mut player = Player::default();
    for switch in keys.map(Switch::Key).into_iter().chain([Switch::Pad(Pad::Start)]) {
        assert!(!player.bindings.bind(Action::Card1, switch));
        let row = Player::row(Action::Jump.row_id(switch.gear())).unwrap();
        assert!(matches!(row.set(&mut player, &switch.id()), Err(Problem::Reserved { .. })));
    }
    assert!(!player.bindings.bind(Action::Menu, Switch::Key(Key::KeyM)));
    assert_eq!(player, Player::default());
}

#[test]
fn a_drafts_buttons_swap_among_themselves_and_share_with_the_rest() {
    let mut bindings = Bindings::default();
    let under = [Action::Attack, Action::Block, Action::Jump, Action::Drink];
    assert_eq!(bindings.under_draft(Gear::Pad), under.into_iter().collect());

    assert!(bindings.bind(Action::Card1, Switch::Pad(Pad::South)));
    assert_eq!(bindings.of(Action::Card2, Gear::Pad), Some(Switch::Pad(Pad::LeftTrigger2)));
    assert_eq!(bindings.of(Action::Jump, Gear::Pad), Some(Switch::Pad(Pad::South)));
    assert!(bindings.bind(Action::Card1, Switch::Pad(Pad::East)));
    let under = bindings.under_draft(Gear::Pad);
    assert!(under.contains(Action::Roll) && !under.contains(Action::Jump));
}

#[test]
fn a_pads_buttons_have_its_makers_names_unless_others_are_chosen() {
    let east = |names: PadNames, vendor| Switch::Pad(Pad::East).name(names.family(vendor));
    assert_eq!(east(PadNames::Auto, None), "B");
    assert_eq!(east(PadNames::Auto, Some(0x054c)), "\u{25cb}");
    assert_eq!(east(PadNames::Auto, Some(0x057e)), "A");
    assert_eq!(east(PadNames::Xbox, Some(0x057e)), "B");
}

#[test]
fn no_two_switches_of_a_device_have_one_name_and_the_font_has_every_name() {
    for family in [Family::Xbox, Family::PlayStation, Family::Nintendo] {
        let mut seen = Vec::new();
        for name in Switch::all().map(|switch| (switch.gear(), switch.name(family))) {
            assert!(!seen.contains(&name) && name.1.chars().all(gloam_art::has_glyph), "{name:?}");
            seen.push(name);
        }
    }
}
