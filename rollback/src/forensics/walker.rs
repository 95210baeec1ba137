//! A `serde` serializer that visits each plain value with its path and its place in memory.
//!
//! `serde` hands over a reference to every field. Where that reference points into the state, its
//! address says where the field's bytes are, and so a field can be changed by name with no more
//! from the game than a derive.

use std::fmt::{self, Display, Write};
use std::ops::Range;

use serde::ser::{self, Serialize};

/// Called with a value's path, the value, and the offset of its bytes in the state.
type Visit<'a> = dyn FnMut(&str, &dyn Display, usize) + 'a;

/// Which of its two forms a type is asked for, if it has two.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    Readable,
    Exact,
}

/// Says whether a part of the state is to be visited, given the offsets of its bytes.
pub(super) type Wanted<'a> = dyn Fn(Range<usize>) -> bool + 'a;

pub(super) fn walk<State: Serialize>(
    state: &State,
    form: Form,
    wanted: &Wanted,
    visit: &mut Visit,
) {
    let whole = span_of(state);
    let mut walker =
        Walker { path: String::new(), within: whole.clone(), whole, form, wanted, visit };
    // A state whose serialisation fails is listed as far as it goes.
    _ = state.serialize(&mut walker);
}

fn span_of<T: ?Sized>(value: &T) -> Range<usize> {
    let start = std::ptr::from_ref(value).addr();
    start..start + size_of_val(value)
}

struct Walker<'a, 'v> {
    path: String,
    /// The addresses of the state, and of the innermost part of it that is being visited.
    whole: Range<usize>,
    within: Range<usize>,
    form: Form,
    wanted: &'a Wanted<'a>,
    visit: &'a mut Visit<'v>,
}

impl<'a, 'v> Walker<'a, 'v> {
    fn leaf(&mut self, value: &dyn Display) -> fmt::Result {
        let path = self.path.trim_start_matches('.');
        (self.visit)(path, value, self.within.start - self.whole.start);
        Ok(())
    }

    /// Visits a part. If the reference is to a copy, the part is taken to be at `guess`.
    fn enter<T>(&mut self, step: fmt::Arguments, part: &T, guess: Range<usize>) -> fmt::Result
    where
        T: Serialize + ?Sized,
    {
        let span = Some(span_of(part)).filter(|span| self.whole.contains(&span.start));
        let start = self.whole.start;
        if span.as_ref().is_some_and(|span| !(self.wanted)(span.start - start..span.end - start)) {
            return Ok(());
        }
        let outer = (self.path.len(), std::mem::replace(&mut self.within, span.unwrap_or(guess)));
        self.path.write_fmt(step)?;
        part.serialize(&mut *self)?;
        self.path.truncate(outer.0);
        self.within = outer.1;
        Ok(())
    }

    fn parts(&mut self, count: usize) -> Result<Parts<'_, 'a, 'v>, fmt::Error> {
        Ok(Parts { walker: self, index: 0, count })
    }
}

/// The fields of a struct or the elements of a sequence.
struct Parts<'w, 'a, 'v> {
    walker: &'w mut Walker<'a, 'v>,
    index: usize,
    count: usize,
}

impl Parts<'_, '_, '_> {
    fn element<T: Serialize + ?Sized>(&mut self, element: &T) -> fmt::Result {
        // A slice passes references to references, but its elements are evenly spaced.
        let (index, within) = (self.index, &self.walker.within);
        let size = within.len() / self.count.max(index + 1);
        let start = within.start + index * size;
        self.index += 1;
        self.walker.enter(format_args!("[{index}]"), element, start..start + size)
    }

    fn field<T: Serialize + ?Sized>(&mut self, name: &str, field: &T) -> fmt::Result {
        self.walker.enter(format_args!(".{name}"), field, self.walker.within.clone())
    }
}

macro_rules! leaves {
    ($($method:ident($value:ty))*) => {$(
        fn $method(self, value: $value) -> fmt::Result {
            self.leaf(&value)
        }
    )*};
}

