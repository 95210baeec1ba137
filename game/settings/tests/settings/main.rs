//! Changes settings as menus, profiles and text editors do.

mod bindings;
mod disk;
mod rows;
mod text;

use fastrand::Rng;
use gloam_settings::{Kind, Row, Settings, Switch, Table};

/// Does to one row whatever a player might.
fn fiddle_with<Of: Table>(table: &mut Of, dice: &mut Rng) {
    let row: &Row<Of> = dice.choice(Of::rows()).unwrap();
    match row.kind {
        _ if dice.u8(..8) == 0 => row.reset(table),
        Kind::Text => row.set(table, "a \"mark\" # 7").unwrap(),
        Kind::Binding(_, gear) => {
            // Few enough that they clash.
            let few = Switch::all().filter(|it| it.gear() == gear && !it.is_reserved()).take(45);
            let words: Vec<_> = few.map(Switch::id).chain(["none".into()]).collect();
            row.set(table, &dice.choice(words).unwrap()).unwrap();
        }
        _ => row.slide(table, dice.f32()),
    }
}

fn fiddle(settings: &mut Settings, dice: &mut Rng) {
    match dice.bool() {
        true => fiddle_with(settings, dice),
        false => fiddle_with(&mut settings.places[dice.usize(..2) * 3], dice),
    }
}

fn changed(settings: &Settings, id: &str, text: &str) -> Settings {
    let mut settings = settings.clone();
    Settings::row(id).unwrap().set(&mut settings, text).unwrap();
    settings
}
