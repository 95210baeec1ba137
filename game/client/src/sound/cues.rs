//! Which sound each event makes, and the footsteps that no event reports.

use bevy::prelude::*;
use gloam_art::{Effect, Heard, Note, Sound};
use gloam_sim::{
    ActionKind, Content, DropKind, Event, EventKind, Gift, ItemKind, Level, MonsterKind,
    ProjectileKind, SEATS, Seat, SkillKind, Sort, StatusKind, Surface, WeaponKind, Who, ZoneKind,
    can_cast,
};

use super::{Band, Tag};
use crate::{
    Step,
    controls::{Action, Intent},
    library::Library,
    session::{Floor, Part, Played, Player, Ration, Sight},
    space::{FOOTFALL_M, TICK_SECS, point},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (events, dry_presses, footsteps).in_set(Step::Draw));
}

/// How many of a horde's events of one kind are heard. More would be one flat roar.
const MOST_A_SECOND: f32 = 6.0;

/// These are heard wherever they happen.
const FOR_ALL: &[EventKind] = {
    use EventKind::*;
    &[
        Countdown, Descend, NewRun, Wipe, Down, BossPhase, BossFall, Objective, Quest, Home,
        Victory, Wave, CoreCrack, CoreFall, Lead, Overtime, Verdict,
    ]
};

/// These are heard only at the screen of the hero whom they concern.
const PRIVATE: &[EventKind] = {
    use EventKind::*;
    &[
        Learn, Identify, Barter, Deny, Hunger, Browse, Barred, Gem, Draft, Amplify, Assist, Streak,
        Spent,
    ]
};

/// These are heard only at the Dungeon Master's screen, and from no place.
const MASTERS: &[EventKind] = {
    use EventKind::*;
    &[Direct, Unveil, Reorder, Conceal, Reap, Rebuff]
};

/// The sound of each event that always makes the same one.
const EFFECTS: &[(EventKind, Effect)] = &[
    (EventKind::Jump, Effect::Jump),
    (EventKind::Land, Effect::Land),
    (EventKind::Roll, Effect::Roll),
    (EventKind::Block, Effect::Block),
    (EventKind::Parry, Effect::Parry),
    (EventKind::Drink, Effect::Drink),
    (EventKind::Door, Effect::Door),
    (EventKind::Launch, Effect::Launch),
    (EventKind::Splash, Effect::Splash),
    (EventKind::Lift, Effect::Lift),
    (EventKind::Unlock, Effect::Unlock),
    (EventKind::Kick, Effect::Kick),
    (EventKind::Secret, Effect::Secret),
    (EventKind::Lever, Effect::Lever),
    (EventKind::Chest, Effect::Chest),
    (EventKind::Shrine, Effect::Shrine),
    (EventKind::Buy, Effect::Buy),
    (EventKind::Refuse, Effect::Refuse),
    (EventKind::Look, Effect::Look),
    (EventKind::Burn, Effect::Sizzle),
    (EventKind::Down, Effect::Down),
    (EventKind::Revive, Effect::Revive),
    (EventKind::Countdown, Effect::Countdown),
    (EventKind::Descend, Effect::Descend),
    (EventKind::NewRun, Effect::Descend),
    (EventKind::Wipe, Effect::Wipe),
    (EventKind::Reload, Effect::Reload),
    (EventKind::Crit, Effect::Crit),
    (EventKind::Heal, Effect::Heal),
    (EventKind::Blink, Effect::Blink),
    (EventKind::LevelUp, Effect::LevelUp),
    (EventKind::Learn, Effect::Learn),
    (EventKind::Find, Effect::PickupItem),
    (EventKind::Equip, Effect::Equip),
    (EventKind::Identify, Effect::Identify),
    (EventKind::Discard, Effect::Discard),
    (EventKind::Trade, Effect::PickupItem),
    (EventKind::Barter, Effect::Sell),
    (EventKind::Deny, Effect::Refuse),
    (EventKind::Hunger, Effect::Hunger),
    (EventKind::Reclaim, Effect::RareFind),
    (EventKind::Summon, Effect::Summon),
    (EventKind::BossPhase, Effect::BossPhase),
    (EventKind::BossFall, Effect::BossFall),
    (EventKind::TrapArm, Effect::TrapArm),
    (EventKind::Talk, Effect::Talk),
    (EventKind::Browse, Effect::Talk),
    (EventKind::Objective, Effect::Objective),
    (EventKind::Barred, Effect::Refuse),
    (EventKind::Home, Effect::Home),
    (EventKind::Victory, Effect::Victory),
    (EventKind::Gem, Effect::Gem),
    (EventKind::Reap, Effect::Reap),
    (EventKind::Draft, Effect::Draft),
    (EventKind::Amplify, Effect::Amplify),
    (EventKind::Muster, Effect::Muster),
    (EventKind::Direct, Effect::Direct),
    (EventKind::Unveil, Effect::Unveil),
    (EventKind::Wave, Effect::Wave),
    (EventKind::Conceal, Effect::Conceal),
    (EventKind::Ensnare, Effect::Ensnare),
    (EventKind::CoreCrack, Effect::CoreCrack),
    (EventKind::CoreFall, Effect::CoreFall),
    (EventKind::Frag, Effect::Frag),
    (EventKind::Assist, Effect::Assist),
    (EventKind::Streak, Effect::Streak),
    (EventKind::Respawn, Effect::Respawn),
    (EventKind::Claim, Effect::Claim),
    (EventKind::Restock, Effect::Restock),
    (EventKind::Spent, Effect::Spent),
    (EventKind::Lead, Effect::Lead),
    (EventKind::Overtime, Effect::Overtime),
    (EventKind::Reorder, Effect::UiClick),
    (EventKind::Rebuff, Effect::Refuse),
    (EventKind::Plunder, Effect::Chest),
    (EventKind::SnareFire, Effect::TrapArm),
];

