//! What `web/page.js` does for the game.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = gloam)]
extern "C" {
    /// All of the page's address.
    pub fn address() -> String;
    /// Whether a finger is the only pointer.
    #[wasm_bindgen(js_name = isPhone)]
    pub fn is_phone() -> bool;
    /// Takes the loading bar away.
    pub fn ready();
    /// Covers the game with why it has stopped.
    pub fn fail(reason: &str);
    /// Covers it with how a run of so many frames went.
    pub fn end(report_json: &str);
    /// Whether a script waits in `gloam.read()`.
    #[wasm_bindgen(js_name = isReading)]
    pub fn is_reading() -> bool;
    /// Answers it.
    pub fn answer(json: &str);
}
