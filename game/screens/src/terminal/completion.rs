//! Finishes the word that is being typed.

use super::{
    Reach, commands,
    variables::{self, Variable},
};

const MOST_LISTED: usize = 48;

pub(super) struct Completion {
    /// What all the choices go on with.
    pub addition: String,
    pub choices: Vec<String>,
}

impl Completion {
    pub fn listed(&self) -> String {
        let shown = self.choices[..self.choices.len().min(MOST_LISTED)].join("   ");
        match self.choices.len().saturating_sub(MOST_LISTED) {
            0 => shown,
            hidden => format!("{shown}   and {hidden} more"),
        }
    }
}

pub(super) fn complete(before_caret: &str, reach: &Reach) -> Completion {
    let (earlier, word) = before_caret.rsplit_once(' ').unwrap_or(("", before_caret));
    let (earlier, start) = (earlier.to_lowercase(), word.to_ascii_lowercase());
    let mut choices = words_after(&earlier.split_whitespace().collect::<Vec<_>>(), word, reach);
    choices.retain(|choice| choice.to_ascii_lowercase().starts_with(&start));
    // A dotted name is offered a step at a time.
    for choice in &mut choices {
        choice.truncate(
            choice[word.len()..].find('.').map_or(choice.len(), |at| word.len() + at + 1),
        );
    }
    choices.sort();
    choices.dedup();

    let addition = match choices.as_slice() {
        [] => String::new(),
        [only] if only.ends_with(['.', '[']) => only[word.len()..].into(),
        [only] => format!("{} ", &only[word.len()..]),
        [first, .., last] => {
            let pairs = first.chars().zip(last.chars()).skip(word.len());
            pairs.take_while(|(a, b)| a == b).map(|(letter, _)| letter).collect()
        }
    };
    Completion { addition, choices }
}

fn words_after(earlier: &[&str], word: &str, reach: &Reach) -> Vec<String> {
    let full_names = || Variable::all().map(|variable| variable.name);
    match *earlier {
        [] | ["help"] => commands::names().into_iter().chain(full_names()).collect(),
        ["list" | "reset"] => {
            variables::names().chain(variables::wholes()).chain(full_names()).collect()
        }
        ["get"] => {
            reach.glimpse.iter().filter(|it| !it.has_rivals).flat_map(|it| it.paths(word)).collect()
        }
        ["bind"] => variables::actions().collect(),
        ["bind", action] => {
            variables::of_action(action).iter().flat_map(|it| it.kind.words()).collect()
        }
        [name] => Variable::find(name).map(|it| it.kind.words()).unwrap_or_default(),
        _ => Vec::new(),
    }
}