fn events(
    mut played: MessageReader<Played>,
    (sight, floor, library): (If<Res<Sight>>, Res<Floor>, Res<Library>),
    (players, time): (Query<&Player>, Res<Time>),
    (mut band, mut ration): (ResMut<Band>, Local<Ration>),
) {
    for Played(event) in played.read() {
        let is_here = |seat: Option<Seat>| players.iter().any(|it| Some(it.seat) == seat);
        let hero = if let Who::Hero(seat) = event.who { Some(seat) } else { None };
        let is_masters = MASTERS.contains(&event.kind);
        if (PRIVATE.contains(&event.kind) && !is_here(hero))
            || (is_masters && !is_here(sight.current.master()))
        {
            continue;
        }
        let place = (!FOR_ALL.contains(&event.kind) && !is_masters).then(|| point(event.pos));
        let is_heard = place.is_none_or(|place| band.reaches(place));
        if !is_heard || !ration.admits(event, sight.mode(), MOST_A_SECOND, time.elapsed_secs()) {
            continue;
        }
        let is_hurt = matches!((event.kind, event.who), (EventKind::Hit, Who::Hero(_)));
        let effects = effect_of(event, &sight).into_iter().chain(is_hurt.then_some(Effect::Hurt));
        let plain = effects.map(|effect| Note { sound: Sound::Effect(effect), rate: 1.0 });
        for note in plain.chain(notes_of(event, &sight, &floor.level, &library).unwrap_or_default())
        {
            band.play(note.sound, note.rate, place, Tag::Event(event.id()));
        }
    }
}

/// A skill that is not ready causes no event, and its button would seem dead.
fn dry_presses(sight: If<Res<Sight>>, players: Query<(&Player, &Intent)>, mut band: ResMut<Band>) {
    for (player, intent) in players.iter().filter(|(player, _)| player.part == Part::Steers) {
        let hero = sight.current.hero(player.seat);
        let pressed = Action::SKILLS.iter().position(|action| intent.tapped.contains(*action));
        if pressed.is_some_and(|slot| can_cast(&sight.setup.content, hero, slot).is_err()) {
            band.play(Sound::Effect(Effect::Empty), 1.0, Some(point(hero.pos)), Tag::Passing);
        }
    }
}

