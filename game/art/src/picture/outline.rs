//! Outlines, and the check that they tell poses, roles and classes apart.

use glam::Vec3;
use gloam_sim::{ClassKind, Content, MonsterRow, Rank};

use super::Picture;
use super::render::Camera;
use crate::inventory::undrawn_monsters;
use crate::{Clip, Model, Outfit, Pose, Recipes};

/// The poses that all that moves must have, each at its most telling moment.
pub(super) const SIX_POSES: [(Clip, f32); 6] = [
    (Clip::Idle, 0.0),
    (Clip::Walk, 0.25),
    (Clip::WindUp, 1.0),
    (Clip::Strike, 0.22),
    (Clip::Hit, 0.2),
    (Clip::Death, 1.0),
];
/// A pose is seen from nearly in front and from nearly beside, and must differ in one view.
const YAWS: [f32; 2] = [20.0, 75.0];
const POSE_PX: i32 = 56;
/// Figures are compared at one scale, since size is the first thing that tells them apart.
const STAGE_M: f32 = 3.6;
const STAGE_PX: i32 = 112;

/// One thing that outlines must tell apart, and how well they do.
#[derive(Clone, Debug)]
pub struct Contrast {
    /// What is compared.
    pub subject: &'static str,
    /// The least distance that is allowed.
    pub least: f32,
    /// Every pair, closest first, with the share of their joined outlines that only one covers.
    pub pairs: Vec<(f32, String)>,
}

impl Contrast {
    /// The pairs that are too much alike.
    pub fn failures(&self) -> &[(f32, String)] {
        &self.pairs[..self.pairs.partition_point(|(distance, _)| *distance < self.least)]
    }

    fn new(subject: &'static str, least: f32, pairs: impl Iterator<Item = (f32, String)>) -> Self {
        let mut pairs: Vec<_> = pairs.collect();
        pairs.sort_by(|first, second| first.0.total_cmp(&second.0));
        Self { subject, least, pairs }
    }
}

impl Recipes {
    /// Measures how far outlines tell apart the poses of each figure, the classes and the roles.
    pub fn contrasts(&self, content: &Content) -> [Contrast; 5] {
        let undrawn = undrawn_monsters(content);
        let stand_ins = undrawn.iter().map(|row| (row.id.clone(), self.monster(row)));
        let figures = self.figures(content).into_iter().flat_map(|shelf| shelf.things);
        let poses = figures.chain(stand_ins).flat_map(|(id, model)| pose_pairs(&id, &model));
        let foes: Vec<_> = content.monsters.iter().filter(|row| row.rank == Rank::Common).collect();
        let by_plan = undrawn.chunk_by(|first, second| first.plan == second.plan);
        let stand_ins = by_plan.flat_map(|rows| self.role_pairs(&Vec::from_iter(rows)));
        [
            Contrast::new("the poses of one figure", 0.15, poses),
            Contrast::new("classes", 0.2, self.class_pairs(content).into_iter()),
            Contrast::new("monsters of different roles", 0.25, self.role_pairs(&foes).into_iter()),
            Contrast::new("the roles of one stand-in", 0.1, stand_ins),
            Contrast::new("the phases of one boss", 0.05, self.phase_pairs(content).into_iter()),
        ]
    }

    fn class_pairs(&self, content: &Content) -> Vec<(f32, String)> {
        let staged = (0..).map(ClassKind).zip(&content.classes).map(|(kind, row)| {
            (&row.id, Outline::staged(&self.hero(content, Outfit::bare(kind), 0)))
        });
        let staged: Vec<_> = staged.collect();
        pairs(&staged).map(|(a, b)| (a.1.distance(&b.1), format!("{} and {}", a.0, b.0))).collect()
    }

    fn role_pairs(&self, rows: &[&MonsterRow]) -> Vec<(f32, String)> {
        let staged: Vec<_> =
            rows.iter().map(|row| (row, Outline::staged(&self.monster(row)))).collect();
        let unlike = pairs(&staged).filter(|(a, b)| a.0.role != b.0.role);
        unlike.map(|(a, b)| (a.1.distance(&b.1), format!("{} and {}", a.0.id, b.0.id))).collect()
    }

    fn phase_pairs(&self, content: &Content) -> Vec<(f32, String)> {
        let later = content.bosses.iter().flat_map(|boss| {
            (2..=boss.phases.len() as u8).map(|phase| (content.monster(boss.body), phase))
        });
        let pair = |(row, phase): (&MonsterRow, u8)| {
            let models = [phase - 1, phase].map(|phase| self.boss(row, phase));
            let camera = framing(&models[1], YAWS[0]);
            let [before, after] =
                models.map(|model| Outline::of(&model, &model.rest(), camera, STAGE_PX));
            (before.distance(&after), format!("{}: phases {} and {phase}", row.id, phase - 1))
        };
        later.map(pair).collect()
    }
}

fn pose_pairs(id: &str, model: &Model) -> Vec<(f32, String)> {
    let cameras = YAWS.map(|yaw| framing(model, yaw));
    let views = SIX_POSES.map(|(clip, progress)| {
        let pose = model.sample(clip, progress);
        (clip.name(), cameras.map(|camera| Outline::of(model, &pose, camera, POSE_PX)))
    });
    let pair = |((first, [front, side]), (second, others)): (&(_, [Outline; 2]), &(_, [_; 2]))| {
        let distance = front.distance(&others[0]).max(side.distance(&others[1]));
        (distance, format!("{id}: {first} and {second}"))
    };
    pairs(&views).map(pair).collect()
}

/// A camera that holds still while a model moves, with room for it to.
pub(super) fn framing(model: &Model, yaw_degrees: f32) -> Camera {
    let (low, high) = model.bounds(&model.rest());
    let span_m = (high - low.with_y(0.0)).max_element() * 1.35;
    Camera::facing(Vec3::Y * high.y * 0.55, span_m, yaw_degrees)
}

/// A figure standing idle, at the scale that all share.
pub(super) fn staged(model: &Model) -> Picture {
    stage().shoot(model, &model.sample(Clip::Idle, 0.0), STAGE_PX, STAGE_PX)
}

fn stage() -> Camera {
    Camera::facing(Vec3::Y * STAGE_M * 0.45, STAGE_M, YAWS[0])
}

fn pairs<T>(things: &[T]) -> impl Iterator<Item = (&T, &T)> {
    (0..things.len()).flat_map(move |at| things[..at].iter().map(move |one| (one, &things[at])))
}

/// A bit for each pixel that a model covers, row by row.
struct Outline(Vec<u128>);

impl Outline {
    fn of(model: &Model, pose: &Pose, camera: Camera, side_px: i32) -> Self {
        let film = camera.film(model, pose, side_px, side_px);
        let row = |y| (0..side_px).fold(0, |bits, x| bits << 1 | u128::from(film.covers(x, y)));
        Self((0..side_px).map(row).collect())
    }

    fn staged(model: &Model) -> Self {
        Self::of(model, &model.sample(Clip::Idle, 0.0), stage(), STAGE_PX)
    }

    /// From 0 for the same outline to 1 for two that do not touch.
    fn distance(&self, other: &Self) -> f32 {
        let count = |join: fn(u128, u128) -> u128| -> u32 {
            self.0.iter().zip(&other.0).map(|(own, other)| join(*own, *other).count_ones()).sum()
        };
        count(|own, other| own ^ other) as f32 / count(|own, other| own | other).max(1) as f32
    }
}
