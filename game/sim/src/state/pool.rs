//! Bounded, dense struct-of-arrays pools.

/// Spare rows after each column. Without them, columns of a power-of-two length would all start
/// in the same set of the processor's cache and evict each other.
pub(crate) const STAGGER_ROWS: usize = 64;

/// Where a pool keeps its bytes, from its own start.
pub(crate) struct PoolLayout {
    pub name: &'static str,
    pub size: usize,
    pub capacity: usize,
    /// The offset of each column, and the size of one of its cells.
    pub columns: &'static [(usize, usize)],
}

/// Declares a row, its pool and a view of the pool's columns from one list of fields.
///
/// The columns are private and every way in stops at the live length, so a dead row cannot reach
/// the rules. Rows keep the order they were spawned in.
///
/// A pool that a horde fills also names a row of references. Copying a whole row out and back, as
/// `update` does, costs more than most rules do to it.
macro_rules! pool {
    (@lent [] $($rest:tt)+) => {};
    (@lent [$lent:ident] $pool:ident $row:ident $($(#[$doc:meta])* $field:ident: $type:ty,)+) => {
        #[doc = concat!("The fields of a [`", stringify!($row), "`], where they are kept.")]
        pub struct $lent<'a> {
            $($(#[$doc])* pub $field: &'a mut $type,)+
        }

        impl $pool {
            /// A row, to change a few fields of. Panics unless the row is live.
            #[inline(always)]
            pub fn get_mut(&mut self, row: usize) -> $lent<'_> {
                assert!(row < self.len());
                $lent { $($field: &mut self.$field[row],)+ }
            }
        }

        impl<'a> From<&'a mut $row> for $lent<'a> {
            #[inline(always)]
            fn from(row: &'a mut $row) -> Self {
                Self { $($field: &mut row.$field,)+ }
            }
        }
    };
    (
        $(#[$pool_doc:meta])* $pool:ident[$capacity:expr], $columns:ident $(, $lent:ident)?;
        $(#[$row_doc:meta])* $row:ident { $($(#[$doc:meta])* $field:ident: $type:ty,)+ }
    ) => {
        $crate::state::pool!(@lent [$($lent)?] $pool $row $($(#[$doc])* $field: $type,)+);

        $(#[$row_doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub struct $row {
            $($(#[$doc])* pub $field: $type,)+
        }

        #[doc = concat!("The live part of each column of [`", stringify!($pool), "`].")]
        pub struct $columns<'a> {
            $($(#[$doc])* pub $field: &'a [$type],)+
        }

        $(#[$pool_doc])*
        #[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
        #[repr(C)]
        pub struct $pool {
            len: u64,
            $($field: [$type; $capacity + $crate::state::pool::STAGGER_ROWS],)+
        }

        impl $pool {
            /// The most rows it holds.
            pub const CAPACITY: usize = $capacity;

            pub(crate) const LAYOUT: $crate::state::pool::PoolLayout = $crate::state::pool::PoolLayout {
                name: stringify!($pool),
                size: size_of::<Self>(),
                capacity: Self::CAPACITY,
                columns: &[$((std::mem::offset_of!(Self, $field), size_of::<$type>())),+],
            };

            /// How many rows are live.
            #[inline]
            pub fn len(&self) -> usize {
                self.len.min(Self::CAPACITY as u64) as usize
            }

            /// Whether no row is live.
            #[inline]
            pub fn is_empty(&self) -> bool {
                self.len == 0
            }

            /// The live part of each column.
            #[inline]
            pub fn columns(&self) -> $columns<'_> {
                $columns { $($field: &self.$field[..self.len()],)+ }
            }

            /// A copy of a row. Panics unless the row is live.
            #[inline(always)]
            pub fn get(&self, row: usize) -> $row {
                assert!(row < self.len());
                $row { $($field: self.$field[row],)+ }
            }

            /// Overwrites a row. Panics unless the row is live.
            #[inline(always)]
            pub fn set(&mut self, row: usize, value: $row) {
                assert!(row < self.len());
                $(self.$field[row] = value.$field;)+
            }

            /// Changes a row in place. Panics unless the row is live.
            #[inline(always)]
            pub fn update<T>(&mut self, row: usize, change: impl FnOnce(&mut $row) -> T) -> T {
                let mut value = self.get(row);
                let result = change(&mut value);
                self.set(row, value);
                result
            }

            /// A copy of each live row, oldest first.
            pub fn iter(&self) -> impl ExactSizeIterator<Item = $row> + '_ {
                (0..self.len()).map(|row| self.get(row))
            }

            /// Adds a row and returns its place, or `None` if the pool is full.
            #[must_use]
            pub fn spawn(&mut self, value: $row) -> Option<usize> {
                let row = self.len();
                (row < Self::CAPACITY).then(|| {
                    self.len += 1;
                    self.set(row, value);
                    row
                })
            }

            /// Removes one row, and moves the later ones up. Panics unless the row is live.
            pub fn remove(&mut self, row: usize) {
                let len = self.len();
                $(self.$field.copy_within(row + 1..len, row);)+
                self.len -= 1;
            }

            /// Removes the rows that `keep` refuses, and closes the gaps.
            #[inline]
            pub fn retain(&mut self, keep: impl Fn(&$row) -> bool) {
                let (len, mut kept, mut start) = (self.len(), 0, 0);
                while start < len {
                    let end = (start..len).find(|&row| !keep(&self.get(row))).unwrap_or(len);
                    if kept != start && start != end {
                        $(self.$field.copy_within(start..end, kept);)+
                    }
                    kept += end - start;
                    start = end + 1;
                }
                self.len = kept as u64;
            }

            /// Removes every row.
            pub fn clear(&mut self) {
                self.len = 0;
            }
        }

        /// A sequence of the live rows. Each field is handed over by its address in the pool, which
        /// is how a tool finds the bytes behind a path.
        impl serde::Serialize for $pool {
            fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
                struct At<'a>(&'a $pool, usize);
                impl serde::Serialize for At<'_> {
                    fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
                        use serde::ser::SerializeStruct;
                        let fields = $pool::LAYOUT.columns.len();
                        let mut row = out.serialize_struct(stringify!($row), fields)?;
                        $(row.serialize_field(stringify!($field), &self.0.$field[self.1])?;)+
                        row.end()
                    }
                }
                out.collect_seq((0..self.len()).map(|row| At(self, row)))
            }
        }
    };
}
pub(crate) use pool;
