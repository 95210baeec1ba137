//! Sets of spans and of fixtures, which live on the stack.

use super::{FixtureId, MAX_FIXTURES, MAX_SPANS, SpanId};

macro_rules! set {
    ($(#[$doc:meta])* $name:ident of $member:ident, $most:expr) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct $name([u64; $most.div_ceil(64)]);

        impl $name {
            /// The set of nothing.
            pub const EMPTY: Self = Self([0; _]);

            /// Whether it holds a member.
            #[inline]
            pub fn has(&self, member: $member) -> bool {
                self.0[member.index() / 64] >> (member.index() % 64) & 1 != 0
            }

            /// Adds a member, and says whether it is new.
            #[inline]
            pub fn insert(&mut self, member: $member) -> bool {
                let is_new = !self.has(member);
                self.0[member.index() / 64] |= 1 << (member.index() % 64);
                is_new
            }

            /// How many members it has.
            pub fn count(&self) -> usize {
                self.0.iter().map(|word| word.count_ones() as usize).sum()
            }
        }

        impl Extend<$member> for $name {
            #[inline]
            fn extend<Members: IntoIterator<Item = $member>>(&mut self, members: Members) {
                members.into_iter().for_each(|member| _ = self.insert(member));
            }
        }

        impl FromIterator<$member> for $name {
            #[inline]
            fn from_iter<Members: IntoIterator<Item = $member>>(members: Members) -> Self {
                let mut set = Self::EMPTY;
                set.extend(members);
                set
            }
        }
    };
}

set! {
    /// Some of a level's spans.
    SpanSet of SpanId, MAX_SPANS
}

set! {
    /// Some of a level's fixtures.
    FixtureSet of FixtureId, MAX_FIXTURES
}
