//! Sounds that belong to no row of content.

use super::foley::{knock, peal};
use super::party::*;
use super::signal::Signal;
use super::{arena, belongings, fixtures, fortunes, siege};
use crate::dice::Dice;
use crate::named::named_enum;

named_enum! {
    /// A sound with a fixed name.
    pub enum Effect {
        /// A hero's footfall.
        Step = "step",
        /// A hero leaves the ground.
        Jump = "jump",
        /// A hero lands.
        Land = "land",
        /// A dodge-roll.
        Roll = "roll",
        /// A light blow lands.
        HitLight = "hit_light",
        /// A medium blow lands.
        HitMedium = "hit_medium",
        /// A heavy blow lands.
        HitHeavy = "hit_heavy",
        /// A guard takes a blow.
        Block = "block",
        /// A guard turns a blow entirely.
        Parry = "parry",
        /// A hero cries out.
        Hurt = "hurt",
        /// A potion is picked up.
        PickupPotion = "pickup_potion",
        /// Gold is picked up.
        PickupGold = "pickup_gold",
        /// Health is picked up.
        PickupHealth = "pickup_health",
        /// A potion is drunk.
        Drink = "drink",
        /// A door opens.
        Door = "door",
        /// A key is picked up.
        PickupKey = "pickup_key",
        /// A key turns in a lock.
        Unlock = "unlock",
        /// A door is kicked.
        Kick = "kick",
        /// A secret door is found.
        Secret = "secret",
        /// A lever is thrown.
        Lever = "lever",
        /// A chest opens.
        Chest = "chest",
        /// A shrine gives its blessing.
        Shrine = "shrine",
        /// Something is bought.
        Buy = "buy",
        /// A use comes to nothing.
        Refuse = "refuse",
        /// Something is examined.
        Look = "look",
        /// A jump pad throws a body.
        Launch = "launch",
        /// A lift sets off.
        Lift = "lift",
        /// A foot goes into water.
        Splash = "splash",
        /// Lava or a laser burns.
        Sizzle = "sizzle",
        /// An achievement is unlocked.
        Achievement = "achievement",
        /// One second of the party's countdown.
        Countdown = "countdown",
        /// The party goes down a floor.
        Descend = "descend",
        /// A hero is downed.
        Down = "down",
        /// A hero is revived.
        Revive = "revive",
        /// The whole party has fallen.
        Wipe = "wipe",
        /// An item is picked up.
        PickupItem = "pickup_item",
        /// A rare or legendary item falls.
        RareFind = "rare_find",
        /// Something is put on or wielded.
        Equip = "equip",
        /// An item is put down.
        Discard = "discard",
        /// Food is eaten.
        Eat = "eat",
        /// A hero grows hungry.
        Hunger = "hunger",
        /// A scroll is read, or a page turned.
        Read = "read",
        /// An item becomes known.
        Identify = "identify",
        /// An item proves cursed.
        Curse = "curse",
        /// Something is sold or handed over.
        Sell = "sell",
        /// A weapon is loaded.
        Reload = "reload",
        /// A weapon or a skill is not ready.
        Empty = "empty",
        /// A blow finds a weak spot.
        Crit = "crit",
        /// Health comes back.
        Heal = "heal",
        /// A helpful status begins.
        Boon = "boon",
        /// A harmful status begins.
        Bane = "bane",
        /// A body vanishes and appears elsewhere.
        Blink = "blink",
        /// A monster or an ally is called up.
        Summon = "summon",
        /// A hero gains a level.
        LevelUp = "level_up",
        /// A skill is learnt or improved.
        Learn = "learn",
        /// A trap is about to spring.
        TrapArm = "trap_arm",
        /// Someone speaks.
        Talk = "talk",
        /// One step of a quest is done.
        Objective = "objective",
        /// A quest is done.
        QuestDone = "quest_done",
        /// A boss wakes, or changes its ways.
        BossPhase = "boss_phase",
        /// A boss dies.
        BossFall = "boss_fall",
        /// The party comes home to town.
        Home = "home",
        /// The Amulet is taken.
        Victory = "victory",
        /// Gems are taken in.
        Gem = "gem",
        /// A weapon is drafted.
        Draft = "draft",
        /// An amplifier is drafted.
        Amplify = "amplify",
        /// The Master summons a pack.
        Muster = "muster",
        /// The Master sends a pack somewhere.
        Direct = "direct",
        /// The Master unlocks something in the gallery.
        Unveil = "unveil",
        /// A wave sets out from a gate.
        Wave = "wave",
        /// The Master hides a trap or sets bait.
        Conceal = "conceal",
        /// A hero springs the Master's trap.
        Ensnare = "ensnare",
        /// Souls end their flight.
        Reap = "reap",
        /// A Power Core loses a quarter of its health.
        CoreCrack = "core_crack",
        /// A Power Core breaks.
        CoreFall = "core_fall",
        /// A rival is slain.
        Frag = "frag",
        /// A wounded rival is slain by another.
        Assist = "assist",
        /// A hero slays several rivals without falling.
        Streak = "streak",
        /// A slain hero comes back.
        Respawn = "respawn",
        /// A pickup is taken from its pad.
        Claim = "claim",
        /// A pickup comes back to its pad.
        Restock = "restock",
        /// A weapon from a pad runs out.
        Spent = "spent",
        /// The lead changes hands.
        Lead = "lead",
        /// Time runs out on a tie.
        Overtime = "overtime",
        /// The focus moves in a menu.
        UiMove = "ui_move",
        /// A button is pressed.
        UiClick = "ui_click",
    }
}

