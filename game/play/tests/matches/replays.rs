//! The list of a data folder's replays.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use gloam_play::replays::{self, Obstacle, Place, Replay};
use gloam_play::{Part, Plan, Running, Seating};
use gloam_sim::{Content, MatchOptions, Mode};
use rollback::limits::TICK;

use crate::pair::{CONTENT, class, in_god_mode};

/// Records so many seconds of a warrior's match. A sorcerer comes for the last.
fn record(folder: &Path, opened_at: u64, options: MatchOptions, seconds: u32) -> PathBuf {
    fs::create_dir_all(folder.join("replays")).unwrap();
    let path = folder.join(format!("replays/match-{opened_at:010}-abcdef.replay"));
    let (seats, record) = (vec![Seating::guest(class("warrior"))], Some(path.clone()));
    let plan = Plan { seats, record, ..Plan::new(CONTENT.clone(), Part::Local(options)) };
    let mut running = Running::stepped(plan, None).unwrap();
    running.advance(TICK * 60 * (seconds - 1));
    running.seat(1, Some(Seating::guest(class("sorcerer"))));
    running.advance(TICK * 60);
    path
}

fn list(folder: impl AsRef<Path>) -> Vec<Replay> {
    replays::list(folder.as_ref(), &CONTENT)
}

#[test]
fn replays_are_listed_newest_first_with_what_was_played_and_can_be_deleted() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(list(&folder), []);
    let map = CONTENT.battlefields.iter().rposition(|it| it.mode == Mode::Arena).unwrap();
    let map = gloam_sim::BattlefieldKind(map as _);
    record(folder.path(), 2_000, MatchOptions { first_floor: 3, ..in_god_mode() }, 25);
    let arena = MatchOptions { mode: Mode::Arena, map: Some(map), ..in_god_mode() };
    record(folder.path(), 3_000, arena, 2);
    let kept = record(folder.path(), 1_000, in_god_mode(), 4);
    fs::rename(&kept, kept.with_file_name("best ever.replay")).unwrap();

    let all = list(&folder);
    let rows = all.iter().map(|it| (it.mode.unwrap(), it.place.unwrap(), it.length.as_secs()));
    let expected = [
        (Mode::Descent, Place::Floor(1), 4),
        (Mode::Arena, Place::Map(map), 2),
        (Mode::Descent, Place::Floor(3), 25),
    ];
    assert_eq!(rows.collect::<Vec<_>>(), expected);
    assert_eq!((all[1].played_at, all[2].played_at), (3_000, 2_000));
    for Replay { party, obstacle, .. } in &all {
        assert!(party.iter().map(|it| &it.class).eq(["warrior", "sorcerer"]) && obstacle.is_none());
    }
    (0..2).for_each(|_| replays::delete(&all[1]).unwrap());
    assert_eq!(list(&folder), [all[0].clone(), all[2].clone()]);
}

#[test]
fn a_replay_that_cannot_be_played_says_why() {
    let folder = tempfile::tempdir().unwrap();
    let path = record(folder.path(), 1, in_god_mode(), 12);
    let whole = fs::read(&path).unwrap();
    let mut other = Content::clone(&CONTENT);
    other.classes[0].id.push('x');
    let foreign = replays::list(folder.path(), &Arc::new(other)).remove(0);
    let made_by = concat!("gloam ", env!("CARGO_PKG_VERSION"), " with other content tables");
    assert_eq!(foreign.obstacle, Some(Obstacle::OtherBuild(made_by.to_owned())));
    assert_eq!((foreign.mode, foreign.length.as_secs()), (Some(Mode::Descent), 12));

    let obstacle = |bytes: &[u8]| {
        fs::write(&path, bytes).unwrap();
        list(&folder).remove(0).obstacle.map(|it| it.to_string()).unwrap_or_default()
    };
    let flipped = |at: usize| [&whole[..at], &[whole[at] ^ 2], &whole[at + 1..]].concat();
    assert!(obstacle(&flipped(8)).contains("a build that writes format 3"));
    assert!(obstacle(&flipped(40)).starts_with("The file is damaged at byte 32"));
    assert!(obstacle(&flipped(whole.len() - 1)).contains("damaged"));
    assert_eq!(obstacle(b"a shopping list"), "The file is not a replay or a desync bundle.");
    assert_eq!(obstacle(&whole[..50]), "The file ends before its first frame.");
    assert_eq!(obstacle(&whole[..whole.len() - 1]), "", "a crash leaves a file that plays");
}

#[test]
fn matches_that_never_began_and_other_files_are_left_out() {
    let folder = tempfile::tempdir().unwrap();
    let options = in_god_mode();
    let host = Part::Host { options, listen: None, signal: None, room: None, wait_for: None };
    for part in [host, Part::Join("ws://localhost/room".parse().unwrap())] {
        let data_folder = Some(folder.path().to_owned());
        let plan = Plan { data_folder, ..Plan::new(CONTENT.clone(), part) };
        let offline = Box::new(rollback::transport::Offline);
        Running::stepped(plan, Some(offline)).unwrap().advance(Duration::from_secs(1));
    }
    let replays = folder.path().join("replays");
    fs::write(replays.join("notes.txt"), "mine").unwrap();
    fs::create_dir(replays.join("old.replay")).unwrap();
    assert_eq!((fs::read_dir(replays).unwrap().count(), list(&folder)), (4, Vec::new()));
}
