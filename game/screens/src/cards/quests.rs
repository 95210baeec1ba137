//! Cards for quests, the story and the run.

use gloam_art::{Icon, Rgb, Sprite};
use gloam_sim::{Effects, PassageRow, QuestKind, QuestStatus, objective_status, quest_status};

use crate::layout::Card;
use crate::palette::{ALARM, FADED, GOLD, GOOD, MAGIC, PLAIN, QUIET};
use crate::{View, words};

pub fn quest(view: &View, kind: QuestKind) -> Card {
    let (content, row) = (view.content(), view.content().quest(kind));
    let giver = content.person(row.giver);
    let from = format!("For {}, {}", giver.name, giver.title);
    let mut card = Card::headed(Some(Icon::Person(row.giver)), &row.name, GOLD, &from);
    card.rule();
    for (id, objective) in content.objectives_of(kind) {
        let status = objective_status(view.setup, view.state, id);
        let (mark, colour) = standing(status);
        let place = words::floors(&objective.floors).to_lowercase();
        let (note, colour) = match (status.is_active(), objective.task.is_optional()) {
            (false, _) => (String::new(), colour),
            (true, true) if objective.text.contains(&place) => (" (optional)".into(), QUIET),
            (true, true) => (format!(" ({place}, optional)"), QUIET),
            (true, false) => (format!(" ({place})"), colour),
        };
        let bars_the_way = status.is_active() && objective.gate.is_some();
        let words = words::objective(content, view.state, id) + &note;
        card.marked(
            if bars_the_way { "!" } else { mark },
            words,
            if bars_the_way { GOLD } else { colour },
        );
    }
    card.rule();
    card.text(&row.text, QUIET);
    if view.state.progress.has_finished(content, kind) {
        card.gap();
        card.text(&row.outcome, PLAIN);
    } else if quest_status(view.setup, view.state, kind).is_active() && row.reward != Effects::NONE
    {
        card.gap();
        card.text(format!("Reward: {}", words::reward(content, row)), MAGIC);
    }
    card
}

/// The mark and the colour of a quest or an objective.
pub fn standing(status: QuestStatus) -> (&'static str, Rgb) {
    match status {
        QuestStatus::Done => ("✓", GOOD),
        QuestStatus::Missed => ("×", FADED),
        QuestStatus::Active | QuestStatus::Hidden => ("•", PLAIN),
    }
}

pub fn passage(card: &mut Card, row: &PassageRow) {
    for paragraph in &row.paragraphs {
        card.text(paragraph, PLAIN);
        card.gap();
    }
}

/// The tier, and how the party has fared.
pub fn run(view: &View) -> Card {
    let (content, kind) = (view.content(), view.state.tier(view.setup));
    let (row, place) =
        (content.tier(kind), format!("Tier {} of {}", kind.0 + 1, content.tiers.len()));
    let mut card = Card::headed(Some(Icon::Tier(kind)), &row.name, GOLD, &place);
    card.rule();
    card.text(&row.rule, PLAIN);
    words::tier(content, row).into_iter().for_each(|line| card.marked("•", line, MAGIC));
    card.rule();
    record(view, &mut card);
    let grave = view.belongings().grave;
    if !grave.is_empty() {
        card.rule();
        let place = words::place_name(grave.floor);
        card.head(Some(Icon::Sprite(Sprite::Skull)), "Your grave waits", ALARM, &place);
    }
    card
}

/// The party's numbers.
fn record(view: &View, card: &mut Card) {
    let state = view.state;
    card.pair(
        "Deepest floor",
        format!("{} of {}", state.progress.deepest, view.setup.last_floor()),
        PLAIN,
    );
    card.pair("Quests done", view.quests_done(), PLAIN);
    card.pair("Monsters slain", words::thousands(state.tally.kills), PLAIN);
    card.pair("Secrets found", state.progress.secrets.to_string(), PLAIN);
    card.pair("Times wiped out", state.progress.wipes.to_string(), PLAIN);
}
