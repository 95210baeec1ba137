//! Types at the console, and checks what else is made from the settings.

mod commands;
mod manual;
mod typing;
mod vision;

use gloam_screens::terminal::{Edit, Glimpse, Press, Reach, Request, Terminal};
use gloam_settings::Settings;
use gloam_sim::State;

use crate::table::Table;

#[derive(Default)]
struct Desk {
    terminal: Terminal,
    settings: Settings,
    table: Option<Table>,
    has_rivals: bool,
}

impl Desk {
    fn in_match() -> Self {
        Self { table: Some(Table::new(1, 2)), ..Self::default() }
    }

    fn press(&mut self, press: Press) -> Option<Request> {
        let glimpse = self.table.as_ref().map(|table| Glimpse {
            setup: &table.setup,
            state: &table.state,
            fields,
            machines: vec![("Bo".into(), "40 ms".into())],
            has_rivals: self.has_rivals,
        });
        self.terminal.press(press, &mut Reach { settings: &mut self.settings, glimpse })
    }

    fn edit(&mut self, edits: &[Edit]) -> String {
        edits.iter().for_each(|edit| _ = self.press(Press::Edit(*edit)));
        self.terminal.line()
    }

    fn write(&mut self, words: &str) -> String {
        self.edit(&words.chars().map(Edit::Type).collect::<Vec<_>>())
    }

    fn ask(&mut self, line: &str) -> Option<Request> {
        self.write(line);
        self.press(Press::Enter)
    }

    /// What a line prints.
    fn run(&mut self, line: &str) -> Vec<String> {
        assert_eq!(self.ask(line), None);
        let printed: Vec<_> = self.terminal.scrollback().collect();
        printed.rsplit(|entry| entry.starts_with("> ")).next().unwrap().to_vec()
    }
}

/// Some of the state. The window lists all of it with `rollback`, which these tests do not build.
fn fields(state: &State) -> Vec<(String, String)> {
    let heroes = state.heroes.iter().enumerate().flat_map(|(seat, hero)| {
        let rests = hero.cooldown_ticks.iter().enumerate();
        let rests = rests.map(|(at, ticks)| (format!("cooldown_ticks[{at}]"), ticks.to_string()));
        let own = [("health", hero.health), ("max_health", hero.max_health)];
        let own =
            own.map(|(name, value)| (name.to_owned(), value.to_string())).into_iter().chain(rests);
        own.map(move |(name, value)| (format!("heroes[{seat}].{name}"), value))
    });
    let crowd = (0..100).map(|at| (format!("monsters[{at}].health"), at.to_string()));
    [("frame".into(), state.frame.to_string())].into_iter().chain(heroes).chain(crowd).collect()
}
