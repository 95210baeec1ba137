//! Unpacks the game in a browser. Over plain HTTP a browser itself takes only gzip, which would
//! make the download a quarter larger.
#![cfg(target_family = "wasm")]

use std::io::Read;

use ruzstd::decoding::StreamingDecoder;
use wasm_bindgen::prelude::*;

/// The bytes of a Zstandard file.
#[wasm_bindgen]
pub fn unpack(packed: &[u8]) -> Result<Vec<u8>, JsError> {
    let mut bytes = Vec::new();
    StreamingDecoder::new(packed)?.read_to_end(&mut bytes)?;
    Ok(bytes)
}
