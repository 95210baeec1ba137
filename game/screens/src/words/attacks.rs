//! Attacks, their shapes, and how weapons and monsters bring them to bear.

use gloam_sim::{
    Angle, Attack, Effects, Flight, Fx, Handling, HitTier, MonsterMove, MoveDelivery,
    ProjectileRow, Shape, Target,
};

use super::teller::Term;
use super::{Teller, counted, duration, listed, metres, one, ordinal, sentence};

/// To pierce this many bodies is as good as to pierce them all.
const MANY: u8 = 10;

impl Teller<'_> {
    /// What an attack reaches, such as "sweep a 3m arc".
    fn reach(&mut self, shape: Shape) -> String {
        match shape {
            Shape::Cone { reach, half_angle } => match half_angle {
                _ if half_angle.0 <= Angle::degrees(20).0 => format!("thrust {}", metres(reach)),
                _ if half_angle.0 >= Angle::degrees(150).0 => {
                    format!("sweep {} all round", metres(reach))
                }
                _ => format!("sweep {} arc", one(&metres(reach))),
            },
            Shape::Circle { radius, .. } => format!("slam {} circle", one(&metres(radius))),
            Shape::Ray { range, pierce: ..=1 } => format!("shoot up to {}", metres(range)),
            Shape::Ray { range, pierce: MANY.. } => {
                format!("pierce all in a line of {}", metres(range))
            }
            Shape::Ray { range, pierce } => {
                format!("shoot {} through {pierce} {}", metres(range), self.voice.foe[1])
            }
            Shape::Charge { length, .. } => format!("charge {}", metres(length)),
            Shape::Volley { projectile, count, spread } => {
                self.mention(Term::Projectile(projectile));
                let shots = counted(count, &projectile_name(self.content.projectile(projectile)));
                let is_ring =
                    u32::from(spread.0) * u32::from(count) > u32::from(Angle::degrees(300).0);
                format!("fire {}{shots}", if is_ring { "a ring of " } else { "" })
            }
        }
    }

    /// The same with its damage, such as "fire 3 bolts for 12 damage each".
    pub(super) fn blow(&mut self, attack: &Attack) -> String {
        let reach = self.reach(attack.shape);
        let each =
            if matches!(attack.shape, Shape::Volley { count: 2.., .. }) { " each" } else { "" };
        match attack.damage {
            0 => reach,
            damage => format!("{reach} for {}{each}", self.damage(damage, attack.element)),
        }
    }

    /// What else an attack does, as it is let go and as it hits.
    pub(super) fn riders(&mut self, attack: &Attack) -> Vec<String> {
        let mut clauses = self.clauses(attack.on_strike);
        clauses.extend(self.led_by("on hit", attack.on_hit));
        clauses
    }

    /// "On hit: ...", unless the list is empty.
    pub(super) fn led_by(&mut self, lead: &str, effects: Effects) -> Option<String> {
        (effects != Effects::NONE).then(|| format!("{lead}: {}", self.run_on(effects)))
    }

    /// "Every 2s: ...", unless the list is empty.
    pub fn every(&mut self, ticks: u16, effects: Effects) -> Option<String> {
        self.led_by(&format!("every {}", duration(ticks)), effects).map(|clause| sentence(&clause))
    }

    /// How a weapon strikes, such as "Sweeps a 3m arc for 30 damage."
    pub fn weapon_blow(&mut self, attack: &Attack) -> String {
        sentence(&self.third_person(|teller| teller.blow(attack)))
    }

    /// A sentence for each thing that sets a weapon apart, its magazine aside.
    pub fn weapon(&mut self, attack: &Attack, handling: &Handling) -> Vec<String> {
        let Handling { finisher_every, finisher, extra_blows, spin_up_percent, mana, .. } =
            *handling;
        let riders = [("with each attack", attack.on_strike), ("on hit", attack.on_hit)];
        let mut clauses: Vec<_> =
            riders.into_iter().filter_map(|(lead, effects)| self.led_by(lead, effects)).collect();
        clauses.extend(
            (attack.tier == HitTier::Heavy)
                .then(|| "its blows are heavy, and break wind-ups".into()),
        );
        clauses.extend(
            (extra_blows > 0)
                .then(|| format!("strikes {} times an attack", u16::from(extra_blows) + 1)),
        );
        if finisher_every > 0 {
            let lead = format!("every {} attack is a finisher", ordinal(finisher_every));
            clauses.push(self.led_by(&lead, finisher).unwrap_or(lead));
        }
        clauses.extend(
            (spin_up_percent > 0)
                .then(|| format!("up to {spin_up_percent}% faster while the attack is held")),
        );
        clauses.extend((mana > 0).then(|| format!("costs {mana} mana, or deals half damage")));
        clauses.iter().map(|clause| sentence(clause)).collect()
    }

    /// What a monster's move does.
    pub fn monster_move(&mut self, row: &MonsterMove) -> String {
        let mut clauses = Vec::new();
        if let Some(attack) = row.attack() {
            let blow = self.third_person(|teller| teller.blow(attack));
            clauses.push(match row.delivery() {
                MoveDelivery::Direct => blow,
                MoveDelivery::Burst { shots, .. } => format!("{blow}, {shots} times"),
                MoveDelivery::Lob => format!("{blow} where {} stood", self.other),
                MoveDelivery::Leap => format!("leaps at {} and {blow}", self.other),
                MoveDelivery::Burrow => format!("comes up under {} and {blow}", self.other),
            });
            clauses.extend(self.riders(attack));
        }
        clauses.extend(self.clauses(row.effects));
        sentence(&clauses.join("; "))
    }

    /// What sets a projectile apart from one that flies straight and stops, if anything does.
    pub fn projectile(&mut self, row: &ProjectileRow) -> Option<String> {
        let flight = match row.flight {
            Flight::Straight => None,
            Flight::Arc(_) => Some("arcs".into()),
            Flight::Homing(_) => Some("homes in".into()),
            Flight::Returning => Some("comes back".into()),
        };
        let pierce = match row.pierce {
            0 => None,
            MANY.. => Some("passes through every body".into()),
            count => Some(format!("passes through {}", counted(count, "body"))),
        };
        let bounces = (row.bounces > 0).then(|| format!("has {}", counted(row.bounces, "rebound")));
        let blast = (row.blast_radius > Fx::ZERO)
            .then(|| format!("bursts for half damage within {}", metres(row.blast_radius)));
        let habits = listed([flight, pierce, bounces, blast].into_iter().flatten());
        let clauses = [
            Some(habits).filter(|it| !it.is_empty()),
            self.led_by("where it lands", row.on_impact),
        ];
        let clauses: Vec<_> = clauses.into_iter().flatten().collect();
        (!clauses.is_empty()).then(|| sentence(&clauses.join("; ")))
    }

    fn third_person(&mut self, phrase: impl FnOnce(&mut Self) -> String) -> String {
        self.subject(Target::Other).agreeing(&phrase(self))
    }
}

/// How many rounds a weapon holds, and how long they take to put back.
pub fn magazine(handling: &Handling, rounds: u8, reload_ticks: u16) -> String {
    let each = if handling.by_round { " a round" } else { "" };
    format!("Holds {rounds}, and reloads in {}{each}.", duration(reload_ticks))
}

/// What a projectile is called. It has no name but its id.
pub fn projectile_name(row: &ProjectileRow) -> String {
    row.id.replace('_', " ")
}
