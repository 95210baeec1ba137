//! The screens that take words, from a keyboard or from letters on the screen.

use gloam_screens::palette::FADED;

use crate::form::{Form, Kind, Row, Size};
use crate::menu::Frame;
use crate::order::{Edit, MatchOrder, Order, PartyOrder, Screen};

const NAME_LETTERS: &str = "abcdefghijklmnopqrstuvwxyz- 0123456789.'!?";
const OTHER_LETTERS: &str = "abcdefghijklmnopqrstuvwxyz0123456789.:/-_,[]@?!'";

pub fn naming(frame: &Frame, is_in_card: bool) -> Form {
    let mut rows = vec![field(frame, "Create", Order::CreateProfile).marked("Your name", FADED)];
    rows.extend(letters(frame, NAME_LETTERS, if is_in_card { 7 } else { 14 }));
    rows.push(keys([("Shift", Edit::Shift.into()), ("Erase", Edit::Erase.into())]));
    rows.push(keys([("Back", Order::Back), ("Create", Order::CreateProfile)]));
    Form::new(if is_in_card { "" } else { "New profile" }, rows)
}

pub fn address(frame: &Frame, has_steam: bool) -> Form {
    let join = Order::from(PartyOrder::Launch);
    let mut rows = vec![
        Row::aside("The address that the host gave you"),
        field(frame, "Connect", join.clone()).marked("ws://IP:PORT/ROOM", FADED),
        keys([("Paste", Order::Paste), ("Clear", Edit::Clear.into()), ("Connect", join)]),
    ];
    rows.extend(keyboard(frame));
    rows.extend(has_steam.then(|| Row::button("Steam friends", Screen::Games)));
    Form::new("Join a match", rows).sized(Size::Wide)
}

pub fn chat(frame: &Frame, has_letters: bool) -> Form {
    let say = Order::from(MatchOrder::Say);
    let mut rows = vec![field(frame, "Send", say.clone())];
    if has_letters {
        rows.extend(keyboard(frame));
        rows.push(keys([("Paste", Order::Paste), ("Clear", Edit::Clear.into()), ("Send", say)]));
    }
    Form::new("Say", rows).sized(Size::Wide)
}

fn field(frame: &Frame, verb: &'static str, order: Order) -> Row {
    Row { kind: Kind::Field(frame.caret), ..Row::entry(frame.typed()) }.opening(verb, order)
}

fn keyboard(frame: &Frame) -> Vec<Row> {
    let mut rows = letters(frame, OTHER_LETTERS, 12);
    let others = [("Shift", Edit::Shift), ("Space", Edit::Spell(' ')), ("Erase", Edit::Erase)];
    rows.push(keys(others.map(|(label, edit)| (label, edit.into()))));
    rows
}

fn letters(frame: &Frame, all: &str, per_row: usize) -> Vec<Row> {
    let key = |&letter: &char| {
        let label = match letter {
            ' ' => '_',
            _ if frame.is_shifted => letter.to_ascii_uppercase(),
            _ => letter,
        };
        (label.to_string(), Edit::Spell(letter).into())
    };
    let row = |letters: &[char]| Row {
        kind: Kind::Keys(letters.iter().map(key).collect()),
        ..Row::default()
    };
    all.chars().collect::<Vec<_>>().chunks(per_row).map(row).collect()
}

fn keys<const COUNT: usize>(keys: [(&str, Order); COUNT]) -> Row {
    Row {
        kind: Kind::Keys(keys.map(|(label, order)| (label.into(), order)).into()),
        ..Row::default()
    }
}
