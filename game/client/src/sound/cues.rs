//! Which sound each event makes, and the footsteps that no event reports.

use bevy::prelude::*;
use gloam_art::{Cry, Effect, Sound};
use gloam_sim::{
    ActionKind, ClassKind, Content, DropKind, Event, EventKind, Gift, MonsterKind, ProjectileKind,
    SEATS, Surface, Who,
};

use super::{Band, Tag};
use crate::{
    Step,
    effects::Tier,
    session::{Floor, Played, Sight},
    space::{FOOTFALL_M, TICK_SECS, point},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (events, footsteps).in_set(Step::Draw));
}

fn events(mut played: MessageReader<Played>, sight: If<Res<Sight>>, mut band: ResMut<Band>) {
    for Played(event) in played.read() {
        let is_for_all = matches!(
            event.kind,
            EventKind::Countdown
                | EventKind::Descend
                | EventKind::NewRun
                | EventKind::Wipe
                | EventKind::Down
        );
        let place = (!is_for_all).then(|| point(event.pos));
        let cry = matches!((event.kind, event.who), (EventKind::Hit, Who::Hero(_)))
            .then_some(Sound::Effect(Effect::Hurt));
        for sound in sound_of(event, &sight.setup.content).into_iter().chain(cry) {
            band.play(sound, place, Tag::Event(event.id()));
        }
    }
}

fn sound_of<'a>(event: &Event, content: &'a Content) -> Option<Sound<'a>> {
    let cry = |cry| Some(Sound::Monster(content.monster(MonsterKind(event.row)), cry));
    let effect = match (event.kind, event.who) {
        (EventKind::Wake, _) => return cry(Cry::Wake),
        (EventKind::Death, _) => return cry(Cry::Death),
        (EventKind::WindUp, Who::Monster(_)) => return cry(Cry::WindUp),
        (EventKind::Strike, Who::Monster(_)) => return cry(Cry::Strike),
        (EventKind::Strike, _) => {
            return Some(Sound::Weapon(content.weapon_of(ClassKind(event.row))));
        }
        (EventKind::Impact, _) => {
            return Some(Sound::Impact(content.projectile(ProjectileKind(event.row))));
        }
        (
            EventKind::WindUp
            | EventKind::Tracer
            | EventKind::Stagger
            | EventKind::Join
            | EventKind::Leave,
            _,
        ) => return None,
        (EventKind::Hit, _) => Tier::of(event.tier).sound,
        (EventKind::Pickup, _) => match content.drop(DropKind(event.row)).gives {
            Gift::Potions => Effect::PickupPotion,
            Gift::Gold => Effect::PickupGold,
            Gift::Keys => Effect::PickupKey,
            Gift::Health => Effect::PickupHealth,
        },
        (EventKind::Jump, _) => Effect::Jump,
        (EventKind::Land, _) => Effect::Land,
        (EventKind::Roll, _) => Effect::Roll,
        (EventKind::Block, _) => Effect::Block,
        (EventKind::Parry, _) => Effect::Parry,
        (EventKind::Drink, _) => Effect::Drink,
        (EventKind::Door, _) => Effect::Door,
        (EventKind::Launch, _) => Effect::Launch,
        (EventKind::Splash, _) => Effect::Splash,
        (EventKind::Lift, _) => Effect::Lift,
        (EventKind::Unlock, _) => Effect::Unlock,
        (EventKind::Kick, _) => Effect::Kick,
        (EventKind::Secret, _) => Effect::Secret,
        (EventKind::Lever, _) => Effect::Lever,
        (EventKind::Chest, _) => Effect::Chest,
        (EventKind::Shrine, _) => Effect::Shrine,
        (EventKind::Buy, _) => Effect::Buy,
        (EventKind::Refuse, _) => Effect::Refuse,
        (EventKind::Look, _) => Effect::Look,
        (EventKind::Burn, _) => Effect::Sizzle,
        (EventKind::Down, _) => Effect::Down,
        (EventKind::Revive, _) => Effect::Revive,
        (EventKind::Countdown, _) => Effect::Countdown,
        (EventKind::Descend | EventKind::NewRun, _) => Effect::Descend,
        (EventKind::Wipe, _) => Effect::Wipe,
    };
    Some(Sound::Effect(effect))
}

fn footsteps(
    sight: If<Res<Sight>>,
    floor: Res<Floor>,
    time: Res<Time>,
    mut band: ResMut<Band>,
    mut walked_m: Local<[f32; SEATS]>,
) {
    let walking = sight
        .current
        .standing()
        .filter(|(_, hero)| hero.air_ticks == 0 && !hero.action.is(ActionKind::Roll));
    for (seat, hero) in walking {
        let walked_m = &mut walked_m[seat.index()];
        *walked_m += point(hero.vel).xz().length() / TICK_SECS * time.delta_secs();
        if *walked_m > FOOTFALL_M {
            *walked_m %= FOOTFALL_M;
            let feet = sight.feet(seat);
            let step = if floor.surface_under(feet) == Surface::Water {
                Effect::Splash
            } else {
                Effect::Step
            };
            band.play(Sound::Effect(step), Some(feet), Tag::Passing);
        }
    }
}
