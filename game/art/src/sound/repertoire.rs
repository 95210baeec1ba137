//! How each effect is made, how loud it is, and how its takes differ.

use super::foley::{D_HZ, knock, peal};
use super::party::*;
use super::signal::Signal;
use super::{Effect, arena, belongings, feet, fixtures, fortunes, interface, siege};
use crate::dice::Dice;

impl Effect {
    /// Whether it is a signal to the player, such as a fanfare or a menu's click. A signal is known
    /// by always being the same, so it has one take.
    #[rustfmt::skip]
    pub fn is_signal(self) -> bool {
        use Effect::*;
        matches!(
            self,
            Achievement | Countdown | Descend | Wipe | Home | Victory | LevelUp | Objective
                | QuestDone | BossFall | CoreFall | Streak | Lead | Overtime | Unveil | UiMove
                | UiClick | UiBack | UiTick | UiJoin | UiLeave | UiReady | UiPause | UiResume
                | Shutter
        )
    }

    /// Whether it has notes, which must stay in tune with the music.
    #[rustfmt::skip]
    pub(super) fn is_tuned(self) -> bool {
        use Effect::*;
        self.is_signal() || matches!(
            self,
            Parry | PickupPotion | PickupGold | PickupHealth | PickupKey | PickupItem | Drink
                | Secret | Chest | Shrine | Buy | Sell | Down | Revive | RareFind | Identify
                | Curse | Crit | Heal | Boon | Learn | BossPhase | Gem | Draft | Amplify | Muster
                | Wave | Frag | Assist | Respawn | Claim | Restock
        )
    }

    pub(super) fn variations(self) -> usize {
        use Effect::*;
        match self {
            Step | StepWood | StepMetal | StepGravel => 4,
            Splash | Stomp | HitLight | HitMedium | HitHeavy | Hurt | Gem | Reap => 3,
            _ if self.is_signal() => 1,
            _ => 2,
        }
    }

    /// The sound, and how loud it should be in decibels.
    pub(super) fn perform(self, dice: &mut Dice) -> (Signal, f32) {
        match self {
            Self::Step => (footfall(0.09, 105.0, dice), -29.0),
            Self::StepWood => (feet::on_wood(dice), -29.0),
            Self::StepMetal => (feet::on_metal(dice), -30.0),
            Self::StepGravel => (feet::on_gravel(dice), -30.0),
            Self::Stomp => (feet::stomp(dice), -19.0),
            Self::Heartbeat => (heartbeat(dice), -21.0),
            Self::Stagger => (feet::stagger(dice), -22.0),
            Self::Burst => (burst(dice), -20.0),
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
            Self::UiClick => (interface::click(), -21.0),
            Self::UiBack => (interface::back(), -23.0),
            Self::UiTick => (knock(0.06, D_HZ * 6.0), -29.0),
            Self::UiJoin => (interface::join(dice), -20.0),
            Self::UiLeave => (interface::leave(dice), -22.0),
            Self::UiReady => (interface::ready(dice), -19.0),
            Self::UiPause => (interface::pause(dice), -22.0),
            Self::UiResume => (interface::resume(dice), -22.0),
            Self::Shutter => (interface::shutter(dice), -23.0),
        }
    }
}