/// Everything tuned is in D, so that sounds which overlap agree with each other and the ambience.
pub(super) const D_HZ: f32 = 293.66;

impl Effect {
    pub(super) fn variations(self) -> usize {
        match self {
            Self::Step | Self::Splash | Self::HitLight | Self::HitMedium | Self::Hurt => 3,
            Self::Gem | Self::Reap => 3,
            Self::Kick | Self::Sizzle | Self::Talk | Self::Crit => 2,
            Self::HitHeavy | Self::Block | Self::PickupGold | Self::Jump | Self::Land => 2,
            _ => 1,
        }
    }

    /// The sound, and how loud it should be in decibels.
    pub(super) fn perform(self, dice: &mut Dice) -> (Signal, f32) {
        match self {
            Self::Step => (footfall(0.09, 105.0, dice), -29.0),
            Self::Jump => (jump(dice), -26.0),
            Self::Land => (footfall(0.2, 72.0, dice), -21.0),
            Self::Roll => (roll(dice), -21.0),
            Self::HitLight => (hit(0.12, 150.0, dice), -18.0),
            Self::HitMedium => (hit(0.2, 105.0, dice), -14.0),
            Self::HitHeavy => (hit(0.36, 66.0, dice).echoing(0.2, 0.5), -10.0),
            Self::Block => (guard(0.25, 340.0, dice), -15.0),
            Self::Parry => (guard(0.8, D_HZ * 4.0, dice).echoing(0.3, 0.7), -12.0),
            Self::Hurt => (hurt(dice), -15.0),
            Self::PickupPotion => (pickup_potion(), -20.0),
            Self::PickupGold => (pickup_gold(dice), -21.0),
            Self::PickupHealth => (pickup_health(), -19.0),
            Self::Drink => (drink(dice), -18.0),
            Self::Door => (door(dice), -17.0),
            Self::PickupKey => (fixtures::pickup_key(dice), -20.0),
            Self::Unlock => (fixtures::unlock(dice), -18.0),
            Self::Kick => (fixtures::kick(dice), -11.0),
            Self::Secret => (fixtures::secret(dice), -15.0),
            Self::Lever => (fixtures::lever(dice), -17.0),
            Self::Chest => (fixtures::chest(dice), -17.0),
            Self::Shrine => (fixtures::shrine(dice), -16.0),
            Self::Buy => (fixtures::buy(dice), -19.0),
            Self::Refuse => (fixtures::refuse(), -21.0),
            Self::Look => (fixtures::look(dice), -26.0),
            Self::Launch => (fixtures::launch(dice), -16.0),
            Self::Lift => (fixtures::lift(dice), -21.0),
            Self::Splash => (fixtures::splash(dice), -24.0),
            Self::Sizzle => (fixtures::sizzle(dice), -19.0),
            Self::Achievement => (fixtures::achievement(), -16.0),
            Self::Countdown => (toll(0.7, D_HZ * 1.5, dice), -17.0),
            Self::Descend => (descend(dice), -14.0),
            Self::Down => (down(dice), -13.0),
            Self::Revive => (revive(dice), -15.0),
            Self::Wipe => (wipe(dice), -13.0),
            Self::PickupItem => (belongings::pickup(dice), -21.0),
            Self::RareFind => (belongings::rare_find(), -16.0),
            Self::Equip => (belongings::equip(dice), -20.0),
            Self::Discard => (footfall(0.14, 130.0, dice), -23.0),
            Self::Eat => (belongings::eat(dice), -20.0),
            Self::Hunger => (belongings::hunger(dice), -20.0),
            Self::Read => (belongings::read(dice), -22.0),
            Self::Identify => (belongings::identify(), -19.0),
            Self::Curse => (belongings::curse(dice), -16.0),
            Self::Sell => (belongings::sell(dice), -20.0),
            Self::Reload => (belongings::reload(dice), -20.0),
            Self::Empty => (knock(0.05, 1500.0), -25.0),
            Self::Crit => (fortunes::crit(dice), -15.0),
            Self::Heal => (fortunes::heal(), -22.0),
            Self::Boon => (fortunes::boon(dice), -21.0),
            Self::Bane => (fortunes::bane(dice), -21.0),
            Self::Blink => (fortunes::blink(dice), -19.0),
            Self::Summon => (fortunes::summon(dice), -18.0),
            Self::LevelUp => (fortunes::level_up(dice), -14.0),
            Self::Learn => (peal(D_HZ * 2.0, &[0.0, 5.0, 12.0], 0.08, 0.5), -19.0),
            Self::TrapArm => (fortunes::trap_arm(dice), -16.0),
            Self::Talk => (fortunes::talk(dice), -22.0),
            Self::Objective => (peal(D_HZ * 3.0, &[0.0, 5.0], 0.12, 0.6), -18.0),
            Self::QuestDone => (fortunes::quest_done(dice), -14.0),
            Self::BossPhase => (fortunes::boss_phase(dice), -11.0),
            Self::BossFall => (fortunes::boss_fall(dice), -11.0),
            Self::Home => (fortunes::home(dice), -17.0),
            Self::Victory => (fortunes::victory(dice), -12.0),
            Self::Gem => (siege::gem(), -28.0),
            Self::Draft => (siege::draft(dice), -17.0),
            Self::Amplify => (siege::amplify(dice), -17.0),
            Self::Muster => (siege::muster(dice), -16.0),
            Self::Direct => (siege::direct(dice), -20.0),
            Self::Unveil => (siege::unveil(dice), -15.0),
            Self::Wave => (siege::wave(dice), -13.0),
            Self::Conceal => (siege::conceal(dice), -23.0),
            Self::Ensnare => (siege::ensnare(dice), -15.0),
            Self::Reap => (siege::reap(dice), -28.0),
            Self::CoreCrack => (siege::core_crack(dice), -13.0),
            Self::CoreFall => (siege::core_fall(dice), -10.0),
            Self::Frag => (arena::frag(dice), -14.0),
            Self::Assist => (peal(D_HZ * 3.0, &[0.0, 4.0], 0.05, 0.25), -21.0),
            Self::Streak => (arena::streak(dice), -13.0),
            Self::Respawn => (arena::respawn(dice), -18.0),
            Self::Claim => (arena::claim(dice), -17.0),
            Self::Restock => (arena::restock(dice), -23.0),
            Self::Spent => (arena::spent(dice), -20.0),
            Self::Lead => (arena::lead(dice), -16.0),
            Self::Overtime => (arena::overtime(dice), -13.0),
            Self::UiMove => (knock(0.06, D_HZ * 3.0), -28.0),
            Self::UiClick => (click(), -21.0),
        }
    }
}
