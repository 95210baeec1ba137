//! Arena's lab: bots of every class fight each other, and each class's frags are set against its
//! falls.

use std::ops::RangeInclusive;

use anyhow::{Result, ensure};
use gloam_bot::{Bot, OfflineMatch};
use gloam_sim::{
    ClassKind, Content, MatchOptions, Mode, Rng, Setup, Standing, TICKS_PER_SECOND, standings,
};
use maud::html;

use super::odds::{SURE, Score};
use super::page::{frame, verdict};
use super::{DELAY_FRAMES, Findings, Options, drawn, once_each};
use crate::batch;

/// Every pair of ten classes duels once on each of two maps.
const USUAL_SEEDS: RangeInclusive<u64> = 0..=89;
/// Of the frags and falls of a class together, its frags should be this many percent.
const FAIR_SHARE: RangeInclusive<f64> = 44.0..=56.0;

/// A way of matching classes. A class can be fair in a crowd and still win every duel.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Format {
    Duel,
    FreeForAll,
    Teams,
}

/// One match, and how each hero did in it.
struct Bout {
    seed: u64,
    format: Format,
    seconds: u32,
    lines: Vec<(ClassKind, Standing)>,
}

pub fn measure(content: Content, options: &Options) -> Result<Findings> {
    let classes = once_each(gloam_options::classes(&content, &options.class)?);
    ensure!(classes.len() > 1, "--class must name at least two classes for Arena to compare");
    options.make_folder()?;
    let billings = options.seeds(USUAL_SEEDS).flat_map(|seed| Format::ALL.map(|it| (seed, it)));
    let play = |&(seed, format): &(u64, Format)| Bout::play(&content, &classes, seed, format);
    let bouts = batch::each(&billings.collect::<Vec<_>>(), options.jobs, play);
    let (summary, misses) = judge(&content, &classes, &bouts);
    let body = html! { (verdict(&misses, "No class is out of balance.")) pre { (summary) } };
    let page = frame("Gloam balance: Arena", &body);
    let files = vec![("arena.csv", table(&content, &bouts))];
    Ok(Findings { summary, json: None, page, files, misses })
}

impl Format {
    const ALL: [Self; 3] = [Self::Duel, Self::FreeForAll, Self::Teams];

    fn id(self) -> &'static str {
        ["duel", "free-for-all", "teams"][self as usize]
    }

    /// Who plays a seed. Seeds take the maps in turn, so each line-up plays two seeds running.
    fn line_up(self, classes: &[ClassKind], seed: u64) -> Vec<ClassKind> {
        let turn = seed / 2;
        if self == Self::Duel {
            let later = |at: usize| classes[at + 1..].iter().map(move |&it| vec![classes[at], it]);
            let mut pairs: Vec<_> = (0..classes.len()).flat_map(later).collect();
            return pairs.swap_remove((turn % pairs.len() as u64) as usize);
        }
        drawn(classes, if self == Self::Teams { 8 } else { 5 }, Rng::new(turn, self as u64))
    }
}

impl Bout {
    fn play(content: &Content, classes: &[ClassKind], seed: u64, format: Format) -> Self {
        let teams = format == Format::Teams;
        let options = MatchOptions { mode: Mode::Arena, seed, teams, ..MatchOptions::default() };
        let (setup, line_up) =
            (Setup::new(content.clone(), options), format.line_up(classes, seed));
        let mut game = OfflineMatch::new(setup, &line_up, Bot::autoplay, DELAY_FRAMES);
        while game.state.arena.outcome().is_none() {
            game.tick();
        }
        let lines = standings(&game.state).map(|line| (line_up[line.seat.index()], line)).collect();
        Self { seed, format, seconds: game.state.arena.ticks / u32::from(TICKS_PER_SECOND), lines }
    }
}

/// A table of each class's share in each format, and the shares that are surely not fair.
fn judge(content: &Content, classes: &[ClassKind], bouts: &[Bout]) -> (String, Vec<String>) {
    let row = |head: &str, cells: [String; 3]| {
        let [first, second, third] = cells;
        format!("{head:14}{first:17}{second:17}{third}\n")
    };
    let of_format = |format| bouts.iter().filter(move |bout| bout.format == format);
    let mut summary = "Frags as a share of frags and falls, with 95% intervals:\n".to_owned();
    summary += &row("", Format::ALL.map(|format| format.id().to_owned()));
    let mut misses = Vec::new();
    for &class in classes {
        let id = &content.class(class).id;
        let shares = Format::ALL.map(|format| {
            let share = fights_of(class, of_format(format)).rate(SURE);
            if share.high < *FAIR_SHARE.start() || share.low > *FAIR_SHARE.end() {
                misses.push(format!("{}: the {id} takes {share}", format.id()));
            }
            share.to_string()
        });
        summary += &row(id, shares);
    }
    let lengths = Format::ALL.map(|format| {
        let seconds: u32 = of_format(format).map(|bout| bout.seconds).sum();
        format!("{} s", seconds / of_format(format).count() as u32)
    });
    (summary + &row("mean length", lengths), misses)
}

/// The fights of a class, as frags won and falls lost.
fn fights_of<'a>(class: ClassKind, bouts: impl Iterator<Item = &'a Bout>) -> Score {
    let lines = bouts.flat_map(|bout| &bout.lines).filter(|line| line.0 == class);
    Score::of(lines.flat_map(|(_, Standing { fighter, .. })| {
        (0..fighter.frags).map(|_| true).chain((0..fighter.falls).map(|_| false))
    }))
}

/// A row for each hero of each match. Ids need no quoting.
fn table(content: &Content, bouts: &[Bout]) -> String {
    let mut text =
        "seed,format,seconds,class,place,frags,falls,assists,damage,pickups\n".to_owned();
    for Bout { seed, format, seconds, lines } in bouts {
        for &(class, Standing { place, fighter: it, .. }) in lines {
            let (format, class) = (format.id(), &content.class(class).id);
            text += &format!(
                "{seed},{format},{seconds},{class},{place},{},{},{},{},{}\n",
                it.frags, it.falls, it.assists, it.damage, it.claims
            );
        }
    }
    text
}
