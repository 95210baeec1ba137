//! Which sound each event makes, and who hears it.

use std::collections::HashMap;

use gloam_art::{Effect, Note, Recipes, Sound};
use gloam_sim::{Event, EventKind, Who};

use crate::hearing::{FAR_M, distance_m, metres};
use crate::mixer::Bus;
use crate::rows::{self, Occasion};
use crate::voices::{Cue, Rank};
use crate::{Play, Scene};

/// Of a frame's events of one kind and row only the nearest are looked at, so that the cost does
/// not grow with a horde.
const MOST_ALIKE_A_FRAME: u8 = 4;
/// A sound that starts this near to the body that made it moves with that body.
const CARRIED_M: f32 = 2.0;

/// Who hears an event.
#[derive(Clone, Copy, PartialEq)]
enum Reach {
    /// Whoever is near, from where it happens.
    Near,
    /// Everybody.
    All,
    /// The screen of the hero whom it concerns.
    Own,
    /// The Dungeon Master's screen.
    Master,
}

/// What an event sounds like.
#[derive(Clone, Copy)]
enum Says {
    Always(Effect),
    /// It depends on a row of content, or on whom it happens to.
    Ask(fn(&Occasion) -> Option<Vec<Note>>),
}

/// Adds the cues of a frame's events.
pub(crate) fn gather(
    scene: &Scene,
    play: &Play,
    recipes: &Recipes,
    events: &[Event],
    cues: &mut Vec<Cue>,
) {
    let audible = events.iter().filter_map(|event| {
        let (reach, rank, says) = table(event.kind)?;
        Some((how_far_m(event, reach, scene, play)?, event, reach, rank, says))
    });
    let mut audible: Vec<_> = audible.collect();
    audible.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut counts = HashMap::new();
    for (_, event, reach, rank, says) in audible {
        let is_hero = matches!(event.who, Who::Hero(_));
        let count = counts.entry((event.kind, is_hero, event.row)).or_insert(0);
        if *count == MOST_ALIKE_A_FRAME {
            continue;
        }
        *count += 1;
        let notes = match says {
            Says::Always(effect) => rows::just(effect),
            Says::Ask(choose) => choose(&Occasion { event, play, level: scene.level, recipes }),
        };
        let (place, body) = ((reach == Reach::Near).then_some(event.pos), carrier(event, play));
        cues.extend(notes.into_iter().flatten().map(|note| {
            // The cry that goes with a warning is an action like any other.
            let rank = if matches!(note.sound, Sound::Voice(..)) { Rank::Action } else { rank };
            Cue { note, rank, bus: bus_of(note.sound, reach), place, body, cause: Some(event.id()) }
        }));
    }
}

