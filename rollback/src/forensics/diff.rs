//! The differences between two sides of a desync, and the report that names them.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use super::fields::Field;
use super::{Findings, Side};
use crate::text::printable;
use crate::{Frame, Map};

/// The most fields that the text report lists.
const FIELDS_SHOWN: usize = 40;
/// Stands for the value of a field that one side does not have.
const ABSENT: &str = "absent";

/// A desync, as it is told to a developer.
#[derive(Clone, Debug, PartialEq)]
pub struct Diff {
    /// The frame that differs.
    pub frame: Frame,
    /// Whether the frame before it is known to have been alike.
    pub is_first: bool,
    /// The peer that a majority outvoted.
    pub odd_peer: Option<u32>,
    /// The first phase after which the sides differ, or why it cannot be established.
    pub phase: Result<String, String>,
    /// The left and right side: who each is, with its platform and build.
    pub sides: Vec<(String, String)>,
    /// Where everyone stood on each side.
    pub maps: Vec<Map>,
    /// Each field that differs. Of very large states, it holds the first thousand or more.
    pub differences: Vec<Difference>,
    /// A shell command that repeats it.
    pub repro: String,
}

/// One field with two values.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    /// The field.
    pub path: String,
    /// Its value on the left and on the right side.
    pub values: [String; 2],
}

impl Diff {
    /// Compares two machines' own sides of one desync.
    pub fn between(a: &Findings, b: &Findings) -> Result<Self, String> {
        if a.frame != b.frame {
            return Err(format!("they hold different frames, {} and {}", a.frame, b.frame));
        }
        let mut sides = a.sides.first().zip(b.sides.first()).ok_or("one of them holds no state")?;
        if a.is_abridged() || b.is_abridged() {
            let mut held =
                a.sides.iter().filter(|it| it.testimony.state == sides.1.testimony.state);
            sides.1 =
                held.next().ok_or("they spell out only how they differ from a third state")?;
        }
        let mut diff = Self::new(a, Some(sides));
        if a.agreed != b.agreed || a.phases != b.phases {
            diff.is_first = false;
            diff.phase = Err("the two did not start the tick from one state".to_owned());
        }
        Ok(diff)
    }

    pub(super) fn new(findings: &Findings, sides: Option<(&Side, &Side)>) -> Self {
        let mut diff = Self {
            frame: findings.frame,
            is_first: findings.is_first,
            odd_peer: findings.odd_peer,
            phase: Err("only one side's state could be had".to_owned()),
            sides: Vec::new(),
            maps: Vec::new(),
            differences: Vec::new(),
            repro: findings.repro.clone(),
        };
        let Some(sides) = sides else { return diff };
        // Every peer's report reads the same way round, with the odd one out on the right.
        let mut sides = <[&Side; 2]>::from(sides);
        sides.sort_by_key(|side| {
            side.testimony.peer.map(|peer| (Some(peer) == diff.odd_peer, peer))
        });
        let about = |side: &Side| format!("{}, {}", side.testimony.platform, side.testimony.build);
        diff.sides = sides.map(|side| (side.testimony.label.clone(), about(side))).into();
        diff.maps = sides.map(|side| side.map.clone()).into();
        diff.differences = differences(sides);
        diff.phase = match findings.is_first {
            true => first_phase(&findings.phases, sides),
            false => Err("the sides may have parted in an earlier frame".to_owned()),
        };
        diff
    }

    /// One line that says where the sides parted.
    pub fn headline(&self) -> String {
        let when = if self.is_first { "at" } else { "at or before" };
        let who = self.odd_peer.map(|peer| format!(" on peer {peer}")).unwrap_or_default();
        let phase =
            self.phase.as_ref().map(|name| format!(", in phase {name}")).unwrap_or_default();
        format!("desync {when} frame {}{who}{phase}", self.frame)
    }
}

fn differences([left, right]: [&Side; 2]) -> Vec<Difference> {
    let mut on_right: BTreeMap<_, _> = right.fields.iter().map(|it| (&it.path, it)).collect();
    let mut pairs: Vec<_> =
        left.fields.iter().map(|it| [Some(it), on_right.remove(&it.path)]).collect();
    let added = right.fields.iter().filter(|field| on_right.contains_key(&field.path));
    pairs.extend(added.map(|field| [None, Some(field)]));
    pairs.into_iter().filter(|[left, right]| left != right).filter_map(difference).collect()
}

fn difference(fields: [Option<&Field>; 2]) -> Option<Difference> {
    let [left, right] = fields.map(|field| field.map(|field| &field.value));
    let values = fields.map(|field| match field {
        Some(Field { value, exact: Some(exact), .. }) if left == right => {
            format!("{value} ({exact})")
        }
        Some(field) => field.value.clone(),
        None => ABSENT.to_owned(),
    });
    Some(Difference { path: fields[0].or(fields[1])?.path.clone(), values })
}

fn first_phase(phases: &[String], sides: [&Side; 2]) -> Result<String, String> {
    let [left, right] = sides.map(|Side { testimony, .. }| {
        testimony.trace.as_ref().ok_or_else(|| {
            format!(
                "running the tick again on {} gave another state, so the cause is outside the \
                 state and the inputs; `synctest --inputs BUNDLE` can name the phase",
                testimony.label
            )
        })
    });
    let mut steps = phases.iter().zip(left?.iter().zip(right?));
    let first = steps.find(|(_, (left, right))| left != right);
    first.map(|(name, _)| name.clone()).ok_or_else(|| "the two states are alike".to_owned())
}

impl Display for Diff {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut lines = vec![self.headline()];
        if self.odd_peer.is_none() && self.sides.iter().all(|(label, _)| label.starts_with("peer"))
        {
            lines.push("  no majority says which peer is the odd one out".to_owned());
        }
        if let Err(reason) = &self.phase {
            lines.push(format!("  the phase cannot be established: {reason}"));
        }
        for (place, (label, about)) in ["left: ", "right:"].iter().zip(&self.sides) {
            lines.push(format!("  {place} {label} ({about})"));
        }
        for Difference { path, values: [left, right] } in self.differences.iter().take(FIELDS_SHOWN)
        {
            lines.push(format!("    {path} {left} != {right}"));
        }
        if let more @ 1.. = self.differences.len().saturating_sub(FIELDS_SHOWN) {
            lines.push(format!("    and {more} more fields"));
        }
        if !self.repro.is_empty() {
            lines.push(format!("  repeat it with: {}", self.repro));
        }
        // Labels and values come from other machines and from files.
        let lines: Vec<_> = lines.iter().map(|line| printable(line, 4_096)).collect();
        f.write_str(&lines.join("\n"))
    }
}
