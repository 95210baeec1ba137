//! Profiles and runs, through matches in virtual time and through their files.

mod evening;
mod files;
mod heroes;
mod modes;
mod runs;