macro_rules! compounds {
    ($($method:ident($($ignored:ty),*))*) => {$(
        fn $method(self, $(_: $ignored,)* count: usize) -> Result<Parts<'w, 'a, 'v>, fmt::Error> {
            self.parts(count)
        }
    )*};
}

impl<'w, 'a, 'v> ser::Serializer for &'w mut Walker<'a, 'v> {
    type Ok = ();
    type Error = fmt::Error;
    type SerializeSeq = Parts<'w, 'a, 'v>;
    type SerializeTuple = Parts<'w, 'a, 'v>;
    type SerializeTupleStruct = Parts<'w, 'a, 'v>;
    type SerializeTupleVariant = Parts<'w, 'a, 'v>;
    type SerializeMap = Parts<'w, 'a, 'v>;
    type SerializeStruct = Parts<'w, 'a, 'v>;
    type SerializeStructVariant = Parts<'w, 'a, 'v>;

    leaves! {
        serialize_bool(bool) serialize_char(char) serialize_str(&str)
        serialize_i8(i8) serialize_i16(i16) serialize_i32(i32) serialize_i64(i64)
        serialize_u8(u8) serialize_u16(u16) serialize_u32(u32) serialize_u64(u64)
        serialize_i128(i128) serialize_u128(u128) serialize_f32(f32) serialize_f64(f64)
        serialize_unit_struct(&'static str)
    }

    compounds! {
        serialize_tuple()
        serialize_tuple_struct(&'static str)
        serialize_struct(&'static str)
        serialize_tuple_variant(&'static str, u32, &'static str)
        serialize_struct_variant(&'static str, u32, &'static str)
    }

    fn is_human_readable(&self) -> bool {
        self.form == Form::Readable
    }

    fn serialize_seq(self, count: Option<usize>) -> Result<Self::SerializeSeq, fmt::Error> {
        self.parts(count.unwrap_or(0))
    }

    fn serialize_map(self, count: Option<usize>) -> Result<Self::SerializeMap, fmt::Error> {
        self.parts(count.unwrap_or(0))
    }

    fn serialize_bytes(self, bytes: &[u8]) -> fmt::Result {
        self.collect_seq(bytes)
    }

    fn serialize_none(self) -> fmt::Result {
        self.leaf(&"none")
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> fmt::Result {
        value.serialize(self)
    }

    fn serialize_unit(self) -> fmt::Result {
        Ok(())
    }

    fn serialize_unit_variant(self, _: &str, _: u32, variant: &'static str) -> fmt::Result {
        self.leaf(&variant)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> fmt::Result {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T>(self, _: &str, _: u32, variant: &str, value: &T) -> fmt::Result
    where
        T: Serialize + ?Sized,
    {
        self.parts(1)?.field(variant, value)
    }
}

macro_rules! parts {
    ($($kind:ident $method:ident($($name:ident)?) => $visit:ident,)*) => {$(
        impl ser::$kind for Parts<'_, '_, '_> {
            type Ok = ();
            type Error = fmt::Error;

            fn $method<T: Serialize + ?Sized>(&mut self, $($name: &'static str,)? part: &T) -> fmt::Result {
                self.$visit($($name,)? part)
            }

            fn end(self) -> fmt::Result {
                Ok(())
            }
        }
    )*};
}

parts! {
    SerializeSeq serialize_element() => element,
    SerializeTuple serialize_element() => element,
    SerializeTupleStruct serialize_field() => element,
    SerializeTupleVariant serialize_field() => element,
    SerializeStruct serialize_field(name) => field,
    SerializeStructVariant serialize_field(name) => field,
}

/// A map's entries are numbered like a sequence's elements.
impl ser::SerializeMap for Parts<'_, '_, '_> {
    type Ok = ();
    type Error = fmt::Error;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, _: &T) -> fmt::Result {
        Ok(())
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> fmt::Result {
        self.element(value)
    }

    fn end(self) -> fmt::Result {
        Ok(())
    }
}
