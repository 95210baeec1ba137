//! The list of replays, and each one's own screen.

use chrono::{DateTime, Local};
use gloam_art::{Icon, Sprite};
use gloam_play::replays::{Obstacle, Place, Replay};
use gloam_screens::Look;
use gloam_screens::palette::{PLAIN, QUIET};
use gloam_screens::words::{capitalised, place_name};
use gloam_sim::{Content, Mode};

use super::terms::map_name;
use super::{Scene, roll_call};
use crate::form::{Form, Row, Size};
use crate::order::{Order, Peril, Screen};

pub fn list(&Scene { shelf, facts, .. }: &Scene) -> Form {
    let row = |(at, replay): (usize, &Replay)| {
        let detail = match &replay.obstacle {
            Some(Obstacle::OtherBuild(_)) => "From another build".into(),
            Some(Obstacle::Damaged(_)) => "Damaged".into(),
            None => summary(replay, facts.content),
        };
        let sprite = match replay.mode {
            Some(Mode::Descent) => Sprite::Stairs,
            Some(Mode::Siege) => Sprite::Core,
            Some(Mode::Arena) => Sprite::Flag,
            None => Sprite::Skull,
        };
        let is_dim = replay.obstacle.is_some();
        let row = Row {
            picture: Some(Look::Icon { icon: Icon::Sprite(sprite), is_dim }),
            detail: Some(detail),
            is_dim,
            ..Row::line(name(replay, facts.content), Screen::Replay(at))
        };
        row.marked(date(replay), QUIET)
    };
    let mut rows: Vec<Row> = shelf.replays.iter().enumerate().map(row).collect();
    let aside = format!("{} replay{}", rows.len(), if rows.len() == 1 { "" } else { "s" });
    if rows.is_empty() {
        rows.push(Row::aside("Every match is recorded. Play one, and it will be here."));
    }
    Form { aside, ..Form::new("Replays", rows).sized(Size::Full) }
}

pub fn one(&Scene { shelf, facts, .. }: &Scene, at: usize) -> Option<Form> {
    let replay = shelf.replays.get(at)?;
    let mut rows = vec![Row::note(name(replay, facts.content), PLAIN), Row::aside(date(replay))];
    rows.extend(match &replay.obstacle {
        Some(obstacle) => vec![Row::trouble(&obstacle.to_string())],
        None => {
            vec![Row::aside(summary(replay, facts.content)), Row::button("Watch", Order::Watch(at))]
        }
    });
    rows.push(Row::button("Delete", Peril::Replay(at)));
    Some(Form::new("Replay", rows))
}

fn name(replay: &Replay, content: &Content) -> String {
    let mode = replay.mode.map_or("A match".into(), |mode| capitalised(mode.id()));
    match replay.place {
        Some(Place::Floor(floor)) => format!("{mode}: {}", place_name(floor)),
        Some(Place::Map(kind)) => format!("{mode}: {}", map_name(Some(kind), content)),
        None => mode,
    }
}

fn summary(replay: &Replay, content: &Content) -> String {
    format!("{} · {}", length(replay), roll_call(&replay.party, content))
}

fn date(replay: &Replay) -> String {
    let time = DateTime::from_timestamp(replay.played_at.try_into().unwrap_or_default(), 0);
    time.unwrap_or_default().with_timezone(&Local).format("%-d %b %Y, %H:%M").to_string()
}

fn length(replay: &Replay) -> String {
    match replay.length.as_secs() {
        seconds @ ..60 => format!("{seconds} s"),
        seconds @ 60..3600 => format!("{} min", seconds / 60),
        seconds => format!("{} h {} min", seconds / 3600, seconds / 60 % 60),
    }
}
