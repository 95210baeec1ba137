//! Tells cargo what it cannot see by itself: the embedded assets, and where Valve's library lies.

use std::env;

fn main() {
    for folder in ["achievements", "sounds"] {
        println!("cargo::rerun-if-changed=../../assets/{folder}");
    }
    // Windows and macOS look beside the program without being told.
    let is_linux = env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "linux");
    if is_linux && env::var_os("CARGO_FEATURE_STEAM").is_some() {
        println!("cargo::rustc-link-arg-bins=-Wl,-rpath,$ORIGIN");
    }
}
