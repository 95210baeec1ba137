//! What can be worked out again from the setup and the state.

use crate::rules::Grid;
use crate::{Level, LevelKey, Routes, Setup, Workshop};

/// Levels, flow fields and scratch space. Nothing in it carries information between ticks, and it
/// takes all its memory when it is made.
#[derive(Default)]
pub struct Cache {
    /// Two, so that rolling back and forth over a stair step regenerates nothing.
    charts: [Chart; 2],
    latest: usize,
    grid: Grid,
}

impl Cache {
    /// Forgets everything. No checksum changes.
    pub fn clear(&mut self) {
        for chart in &mut self.charts {
            chart.key = None;
        }
        self.grid.clear();
    }

    #[inline]
    pub(crate) fn open(
        &mut self,
        setup: &Setup,
        key: LevelKey,
    ) -> (&Level, &mut Routes, &mut Grid) {
        if self.charts[self.latest].key != Some(key) {
            self.latest = 1 - self.latest;
        }
        let (level, routes) = self.charts[self.latest].open(setup, key);
        (level, routes, &mut self.grid)
    }

    /// A cache in which `key` names a level drawn by a test.
    #[cfg(test)]
    pub(crate) fn holding(key: LevelKey, level: Level) -> Self {
        let mut cache = Self::default();
        (cache.charts[0].key, cache.charts[0].level) = (Some(key), level);
        cache
    }
}

/// One level with its flow fields, for anything that finds its way. Like a [`Cache`], it serves
/// one content and one sheet.
pub struct Chart {
    key: Option<LevelKey>,
    level: Level,
    routes: Routes,
    workshop: Workshop,
}

impl Chart {
    /// The level that a key names, which is generated unless it was the last one asked for.
    #[inline]
    pub fn open(&mut self, setup: &Setup, key: LevelKey) -> (&Level, &mut Routes) {
        if self.key != Some(key) {
            self.key = Some(key);
            self.level.regenerate(setup, key, &mut self.workshop);
            self.routes.clear();
        }
        (&self.level, &mut self.routes)
    }
}

impl Default for Chart {
    fn default() -> Self {
        let (level, routes) = (Level::reserved(), Routes::reserved());
        Self { key: None, level, routes, workshop: Workshop::default() }
    }
}
