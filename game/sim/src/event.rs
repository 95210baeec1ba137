//! What happened in a tick, for sound and feedback. The rules never read events.

use std::ops::Deref;

use crate::{HitTier, MonsterId, Seat, Vec3};

/// One thing that happened. [`EventKind`] says which fields it fills; the rest are zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Event {
    /// What happened.
    pub kind: EventKind,
    /// Whom it happened to, or who did it.
    pub who: Who,
    /// Tells this event from others of its kind and subject. See [`Event::id`].
    pub key: u32,
    /// Where it happened.
    pub pos: Vec3,
    /// Where it came from.
    pub from: Vec3,
    /// Who caused it. A monster's projectile is nobody's.
    pub by: Who,
    /// The number inside the class or monster kind of `who`, unless the kind names another table.
    pub row: u16,
    /// How much.
    pub amount: i32,
    /// How hard.
    pub tier: HitTier,
}

/// What stays the same about an event when a resimulation moves it a little in time or space.
pub type EventId = (EventKind, Who, u32);

impl Event {
    /// The event's identity. Its key comes from the actor's own counters, never from the frame or
    /// a shared counter, so mispredicting something else does not change it.
    pub fn id(&self) -> EventId {
        (self.kind, self.who, self.key)
    }

    pub(crate) fn new(kind: EventKind, who: Who, key: u32, pos: Vec3) -> Self {
        let (from, by, tier) = (Vec3::ZERO, Who::Nobody, HitTier::Light);
        Self { kind, who, key, pos, from, by, row: 0, amount: 0, tier }
    }
}

/// The subject of an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Who {
    /// The party as a whole, or the dungeon.
    Nobody,
    /// A hero.
    Hero(Seat),
    /// A monster.
    Monster(MonsterId),
    /// A pet or a summon.
    Ally(MonsterId),
}

