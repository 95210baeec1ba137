//! The Master's console, worked by a player who has only a pad or only a mouse.

mod camera;
mod chair;
mod orders;
