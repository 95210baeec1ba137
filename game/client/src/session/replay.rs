//! A recording that is being watched, at any speed and from any frame.

use std::{ops::RangeInclusive, path::Path, sync::Arc};

use bevy::prelude::*;
use gloam_play::Gloam;
use gloam_sim::{Content, State};
use rollback::{
    Frame, Game,
    replay::{Player, ReadError, Recording},
};

use super::{Leave, Played, Sight, live};
use crate::{Step, launch::Outcome, overlays::Toast, space::TICK_SECS};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, observe.before(live::wind_up).in_set(Step::Observe));
}

/// Moving further than this in one drawn frame is a seek, whose events are not played.
const MOST_STEPS: Frame = 30;

/// A recording, and where in it the viewer is.
#[derive(Resource)]
pub struct Replay {
    player: Player<Gloam>,
    /// In frames. The fraction blends two states.
    position: f64,
    /// The states before and at the player's frame.
    states: [Arc<State>; 2],
    pub speed: f32,
    pub is_paused: bool,
    /// Whether leaving it leads to the menu, and does not end the program.
    pub(super) is_from_menu: bool,
}

impl Replay {
    /// Reads a recording, and stands at the first frame that has a hero in it.
    pub fn open(path: &Path, content: &Arc<Content>) -> Result<Self, ReadError> {
        let mut player = Player::<Gloam>::new(content, Recording::open(path)?)?;
        while player.simulation().state().party().next().is_none()
            && player.frame() < *player.span().end()
        {
            player.seek(player.frame() + 1)?;
        }
        let state: Arc<State> = player.simulation().state().boxed_copy().into();
        Ok(Self {
            position: player.frame().into(),
            player,
            states: [state.clone(), state],
            speed: 1.0,
            is_paused: false,
            is_from_menu: false,
        })
    }

    /// Goes back to the list of replays afterwards.
    pub fn returning_to_menu(self) -> Self {
        Self { is_from_menu: true, ..self }
    }

    pub fn frame(&self) -> Frame {
        self.player.frame()
    }

    /// The first and the last frame recorded.
    pub fn span(&self) -> RangeInclusive<Frame> {
        self.player.span()
    }

    /// Moves by some frames, either way, as far as the recording goes.
    pub fn skip(&mut self, frames: f64) {
        let (first, last) = self.span().into_inner();
        self.position = (self.position + frames).clamp(first.into(), last.into());
    }

    /// Brings the player to the position, one tick at a time if that is near.
    fn catch_up(&mut self, played: &mut MessageWriter<Played>) -> Result<(), ReadError> {
        let goal = self.position.ceil() as Frame;
        if goal == self.frame() {
            return Ok(());
        }
        let is_near = (self.frame()..self.frame() + MOST_STEPS).contains(&goal);
        if !is_near {
            self.player.seek(goal.saturating_sub(1))?;
        }
        while self.frame() < goal {
            self.states[0] = self.copy_state();
            self.player.seek(self.frame() + 1)?;
            if is_near {
                played.write_batch(
                    self.player.simulation().game().events().iter().copied().map(Played),
                );
            }
        }
        self.states[1] = self.copy_state();
        // The recording machine may have been away for a while, which leaves a gap to jump.
        self.position = self.position.max(f64::from(self.frame()) - 0.999);
        Ok(())
    }

    fn copy_state(&self) -> Arc<State> {
        self.player.simulation().state().boxed_copy().into()
    }
}

fn observe(
    mut commands: Commands,
    mut replay: If<ResMut<Replay>>,
    time: Res<Time>,
    outcome: Res<Outcome>,
    mut played: MessageWriter<Played>,
) {
    if !replay.is_paused {
        let frames = time.delta_secs() * replay.speed / TICK_SECS;
        replay.skip(frames.into());
    }
    if let Err(cause) = replay.catch_up(&mut played) {
        if replay.is_from_menu {
            commands.write_message(Toast::remark(&format!("The replay {cause}")));
        } else {
            outcome.refuse(cause);
        }
        commands.write_message(Leave);
    }
    let [previous, current] = replay.states.clone();
    let setup = replay.player.simulation().game().setup().clone();
    let blend = (1.0 + replay.position - f64::from(replay.frame())) as f32;
    let settled = Some(current.run.stage());
    commands.insert_resource(Sight {
        settled,
        setup,
        previous,
        current,
        blend,
        seats: Vec::new(),
        names: default(),
    });
}
