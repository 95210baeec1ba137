//! The figures as text: two CSV files, a JSON report and a summary for the terminal.

use serde_json::{Value, json};

use super::bout::{Bout, GAUGES, means};
use super::standings::{Form, Series, Share, Standings, by_pairing, ending_id};

/// A row for each match. Ids need no quoting.
pub fn matches(ours: &[Bout], theirs: &[Bout]) -> String {
    let mut text = "content,hero_skill,master_skill,seed,map,draft,classes,winner,ending,minutes,\
        cores_left,level,kills,downs,largest_horde,checksum\n"
        .to_owned();
    let labelled =
        ours.iter().map(|it| ("content", it)).chain(theirs.iter().map(|it| ("against", it)));
    for (content, bout) in labelled {
        let Bout {
            seed,
            pairing,
            map,
            cores_left,
            level,
            kills,
            downs,
            largest_horde,
            checksum,
            ..
        } = bout;
        text += &format!(
            "{content},{},{},{seed},{map},{},{},{},{},{:.2},{cores_left:.2},{level},{kills},{downs},\
            {largest_horde},{checksum:016x}\n",
            pairing.heroes.id(),
            pairing.master.id(),
            bout.draft.id(),
            bout.classes.join(" "),
            if bout.is_won() { "heroes" } else { "master" },
            ending_id(bout.ending),
            bout.length_minutes(),
        );
    }
    text
}

/// A row for each pairing and minute.
pub fn minutes(bouts: &[Bout]) -> String {
    let columns = GAUGES.each_ref().map(|gauge| gauge.column).join(",");
    let mut text = format!("hero_skill,master_skill,minute,matches,{columns}\n");
    for bouts in by_pairing(bouts) {
        let (heroes, master) = (bouts[0].pairing.heroes.id(), bouts[0].pairing.master.id());
        for (minute, (matches, figures)) in (1..).zip(by_minute(bouts)) {
            let figures = figures.map(|figure| format!("{figure:.2}")).join(",");
            text += &format!("{heroes},{master},{minute},{matches},{figures}\n");
        }
    }
    text
}

/// For each minute, how many of some matches lasted into it, and the mean of each gauge in those.
pub fn by_minute(bouts: &[Bout]) -> impl Iterator<Item = (usize, [f64; GAUGES.len()])> {
    let minutes = (0..).map(|minute| {
        let rows = bouts.iter().filter_map(move |bout| bout.minutes.get(minute).copied());
        (rows.clone().count(), means(rows))
    });
    minutes.take_while(|&(matches, _)| matches > 0)
}

pub fn json(standings: &Standings, misses: &[String]) -> Value {
    let mut report = json!(standings);
    report["ok"] = misses.is_empty().into();
    report["error"] = (!misses.is_empty()).then(|| misses.join("\n")).into();
    report
}

pub fn summary(standings: &Standings) -> String {
    let Standings { pairings, drafts, maps, classes } = standings;
    let heading = "Shares of wins are the heroes', with a 95% interval.\n".to_owned();
    let groups = [("draft", drafts), ("map", maps), ("class", classes)];
    let tables = groups.map(|(title, shares)| table(title, shares));
    let parts = [heading].into_iter().chain(pairings.iter().map(series)).chain(tables);
    parts.collect::<Vec<_>>().join("\n")
}

fn series(series: &Series) -> String {
    let mut text = format!("{}: {}", series.pairing, form(&series.form));
    if let Some(other) = &series.against {
        text += &format!("With the other content: {}", form(&other.form));
        text += &format!(
            "  That changes their wins by {}, and {} matches ended identically.\n",
            other.change, other.identical
        );
    }
    text
}

fn form(form: &Form) -> String {
    let Form { score, rate, endings, minutes, level, kills, downs, largest_horde } = form;
    let endings: Vec<_> = endings.iter().map(|(id, count)| format!("{id} {count}")).collect();
    format!(
        "won {} of {}, {rate}\n  Endings: {}\n  Means: {minutes:.1} minutes, level {level:.0}, \
        {kills:.0} kills, {downs:.1} downs, a largest horde of {largest_horde:.0}\n",
        score.wins,
        score.matches,
        endings.join(", ")
    )
}

fn table(title: &str, shares: &[Share]) -> String {
    let line = |name: &str, won: &str, rate: &str, lead: &str| {
        format!("{name:<14}{won:>12}{rate:>19}{lead:>22}\n")
    };
    let row = |Share { name, score, rate, lead }: &Share| {
        let lead = lead.map_or("-".to_owned(), |lead| lead.to_string());
        line(name, &format!("{} of {}", score.wins, score.matches), &rate.to_string(), &lead)
    };
    line(title, "won", "share", "lead over the rest") + &shares.iter().map(row).collect::<String>()
}