macro_rules! event_kinds {
    ($($(#[$doc:meta])* $name:ident,)+) => {
        /// What an [`Event`] reports.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum EventKind {
            $($(#[$doc])* $name,)+
        }

        impl EventKind {
            /// Every kind.
            pub const ALL: &[Self] = &[$(Self::$name),+];
        }
    };
}

event_kinds! {
    /// A hero entered the match.
    Join,
    /// A hero left it.
    Leave,
    /// A hero jumped.
    Jump,
    /// A hero landed, at `amount` centimetres a second.
    Land,
    /// A hero began a dodge-roll.
    Roll,
    /// A hero or monster began a wind-up of `amount` ticks.
    WindUp,
    /// A hero or monster let its attack go: a swing, a shot, a cast, a slam or a charge.
    Strike,
    /// A ray ran `from` its shooter's eye to `pos`, and struck `amount` bodies.
    Tracer,
    /// A projectile of kind `row` burst at `pos`, in the element numbered `amount`.
    Impact,
    /// `who` lost `amount` health to a blow of this `tier`, dealt `by` someone `from` a place.
    Hit,
    /// A hero's guard stopped `amount` of a blow. Filled like a hit.
    Block,
    /// A hero parried a blow entirely. Filled like a hit.
    Parry,
    /// A hero or monster was knocked off balance.
    Stagger,
    /// A monster woke.
    Wake,
    /// A monster was killed. Filled like a hit.
    Death,
    /// A hero picked up `amount` from a drop of kind `row`.
    Pickup,
    /// A hero drank a potion, and gained `amount` health.
    Drink,
    /// A hero was thrown by the pad numbered `row` in [`Level::fixtures`](crate::Level::fixtures).
    Launch,
    /// A hero stepped or fell into water.
    Splash,
    /// Lava or a laser burnt `who`. A hit comes with it.
    Burn,
    /// The barrier numbered `row` began to open (`amount` 1) or to shut (0), moved `by` someone.
    Door,
    /// The lift numbered `row` set off up (`amount` 1) or down (0).
    Lift,
    /// A hero spent a key on fixture number `row`.
    Unlock,
    /// A hero kicked fixture number `row`, which will take `amount` more.
    Kick,
    /// A hero found the secret door numbered `row`.
    Secret,
    /// A hero threw the lever numbered `row` on (`amount` 1) or off (0).
    Lever,
    /// A hero emptied fixture number `row`.
    Chest,
    /// A hero was blessed by fixture number `row`.
    Shrine,
    /// A hero paid `amount` gold at fixture number `row`.
    Buy,
    /// Fixture number `row` turned a hero down.
    Refuse,
    /// A hero tried fixture number `row`, which only has something to say.
    Look,
    /// A hero was downed. Filled like a hit.
    Down,
    /// A hero was revived `by` another.
    Revive,
    /// `amount` seconds are left before the party descends.
    Countdown,
    /// The party went down to floor `amount`.
    Descend,
    /// Every hero is down.
    Wipe,
    /// A new run began, on floor `amount`.
    NewRun,
    /// A hero used skill `row`, or a monster its move `amount`.
    Cast,
    /// An effect went off over `amount` centimetres round `pos`, in the element numbered `row`.
    Burst,
    /// A hero began a reload of `amount` ticks.
    Reload,
    /// A blow was critical. A hit comes with it.
    Crit,
    /// `who` gained `amount` health from an effect.
    Heal,
    /// `who` gained status `row`.
    Afflict,
    /// A zone of kind `row` appeared.
    Zone,
    /// `who` vanished `from` a place and appeared at `pos`.
    Blink,
    /// A hero reached level `amount`.
    LevelUp,
    /// A hero raised skill `row` to rank `amount`.
    Learn,
    /// A hero picked up `amount` of item `row`.
    Find,
    /// A hero put on or took off item `row`.
    Equip,
    /// A hero ate, drank, read or zapped item `row`.
    Consume,
    /// A hero learned what item `row` is.
    Identify,
    /// A hero dropped item `row`.
    Discard,
    /// A hero was given item `row`, or `amount` gold, `by` another.
    Trade,
    /// A hero bought item `row` for `amount` gold, or sold it for minus that.
    Barter,
    /// A hero paid the shop `amount` gold to identify their pack (`row` 0) or to lift curses (1).
    Hire,
    /// A hero's order was refused, for the reason numbered `amount`.
    Deny,
    /// A hero became hungry.
    Hunger,
    /// A hero emptied their grave.
    Reclaim,
    /// A monster or an ally was called up `by` someone.
    Summon,
    /// The boss entered phase `amount`. The first is its waking.
    BossPhase,
    /// Boss `row` was killed.
    BossFall,
    /// The trap numbered `row` will go off in `amount` ticks.
    TrapArm,
    /// The trap numbered `row` went off.
    TrapFire,
    /// A hero spoke to person `row`.
    Talk,
    /// A hero opened the shop (`amount` 0) or the stash (1).
    Browse,
    /// Objective `amount` of quest `row` came nearer or was met.
    Objective,
    /// Quest `row` began (`amount` 0) or was finished (1).
    Quest,
    /// A hero tried a way onward that is still shut.
    Barred,
    /// The party came to town.
    Home,
    /// The party took the Amulet.
    Victory,
    /// The player in the seat of `who` took the Dungeon Master's chair (`amount` 1) or left it (0).
    Preside,
    /// The Master summoned `amount` of gallery entry `row` at `pos`.
    Muster,
    /// The Master sent the pack numbered `row` to `pos`.
    Direct,
    /// The Master unlocked gallery entry `row`.
    Unveil,
    /// A wave of `amount` of gallery entry `row` set out from the gate at `pos`.
    Wave,
    /// The Master moved or changed the wave numbered `row`.
    Reorder,
    /// The Master concealed a trap or set bait, of gallery entry `row`. Heroes are not told.
    Conceal,
    /// A hero set off the Master's trap of gallery entry `row`, which will strike in `amount` ticks.
    Ensnare,
    /// That trap struck, and caught `amount` heroes.
    SnareFire,
    /// A hero opened the chest at `pos` in a Siege, which was bait if `amount` is 1.
    Plunder,
    /// `amount` Souls ended their flight at the Power Core numbered `row`, and were credited.
    Reap,
    /// An order of the Master's was refused, for the reason numbered `amount`.
    Rebuff,
    /// The Power Core numbered `row` cracked, and tore `amount` Souls from the Master.
    CoreCrack,
    /// The Power Core numbered `row` broke, which leaves `amount`.
    CoreFall,
    /// A hero took in gems worth `amount`.
    Gem,
    /// A hero drafted weapon `row` at rank `amount`.
    Draft,
    /// A hero drafted amplifier `row` at rank `amount`.
    Amplify,
    /// A hero's weapon `row` went off by itself at `pos`, toward `from`, where its range ends.
    Salvo,
    /// Such a weapon swept `amount` degrees from `pos` out to `from`, in the element numbered `row`.
    Slash,
    /// A hero was slain in Arena `by` another, whose streak is now `amount`.
    Frag,
    /// A hero entered Arena or came back to it, at `pos` and facing the yaw `amount`.
    Respawn,
    /// A hero took pickup `row` from its pad.
    Claim,
    /// Pickup `row` came back to its pad.
    Restock,
    /// A hero had wounded the rival `by`, whom another slew.
    Assist,
    /// A hero has slain `amount` rivals without falling, the latest being `by`.
    Streak,
    /// A hero's weapon from a pad ran out.
    Spent,
    /// Squad `row` took the lead, with `by` as its best hero.
    Lead,
    /// An Arena match's time ran out on a tie.
    Overtime,
    /// A Siege or an Arena match was decided. In Arena `by` is the winners' best hero, and `row` their
    /// squad. In a Siege `row` numbers the ending, and `amount` is 1 if the heroes won.
    Verdict,
}

/// The events of the latest tick, as a slice. It never grows: events past its room are dropped.
#[derive(Debug)]
pub struct Events(Vec<Event>);

impl Events {
    /// The most events that one tick reports.
    pub const CAPACITY: usize = 2_048;

    pub(crate) fn push(&mut self, event: Event) {
        if self.0.len() < Self::CAPACITY {
            self.0.push(event);
        }
    }

    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }
}

impl Default for Events {
    fn default() -> Self {
        Self(Vec::with_capacity(Self::CAPACITY))
    }
}

impl Deref for Events {
    type Target = [Event];

    fn deref(&self) -> &[Event] {
        &self.0
    }
}
