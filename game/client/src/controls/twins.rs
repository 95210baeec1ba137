//! Tells a pad from its own double.
//!
//! Steam Input and some drivers show one pad as two devices, under unrelated names. Only behaviour
//! gives the second away: it presses whatever the first does, at the same moment.

use bevy::{platform::collections::HashMap, prelude::*};

/// The two reports of one press are never further apart than this, or than two frames.
const SAME_MOMENT_SECS: f64 = 0.06;

/// What is known of each device that has been pressed since it was plugged in.
#[derive(Resource, Default)]
pub struct Twins {
    records: HashMap<Entity, Record>,
    now: Moment,
}

#[derive(Default)]
struct Record {
    /// The pad that it has so far only repeated.
    original: Option<Entity>,
    /// Its presses of the present moment.
    recent: Vec<(GamepadButton, Moment)>,
}

#[derive(Clone, Copy, Default)]
struct Moment {
    frame: u32,
    seconds: f64,
}

type Press = (Entity, GamepadButton);

impl Twins {
    /// Whether a device is taken for the double of another.
    pub fn is_double(&self, pad: Entity) -> bool {
        self.records.get(&pad).is_some_and(|record| record.original.is_some())
    }

    /// Forgets the devices that are gone. A double that is left behind stands for the pad.
    pub(super) fn keep(&mut self, is_connected: impl Fn(Entity) -> bool) {
        self.records.retain(|&pad, record| {
            record.original.take_if(|original| !is_connected(*original));
            is_connected(pad)
        });
    }

    /// Takes one frame's presses, and returns those of a supposed double that turn out to be its own.
    ///
    /// Two people can press together by chance, so a verdict lasts only until a press goes unmatched.
    pub(super) fn watch(&mut self, presses: &[Press], seconds: f64) -> Vec<Press> {
        let now = Moment { frame: self.now.frame + 1, seconds };
        self.now = now;
        for &(pad, button) in presses {
            let original = self.pressing(button).find(|&other| other != pad);
            let record = self.records.entry(pad).or_insert(Record { original, ..default() });
            record.recent.push((button, now));
        }
        let doubles = self.records.iter().filter_map(|(&pad, it)| Some((pad, it.original?)));
        let mut own = Vec::new();
        for (pad, original) in doubles.collect::<Vec<_>>() {
            let mut recent = std::mem::take(&mut self.record(pad).recent);
            recent.retain(|&(button, _)| self.pressing(button).all(|other| other != original));
            if recent.iter().any(|(_, then)| !then.is_with(now)) {
                own.extend(recent.drain(..).map(|(button, _)| (pad, button)));
                self.record(pad).original = None;
            }
            self.record(pad).recent = recent;
        }
        for record in self.records.values_mut() {
            record.recent.retain(|(_, then)| then.is_with(now));
        }
        own
    }

    fn record(&mut self, pad: Entity) -> &mut Record {
        self.records.entry(pad).or_default()
    }

    /// The real pads that are pressing a button at this moment. A driver may swap the face buttons.
    fn pressing(&self, button: GamepadButton) -> impl Iterator<Item = Entity> {
        let is_alike = move |other| other == button || (is_face(other) && is_face(button));
        let real = self.records.iter().filter(|(_, record)| record.original.is_none());
        real.filter(move |(_, record)| record.recent.iter().any(|&(other, _)| is_alike(other)))
            .map(|(&pad, _)| pad)
    }
}

impl Moment {
    fn is_with(self, later: Self) -> bool {
        later.frame - self.frame < 2 || later.seconds - self.seconds < SAME_MOMENT_SECS
    }
}

fn is_face(button: GamepadButton) -> bool {
    use GamepadButton::*;
    matches!(button, South | East | West | North)
}

#[cfg(test)]
mod tests {
    use GamepadButton::{East, South, Start};

    use super::*;

    /// Plays frames of presses at 60 a second, and then waits. Returns what was given back.
    fn play(twins: &mut Twins, frames: &[&[Press]]) -> Vec<Press> {
        let frames = frames.iter().copied().chain([&[][..]; 10]);
        frames.flat_map(|it| twins.watch(it, twins.now.seconds + 1.0 / 60.0)).collect()
    }

    fn pads() -> [Entity; 2] {
        [1, 2].map(|index| Entity::from_raw_u32(index).unwrap())
    }

    #[test]
    fn a_double_stays_one_whichever_device_reports_first_and_with_its_buttons_swapped() {
        let ([pad, double], mut twins) = (pads(), Twins::default());
        assert_eq!(play(&mut twins, &[&[(pad, South)], &[(double, East)]]), []);
        assert_eq!(play(&mut twins, &[&[(double, Start)], &[], &[(pad, Start)]]), []);
        assert_eq!([pad, double].map(|it| twins.is_double(it)), [false, true]);
    }

    #[test]
    fn two_people_who_press_together_are_told_apart_by_the_next_press_and_it_counts() {
        let ([first, second], mut twins) = (pads(), Twins::default());
        play(&mut twins, &[&[(first, South), (second, South)]]);
        assert_eq!(play(&mut twins, &[&[(second, South)]]), [(second, South)]);
        play(&mut twins, &[&[(first, South), (second, South)]]);
        assert!(!twins.is_double(first) && !twins.is_double(second));
    }
}
