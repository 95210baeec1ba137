//! All that stands on a map's squares.

use gloam_sim::{
    Behaviour, Feature, Fixture, Fx, Gift, Landmark, Level, Mark, Marked, Onward, Piece, Place,
    Side, Vec3, cm,
};

use super::icons::{self, DARK, icon};
use super::legend::{Legend, Section};
use super::panel::Panel;
use super::{Detail, Scene, names};
use crate::{Picture, Rgb, TEAM_COLOURS};

const START: Rgb = Rgb::hex(0x58e070);
const EXIT: Rgb = Rgb::hex(0xffffff);
const FLAME: Rgb = Rgb::hex(0xffb43c);
const QUEST: Rgb = Rgb::hex(0xffe860);
const TRAP: Rgb = Rgb::hex(0xff5a40);
const CORE: Rgb = Rgb::hex(0xff48d0);
const FURNITURE: Rgb = Rgb::hex(0x6f5b48);
/// Kinds of monster take these in turn.
const MONSTERS: [u32; 8] =
    [0xff3030, 0xff48d0, 0xffffff, 0xff9a20, 0x9a58ff, 0x20e0e0, 0xb0f030, 0x4070ff];

pub(super) fn draw(scene: Scene, panel: &mut Panel, legend: &mut Legend) {
    let Scene { content, level, state } = scene;
    let mut marker = Marker { level, panel, legend };
    if marker.panel.detail >= Detail::Furnished {
        marker.furniture(scene);
        names::draw(scene, marker.panel);
        for torch in &level.torches {
            let inward = torch.facing.yaw().direction() * cm(25);
            let pos = torch.pos + inward.with_z(Fx::ZERO);
            marker.mark(Section::Furniture, "torch", pos, &icon(icons::FLAME, FLAME));
        }
    }
    level.fixtures.iter().for_each(|fixture| marker.fixture(scene, fixture));
    marker.mark(Section::Ends, "start", level.start, &icon(icons::START, START));
    let exit = if level.onward == Onward::Amulet { "the Amulet" } else { "way down" };
    if level.exit != level.start {
        marker.mark(Section::Ends, exit, level.exit, &icon(icons::EXIT, EXIT));
    }
    for trap in &level.traps {
        let name = &content.trap(trap.kind).name;
        marker.mark(Section::Trap, name, trap.pos, &icon(icons::TRAP, TRAP));
    }
    level.landmarks.iter().for_each(|landmark| marker.landmark(scene, landmark));
    for loot in state.drops.iter() {
        let row = content.drop(loot.kind);
        let colour = match row.gives {
            Gift::Gold => 0xffd030,
            Gift::Health => 0xff7090,
            Gift::Potions => 0x50c8ff,
            _ => 0x70ff90,
        };
        marker.mark(Section::Drop, &row.name, loot.pos, &icon(icons::DIAMOND, Rgb::hex(colour)));
    }
    for monster in state.monsters.iter() {
        let colour = Rgb::hex(MONSTERS[usize::from(monster.kind.0) % MONSTERS.len()]);
        let name = &content.monster(monster.kind).name;
        marker.mark(Section::Monster, name, monster.pos, &icon(icons::DOT, colour));
    }
    level.marks.iter().for_each(|mark| marker.battlefield_mark(mark));
}

struct Marker<'a> {
    level: &'a Level,
    panel: &'a mut Panel,
    legend: &'a mut Legend,
}

