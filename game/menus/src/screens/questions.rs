//! What is asked before something is lost, and what is said when a match cannot be had.

use gloam_screens::layout::short_name;
use gloam_screens::palette::PLAIN;
use gloam_sim::Mode;

use super::Scene;
use super::card::hero_name;
use super::online::name_of;
use crate::form::{Form, Row, Size};
use crate::order::{Order, Peril};

/// The harmless answer has the focus.
pub fn confirm(scene: &Scene, peril: Peril, place: usize) -> Form {
    let (sitter, facts) = (&scene.choices.sitters[place], scene.facts);
    let delete = ["Keep it", "Delete it"];
    let (loss, [no, yes]) = match peril {
        Peril::Run(_) => ("The run will be gone. Its heroes stay.".into(), delete),
        Peril::Replay(_) => ("The replay will be gone for good.".into(), delete),
        Peril::Hero => {
            let hero = hero_name(sitter, facts.content);
            (format!("{hero} will be gone, with all that they carry."), delete)
        }
        Peril::Profile => {
            let name = short_name(sitter.name(), 14);
            (format!("{name} will be gone, with every hero and the stash."), delete)
        }
        Peril::Reset(group) => {
            (format!("All of {} goes back to how it came.", group.label()), ["Keep it", "Reset it"])
        }
        Peril::Remove(member) => {
            let mut machines = facts.status.iter().flat_map(|status| &status.machines);
            let name =
                machines.find(|it| it.id == member).map_or("They".into(), |it| name_of(it, 20));
            (
                format!("{name} will not be able to come back to this match."),
                ["Keep them", "Remove them"],
            )
        }
        Peril::Leave => (leaving(scene).into(), ["Stay", "Leave"]),
    };
    let answers = [Row::button(no, Order::Back), Row::button(yes, Order::Dare(peril))];
    Form::new("Are you sure?", [Row::note(loss, PLAIN)].into_iter().chain(answers).collect())
}

fn leaving(&Scene { facts, .. }: &Scene) -> &'static str {
    match (facts.in_match, facts.options.map(|options| options.mode)) {
        (None, _) if facts.is_coordinator() => "You are the host, and the match has not begun.",
        (None, _) => "The match will start without you.",
        (Some(_), Some(Mode::Descent)) => {
            "Everyone at this screen leaves. Profiles keep their heroes, and the run goes on from the top of this floor."
        }
        (Some(_), _) => "Everyone at this screen leaves the match.",
    }
}

pub fn trouble(reason: &str) -> Form {
    Form::new("No way through", vec![Row::trouble(reason), Row::button("Back", Order::Back)])
        .sized(Size::Wide)
}
