//! The player's Steam friends, as a list that holds still while it is being read.

use bevy::prelude::*;
use gloam_play::social::steam::{Friend, Steam};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Friends>();
}

/// Each look at the list is a round of calls to the Steam client.
const FRESH_SECS: f32 = 1.0;

/// The friends list as it was last fetched.
#[derive(Resource, Default)]
pub struct Friends {
    list: Vec<Friend>,
    fetched_at_secs: Option<f32>,
}

impl Friends {
    pub fn list(&self) -> &[Friend] {
        &self.list
    }

    /// Fetches the list again if it is stale. Friends keep their places for as long as it is
    /// looked at, or someone coming online would slide another friend under the cursor.
    pub fn look(&mut self, steam: &dyn Steam, time: &Time) {
        let age_secs = self.fetched_at_secs.map_or(f32::MAX, |at| time.elapsed_secs() - at);
        if age_secs >= FRESH_SECS {
            let mut fresh = steam.friends();
            if age_secs < FRESH_SECS * 2.0 {
                let place = |friend: &Friend| self.list.iter().position(|old| old.id == friend.id);
                fresh.sort_by_cached_key(|friend| place(friend).unwrap_or(usize::MAX));
            }
            *self = Self { list: fresh, fetched_at_secs: Some(time.elapsed_secs()) };
        }
    }
}