impl Marker<'_> {
    fn mark(&mut self, section: Section, name: &str, pos: Vec3, icon: &Picture) {
        if self.panel.shows(self.level, pos) {
            self.panel.stamp(pos.xy(), icon);
            self.legend.note(section, name, || icon.clone());
        }
    }

    fn battlefield_mark(&mut self, mark: &Mark) {
        let (name, drawing, colour) = match mark.what {
            Marked::Core => ("core".to_owned(), icons::CORE, CORE),
            Marked::Spring => ("spring".to_owned(), icons::SHRINE, START),
            Marked::Gate => ("gate".to_owned(), icons::GATE, TRAP),
            Marked::Respawn(team) => {
                let colour = TEAM_COLOURS[usize::from(team) % TEAM_COLOURS.len()];
                (format!("respawn {}", team + 1), icons::FLAG, colour)
            }
            Marked::Pickup(sort) => {
                (format!("{} pickup", sort.id()), icons::DEVICE, Rgb::of_pickup(sort))
            }
        };
        self.mark(Section::Landmark, &name, mark.pos, &icon(drawing, colour));
    }

    fn landmark(&mut self, Scene { content, .. }: Scene, landmark: &Landmark) {
        let (name, drawing) = match landmark.what {
            Feature::Person(person) => (&content.person(person).name, icons::PERSON),
            Feature::Device(id) => (&content.objective(id).text, icons::DEVICE),
            Feature::Waymark(id) => (&content.objective(id).text, icons::FLAG),
            Feature::Den(id) => (&content.objective(id).text, icons::SKULL),
            // It is marked as the monster that it is.
            Feature::Boss(_) => return,
        };
        self.mark(Section::Landmark, name, landmark.pos, &icon(drawing, QUEST));
    }

    fn fixture(&mut self, scene: Scene, fixture: &Fixture) {
        let row = scene.content.fixture(fixture.kind);
        let home = fixture.cell.centre().with_z(fixture.pos.z);
        if fixture.behaviour == Behaviour::Pad {
            let landing = icon(icons::LANDING, Rgb(row.map_colour));
            self.mark(Section::Ends, "where a pad lands", fixture.target, &landing);
        }
        if !self.panel.shows(self.level, home) {
            return;
        }
        self.legend.note(Section::Fixture, &row.name, || icons::fixture(row, false));
        let picture = icons::fixture(row, matches!(fixture.side, Side::East | Side::West));
        for part in fixture.parts() {
            if fixture.is_barrier() {
                self.panel.stamp_at_zoom(part.xy(), &picture, self.panel.zoom);
            } else {
                self.panel.stamp((part.xy() + home.xy()) * cm(50), &picture);
            }
        }
    }

    /// A floor's map shows only what is in the way. A room's shows every piece, lowest first.
    fn furniture(&mut self, scene: Scene) {
        let is_itemised = self.panel.detail == Detail::Itemised;
        let pieces = self.level.furniture.pieces().iter().filter(|piece| {
            (piece.solid || is_itemised)
                && self.panel.shows(self.level, self.level.span(piece.span).middle())
        });
        let mut pieces: Vec<&Piece> = pieces.collect();
        pieces.sort_by_key(|piece| piece.high.z);
        let mut kinds: Vec<_> = pieces.iter().map(|piece| piece.prop).collect();
        kinds.sort();
        kinds.dedup();
        for piece in pieces {
            let prop = scene.content.furniture.prop(piece.prop);
            let turn = kinds.iter().take_while(|&&kind| kind < piece.prop).count();
            let (name, fill, rim) = if is_itemised {
                let fill = prop_colour(turn);
                (&*prop.name, fill, if prop.place == Place::Underfoot { fill } else { DARK })
            } else {
                ("furniture", FURNITURE, FURNITURE)
            };
            self.panel.block([piece.low.xy(), piece.high.xy()], fill, rim);
            self.legend.note(Section::Furniture, name, || Picture::filled(8, 8, fill));
        }
    }
}

/// Colours far apart on the hue circle, in three strengths.
fn prop_colour(turn: usize) -> Rgb {
    const GOLDEN_TURN: f32 = 0.382;
    let base = [0xc05a3c, 0xe8a890, 0x803c28][turn / 8 % 3];
    Rgb::hex(base).hue_turned(turn as f32 * GOLDEN_TURN)
}
