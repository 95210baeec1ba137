//! Reads the clipboard, whose text a browser gives some frames after it is asked.

use bevy::clipboard::{Clipboard, ClipboardRead};

/// A read that may be under way.
#[derive(Default)]
pub struct Pasting(Option<ClipboardRead>);

impl Pasting {
    pub fn start(clipboard: &mut Clipboard) -> Self {
        Self(Some(clipboard.fetch_text()))
    }

    /// Gives the text, or the reason that there is none, once.
    pub fn poll(&mut self) -> Option<Result<String, &'static str>> {
        let text = self.0.as_mut()?.poll_result()?;
        self.0 = None;
        Some(text.map_err(|_| "the clipboard holds no text"))
    }
}
