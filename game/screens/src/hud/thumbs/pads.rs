//! Where the buttons are. Each keeps its place, and shows only while it has a use.

use gloam_settings::Action;
use gloam_sim::{Mode, rounds_of, skill_in_slot};

use crate::hud::{Columns, Hud, Part, party};
use crate::{Canvas, Rect, Subject, View};

const GAP: i32 = 3;
/// The buttons under the right thumb, as they lie. Attack takes four places.
const CLUSTER: [[Action; 4]; 4] = {
    use Action::*;
    [
        [Mark, Reload, Ready, Drink],
        [Skill1, Skill2, Skill3, Skill4],
        [Use, Jump, Attack, Attack],
        [Block, Roll, Attack, Attack],
    ]
};
/// Those under the list of friends.
const STRIP: [Action; 3] = [Action::Menu, Action::Pack, Action::Map];

/// One button.
#[derive(Clone, Copy)]
pub struct Pad {
    pub action: Action,
    pub rect: Rect,
}

/// The side of a button, which comes to some 8 mm on a phone.
pub fn side(canvas: Canvas) -> i32 {
    (canvas.width.min(canvas.height) / 8).clamp(31, 44)
}

/// All that the right thumb's buttons can cover.
pub fn cluster(canvas: Canvas) -> Rect {
    let across = CLUSTER.len() as i32 * (side(canvas) + GAP) - GAP;
    Columns::of(canvas).whole.cut_right(across).cut_bottom(across)
}

/// The room that the buttons for the menu and the screens take.
pub fn strip_height(canvas: Canvas) -> i32 {
    side(canvas) * 3 / 4 + GAP
}

/// What is printed on an action's button, as the match stands.
pub fn caption(view: &View, hud: &Hud, action: Action) -> &'static str {
    match (action, view.mode()) {
        (Action::Attack, _) if hud.scene.eye.is_overhead && hud.part == Part::Steers => "Aim",
        (Action::Reload, Mode::Siege) => "View",
        (Action::Map, Mode::Siege | Mode::Arena) => "Score",
        (Action::Pack, _) => Subject::Pack.suited(view).name(),
        _ => label(action),
    }
}

/// What is printed on it in Descent.
pub fn label(action: Action) -> &'static str {
    use Action::*;
    match action {
        Attack => "Attack",
        Block => "Block",
        Jump => "Jump",
        Roll => "Roll",
        Use => "Use",
        Reload => "Load",
        Drink => "Drink",
        Ready => "Item",
        Mark => "Mark",
        Map => "Map",
        Menu => "Menu",
        Pack | Hero | Skills | Journal => "Pack",
        Skill1 | Skill2 | Skill3 | Skill4 => "Skill",
        _ => "Tap",
    }
}

pub fn pads(view: &View, hud: &Hud) -> Vec<Pad> {
    let (side, mut pads) = (side(view.canvas), Vec::<Pad>::new());
    let mut strip = Columns::of(view.canvas).left;
    strip.cut_top(party::height(view) + top_margin(view) + GAP);
    for action in STRIP {
        let rect = Rect::new(strip.x, strip.y, side, strip_height(view.canvas) - GAP);
        pads.push(Pad { action, rect });
        strip.cut_left(side + GAP);
    }
    let corner = cluster(view.canvas);
    for (row, actions) in (0..).zip(CLUSTER) {
        for (column, action) in (0..).zip(actions) {
            let [x, y] = [corner.x + column * (side + GAP), corner.y + row * (side + GAP)];
            match pads.iter_mut().find(|pad| pad.action == action) {
                Some(Pad { rect, .. }) => {
                    (rect.width, rect.height) = (x + side - rect.x, y + side - rect.y);
                }
                None => pads.push(Pad { action, rect: Rect::new(x, y, side, side) }),
            }
        }
    }
    pads.retain(|pad| has_a_use(view, hud, pad.action));
    pads
}

/// In an upright pane, the head of a contest or of the map is as wide as the pane.
fn top_margin(view: &View) -> i32 {
    if view.canvas.is_upright() { 26 } else { 0 }
}

fn has_a_use(view: &View, hud: &Hud, action: Action) -> bool {
    use Action::*;
    let (mode, hero) = (view.mode(), view.hero());
    let slot = Action::SKILLS.iter().position(|skill| *skill == action);
    match (action, hud.part) {
        _ if hud.console.is_some() => false,
        _ if hud.shows_scores && mode != Mode::Descent => false,
        (Menu, _) => true,
        _ if hud.scene.is_wiped => false,
        _ if hud.open_map.is_some() => action == Map || (action == Mark && view.level.storeys > 1),
        (_, Part::Watches(_)) => matches!(action, Attack | Use | Map),
        (Mark | Drink, _) => mode == Mode::Descent,
        (Ready, _) => mode == Mode::Descent && view.belongings().ready_item().is_some(),
        (Reload, _) => mode == Mode::Siege || rounds_of(view.content(), hero).is_some(),
        (Block | Jump, _) => !hud.scene.eye.is_overhead,
        _ => slot.is_none_or(|slot| skill_in_slot(view.content(), hero, slot).is_some()),
    }
}
