//! Reads a match, and cannot change it.

use gloam_settings::nearest;
use gloam_sim::{Setup, State};

use super::{
    Entry, Tone,
    commands::{Answer, Reply},
};

/// More fields than this are shown one level at a time.
const MOST_FIELDS: usize = 60;

/// A look at the match.
pub struct Glimpse<'a> {
    /// What never changes.
    pub setup: &'a Setup,
    /// The latest state.
    pub state: &'a State,
    /// Lists a state's fields, each with the path that desync reports give it and its value.
    pub fields: fn(&State) -> Vec<(String, String)>,
    /// Each machine's name, and how its connection stands.
    pub machines: Vec<(String, String)>,
    /// Whether people elsewhere play against those here, so that reading the state is spying.
    pub has_rivals: bool,
}

impl Glimpse<'_> {
    pub(super) fn status(&self) -> Answer {
        let Self { setup, state, .. } = self;
        let (mode, seed) = (setup.options.mode, setup.options.seed);
        let totals = [
            Entry::named("match", format!("{mode:?}, seed {seed}, floor {}", state.run.floor)),
            Entry::named("frame", state.frame.to_string()),
            Entry::named("monsters", state.monsters.len().to_string()),
        ];
        let heroes = state.party().filter(|_| !self.has_rivals).map(|(seat, hero)| {
            let (class, at) = (&setup.content.class(hero.class).name, hero.pos);
            let health = format!("{} of {} health", hero.health, hero.max_health);
            let words = format!("{class}, {health}, at {:.1} {:.1} {:.1}", at.x, at.y, at.z);
            Entry::named(format!("heroes[{}]", seat.index()), words)
        });
        let machines = self.machines.iter().map(|(name, link)| Entry::named(name, link));
        Answer::Print(totals.into_iter().chain(heroes).chain(machines).collect())
    }

    pub(super) fn get(&self, path: &str) -> Reply {
        if self.has_rivals {
            return Err("that would spy on your rivals".into());
        }
        let fields = (self.fields)(self.state);
        let found: Vec<_> = fields.iter().filter(|(field, _)| is_within(field, path)).collect();
        if found.is_empty() {
            return Err(missing(path, &fields));
        }
        if found.len() <= MOST_FIELDS {
            return Ok(Answer::Print(
                found.iter().map(|(path, value)| Entry::named(path, value)).collect(),
            ));
        }
        let parts: Vec<_> =
            found.chunk_by(|a, b| part(&a.0, path.len()) == part(&b.0, path.len())).collect();
        let shown = parts.iter().take(MOST_FIELDS).map(|fields| match fields {
            [(path, value)] => Entry::named(path, value),
            _ => Entry::named(part(&fields[0].0, path.len()), format!("({} fields)", fields.len())),
        });
        let hidden = parts.len().saturating_sub(MOST_FIELDS);
        let rest = (hidden > 0).then(|| Entry::plain(Tone::Told, format!("and {hidden} more")));
        Ok(Answer::Print(shown.chain(rest).collect()))
    }

    /// The paths that begin with what has been typed, each as far as the end of that step.
    pub(super) fn paths(&self, start: &str) -> Vec<String> {
        let fields = (self.fields)(self.state);
        let paths = fields.iter().map(|(path, _)| path).filter(|path| path.starts_with(start));
        let step_start = start.rfind(['.', '[']).unwrap_or(0);
        let with_next_mark =
            |path: &String| path[..path.len().min(part(path, step_start).len() + 1)].to_owned();
        let mut paths: Vec<_> = paths.map(with_next_mark).collect();
        paths.dedup();
        paths
    }
}

fn is_within(field: &str, path: &str) -> bool {
    path.is_empty()
        || field
            .strip_prefix(path)
            .is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '[']))
}

/// A field's path as far as the end of the step that begins at `start`.
fn part(field: &str, start: usize) -> &str {
    let mut marks = field.match_indices(['.', '[']).map(|(at, _)| at);
    &field[..marks.find(|&at| at > start).unwrap_or(field.len())]
}

/// Names the first step of a path that leads nowhere, and what is there instead.
fn missing(path: &str, fields: &[(String, String)]) -> String {
    let exists = |start: &&str| fields.iter().any(|(field, _)| is_within(field, start));
    let mut starts = path.rmatch_indices(['.', '[']).map(|(at, _)| &path[..at]);
    let known = starts.find(exists).unwrap_or("");
    let beside = fields.iter().filter(|(field, _)| is_within(field, known));
    let mut steps: Vec<_> =
        beside.map(|(field, _)| &part(field, known.len())[known.len()..]).collect();
    steps.dedup();
    let wrong = part(path, known.len());
    let hint = match steps.last() {
        Some(last) if last.starts_with('[') => Some(format!("the last is {known}{last}")),
        _ => nearest(&wrong[known.len()..], steps).map(|it| format!("did you mean {known}{it}?")),
    };
    format!("the state has no {wrong}{}", hint.map(|hint| format!("; {hint}")).unwrap_or_default())
}
