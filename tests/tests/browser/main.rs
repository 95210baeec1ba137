//! The browser's build in headless Chromium. `scripts/release-check browser` builds it and runs these.
//!
//! With `BROWSER_PICTURES` naming a folder, they also leave screenshots there.
#![cfg(target_os = "linux")]

mod chromium;
mod friends;
mod page;
mod phone;
mod thumbs;
