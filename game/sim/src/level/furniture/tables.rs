//! The props, and the templates that say how each kind of room is arranged.

use serde::{Deserialize, Serialize};

use crate::{Fx, RoomKind, Theme, Wear, cm};

/// Everything that the furnisher reads. With no templates, rooms stay bare.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct FurnitureTables {
    /// The props.
    pub props: Vec<PropRow>,
    /// The templates.
    pub templates: Vec<Template>,
}

/// A place in [`FurnitureTables::props`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct PropId(pub u16);

/// A kind of furniture. It fits in one cell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PropRow {
    /// The stable name. Its look is `prop/ID`.
    pub id: String,
    /// The name on maps.
    pub name: String,
    /// What it rests on.
    pub place: Place,
    /// Its box from side to side.
    pub width: Fx,
    /// Its box from front to back.
    pub depth: Fx,
    /// Its box from base to top. Things put on it stand this high.
    pub height: Fx,
    /// How far above the floor its base hangs.
    pub lift: Fx,
    /// Whether it stands in water.
    pub wades: Wades,
}

/// Whether a prop stands in water.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wades {
    /// It needs dry ground.
    #[default]
    Never,
    /// Either will do.
    Sometimes,
    /// It needs water.
    Always,
}

/// What a prop rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    /// It stands on the floor, and is solid.
    Floor,
    /// It hangs flat on a wall.
    Wall,
    /// It sits on top of another piece.
    Surface,
    /// It lies on the floor, and is walked over.
    Underfoot,
}

/// How one kind of room is arranged.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Template {
    /// The stable name.
    pub id: String,
    /// The kind that it furnishes. With none, it follows every room's own template.
    pub kind: Option<RoomKind>,
    /// The theme in which it replaces the kind's plain template.
    pub theme: Option<Theme>,
    /// The most pieces in one room.
    pub cap: u16,
    /// What is laid, in order.
    pub steps: Vec<Step>,
    /// At most 32 props, added in turn to a room that the steps left too thin.
    pub fill: Vec<PropId>,
}

/// One instruction of a template.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Step {
    /// How the pieces are arranged.
    pub pattern: Pattern,
    /// What is laid.
    pub prop: PropId,
    /// The most that are laid, not counting what goes with them.
    pub most: u16,
    /// Smaller rooms skip this step.
    pub min_m2: u16,
    /// Rooms in better repair skip this step.
    pub from_wear: Wear,
    /// A prop for its left and its right, facing the same way.
    pub beside: Option<PropId>,
    /// A prop in front of it, facing it.
    pub before: Option<PropId>,
    /// A prop behind it, facing it.
    pub behind: Option<PropId>,
    /// Props to choose from for its top.
    pub on_top: Vec<PropId>,
}

/// An arrangement of pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Pattern {
    /// Each piece stands alone.
    Single(Spot),
    /// Pieces stand in a line, against a wall or down the middle.
    Run {
        /// Whether the line goes down the middle of the room.
        down_middle: bool,
        /// The least space between neighbours.
        gap: Fx,
    },
    /// Pieces stand in rows on both sides of an aisle, and face the head of the room.
    Grid {
        /// From one piece to the next in cells, across the room and along it.
        pitch: [u8; 2],
    },
}

/// Where a lone piece goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Spot {
    /// The place of honour: against the middle of the room's end wall.
    Head,
    /// Against any wall.
    Wall,
    /// Where two walls meet.
    Corner,
    /// As near the middle as can be.
    Middle,
    /// Anywhere, as if dropped.
    Anywhere,
}

impl FurnitureTables {
    /// The row of a prop.
    pub fn prop(&self, id: PropId) -> &PropRow {
        &self.props[usize::from(id.0)]
    }

    /// A kind's template in a theme. With no kind, the one that follows it in every room.
    pub fn template(&self, kind: Option<RoomKind>, theme: Theme) -> Option<&Template> {
        let find = |theme| self.templates.iter().find(|row| row.kind == kind && row.theme == theme);
        find(Some(theme)).or_else(|| find(None))
    }
}

impl PropRow {
    /// Whether it lies as flat as a rug, so that other pieces may stand on it.
    pub fn is_flat(&self) -> bool {
        self.place == Place::Underfoot && self.height <= cm(5)
    }
}

impl Step {
    /// A step that lays one piece in any room, with nothing about it.
    pub fn lone(prop: PropId, pattern: Pattern) -> Self {
        let (beside, before, behind, on_top) = (None, None, None, Vec::new());
        let from_wear = Wear::Peak;
        Self { pattern, prop, most: 1, min_m2: 0, from_wear, beside, before, behind, on_top }
    }
}

impl Template {
    /// Every prop that it names, perhaps more than once.
    pub fn props(&self) -> impl Iterator<Item = PropId> {
        let of_steps = self.steps.iter().flat_map(|step| {
            let company = [step.beside, step.before, step.behind].into_iter().flatten();
            company.chain([step.prop]).chain(step.on_top.iter().copied())
        });
        of_steps.chain(self.fill.iter().copied())
    }
}
