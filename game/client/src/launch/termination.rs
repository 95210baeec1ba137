//! Ends the program in good order when the system asks it to, as on shutting down.
//!
//! Bevy does that only for Ctrl-C.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use bevy::prelude::*;
use signal_hook::{consts::SIGTERM, flag};

pub(super) fn obey(app: &mut App) -> std::io::Result<()> {
    let is_asked = Arc::<AtomicBool>::default();
    // Asking twice ends it at once.
    flag::register_conditional_default(SIGTERM, is_asked.clone())?;
    flag::register(SIGTERM, is_asked.clone())?;
    app.add_systems(Update, move |mut exit: MessageWriter<AppExit>| {
        exit.write_batch(is_asked.load(Ordering::Relaxed).then_some(AppExit::Success));
    });
    Ok(())
}
