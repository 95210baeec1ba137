//! Which neighbouring places get a way between them.

use super::lots::shuffled;
use crate::Rng;
use crate::list::List;

/// The most places in a network.
pub(super) const MOST_PLACES: usize = 24;
/// Places that touch form a planar graph, which has fewer than three edges a node.
const MOST_WAYS: usize = 3 * MOST_PLACES;

/// A way between two places, by their numbers.
#[derive(Clone, Copy, Default)]
pub(super) struct Way {
    pub ends: [usize; 2],
    /// Whether the ends are joined without it, so that it may be barred or made perilous.
    pub is_loop: bool,
}

/// Ways that join every place, and then those that make loops.
pub(super) struct Network(List<Way, MOST_WAYS>);

impl Network {
    /// A random spanning tree of some pairs of places, and up to `loops` more of the pairs.
    pub fn choose(pairs: impl Iterator<Item = [usize; 2]>, loops: usize, rng: &mut Rng) -> Self {
        let mut all: List<_, MOST_WAYS> = pairs.map(|ends| Way { ends, is_loop: false }).collect();
        let mut groups: [usize; MOST_PLACES] = std::array::from_fn(|place| place);
        for way in shuffled(&mut all[..], rng) {
            let [kept, merged] = way.ends.map(|place| groups[place]);
            way.is_loop = kept == merged;
            groups = groups.map(|group| if group == merged { kept } else { group });
        }
        let of_kind = |is_loop| all.iter().copied().filter(move |way| way.is_loop == is_loop);
        Self(of_kind(false).chain(of_kind(true).take(loops)).collect())
    }

    pub fn ways(&self) -> &[Way] {
        &self.0
    }

    /// Two places that are about as many ways apart as any.
    pub fn far_ends(&self, rng: &mut Rng) -> [usize; 2] {
        let any = self.0[rng.below(self.0.len() as u32) as usize].ends[0];
        let first = self.furthest_from(any);
        [first, self.furthest_from(first)]
    }

    /// The last wins a tie.
    fn furthest_from(&self, origin: usize) -> usize {
        let mut walks = [MOST_PLACES; MOST_PLACES];
        walks[origin] = 0;
        for &Way { ends: [a, b], .. } in (0..MOST_PLACES).flat_map(|_| self.ways()) {
            (walks[a], walks[b]) = (walks[a].min(walks[b] + 1), walks[b].min(walks[a] + 1));
        }
        let places = self.0.iter().flat_map(|way| way.ends);
        places.max_by_key(|&place| walks[place]).unwrap_or(origin)
    }
}
