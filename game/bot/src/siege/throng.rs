//! The horde round a hero, boiled down in one pass over its places.

use gloam_sim::{ActionKind, Fx, Monster, Vec2, cm};

use crate::combat::Quarry;
use crate::scene::Scene;

/// The side of the square that it takes in, in metres. That is about what is seen from above.
const ACROSS: usize = 26;
/// Foes this near are watched for their blows, and no more than so many.
const AT_HAND: Fx = cm(700);
const MOST_AT_HAND: usize = 96;
/// A foe counts as one, and as one more for each so much damage in its blow.
const DAMAGE_PER_MENACE: i32 = 6;
const MOST_MENACE: i32 = 8;
/// A strong foe is chosen for skills over any other, unless that is this many times nearer.
const STRONG_PREFERENCE: i32 = 3;

/// Where the foes near a hero are.
pub(super) struct Throng {
    /// The square's corner with the lowest coordinates.
    corner: Vec2,
    /// For each whole-metre point, the menace of all that is nearer that corner on both axes. So
    /// any box is summed from four of them.
    sums: [[i32; ACROSS + 1]; ACROSS + 1],
    at_hand: Vec<Monster>,
    /// The foe most worth a skill, and how far off it counts as.
    foremost: Option<(Fx, Quarry)>,
}

impl Throng {
    pub fn take_in(&mut self, scene: &Scene) {
        let (here, half) = (scene.hero.pos.xy(), Fx::from_num(ACROSS / 2));
        (self.corner, self.foremost) = (here - Vec2::new(half, half), None);
        self.sums = [[0; ACROSS + 1]; ACROSS + 1];
        self.at_hand.clear();
        let monsters = &scene.state.monsters;
        for (row, pos) in monsters.columns().pos.iter().enumerate() {
            let [x, y] = self.square_of(pos.xy()).map(|metres| metres as usize);
            if x.max(y) < ACROSS {
                self.sums[y + 1][x + 1] += self.note(scene, &monsters.get(row));
            }
        }
        for y in 1..=ACROSS {
            let mut in_row = 0;
            for x in 1..=ACROSS {
                in_row += self.sums[y][x];
                self.sums[y][x] = self.sums[y - 1][x] + in_row;
            }
        }
    }

    /// The menace of the foes who are within about `reach` of a point, on each axis.
    pub fn menace_near(&self, point: Vec2, reach: Fx) -> i32 {
        // Half a metre is added, so that each edge goes to the nearest line.
        let edges = |reach: Fx| {
            let corner = point + Vec2::new(reach + cm(50), reach + cm(50));
            self.square_of(corner).map(|metres| metres.clamp(0, ACROSS as i32) as usize)
        };
        let ([west, south], [east, north], sums) = (edges(-reach), edges(reach), &self.sums);
        sums[north][east] - sums[north][west] - sums[south][east] + sums[south][west]
    }

    /// The foes whose blows could land.
    pub fn at_hand(&self) -> impl Iterator<Item = Monster> {
        self.at_hand.iter().copied()
    }

    /// The foe most worth a skill.
    pub fn foremost(&self) -> Option<Quarry> {
        self.foremost.map(|(_, foe)| foe)
    }

    fn square_of(&self, point: Vec2) -> [i32; 2] {
        let Vec2 { x, y } = point - self.corner;
        [x.to_num(), y.to_num()]
    }

    /// Keeps a foe in mind, and returns its menace.
    #[inline]
    fn note(&mut self, scene: &Scene, monster: &Monster) -> i32 {
        if !monster.is_alive() || scene.state.siege.is_core(monster.id) {
            return 0;
        }
        let (foe, offset) = (Quarry::monster(scene, monster), (monster.pos - scene.hero.pos).xy());
        let gap = offset.x.abs().max(offset.y.abs());
        if !monster.action.is(ActionKind::Idle)
            && (gap <= AT_HAND || foe.is_strong)
            && self.at_hand.len() < MOST_AT_HAND
        {
            self.at_hand.push(*monster);
        }
        let gap = if foe.is_strong { gap / STRONG_PREFERENCE } else { gap };
        if self.foremost.is_none_or(|(least, _)| gap < least) {
            self.foremost = Some((gap, foe));
        }
        let blow = scene.content.monster(monster.kind).attack().damage;
        (1 + blow / DAMAGE_PER_MENACE).min(MOST_MENACE)
    }
}

impl Default for Throng {
    fn default() -> Self {
        let (sums, at_hand) = ([[0; ACROSS + 1]; ACROSS + 1], Vec::with_capacity(MOST_AT_HAND));
        Self { corner: Vec2::ZERO, sums, at_hand, foremost: None }
    }
}
