//! Gathers a frame's lists into instances and draw calls.

use std::{ops::Range, sync::Arc, time::Duration};

use bevy::{math::FloatOrd, prelude::*};
use web_time::Instant;

use crate::{
    Step,
    render::{
        Crowds, FloorFaces, Member, PrivateSprites, Puppet, Puppets, Shot, Sprites,
        cutouts::Standee,
        puppets::{Appearance, JOINTS_ACROSS, Strings},
        sprites::{Quad, STRATA, Stratum},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Manifest>().add_systems(Update, pack.in_set(Step::Pack));
}

/// All that is drawn in this frame, as the graphics card takes it.
#[derive(Resource, Default)]
pub struct Manifest {
    pub(super) strings: Vec<Strings>,
    /// In whole rows of their table.
    pub(super) joints: Vec<[Vec4; 3]>,
    pub(super) members: Vec<Member>,
    pub(super) standees: Vec<Standee>,
    pub(super) quads: Vec<Quad>,
    pub(super) calls: [Calls; Shot::COUNT],
    /// How long the crowds and the sprites took to put together.
    pub packing_time: Duration,
    /// How long the last frame's took to hand over.
    pub upload_time: Duration,
}

/// One camera's draw calls.
#[derive(Clone, Default)]
pub(super) struct Calls {
    pub puppets: Vec<PuppetCall>,
    pub crowds: Vec<CrowdCall>,
    pub standees: Option<Range<u32>>,
    /// Its dry faces, and its liquid ones.
    pub floor: [Range<u32>; 2],
    pub sprites: Vec<(Stratum, Range<u32>)>,
}

#[derive(Clone)]
pub(super) struct PuppetCall {
    pub puppet: Arc<Puppet>,
    pub dissolves: bool,
    pub strings: Range<u32>,
}

#[derive(Clone)]
pub(super) struct CrowdCall {
    pub figure: usize,
    pub faces: u32,
    pub members: Range<u32>,
}

/// How much a frame draws, over all its cameras.
#[derive(Clone, Copy)]
pub struct Load {
    pub floor_faces: usize,
    pub puppets: usize,
    pub crowd_members: usize,
    /// Those of the members that are flat pictures.
    pub cutouts: usize,
    /// Those that every pane sees count once.
    pub sprites: usize,
    pub draw_calls: usize,
}

impl Manifest {
    pub fn load(&self) -> Load {
        let floor = || self.calls.iter().flat_map(|it| &it.floor).filter(|it| !it.is_empty());
        let others = |it: &Calls| {
            it.puppets.len() + it.crowds.len() + it.standees.iter().len() + it.sprites.len()
        };
        Load {
            floor_faces: floor().map(ExactSizeIterator::len).sum(),
            puppets: self.strings.len(),
            crowd_members: self.members.len() + self.standees.len(),
            cutouts: self.standees.len(),
            sprites: self.quads.len(),
            draw_calls: floor().count() + self.calls.iter().map(others).sum::<usize>(),
        }
    }

    fn pack_puppets(&mut self, Puppets { shown, joints }: &mut Puppets, shots: &[Shot]) {
        let kind = |it: &Appearance| (it.strings.tag.dissolves(), Arc::as_ptr(&it.puppet));
        shown.sort_by_key(kind);
        self.strings.clear();
        for copies in shown.chunk_by(|a, b| kind(a) == kind(b)) {
            for &shot in shots {
                let seen = copies.iter().filter(|copy| copy.audience.has(shot));
                if let Some(strings) = append(&mut self.strings, seen.map(|copy| copy.strings)) {
                    let (puppet, dissolves) = (copies[0].puppet.clone(), kind(&copies[0]).0);
                    self.calls[shot.index()].puppets.push(PuppetCall {
                        puppet,
                        dissolves,
                        strings,
                    });
                }
            }
        }
        shown.clear();
        self.joints.clear();
        self.joints.append(joints);
        self.joints.resize(self.joints.len().max(1).next_multiple_of(JOINTS_ACROSS), default());
    }

    fn pack_crowds(&mut self, crowds: &mut Crowds) {
        self.members.clear();
        for (figure, crowd) in crowds.all.iter_mut().enumerate() {
            for (calls, lists) in self.calls.iter_mut().zip(&mut crowd.members) {
                for (list, faces) in lists.iter_mut().zip(crowd.figure.faces) {
                    let range = append(&mut self.members, list.drain(..)).filter(|_| faces > 0);
                    calls.crowds.extend(range.map(|members| CrowdCall { figure, faces, members }));
                }
            }
        }
        self.standees.clear();
        for (calls, standees) in self.calls.iter_mut().zip(&mut crowds.cutouts.standees) {
            // The nearest come first, so that what they hide is not shaded.
            standees.sort_unstable_by_key(|standee| FloatOrd(-standee.place.z));
            calls.standees = append(&mut self.standees, standees.drain(..));
        }
        crowds.cutouts.end_frame();
    }

    fn pack_sprites(&mut self, shared: &mut Sprites, private: &mut PrivateSprites, shots: &[Shot]) {
        self.quads.clear();
        let mut take =
            |it: &mut Sprites| it.lists.each_mut().map(|it| append(&mut self.quads, it.drain(..)));
        let (shared, private) = (take(shared), private.each_mut().map(take));
        for pane in shots.iter().filter_map(|shot| shot.pane()) {
            for (at, stratum) in STRATA.into_iter().enumerate() {
                let lists = shared[at].iter().chain(&private[pane][at]);
                self.calls[pane].sprites.extend(lists.map(|quads| (stratum, quads.clone())));
            }
        }
    }
}

/// Empties this frame's lists into the manifest.
fn pack(
    (floor, mut puppets, mut crowds): (Res<FloorFaces>, ResMut<Puppets>, ResMut<Crowds>),
    (mut shared, mut private): (ResMut<Sprites>, ResMut<PrivateSprites>),
    shots: Query<&Shot>,
    mut manifest: ResMut<Manifest>,
) {
    let shots: Vec<_> = shots.iter().copied().collect();
    manifest.calls = default();
    for (calls, chosen) in manifest.calls.iter_mut().zip(&floor.chosen) {
        calls.floor.clone_from(chosen);
    }
    manifest.pack_puppets(&mut puppets, &shots);
    let started = Instant::now();
    manifest.pack_crowds(&mut crowds);
    manifest.pack_sprites(&mut shared, &mut private, &shots);
    manifest.packing_time = started.elapsed();
}

/// Adds to the end of a list, and says where they lie there unless there were none.
fn append<T>(all: &mut Vec<T>, more: impl Iterator<Item = T>) -> Option<Range<u32>> {
    let start = all.len() as u32;
    all.extend(more);
    Some(start..all.len() as u32).filter(|range| !range.is_empty())
}

#[cfg(test)]
mod tests {
    use bevy::math::Affine3A;

    use super::*;
    use crate::render::{Audience, Finish};

    #[test]
    fn each_camera_draws_its_own_copies_of_a_puppet_in_one_call() {
        let (mut puppets, mut manifest) = (Puppets::default(), Manifest::default());
        let [common, rare] = [(); 2].map(|()| Puppet::new(&[], None));
        let shots = [Shot::Pane(0), Shot::Pane(1), Shot::Portrait(0)];
        let cast = [
            (&common, Audience::PANES),
            (&rare, Audience::of(shots[1])),
            (&common, Audience::PANES),
        ];
        for (puppet, audience) in cast {
            puppets.add(puppet, &[Affine3A::IDENTITY], Finish::Actor.plain(), audience);
        }
        manifest.pack_puppets(&mut puppets, &shots);
        let copies = |shot: Shot, puppet: &Arc<Puppet>| -> Vec<usize> {
            let calls = manifest.calls[shot.index()].puppets.iter();
            calls.filter(|it| Arc::ptr_eq(&it.puppet, puppet)).map(|it| it.strings.len()).collect()
        };
        assert_eq!(shots.map(|shot| copies(shot, &common)), [vec![2], vec![2], vec![]]);
        assert_eq!(shots.map(|shot| copies(shot, &rare)), [vec![], vec![1], vec![]]);
    }
}
