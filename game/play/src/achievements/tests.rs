use std::fs;

use gloam_sim::{EventKind, HitTier, MonsterId, Vec3};

use super::*;

const OWN: Who = Who::Hero(Seat(2));
const OTHER: Who = Who::Hero(Seat(0));

#[test]
fn only_what_a_local_hero_did_counts_and_each_unlock_is_announced_once() {
    let achievements = open(None);
    achievements.count(
        Mode::Descent,
        None,
        &[kill("warden", OTHER), event(EventKind::Parry, OTHER, OWN)],
    );
    achievements.count(Mode::Descent, None, &[Confirmed { seats: [None; 4], ..descent(9) }]);
    assert!(achievements.list().iter().all(|standing| standing.count == 0));

    achievements.count(Mode::Descent, None, &[kill("husk", OWN), kill("husk", OWN), descent(2)]);
    assert_eq!(unlocked(&achievements), ["first_blood", "downstairs"]);
    assert_eq!(
        [count(&achievements, "laid_to_rest"), count(&achievements, "pest_control")],
        [2, 0]
    );
    achievements.count(Mode::Descent, None, &[kill("warden", OWN), descent(3)]);
    assert_eq!(unlocked(&achievements), ["off_duty"]);
}

#[test]
fn each_mode_has_its_own_and_a_siege_is_won_by_one_side() {
    let earned = |mode, master: Option<u8>, amount| {
        let (achievements, mut verdict) =
            (open(None), event(EventKind::Verdict, Who::Nobody, OTHER));
        verdict.event.amount = amount;
        achievements.count(mode, master.map(Seat), &[verdict, kill("warden", OWN)]);
        unlocked(&achievements)
    };
    assert_eq!(earned(Mode::Siege, Some(0), 1), ["siege_lifted"]);
    assert_eq!(earned(Mode::Siege, Some(2), 0), ["house_wins"]);
    assert_eq!([earned(Mode::Siege, None, 0), earned(Mode::Siege, Some(2), 1)], [[""; 0]; 2]);
    assert_eq!(earned(Mode::Arena, None, 0), [""; 0]);
}

#[test]
fn two_running_copies_add_up_and_what_another_build_stored_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("achievements.json");
    let from_windows =
        "\u{feff}{\"version\": 1,\r\n\"counts\": {\"laid_to_rest\": 4, \"unheard_of\": 7}}\r\n\r\n";
    fs::write(&path, from_windows).unwrap();
    for copy in [(); 2].map(|()| open(Some(folder.path()))) {
        copy.count(Mode::Descent, None, &[kill("husk", OWN)]);
        copy.save();
        assert_eq!(copy.take_trouble(), None);
    }
    assert_eq!(count(&open(Some(folder.path())), "laid_to_rest"), 6);
    assert!(fs::read_to_string(path).unwrap().contains("\"unheard_of\": 7"));
}

#[test]
fn a_file_that_cannot_be_read_is_reported_and_never_overwritten() {
    for (text, cause) in [("{\"version\": 1, \"cou", "EOF"), ("{\"version\": 2}", "format 2")] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("achievements.json");
        fs::write(&path, text).unwrap();
        let achievements = open(Some(folder.path()));
        let trouble = achievements.take_trouble().unwrap();
        assert!(trouble.contains("achievements.json") && trouble.contains(cause), "{trouble}");
        achievements.count(Mode::Descent, None, &[event(EventKind::Roll, OWN, Who::Nobody)]);
        achievements.save();
        assert_eq!(fs::read_to_string(&path).unwrap(), text);

        fs::remove_file(path).unwrap();
        achievements.save();
        assert_eq!(count(&open(Some(folder.path())), "light_feet"), 1);
    }
}

#[test]
fn nothing_is_earned_with_cheats_or_changed_tables() {
    let achievements = open(None);
    let is_fair = |change: fn(&mut Setup)| {
        let mut setup = Setup::new(gloam_content::embedded().unwrap(), MatchOptions::default());
        change(&mut setup);
        achievements.can_be_earned_in(&setup)
    };
    assert!(is_fair(|setup| setup.options.seed = 7));
    assert!(!is_fair(|setup| setup.options.god = true));
    assert!(!is_fair(|setup| setup.options.horde = 100));
    assert!(!is_fair(|setup| setup.options.first_floor = 10));
    assert!(!is_fair(|setup| setup.options.sheet = Some(String::new())));
    assert!(!is_fair(|setup| setup.content.monsters[0].health = 1));
}

fn open(folder: Option<&Path>) -> Achievements {
    Achievements::open(&gloam_content::embedded().unwrap(), folder, None).unwrap()
}

fn event(kind: EventKind, who: Who, by: Who) -> Confirmed<Event> {
    let (pos, from, tier) = (Vec3::ZERO, Vec3::ZERO, HitTier::Light);
    let event = Event { kind, who, key: 0, pos, from, by, row: 0, amount: 0, tier };
    Confirmed { event, seats: [None, Some(rollback::Seat(2)), None, None] }
}

fn kill(monster: &str, by: Who) -> Confirmed<Event> {
    let monsters = gloam_content::embedded().unwrap().monsters;
    let mut kill = event(EventKind::Death, Who::Monster(MonsterId(1)), by);
    kill.event.row = monsters.iter().position(|row| row.id == monster).unwrap() as u16;
    kill
}

fn descent(floor: i32) -> Confirmed<Event> {
    let mut descent = event(EventKind::Descend, Who::Nobody, Who::Nobody);
    descent.event.amount = floor;
    descent
}

fn count(achievements: &Achievements, id: &str) -> u32 {
    achievements.list().iter().find(|standing| standing.row.id == id).unwrap().count
}

fn unlocked(achievements: &Achievements) -> Vec<String> {
    achievements.take_unlocked().into_iter().map(|row| row.id).collect()
}
