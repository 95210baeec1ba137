//! The check that a floor can be played, which follows only the links that the rules of movement
//! make. Generators fall back when it fails, and a sheet is refused.

use crate::{
    Behaviour, FixtureId, FixtureSet, Gait, LandmarkId, Level, Link, MAX_ROOMS, Role, SpanId,
    SpanSet,
};

/// Something that spoils a floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// The exit cannot be reached from the start.
    NoWayDown,
    /// Every way to the exit is through a secret door.
    NeedsSearch,
    /// No part of the room at this place in [`Level::rooms`] can be reached.
    RoomOutOfReach(u8),
    /// Neither side of this fixture can be reached.
    FixtureOutOfReach(FixtureId),
    /// A hero can get to this span, and then never to the exit.
    Trap(SpanId),
    /// The vault at this place in [`Level::rooms`] has no door, or more than one way in.
    OpenVault(u8),
    /// A hero can get somewhere from which this landmark cannot be reached.
    LandmarkCutOff(LandmarkId),
}

impl Level {
    /// The first thing wrong with a linked level, furniture and all.
    pub fn flaw(&self) -> Option<Flaw> {
        let Some((start, exit)) = self.span_under(self.start).zip(self.span_under(self.exit))
        else {
            return Some(Flaw::NoWayDown);
        };
        let (searched, plain) = (self.reach(start, Gait::Searcher), self.reach(start, Gait::Hero));
        if !plain.has(exit) {
            return Some(if searched.has(exit) { Flaw::NeedsSearch } else { Flaw::NoWayDown });
        }
        let trap = || {
            self.stranded(&plain, self.leading_to(exit, Gait::Hero))
                .or_else(|| self.stranded(&searched, self.leading_to(exit, Gait::Searcher)))
                .or_else(|| self.past_its_lever(start, exit))
        };
        (self.unreached_room(&searched).map(Flaw::RoomOutOfReach))
            .or_else(|| self.unreached_fixture(&searched).map(Flaw::FixtureOutOfReach))
            .or_else(|| trap().map(Flaw::Trap))
            .or_else(|| self.open_vault().map(Flaw::OpenVault))
            .or_else(|| self.landmark_cut_off().map(Flaw::LandmarkCutOff))
    }

    fn landmark_cut_off(&self) -> Option<LandmarkId> {
        let open = (!self.landmarks.is_empty()).then(|| self.never_cut_off())?;
        let span_of = |id| self.span_under(self.landmark(id).pos);
        self.landmark_ids().find(|&id| !span_of(id).is_some_and(|span| open.has(span)))
    }

    fn unreached_room(&self, reached: &SpanSet) -> Option<u8> {
        let mut is_reached = [false; MAX_ROOMS];
        let stood_on =
            self.span_ids().filter(|&id| reached.has(id) && !self.is_awkward(id, Gait::Hero));
        for room in stood_on.filter_map(|id| self.span(id).room) {
            is_reached[usize::from(room)] = true;
        }
        (0..self.rooms.len() as u8).find(|&room| !is_reached[usize::from(room)])
    }

    /// Fixed things are scenery, and may be anywhere.
    fn unreached_fixture(&self, reached: &SpanSet) -> Option<FixtureId> {
        self.fixture_ids().find(|&id| {
            let fixture = self.fixture(id);
            let beyond = fixture.cell.beside(fixture.side).centre().with_z(fixture.pos.z);
            let beyond = self.span_under(beyond).filter(|_| fixture.is_barrier());
            let is_reached = self.span_of(id).into_iter().chain(beyond).any(|at| reached.has(at));
            !is_reached && (fixture.behaviour != Behaviour::Fixed)
        })
    }

    /// A span that is reached and not `safe`. Lava is no route, but is no trap either while it can be
    /// waded out of to somewhere safe.
    fn stranded(&self, reached: &SpanSet, mut safe: SpanSet) -> Option<SpanId> {
        loop {
            let stranded = self.span_ids().find(|&id| reached.has(id) && !safe.has(id))?;
            let mut has_grown = false;
            for id in self.span_ids().filter(|&id| self.is_awkward(id, Gait::Hero)) {
                let leads_out = |link: &Link| link.suits(Gait::Hero) && safe.has(link.to);
                has_grown |= self.links_from(id).iter().any(leads_out) && safe.insert(id);
            }
            if !has_grown {
                return Some(stranded);
            }
        }
    }

    /// A span from which, if one circuit's levers have not been pulled yet, neither they nor the
    /// exit can be reached.
    fn past_its_lever(&self, start: SpanId, exit: SpanId) -> Option<SpanId> {
        let is_lever = |&id: &FixtureId| self.fixture(id).is_lever();
        let levers_of = |circuit| {
            self.fixture_ids()
                .filter(is_lever)
                .filter(move |&id| self.fixture(id).circuit == circuit)
        };
        self.fixture_ids().filter(is_lever).find_map(|lever| {
            let circuit = self.fixture(lever).circuit;
            levers_of(circuit).next().filter(|&first| first == lever)?;
            let worked = self.wired_but_for(circuit);
            let mut safe = SpanSet::EMPTY;
            for goal in levers_of(circuit).filter_map(|id| self.span_of(id)).chain([exit]) {
                let leading = self.flood_to(goal, Gait::Hero, &worked);
                safe.extend(self.span_ids().filter(|&id| leading.has(id)));
            }
            self.stranded(&self.flood_from(start, Gait::Hero, &worked), safe)
        })
    }

    /// The fixtures of every circuit but one.
    fn wired_but_for(&self, circuit: Option<u8>) -> FixtureSet {
        self.fixture_ids()
            .filter(|&id| ![None, circuit].contains(&self.fixture(id).circuit))
            .collect()
    }

    fn open_vault(&self) -> Option<u8> {
        let vaults = (0..).zip(&self.rooms).filter(|(_, room)| room.role == Role::Vault);
        vaults.map(|(number, _)| number).find(|&vault| {
            let is_inside = |id: SpanId| self.span(id).room == Some(vault);
            let links =
                self.span_ids().filter(|&id| is_inside(id)).flat_map(|id| self.links_to(id));
            let mut ways_in =
                links.filter(|link| link.suits(Gait::Searcher) && !is_inside(link.from));
            let has_door = ways_in.next().is_some_and(|link| link.gate.is_some());
            !has_door || ways_in.next().is_some()
        })
    }
}
