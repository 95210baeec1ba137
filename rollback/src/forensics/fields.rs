//! A state as a list of named fields, taken from its `Serialize` implementation.

use bytemuck::Pod;
use serde::{Deserialize, Serialize};

use super::walker::{Form, Wanted, walk};

/// One number or other plain value in a state.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Field {
    /// Such as `monsters[17].health`.
    pub path: String,
    /// As it prints.
    pub value: String,
    /// As it is stored, if that is different. Two neighbouring fixed-point numbers can print alike.
    pub exact: Option<String>,
}

/// Every live field, in order.
pub fn list<State: Serialize>(state: &State) -> Vec<Field> {
    list_wanted(state, &|_| true)
}

/// The live fields that hold one of the first `most` bytes in which two states differ.
pub(super) fn list_differing<State: Pod + Serialize>(
    state: &State,
    other: &State,
    most: usize,
) -> Vec<Field> {
    let pairs = bytemuck::bytes_of(state).iter().zip(bytemuck::bytes_of(other)).enumerate();
    let offsets: Vec<_> = pairs.filter(|(_, (a, b))| a != b).map(|(at, _)| at).take(most).collect();
    list_wanted(state, &|bytes| {
        offsets
            .get(offsets.partition_point(|&at| at < bytes.start))
            .is_some_and(|&at| at < bytes.end)
    })
}

fn list_wanted<State: Serialize>(state: &State, wanted: &Wanted) -> Vec<Field> {
    let mut fields = Vec::new();
    walk(state, Form::Readable, wanted, &mut |path, value, _| {
        fields.push(Field { path: path.to_owned(), value: value.to_string(), exact: None });
    });
    let mut pending = fields.iter_mut().peekable();
    walk(state, Form::Exact, wanted, &mut |path, value, _| {
        if let Some(field) = pending.next_if(|field| field.path == path) {
            field.exact = Some(value.to_string()).filter(|exact| *exact != field.value);
        }
    });
    fields
}

/// Flips the lowest bit of one field.
pub fn flip<State: Pod + Serialize>(state: &mut State, path: &str) -> Result<(), String> {
    let (before, offset) = find(state, path).ok_or("no such field is live in that frame")?;
    bytemuck::bytes_of_mut(state)[offset] ^= 1;
    if find(state, path).is_some_and(|(after, _)| after != before) {
        return Ok(());
    }
    bytemuck::bytes_of_mut(state)[offset] ^= 1;
    Err("the field is serialised from a copy, so its bytes cannot be found".to_owned())
}

/// A field's value, and where in the state its lowest byte is.
fn find<State: Serialize>(state: &State, wanted: &str) -> Option<(String, usize)> {
    let mut found = None;
    walk(state, Form::Exact, &|_| true, &mut |path, value, offset| {
        if path == wanted {
            found = Some((value.to_string(), offset));
        }
    });
    found
}

#[cfg(test)]
mod tests {
    use bytemuck::Zeroable;
    use serde::Serializer;

    use super::*;

    #[derive(Clone, Copy, Pod, Zeroable, Serialize)]
    #[repr(C)]
    struct World {
        clock: Ticks,
        walkers: [Walker; 2],
        scores: Scores,
    }

    #[derive(Clone, Copy, Pod, Zeroable)]
    #[repr(transparent)]
    struct Scores([u16; 40]);

    #[derive(Clone, Copy, Pod, Zeroable, Serialize)]
    #[repr(transparent)]
    struct Ticks(u32);

    #[derive(Clone, Copy, Pod, Zeroable, Serialize)]
    #[repr(C)]
    struct Walker {
        pos: [i16; 2],
        health: i32,
    }

    impl Serialize for Scores {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            self.0[..].serialize(serializer)
        }
    }

    #[test]
    fn flipping_any_field_changes_that_field_alone() {
        let clean = list(&World::zeroed());
        let paths: Vec<_> = clean.iter().take(5).map(|field| field.path.as_str()).collect();
        let pos = ["walkers[0].pos[0]", "walkers[0].pos[1]"];
        assert_eq!(paths, ["clock", pos[0], pos[1], "walkers[0].health", "walkers[1].pos[0]"]);
        assert_eq!(clean.len(), 47);
        for field in &clean {
            let mut world = World::zeroed();
            flip(&mut world, &field.path).unwrap();
            let changed: Vec<_> = list(&world).into_iter().filter(|it| it.value != "0").collect();
            assert_eq!(
                changed,
                [Field { path: field.path.clone(), value: "1".to_owned(), exact: None }]
            );
        }
    }

    #[test]
    fn a_field_that_is_serialised_through_a_wrapper_is_refused_and_nothing_changes() {
        #[derive(Clone, Copy, Pod, Zeroable, Serialize)]
        #[repr(C)]
        struct Pair {
            plain: u32,
            #[serde(serialize_with = "u32::serialize")]
            wrapped: u32,
        }
        let mut pair = Pair::zeroed();
        assert!(flip(&mut pair, "wrapped").unwrap_err().contains("cannot be found"));
        assert_eq!(bytemuck::bytes_of(&pair), [0; 8]);
    }

    #[test]
    fn a_path_that_is_not_a_field_is_refused() {
        for path in ["walkers[2].health", "walkers[0]", ""] {
            assert!(flip(&mut World::zeroed(), path).unwrap_err().contains("no such field"));
        }
    }
}