fn effect_of(event: &Event, sight: &Sight) -> Option<Effect> {
    let content = &sight.setup.content;
    let is_cursed = |seat: Seat| {
        let mut worn = sight.current.belongings[seat.index()].equipment.iter();
        worn.any(|item| item.kind == ItemKind(event.row) && item.is_cursed(content))
    };
    Some(match event.kind {
        EventKind::Hit => *Effect::ALL.iter().find(|it| it.name() == event.tier.row().sound)?,
        EventKind::Pickup => match Content::drop(content, DropKind(event.row)).gives {
            Gift::Gold => Effect::PickupGold,
            Gift::Keys => Effect::PickupKey,
            Gift::Health => Effect::PickupHealth,
            _ => Effect::PickupPotion,
        },
        EventKind::Equip if matches!(event.who, Who::Hero(seat) if is_cursed(seat)) => {
            Effect::Curse
        }
        EventKind::Find if content.item(ItemKind(event.row)).skill.is_some() => Effect::RareFind,
        EventKind::Consume => match content.item(ItemKind(event.row)).sort {
            Sort::Food => Effect::Eat,
            Sort::Potion => Effect::Drink,
            _ => Effect::Read,
        },
        // Every burning monster would make a din of it.
        EventKind::Afflict if !matches!(event.who, Who::Hero(_)) => return None,
        EventKind::Afflict if content.status(StatusKind(event.row)).helps => Effect::Boon,
        EventKind::Afflict => Effect::Bane,
        EventKind::Verdict if sight.seats_here().any(|seat| sight.has_won(seat)) => Effect::Victory,
        EventKind::Verdict => Effect::Wipe,
        EventKind::Quest if event.amount > 0 => Effect::QuestDone,
        kind => EFFECTS.iter().find(|(known, _)| *known == kind)?.1,
    })
}

/// The sound that a row of content gives an event.
fn notes_of(event: &Event, sight: &Sight, level: &Level, library: &Library) -> Option<Vec<Note>> {
    let content = library.content.as_ref();
    let body = || content.monster(MonsterKind(event.row));
    let wielded = |weapon| {
        let item = content.items.iter().find(|row| row.weapon == Some(weapon));
        item.map(|row| Heard::Weapon(content, row))
    };
    let attack = sight.current.creature(event.who).and_then(|monster| monster.attack(content));
    let heard = match (event.kind, event.who) {
        (EventKind::Strike, Who::Hero(seat)) => wielded(sight.current.hero(seat).weapon)?,
        (EventKind::Salvo, _) => wielded(WeaponKind(event.row))?,
        (EventKind::Cast, Who::Hero(_)) => Heard::Skill(content.skill(SkillKind(event.row))),
        (EventKind::Impact, _) => Heard::Impact(content.projectile(ProjectileKind(event.row))),
        (EventKind::Zone, _) => Heard::Zone(content.zone(ZoneKind(event.row))),
        (EventKind::TrapFire, _) => {
            Heard::Trap(content.trap(level.traps.get(usize::from(event.row))?.kind))
        }
        (_, Who::Hero(_) | Who::Nobody) => return None,
        (EventKind::Wake, _) => Heard::Wake(body()),
        (EventKind::Death, _) => Heard::Death(body()),
        (EventKind::WindUp, Who::Monster(_)) => {
            attack.as_ref().map_or(Heard::Wake(body()), |it| Heard::WindUp(body(), it))
        }
        (EventKind::Strike, _) => Heard::Strike(body(), attack.as_ref()?),
        _ => return None,
    };
    Some(library.recipes.notes(heard))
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
            band.play(Sound::Effect(step), 1.0, Some(feet), Tag::Passing);
        }
    }
}
