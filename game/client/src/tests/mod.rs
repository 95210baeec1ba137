//! Tests of the whole window, with every system running but nothing drawn, in virtual time.

mod devices;
mod input;
mod menus;
mod rig;
mod showing;
