//! Content whose numbers are at the ends of whatever ranges the reader says they have.

use gloam_bot::{Bot, OfflineMatch};
use gloam_content::{ContentError, FILES, Fault};
use gloam_sim::{ClassKind, Content, LAST_FLOOR, MatchOptions, Mode, Rng, Setup};
use serde_json::{Value, json};

use crate::read_saved;

/// Further from zero than any range goes. Each number adds its own place to it, so that a fault
/// says which it is about.
const WILD: i64 = 1_000_000_000;

#[test]
fn content_at_the_ends_of_its_ranges_breaks_no_rule() {
    for seed in 0..if cfg!(debug_assertions) { 1 } else { 4 } {
        let content = Tables::extreme(&mut Rng::new(seed, 0), fought_with());
        assert!(content.monsters.iter().all(|row| [1, 100_000].contains(&row.health)));
        for first_floor in [LAST_FLOOR - 2, LAST_FLOOR] {
            let options =
                MatchOptions { seed, first_floor, god: seed % 2 == 0, ..MatchOptions::default() };
            let classes = [0, 1, 2, 3, 4, 5, 6, 7].map(|at| ClassKind((at + seed as u16) % 10));
            let setup = Setup::new(content.clone(), options);
            let mut game = OfflineMatch::new(setup, &classes, Bot::walker, 0);
            for _ in 0..1_500 {
                game.tick();
                game.state.check(&game.setup).unwrap();
            }
        }
    }
}

#[test]
fn a_siege_on_terms_at_the_ends_of_their_ranges_breaks_no_rule() {
    for seed in 0..if cfg!(debug_assertions) { 1 } else { 6 } {
        let files =
            FILES.into_iter().filter(|file| ["siege.json", "gallery.json"].contains(&file.0));
        let mut content = Tables::extreme(&mut Rng::new(seed, 1), files);
        // A few monsters overflow as surely as thousands.
        content.sieges[0].horde.most = 100;
        let options = MatchOptions { mode: Mode::Siege, seed, ..MatchOptions::default() };
        let mut game =
            OfflineMatch::new(Setup::new(content, options), &[ClassKind(0); 8], Bot::walker, 0);
        let siege = &mut game.state.siege;
        let last_ticks = game.setup.content.siege_terms().ticks - 500;
        (siege.ticks, siege.wave_ticks, siege.unlocked) = (last_ticks, 1, u32::MAX);
        for _ in 0..490 {
            game.tick();
            game.state.check(&game.setup).unwrap();
        }
        assert!(game.state.siege.totals.summoned > 0, "seed {seed}");
    }
}

/// The tables that the rules read in a fight. The others only shape levels, and are tested there.
fn fought_with() -> impl Iterator<Item = File> {
    let is_fought = |name: &str| !name.starts_with("quests") && !name.starts_with("people");
    let fought = FILES.into_iter().take_while(|file| file.0 != "story.json");
    fought.filter(move |file| is_fought(file.0))
}

type File = (&'static str, &'static [u8]);

/// Some tables, by the names of their files.
struct Tables(Vec<(&'static str, Value)>);

/// One number in them.
struct Number {
    table: usize,
    path: String,
    usual: Value,
}

impl Tables {
    /// Takes every number to one end, and puts back some of those that are refused together.
    fn extreme(rng: &mut Rng, files: impl Iterator<Item = File>) -> Content {
        let parse = |(name, bytes)| (name, serde_json::from_slice(bytes).unwrap());
        let mut tables = Self(files.map(parse).collect());
        let mut changed = tables.push_to_ends(rng);
        loop {
            let error = match tables.read() {
                Ok(content) => return content,
                Err(error) => error,
            };
            let is_blamed = |number: &Number| {
                !number.path.ends_with("/health")
                    && error.faults().iter().any(|fault| tables.blames(fault, number))
            };
            let (blamed, mut kept): (Vec<_>, Vec<_>) = changed.into_iter().partition(is_blamed);
            assert!(!blamed.is_empty(), "{error}");
            for number in blamed {
                match rng.chance(40) {
                    true => tables.set(&number, number.usual.clone()),
                    false => kept.push(number),
                }
            }
            changed = kept;
        }
    }

    fn push_to_ends(&mut self, rng: &mut Rng) -> Vec<Number> {
        let mut numbers = Vec::new();
        for (table, (_, rows)) in self.0.iter().enumerate() {
            collect(rows, table, "", &mut numbers);
        }
        for (at, number) in numbers.iter().enumerate() {
            self.set(number, json!((WILD + at as i64) * if rng.chance(60) { 1 } else { -1 }));
        }
        let error = self.read().unwrap_err();
        numbers.iter().for_each(|number| self.set(number, number.usual.clone()));
        for (at, limit) in error.faults().iter().filter_map(limit_named) {
            self.set(&numbers[at], json!(limit));
        }
        numbers
    }

    fn blames(&self, fault: &Fault, number: &Number) -> bool {
        let row: usize = number.path.split('/').nth(1).unwrap().parse().unwrap();
        let is_its_row = |name: &String| name.split(' ').next().unwrap().parse() == Ok(row + 1);
        fault.file.ends_with(self.0[number.table].0) && fault.row.as_ref().is_none_or(is_its_row)
    }

    fn set(&mut self, number: &Number, value: Value) {
        *self.0[number.table].1.pointer_mut(&number.path).unwrap() = value;
    }

    fn read(&self) -> Result<Content, ContentError> {
        read_saved(|name, text| {
            let table = self.0.iter().find(|table| table.0 == name);
            table.map_or(text.into(), |table| table.1.to_string()).into()
        })
    }
}

/// Which wild number a fault is about, and the end of its range that it went past.
fn limit_named(fault: &Fault) -> Option<(usize, f64)> {
    let wild: i64 = fault.problem.rsplit_once(", not ")?.1.parse().ok()?;
    let after = fault.problem.split_once(if wild > 0 { " to " } else { " from " })?.1;
    let limit = after.split([' ', ',']).next()?.parse().ok()?;
    let is_plain = fault.problem.starts_with("must be from");
    Some((usize::try_from(wild.abs() - WILD).ok().filter(|_| is_plain)?, limit))
}

fn collect(value: &Value, table: usize, path: &str, numbers: &mut Vec<Number>) {
    let mut below = |key: &str, value| collect(value, table, &format!("{path}/{key}"), numbers);
    match value {
        Value::Array(items) => {
            items.iter().enumerate().for_each(|(at, item)| below(&at.to_string(), item));
        }
        Value::Object(fields) => fields.iter().for_each(|(key, field)| below(key, field)),
        Value::Number(_) => numbers.push(Number { table, path: path.into(), usual: value.clone() }),
        _ => {}
    }
}
