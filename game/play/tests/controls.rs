//! A person's controls and cues, through a match in virtual time.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use gloam_play::achievements::Achievements;
use gloam_play::{Part, Pilot, Plan, Running, Saying, Seating};
use gloam_sim::{Angle, Buttons, Command, Event, EventKind, Hero, Input, MatchOptions, Seat, Who};
use rollback::transport::{Conditions, Connection, SimulatedNetwork};
use rollback::{Cue, Notice};

/// A host and a joiner, with one hero each.
struct Pair {
    machines: [Running; 2],
    network: SimulatedNetwork,
    now: Duration,
}

impl Pair {
    /// Two marksmen, a second into a match.
    fn new(round_trip_ms: u32, loss_percent: f32, bot: Option<Pilot>) -> Self {
        Self::with(round_trip_ms, loss_percent, true, |plan| Plan { bot, ..plan })
    }

    fn with(
        round_trip_ms: u32,
        loss_percent: f32,
        god: bool,
        mut adjust: impl FnMut(Plan) -> Plan,
    ) -> Self {
        let (content, network) =
            (Arc::new(gloam_content::embedded().unwrap()), SimulatedNetwork::new(0));
        let options = MatchOptions { god, ..MatchOptions::default() };
        let host =
            Part::Host { options, listen: None, signal: None, room: None, wait_for: Some(2) };
        let machines = [host, Part::Join("ws://localhost/room".parse().unwrap())].map(|part| {
            let seats = vec![Seating::guest(content.find_class("marksman").unwrap())];
            let conditions =
                Conditions { latency_ms: round_trip_ms / 2, loss_percent, ..Conditions::PERFECT };
            let plan = adjust(Plan { seats, ..Plan::new(content.clone(), part) });
            Running::stepped(plan, Some(Box::new(network.attach(conditions)))).unwrap()
        });
        let mut pair = Self { machines, network, now: Duration::ZERO };
        pair.machines.iter().for_each(|machine| machine.hold(0, facing(0)));
        while pair.machines[1].view().is_none_or(|view| view.frame < 60) {
            pair.pass(10);
        }
        pair
    }

    fn pass(&mut self, millis: u64) {
        self.pass_exactly(Duration::from_millis(millis));
    }

    fn pass_exactly(&mut self, time: Duration) {
        let end = self.now + time;
        while self.now < end {
            let step = (end - self.now).min(Duration::from_millis(1));
            self.now += step;
            self.network.set_time(self.now);
            self.machines.iter_mut().for_each(|machine| machine.advance(step));
        }
    }

    /// A hero, as one machine sees it.
    fn hero(&self, machine: usize, seat: u8) -> Hero {
        *self.machines[machine].view().unwrap().current.hero(Seat(seat))
    }

    fn potions(&self, machine: usize, seat: usize) -> u8 {
        self.machines[machine].view().unwrap().current.belongings[seat].potions
    }

    fn played(&self, machine: usize, kind: EventKind) -> Vec<Event> {
        let cues = self.machines[machine].take_cues().into_iter();
        cues.filter_map(|cue| match cue {
            Cue::Play(event) => Some(event).filter(|event| event.kind == kind),
            Cue::Cancel(event) => panic!("{event:?} was undone"),
        })
        .collect()
    }
}

fn facing(degrees: i32) -> Input {
    Input::aiming(Angle::degrees(degrees), 0)
}

#[test]
fn a_shot_in_the_middle_of_a_flick_follows_the_crosshair_on_both_machines() {
    let frame = Duration::from_secs(1) / 144;
    for lead_in_ms in 0..17 {
        let mut pair = Pair::new(150, 0.0, None);
        pair.pass(lead_in_ms);
        // The button is down for one drawn frame, and the hand moves on.
        for input in
            [facing(45), Input { buttons: Buttons::ATTACK, ..facing(90) }, facing(120), facing(150)]
        {
            pair.machines[0].hold(0, input);
            pair.pass_exactly(frame);
        }
        pair.pass(600);
        for machine in 0..2 {
            let [shot] = pair.played(machine, EventKind::Tracer)[..] else {
                panic!("not one shot")
            };
            let path = shot.pos - shot.from;
            assert!(path.y > 0 && path.x.abs() * 200 < path.y, "{path:?} after {lead_in_ms} ms");
        }
    }
}

#[test]
fn a_command_takes_effect_once_at_any_moment_of_a_tick_and_through_loss() {
    for lead_in_ms in 0..17 {
        let mut pair = Pair::new(150, 15.0, None);
        let potions = pair.potions(1, 1);
        pair.pass(lead_in_ms);
        pair.machines[1].command(0, Command::Drink);
        pair.pass(3_000);
        assert_eq!([0, 1].map(|machine| pair.potions(machine, 1)), [potions - 1; 2]);
    }
}

#[test]
fn a_command_and_a_tap_given_during_a_stall_take_effect_once() {
    let mut pair = Pair::new(100, 0.0, None);
    let (before, potions) = (pair.hero(0, 0), pair.potions(0, 0));
    pair.network.cut(Connection(1), Connection(0));
    pair.pass(500);
    let stalled_at = pair.machines[0].view().unwrap().frame;
    pair.machines[0].command(0, Command::Drink);
    pair.machines[0].hold(0, Input { buttons: Buttons::JUMP, ..facing(0) });
    pair.pass(5);
    pair.machines[0].hold(0, facing(0));
    pair.pass(200);
    assert_eq!(pair.machines[0].view().unwrap().frame, stalled_at);
    pair.network.mend(Connection(1), Connection(0));
    pair.pass(3_000);
    for machine in [0, 1] {
        assert_eq!(
            (pair.potions(machine, 0), pair.hero(machine, 0).counts.jumps),
            (potions - 1, before.counts.jumps + 1)
        );
    }
}

