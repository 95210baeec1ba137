//! Teaches the controls: one hint at a time, when it is of use, and no more once it is done.

mod lessons;

use gloam_settings::{Action, Actions, Gear};
use gloam_sim::{Angle, Buttons, Event, Fx, Mode, Vec3, Who, cm};

use self::lessons::{LESSONS, Lesson, Press, Proof};
use super::Hud;
use super::notices::ADVICE_AT;
use crate::View;
use crate::layout::{Cap, Painter, Plaque};
use crate::palette::{GOOD, WAY};

/// Siege and Arena teach for this long.
const CONTEST_SECS: f32 = 60.0;
/// A hint stays this long after its moment, which may be as short as a wind-up.
const LINGER_SECS: f32 = 2.5;
/// One that has been ignored for this long in all is dropped.
const PATIENCE_SECS: f32 = 14.0;
/// One that is done shows so for this long.
const PRAISE_SECS: f32 = 0.7;
const FADE_SECS: f32 = 0.2;
/// How much walking and turning show that a player knows how.
const WALK: Fx = cm(300);
const TURN: Angle = Angle::degrees(40);

/// What one player has yet to learn.
#[derive(Clone, Debug, Default)]
pub struct Coach {
    /// For each lesson, how long it has been shown. One that is learned has had all its time.
    shown_secs: [f32; LESSONS.len()],
    current: Option<Showing>,
    played_secs: f32,
    /// Where the hero first stood and faced.
    start: Option<(Vec3, Angle)>,
}

#[derive(Clone, Copy, Debug)]
struct Showing {
    lesson: usize,
    left_secs: f32,
    is_done: bool,
}

impl Coach {
    pub fn hear(&mut self, view: &View, event: &Event) {
        let me = Who::Hero(view.seat);
        let is_own = [me, Who::Nobody].contains(&event.who) || event.by == me;
        self.learn(|lesson| is_own && lesson.proof == Proof::Event(event.kind));
    }

    pub fn pass(&mut self, view: &View, pressed: Actions, seconds: f32) {
        self.played_secs += seconds;
        let hero = view.hero();
        if !self.is_teaching(view) || !hero.is_standing() {
            self.current = None;
            return;
        }
        // A hero who has just arrived is still being turned to face the room.
        self.start.take_if(|_| self.played_secs < 0.5);
        let (pos, yaw) = *self.start.get_or_insert((hero.pos, hero.yaw));
        self.learn(|lesson| match lesson.proof {
            Proof::Press => lesson.prompts.iter().any(|(press, _)| press.is_among(pressed)),
            Proof::Walk => !(hero.pos - pos).xy().within(WALK),
            Proof::Turn => hero.yaw.gap_to(yaw) > TURN,
            Proof::Aim => hero.held.has(Buttons::ATTACK),
            Proof::Event(_) => false,
        });
        if let Some(showing) = &mut self.current {
            showing.left_secs -= seconds;
            self.shown_secs[showing.lesson] += seconds;
        }
        self.current.take_if(|showing| showing.left_secs <= 0.0);
        self.choose(view);
    }

    /// Only a more pressing lesson cuts in on the one that is showing.
    fn choose(&mut self, view: &View) {
        let rivals = self.current.map_or(LESSONS.len(), |showing| showing.lesson + 1);
        let is_due = |&at: &usize| {
            let Lesson { modes, is_due, .. } = LESSONS[at];
            self.shown_secs[at] < PATIENCE_SECS && modes.contains(&view.mode()) && is_due(view)
        };
        if let Some(lesson) = (0..rivals).find(is_due) {
            self.current = Some(Showing { lesson, left_secs: LINGER_SECS, is_done: false });
        }
    }

    fn learn(&mut self, is_learned: impl Fn(&Lesson) -> bool) {
        for at in (0..LESSONS.len()).filter(|&at| is_learned(&LESSONS[at])) {
            self.shown_secs[at] = PATIENCE_SECS;
            if let Some(showing) = self.current.as_mut().filter(|it| it.lesson == at && !it.is_done)
            {
                (showing.left_secs, showing.is_done) = (PRAISE_SECS, true);
            }
        }
    }

    fn is_teaching(&self, view: &View) -> bool {
        let state = view.state;
        state.run.number == 0
            && match view.mode() {
                Mode::Descent => state.run.floor <= 1 && state.progress.deepest <= 1,
                Mode::Siege | Mode::Arena => self.played_secs < CONTEST_SECS,
            }
    }
}

pub fn draw(view: &View, painter: &mut Painter, hud: &Hud) {
    let is_wanted = hud.settings.hints && hud.notice.is_none();
    let Some(showing) = hud.memory.coach.current.filter(|_| is_wanted) else { return };
    let (lesson, keys) = (&LESSONS[showing.lesson], hud.keys);
    let mut prompts = Vec::new();
    for &(press, does) in lesson.prompts {
        let cap = match (press, keys.device.gear) {
            (Press::Action(Action::Skills), _) => keys.to_skills(),
            (Press::Action(action), _) => hud.cap(view, action),
            (Press::Walk, _) if keys.device.is_touch => Cap::pad("Left thumb"),
            (Press::Look | Press::Aim, _) if keys.device.is_touch => Cap::pad("Right thumb"),
            (Press::Walk, Gear::Pad) => Cap::pad("LS"),
            (Press::Walk, Gear::Desk) => {
                let [others @ .., last] = Action::WALKS.map(|action| keys.of(action));
                prompts.extend(others.map(|cap| (cap, "")));
                last
            }
            (Press::Look | Press::Aim, Gear::Pad) => Cap::pad("RS"),
            (Press::Look, Gear::Desk) => Cap::key("Mouse"),
            (Press::Aim, Gear::Desk) => hud.cap(view, Action::Attack),
        };
        prompts.push((cap, does));
    }
    let colour = if showing.is_done { GOOD } else { WAY };
    let plaque = Plaque { prompts: &prompts, ..Plaque::new(lesson.heading, "", colour) };
    painter.fading(showing.left_secs / FADE_SECS, |painter| {
        plaque.draw(painter, ADVICE_AT, view.canvas.height);
    });
}
