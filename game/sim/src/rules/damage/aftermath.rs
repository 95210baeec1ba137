//! What a blow that has landed sets off.

use super::{Blow, Landing, hurt};
use crate::math::percent_of;
use crate::rules::World;
use crate::rules::combat::{Happening, Source, body_of, heal, perform, set_off};
use crate::{Actor, Attack, Effects, Fx, HitTier, Moment, cm};

/// Thorns answer a blow from no further than this.
const THORN_REACH: Fx = cm(400);

/// Sets off the victim's triggers, the blow's own effects and the attacker's triggers. In that
/// order, a heavy blow that freezes does not shatter its own ice.
pub(super) fn follow_up(world: &mut World, landing: &Landing) {
    let Landing { blow, victim, is_critical, is_backstab, .. } = *landing;
    let (by, is_echo) = (blow.source.who, blow.source.is_echo);
    set_off(world, victim, &Happening { is_faint: is_echo, ..blow.happening(Moment::Hurt, by) });
    if blow.tier == HitTier::Heavy && !is_echo {
        set_off(world, victim, &blow.happening(Moment::Smashed, by));
    }
    if blow.on_hit != Effects::NONE
        && let Some(body) = body_of(world, victim)
    {
        let source = blow.source.part(Actor::from(victim).0).at(body.pos);
        perform(world, &Source { other: victim, ..source }, blow.on_hit);
    }
    let moments =
        [(Moment::Crit, is_critical), (Moment::Backstab, is_backstab), (Moment::Hit, !is_echo)];
    for (moment, _) in moments.into_iter().filter(|&(_, happened)| happened) {
        set_off(world, by, &blow.happening(moment, victim));
    }
}

/// Gives the attacker what they steal of the health taken, and what the victim's thorns deal back.
pub(super) fn feed_back(world: &mut World, landing: &Landing, taken: i32) {
    let Landing { blow, victim, attacker, defence, .. } = landing;
    let (by, source) = (blow.source.who, blow.source.part(Actor::from(*victim).0));
    if source.is_echo {
        return;
    }
    // What does not come to a whole point is a chance of one, so that quick weapons steal too.
    let hundredths = i64::from(taken) * i64::from(attacker.lifesteal.clamp(0, 100));
    let stolen =
        (hundredths / 100) as i32 + i32::from(source.chance((hundredths % 100) as i32, by));
    if stolen > 0 {
        heal(world, by, stolen, source.key);
    }
    let damage = percent_of(taken, defence.thorns.into());
    if damage > 0
        && let Some((theirs, mine)) = body_of(world, by).zip(body_of(world, *victim))
        && (theirs.pos - mine.pos).within(THORN_REACH + theirs.radius)
    {
        let source = Source { who: *victim, is_echo: true, ..source.at(mine.pos) };
        let plain = Blow::new(&source, &Attack::default(), defence);
        hurt(world, by, &Blow { damage, can_be_guarded: false, ..plain });
    }
}
