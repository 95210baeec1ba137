//! Reads a replay or a bundle in every way that the programs do.
//!
//! An input is a list of records with [`BETWEEN`] between them. Each is its kind, its frame and
//! its contents, with no length, hash or compression. The layout is `rollback::replay`'s.

use gloam_play::Gloam;
use lz4_flex::block::{compress_prepend_size, decompress_size_prepended};
use rollback::checksum;
use rollback::forensics::html;
use rollback::replay::{Player, Recording, verify};

use crate::CONTENT;
use crate::evening::EVENING;

const BETWEEN: &[u8] = b"\xffNEXT\xff";
/// The signature and the version.
const OPENING_BYTES: usize = 12;
/// A record's kind, frame, length and two hashes.
const HEAD_BYTES: usize = 20;

/// The evening's replays and bundles.
pub fn seeds() -> Vec<Vec<u8>> {
    let seeds: Vec<_> = EVENING.files.iter().map(|file| unwrap(file)).collect();
    let files = seeds.iter().map(|seed| wrap(seed));
    assert!(files.eq(EVENING.files.iter().cloned()), "the layout of a recording has changed");
    seeds
}

/// Runs one input.
pub fn read(input: &[u8]) {
    let Ok(recording) = Recording::from_bytes(wrap(input)) else { return };
    if let Ok(Some(findings)) = recording.findings() {
        let diff = findings.diff();
        _ = (diff.to_string(), html::desync_page(&diff));
    }
    _ = verify::<Gloam>(&CONTENT, &recording, None, |_, _| {});
    if let Ok(mut player) = Player::<Gloam>::new(&CONTENT, recording) {
        let span = player.span();
        _ = [*span.end(), *span.start()].map(|frame| player.seek(frame));
    }
}

fn unwrap(file: &[u8]) -> Vec<u8> {
    let (mut rest, mut records) = (&file[OPENING_BYTES..], Vec::new());
    while let Some((head, after)) = rest.split_first_chunk::<HEAD_BYTES>() {
        let [_, _, length, _, _]: [u32; 5] = bytemuck::cast(*head);
        let body;
        (body, rest) = after.split_at(length as usize);
        records.push([&head[..8], &decompress_size_prepended(body).unwrap()].concat());
    }
    records.join(BETWEEN)
}

fn wrap(mut input: &[u8]) -> Vec<u8> {
    let mut file = EVENING.files[0][..OPENING_BYTES].to_vec();
    while let Some((kind_and_frame, rest)) = input.split_first_chunk::<8>() {
        let end = rest.windows(BETWEEN.len()).position(|it| it == BETWEEN).unwrap_or(rest.len());
        let body = compress_prepend_size(&rest[..end]);
        let summary = [body.len() as u32, checksum(&body) as u32];
        let head = [kind_and_frame, bytemuck::cast_slice(&summary)].concat();
        file.extend([&head[..], &(checksum(&head) as u32).to_le_bytes(), &body].concat());
        input = rest.get(end + BETWEEN.len()..).unwrap_or_default();
    }
    file
}
