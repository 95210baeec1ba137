//! Finding the keys that a JSON object gives twice, of which a `Value` keeps only the last.

use std::collections::BTreeSet;
use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

/// The path of each repeated key in a value, such as `.attack.damage` or `.loot[0].drop`.
#[derive(Default)]
pub(crate) struct Repeats(pub Vec<String>);

impl Repeats {
    fn add_below(&mut self, step: impl fmt::Display, inner: Self) {
        self.0.extend(inner.0.into_iter().map(|path| format!("{step}{path}")));
    }
}

impl<'de> Deserialize<'de> for Repeats {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        input.deserialize_any(Self::default())
    }
}

macro_rules! leaves {
    ($($visit:ident($($type:ty)?)),+) => {
        $(fn $visit<E>(self $(, _: $type)?) -> Result<Self, E> {
            Ok(self)
        })+
    };
}

impl<'de> Visitor<'de> for Repeats {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("JSON")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        let mut keys = BTreeSet::new();
        while let Some((key, inner)) = map.next_entry::<String, Self>()? {
            self.add_below(format_args!(".{key}"), inner);
            self.0.extend(keys.replace(key).map(|key| format!(".{key}")));
        }
        Ok(self)
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut items: A) -> Result<Self, A::Error> {
        for at in 0.. {
            let Some(inner) = items.next_element()? else { break };
            self.add_below(format_args!("[{at}]"), inner);
        }
        Ok(self)
    }

    leaves!(
        visit_unit(),
        visit_bool(bool),
        visit_i64(i64),
        visit_u64(u64),
        visit_f64(f64),
        visit_str(&str)
    );
}
