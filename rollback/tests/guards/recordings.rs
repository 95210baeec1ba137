//! Replays and bundles that are cut short, damaged or from another build.

use std::io::{self, Cursor, Read, Seek, SeekFrom};

use proptest::prelude::*;
use proptest::sample::Index;
use rollback::forensics::{Casebook, html};
use rollback::replay::{Glance, Player, ReadError, Recording, verify};
use rollback::{Build, Config, Game, Match, Role};

use crate::seeded;
use crate::tag::{Tag, bot};

const FRAMES: u32 = 1_300;
/// The signature and the version, and what stands before each record.
const OPENING_BYTES: usize = 12;
const HEAD_BYTES: usize = 20;

/// A bundle of a solo match whose last frame has a planted fault.
fn bundle() -> Vec<u8> {
    let mut config = Config::<Tag>::new((), Role::host(100, 1), Box::new(bot));
    config.seats = vec![(), ()];
    (config.options.frames, config.options.fault) =
        (Some(FRAMES), format!("tags@{FRAMES}").parse().ok());
    let (mut game, folder) = (Match::new(config).unwrap(), tempfile::tempdir().unwrap());
    while !game.has_ended() {
        game.update(game.next_tick_at());
    }
    let repro = Box::new(|_: &_, _: &_| String::new());
    let casebook = Casebook { folder: folder.path().to_owned(), prefix: String::new(), repro };
    std::fs::read(game.file_desyncs(&casebook)[0].bundle.as_ref().unwrap()).unwrap()
}

/// Does all that any command does with a file, and returns how many frames it holds.
fn read(bytes: Vec<u8>) -> Result<u64, ReadError> {
    let recording = Recording::from_bytes(bytes)?;
    recording.findings()?.inspect(|it| _ = (it.diff().to_string(), html::desync_page(&it.diff())));
    let frames = verify::<Tag>(&(), &recording, None, |_, _| {})?.report.frames;
    let mut player = Player::<Tag>::new(&(), recording)?;
    [1_250, 3, 700].into_iter().try_for_each(|frame| player.seek(frame))?;
    Ok(frames)
}

#[test]
fn a_bundle_is_a_replay_that_fails_at_its_frame() {
    let recording = Recording::from_bytes(bundle()).unwrap();
    assert_eq!(verify::<Tag>(&(), &recording, None, |_, _| {}).unwrap().mismatches, [FRAMES]);
    assert_eq!(recording.findings().unwrap().unwrap().diff().differences[0].path, "tags");
}

#[test]
fn a_file_cut_anywhere_plays_as_far_as_it_goes() {
    let (bytes, mut most) = (bundle(), 0);
    for length in (0..bytes.len()).step_by(53) {
        match read(bytes[..length].to_vec()) {
            Ok(frames) => most = Some(frames).filter(|&frames| frames >= most).unwrap(),
            Err(error) => {
                assert!(most == 0 && matches!(error, ReadError::Foreign | ReadError::Empty));
            }
        }
    }
    assert_eq!(most, u64::from(FRAMES));
}

#[test]
fn any_changed_byte_is_reported() {
    let bytes = bundle();
    let changed = seeded(600).run(&(any::<Index>(), 1..=u8::MAX), |(at, change)| {
        let mut bytes = bytes.clone();
        *at.get_mut(&mut bytes) ^= change;
        let error = read(bytes).unwrap_err();
        prop_assert!(matches!(
            error,
            ReadError::Damaged(_) | ReadError::Foreign | ReadError::Version(_)
        ));
        Ok(())
    });
    changed.unwrap();
}

/// Makes every record's hashes right again, as a faulty writer would have left them.
fn reseal(bytes: &mut [u8]) {
    let mut at = OPENING_BYTES;
    while let Some(length) = bytes.get(at + 8..at + 12) {
        let body =
            at + HEAD_BYTES..at + HEAD_BYTES + bytemuck::pod_read_unaligned::<u32>(length) as usize;
        let Some(hash) = bytes.get(body.clone()).map(rollback::checksum) else { return };
        bytes[at + 12..at + 16].copy_from_slice(&hash.to_le_bytes()[..4]);
        let hash = rollback::checksum(&bytes[at..at + 16]);
        bytes[at + 16..at + 20].copy_from_slice(&hash.to_le_bytes()[..4]);
        at = body.end;
    }
}

#[test]
fn damage_that_the_hashes_miss_never_panics_the_readers() {
    let (bytes, refusals) = (bundle(), std::cell::Cell::new(0));
    let changes = proptest::collection::vec((any::<Index>(), any::<u8>()), 1..4);
    let changed = seeded(600).run(&changes, |changes| {
        let mut bytes = bytes.clone();
        changes.into_iter().for_each(|(at, value)| *at.get_mut(&mut bytes) = value);
        reseal(&mut bytes);
        refusals.set(refusals.get() + u32::from(read(bytes).is_err()));
        Ok(())
    });
    changed.unwrap();
    assert!((20..580).contains(&refusals.get()), "{} of 600 were refused", refusals.get());
}

#[test]
fn another_builds_file_is_readable_and_refused_for_playing_with_both_named() {
    let recording = Recording::from_bytes(bundle()).unwrap();
    let later = Build { name: "tag 2".to_owned(), rules: 7, content: 0 };
    let error = recording.check_build(later.clone()).unwrap_err().to_string();
    assert!(
        error.contains(&later.to_string()) && error.contains(&Tag::build(&()).to_string()),
        "{error}"
    );
    assert_eq!(recording.frames(&recording.segments[0]).count(), FRAMES as usize);
}

#[test]
fn a_glance_at_a_file_cut_anywhere_finds_the_frames_that_it_holds() {
    let bytes = bundle();
    for length in (0..bytes.len()).step_by(53).chain([bytes.len()]) {
        let whole = Recording::from_bytes(bytes[..length].to_vec());
        let glance = Glance::read(Cursor::new(&bytes[..length]));
        assert_eq!(
            glance.ok().map(|it| (it.first, it.ending.segments[0].last)),
            whole.ok().map(|it| (it.segments[0].first, it.segments[0].last))
        );
    }
}

#[test]
fn a_glance_reads_little_of_a_long_file_and_names_damage_where_opening_it_would() {
    struct Counted<'a>(Cursor<&'a [u8]>, &'a mut usize);
    impl Read for Counted<'_> {
        fn read(&mut self, room: &mut [u8]) -> io::Result<usize> {
            self.0.read(room).inspect(|count| *self.1 += count)
        }
    }
    impl Seek for Counted<'_> {
        fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
            self.0.seek(to)
        }
    }
    let config = Config::<Tag>::new((), Role::host(100, 1), Box::new(bot));
    let mut game = Match::new(Config { seats: vec![()], ..config }).unwrap();
    while game.confirmed() < Some(12_100) {
        game.update(game.next_tick_at());
    }
    let (mut bytes, mut read) = (game.recording(), 0);
    let glance = Glance::read(Counted(Cursor::new(&bytes), &mut read)).unwrap();
    assert_eq!((glance.ending.segments[0].first, glance.ending.segments[0].last), (12_000, 12_100));
    assert!(read * 3 < bytes.len(), "{read} of {} bytes", bytes.len());
    *bytes.last_mut().unwrap() ^= 1;
    let glanced = Glance::read(Cursor::new(&bytes)).err().unwrap().to_string();
    assert_eq!(glanced, Recording::from_bytes(bytes).err().unwrap().to_string());
}
