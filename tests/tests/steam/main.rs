//! Gloam's side of Steam: the real programs and the real `steamworks` crate, over a stand-in
//! `libsteam_api`. Nothing here says anything about Valve's service.

#![cfg(target_os = "linux")]

mod account;
mod matches;
mod refusals;
