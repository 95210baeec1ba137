//! Tells a script what is on the screen, and where the player stands, since a canvas cannot.

use bevy::prelude::*;
use serde_json::json;

use super::page;
use crate::{
    controls::Aim,
    screens::texts,
    session::{Player, Session, Sight},
};

pub(super) fn answer(world: &mut World) -> Result {
    if !page::is_reading() {
        return Ok(());
    }
    let lines = world.run_system_cached(texts)?;
    let line = |(place, words): &(Rect, String)| json!([words, place.center().x, place.center().y]);
    let player =
        world.query::<(&Player, &Aim)>().iter(world).next().map(|(it, aim)| (it.seat, aim.yaw));
    let hero = player.zip(world.get_resource::<Sight>()).map(|((seat, yaw), sight)| {
        let (hero, gold) = (sight.current.hero(seat), sight.current.belongings[seat.index()].gold);
        let (feet, floor) = (hero.pos, sight.current.level_key(&sight.setup).floor);
        let place: [f32; 3] = [feet.x, feet.y, feet.z].map(|metres| metres.to_num());
        json!({ "floor": floor, "place": place, "yaw": yaw, "kills": hero.kills, "gold": gold })
    });
    let frame = world.get_resource::<Session>().map(|session| session.status.frame);
    let lines: Vec<_> = lines.iter().map(line).collect();
    page::answer(&json!({ "lines": lines, "frame": frame, "hero": hero }).to_string());
    Ok(())
}
