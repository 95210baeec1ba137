//! Works the menus as players do, seeing only the page.

mod bench;
mod fit;
mod flows;
mod hands;
mod online;
mod options;
mod shelves;
mod sofa;