/// Every kind of event has a line here, even if only to say why it is silent.
#[rustfmt::skip]
fn table(kind: EventKind) -> Option<(Reach, Rank, Says)> {
    use {Effect as E, EventKind as K, Rank::*, Reach::*, Says::*};
    Some(match kind {
        // The strike or the salvo that comes with each of these is heard.
        K::Tracer | K::Slash => return None,

        K::Jump => (Near, Detail, Always(E::Jump)),
        K::Land => (Near, Detail, Always(E::Land)),
        K::Splash => (Near, Detail, Always(E::Splash)),
        K::Roll => (Near, Action, Always(E::Roll)),
        K::Launch => (Near, Action, Always(E::Launch)),

        K::Wake => (Near, Action, Ask(rows::wake)),
        K::WindUp => (Near, Warning, Ask(rows::wind_up)),
        K::Strike => (Near, Action, Ask(rows::strike)),
        K::Salvo => (Near, Detail, Ask(rows::salvo)),
        K::Cast => (Near, Action, Ask(rows::cast)),
        K::Impact => (Near, Action, Ask(rows::impact)),
        K::Burst => (Near, Action, Ask(rows::burst)),
        K::Zone => (Near, Action, Ask(rows::zone)),
        K::Hit => (Near, Action, Ask(rows::hit)),
        K::Afflict => (Near, Action, Ask(rows::afflict)),
        K::Death => (Near, Action, Ask(rows::death)),
        K::Stagger => (Near, Detail, Always(E::Stagger)),
        K::Crit => (Near, Action, Always(E::Crit)),
        K::Block => (Near, Action, Always(E::Block)),
        K::Parry => (Near, Notice, Always(E::Parry)),
        K::Burn => (Near, Action, Always(E::Sizzle)),
        K::Reload => (Near, Action, Always(E::Reload)),
        K::Heal => (Near, Action, Always(E::Heal)),
        K::Blink => (Near, Action, Always(E::Blink)),
        K::Summon => (Near, Action, Always(E::Summon)),
        K::TrapArm | K::SnareFire => (Near, Warning, Always(E::TrapArm)),
        K::TrapFire => (Near, Action, Ask(rows::trap)),

        K::Pickup => (Near, Action, Ask(rows::pickup)),
        K::Find => (Near, Action, Ask(rows::find)),
        K::Equip => (Near, Action, Ask(rows::equip)),
        K::Consume => (Near, Action, Ask(rows::consume)),
        K::Drink => (Near, Action, Always(E::Drink)),
        K::Discard => (Near, Action, Always(E::Discard)),
        K::Trade => (Near, Action, Always(E::PickupItem)),
        K::Reclaim => (Near, Notice, Always(E::RareFind)),
        K::LevelUp => (Near, Fanfare, Always(E::LevelUp)),
        K::Learn => (Own, Notice, Always(E::Learn)),
        K::Identify => (Own, Notice, Always(E::Identify)),
        K::Barter => (Own, Notice, Always(E::Sell)),
        K::Hire => (Own, Notice, Always(E::Buy)),
        K::Browse => (Own, Notice, Always(E::Talk)),
        K::Hunger => (Own, Notice, Always(E::Hunger)),
        K::Deny | K::Barred => (Own, Notice, Always(E::Refuse)),

        K::Door => (Near, Action, Always(E::Door)),
        K::Lift => (Near, Action, Always(E::Lift)),
        K::Unlock => (Near, Action, Always(E::Unlock)),
        K::Kick => (Near, Action, Always(E::Kick)),
        K::Lever => (Near, Action, Always(E::Lever)),
        K::Chest | K::Plunder => (Near, Action, Always(E::Chest)),
        K::Buy => (Near, Action, Always(E::Buy)),
        K::Refuse => (Near, Action, Always(E::Refuse)),
        K::Look => (Near, Action, Always(E::Look)),
        K::Talk => (Near, Action, Always(E::Talk)),
        K::Secret => (Near, Fanfare, Always(E::Secret)),
        K::Shrine => (Near, Fanfare, Always(E::Shrine)),

        K::Join => (All, Notice, Always(E::UiJoin)),
        K::Leave => (All, Notice, Always(E::UiLeave)),
        K::Preside => (All, Notice, Ask(rows::preside)),
        K::Down => (All, Fanfare, Always(E::Down)),
        K::Revive => (Near, Fanfare, Always(E::Revive)),
        K::Countdown => (All, Notice, Always(E::Countdown)),
        K::Descend | K::NewRun => (All, Fanfare, Always(E::Descend)),
        K::Wipe => (All, Fanfare, Always(E::Wipe)),
        K::Home => (All, Fanfare, Always(E::Home)),
        K::Victory => (All, Fanfare, Always(E::Victory)),
        K::BossPhase => (All, Fanfare, Always(E::BossPhase)),
        K::BossFall => (All, Fanfare, Always(E::BossFall)),
        K::Objective => (All, Notice, Always(E::Objective)),
        K::Quest => (All, Fanfare, Ask(rows::quest)),
        K::Verdict => (All, Fanfare, Ask(rows::verdict)),

        K::Gem => (Own, Detail, Always(E::Gem)),
        K::Draft => (Own, Notice, Always(E::Draft)),
        K::Amplify => (Own, Notice, Always(E::Amplify)),
        K::Muster => (Near, Notice, Always(E::Muster)),
        K::Ensnare => (Near, Warning, Always(E::Ensnare)),
        K::Wave => (All, Fanfare, Always(E::Wave)),
        K::CoreCrack => (All, Fanfare, Always(E::CoreCrack)),
        K::CoreFall => (All, Fanfare, Always(E::CoreFall)),
        K::Direct => (Master, Notice, Always(E::Direct)),
        K::Unveil => (Master, Notice, Always(E::Unveil)),
        K::Reorder => (Master, Notice, Always(E::UiClick)),
        K::Conceal => (Master, Notice, Always(E::Conceal)),
        K::Reap => (Master, Detail, Always(E::Reap)),
        K::Rebuff => (Master, Notice, Always(E::Refuse)),

        K::Frag => (Near, Notice, Always(E::Frag)),
        K::Respawn => (Near, Action, Always(E::Respawn)),
        K::Claim => (Near, Action, Always(E::Claim)),
        K::Restock => (Near, Action, Always(E::Restock)),
        K::Assist => (Own, Notice, Always(E::Assist)),
        K::Spent => (Own, Notice, Always(E::Spent)),
        K::Streak => (Own, Fanfare, Always(E::Streak)),
        K::Lead => (All, Fanfare, Always(E::Lead)),
        K::Overtime => (All, Fanfare, Always(E::Overtime)),
    })
}

/// How far off an event is, if it is heard at this screen at all.
fn how_far_m(event: &Event, reach: Reach, scene: &Scene, play: &Play) -> Option<f32> {
    let is_here = match reach {
        Reach::Near => return Some(distance_m(scene.listeners, event.pos)).filter(|m| *m < FAR_M),
        Reach::All => true,
        Reach::Own => play.seats.iter().any(|seat| event.who == Who::Hero(*seat)),
        Reach::Master => play.state.master().is_some_and(|seat| play.seats.contains(&seat)),
    };
    is_here.then_some(0.0)
}

/// The body that an event's sound moves with.
fn carrier(event: &Event, play: &Play) -> Who {
    let pos = match event.who {
        Who::Hero(seat) => Some(play.state.hero(seat).pos),
        who => play.state.creature(who).map(|creature| creature.pos),
    };
    let is_near = pos.is_some_and(|pos| metres(pos).distance(metres(event.pos)) < CARRIED_M);
    if is_near { event.who } else { Who::Nobody }
}

fn bus_of(sound: Sound, reach: Reach) -> Bus {
    use Effect::{Refuse, UiClick, UiJoin, UiLeave};
    match sound {
        Sound::Effect(UiClick | UiJoin | UiLeave | Refuse) if reach != Reach::Near => {
            Bus::Interface
        }
        _ => Bus::Effects,
    }
}
