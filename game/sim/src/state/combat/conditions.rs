//! The statuses that heroes, monsters and allies have.

use crate::state::pool;
use crate::{Actor, Ailments, Cause, Content, StatusKind, Who};

pool! {
    /// Every status that anyone has, in order of bearer and then of kind. So a monster spends no
    /// bytes on statuses, and finding its own costs nothing while nobody has any.
    Conditions[1_024], ConditionColumns;
    /// One status on one bearer.
    Condition {
        /// Who has it.
        bearer: Actor,
        /// Who gave it.
        cause: Cause,
        /// Names it in its events.
        key: u32,
        /// The damage that it can still take in its bearer's place.
        ward: i32,
        /// Which status.
        kind: StatusKind,
        /// How long it has left.
        ticks: u16,
        /// How long it had when it was last given.
        length: u16,
        /// How long the bearer has had it, which sets its pulses.
        age_ticks: u16,
        /// From one to its row's most.
        stacks: u8,
    }
}

impl Condition {
    /// Where it sorts.
    #[inline]
    pub fn place(&self) -> (Actor, StatusKind) {
        (self.bearer, self.kind)
    }
}

impl Conditions {
    /// Someone's statuses, in the order of their table.
    #[inline]
    pub fn of(&self, who: Who) -> impl Iterator<Item = Condition> + '_ {
        self.rows_of(who).map(|row| self.get(row))
    }

    /// One of someone's statuses, if they have it.
    pub fn find(&self, who: Who, kind: StatusKind) -> Option<Condition> {
        self.row_of(who, kind).map(|row| self.get(row))
    }

    /// The rules that someone's statuses bend.
    #[inline]
    pub fn ailments(&self, content: &Content, who: Who) -> Ailments {
        let each = self.rows_of(who).map(|row| content.status(self.kind[row]).ailments);
        each.fold(Ailments::default(), Ailments::and)
    }

    #[inline]
    pub(crate) fn rows_of(&self, who: Who) -> std::ops::Range<usize> {
        let (bearer, bearers) = (Actor::from(who), self.columns().bearer);
        let start = bearers.partition_point(|&other| other < bearer);
        start..start + bearers[start..].iter().take_while(|&&other| other == bearer).count()
    }

    pub(crate) fn row_of(&self, who: Who, kind: StatusKind) -> Option<usize> {
        self.rows_of(who).find(|&row| self.kind[row] == kind)
    }

    /// Adds a row in its place, and says whether there was room.
    pub(crate) fn insert(&mut self, condition: Condition) -> bool {
        let mine = self.rows_of(condition.bearer.who());
        let row = mine.start + self.kind[mine].partition_point(|&kind| kind < condition.kind);
        let Some(last) = self.spawn(condition) else { return false };
        let Self { len: _, bearer, cause, key, ward, kind, ticks, length, age_ticks, stacks } =
            self;
        macro_rules! shift {
            ($($column:ident),+) => { $($column.copy_within(row..last, row + 1);)+ };
        }
        shift!(bearer, cause, key, ward, kind, ticks, length, age_ticks, stacks);
        self.set(row, condition);
        true
    }

    /// Takes a tick off every status, and adds it to its age.
    pub(crate) fn grow_older(&mut self) {
        let len = self.len();
        self.ticks[..len].iter_mut().for_each(|ticks| *ticks = ticks.saturating_sub(1));
        self.age_ticks[..len].iter_mut().for_each(|age| *age = age.wrapping_add(1));
    }

    /// The first status that sorts after a place and that `is_wanted` picks. Effects add and remove
    /// rows, so a loop that sets them off keeps a place and not a row.
    #[inline]
    pub(crate) fn next_after(
        &self,
        place: (Actor, StatusKind),
        is_wanted: impl Fn(&Condition) -> bool,
    ) -> Option<Condition> {
        let start = self.columns().bearer.partition_point(|&other| other < place.0);
        let is_next = |&row: &usize| is_wanted(&self.get(row)) && self.get(row).place() > place;
        (start..self.len()).find(is_next).map(|row| self.get(row))
    }
}