#[test]
fn a_silent_peer_stands_still_and_does_not_spin() {
    let mut pair = Pair::new(100, 0.0, None);
    for degrees in 0..20 {
        pair.machines[1].hold(0, Input { strafe: 60, ..facing(degrees * 9) });
        pair.pass(17);
    }
    pair.network.cut(Connection(1), Connection(0));
    pair.pass(100);
    let yaw = pair.hero(0, 1).yaw;
    pair.pass(300);
    let stopped = pair.hero(0, 1);
    for degrees in 0..25 {
        pair.machines[1].hold(0, Input { strafe: 60, ..facing(degrees * 9) });
        pair.pass(17);
        assert_eq!((pair.hero(0, 1).yaw, pair.hero(0, 1).pos), (yaw, stopped.pos));
    }
    pair.pass(1_000);
    assert!(!pair.hero(0, 1).is_playing() && pair.hero(0, 1).yaw == yaw);
}

#[test]
fn a_command_is_not_given_again_when_its_player_rejoins() {
    let mut pair = Pair::new(60, 0.0, None);
    let potions = pair.potions(1, 1);
    pair.machines[1].command(0, Command::Drink);
    pair.pass(2_000);
    for set in [SimulatedNetwork::cut, SimulatedNetwork::mend] {
        set(&pair.network, Connection(0), Connection(1));
        set(&pair.network, Connection(1), Connection(0));
        pair.pass(3_000);
    }
    assert!(pair.machines[1].take_notices().contains(&Notice::Rejoined));
    assert_eq!(pair.potions(0, 1), potions - 1);
    pair.machines[1].command(0, Command::Drink);
    pair.pass(2_000);
    assert_eq!(pair.potions(0, 1), potions - 2);
}

#[test]
fn each_confirmed_strike_is_heard_once_however_often_it_is_resimulated() {
    for (round_trip_ms, loss_percent) in [(0, 0.0), (200, 10.0)] {
        let (mut pair, mut heard) =
            (Pair::new(round_trip_ms, loss_percent, Some(Pilot::Walker)), BTreeMap::new());
        for _ in 0..600 {
            pair.pass(100);
            for cue in pair.machines[0].take_cues() {
                let (Cue::Play(event) | Cue::Cancel(event)) = cue;
                if (event.kind, event.who) == (EventKind::Strike, Who::Hero(Seat(1))) {
                    *heard.entry(event.key).or_insert(0) +=
                        if cue == Cue::Play(event) { 1 } else { -1 };
                }
            }
        }
        // The last may still be a prediction.
        let attacks = u32::from(pair.hero(0, 1).counts.attacks);
        assert!(attacks > 10);
        assert!((1..attacks).all(|key| heard.get(&key) == Some(&1)), "{heard:?}");
    }
}

#[test]
fn chat_reaches_everyone_as_plain_text() {
    let mut pair = Pair::new(60, 5.0, None);
    pair.machines[1].say(&Saying::Chat(format!("<i>run\u{1b}[31m\n{}", "!".repeat(500))));
    pair.pass(1_000);
    for machine in &pair.machines {
        let said = machine.take_notices().into_iter().filter_map(|notice| match notice {
            Notice::Said { name, saying, .. } => Some((name, Saying::decode(&saying))),
            _ => None,
        });
        let text = format!("<i>run[31m{}", "!".repeat(Saying::CHAT_CHARS - 10));
        assert_eq!(said.collect::<Vec<_>>(), [("peer 1".to_owned(), Some(Saying::Chat(text)))]);
    }
}

#[test]
fn an_achievement_waits_for_its_frame_to_be_confirmed_and_goes_only_to_its_own_machine() {
    let folders = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let open = |machine: usize| {
        Achievements::open(&gloam_content::embedded().unwrap(), Some(folders[machine].path()), None)
            .unwrap()
    };
    let kept = [0, 1].map(open);
    let mut handed = kept.iter().cloned();
    let mut pair = Pair::with(100, 0.0, false, |plan| Plan { achievements: handed.next(), ..plan });

    pair.network.cut(Connection(0), Connection(1));
    pair.pass(100);
    pair.machines[1].command(0, Command::Drink);
    pair.pass(400);
    assert_eq!(pair.played(1, EventKind::Drink).len(), 1);
    assert_eq!(kept[1].take_unlocked(), []);

    pair.network.mend(Connection(0), Connection(1));
    pair.pass(1_000);
    assert_eq!(kept.each_ref().map(|it| it.take_unlocked().len()), [0, 1]);
    assert!(pair.machines.map(Running::finish).iter().all(|report| report.ok));
    let stored = [0, 1].map(|machine| open(machine).list().into_iter().find(|it| it.is_unlocked()));
    assert_eq!(stored.map(|it| Some(it?.row.id)), [None, Some("bottoms_up".to_owned())]);
}
