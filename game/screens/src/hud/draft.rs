//! The three cards that a level offers. They lie at the foot of the pane, and the hero fights on.

use gloam_art::Effect;
use gloam_settings::Action;
use gloam_sim::{Card as Drafted, Command, DraftOffer, Stage, offer};

use super::{Columns, Hud, HudKeys, actions, thumbs, vitals};
use crate::cards::{Face, pitches};
use crate::layout::{Align, CAP, Cap, LINE, Painter, cap_width, hint_width, width, wrapped};
use crate::palette::{GOLD, GOOD, INK, PLAIN, RIM};
use crate::{Canvas, Outcome, Point, Rect, View};

const GAP: i32 = 3;
const WIDEST_CARD: i32 = 150;

/// Answers the button of one of the draft's cards, counted from the left.
pub fn pick_card(view: &View, place: usize) -> Outcome {
    let offer = on_offer(view).filter(|offer| place < offer.cards.len());
    offer.map_or_else(Outcome::default, |offer| {
        Outcome::ordering(Command::Draft(offer.pick(place as u8)))
    })
}

/// Answers the button that trades the draft's cards for others.
pub fn reroll_cards(view: &View) -> Outcome {
    match on_offer(view) {
        None => Outcome::default(),
        Some(_) if view.build().rerolls_left() == 0 => Outcome::chiming(Effect::Refuse),
        Some(offer) => Outcome::ordering(Command::Draft(offer.reroll())),
    }
}

fn on_offer(view: &View) -> Option<DraftOffer> {
    offer(view.setup, view.state, view.seat).filter(|_| view.state.run.stage() != Stage::Won)
}

/// The draft that waits, and where its parts lie.
pub struct Hand {
    offer: DraftOffer,
    pub places: Places,
    /// What the reroll's hint says, and its place.
    reroll: Option<(String, Rect)>,
}

pub struct Places {
    /// All that the hand covers.
    pub whole: Rect,
    cards: [Rect; 3],
    heading: Rect,
    /// The hero's health, where the hand has taken its usual place.
    pub health: Option<Rect>,
    reroll: Rect,
}

impl Hand {
    pub fn of(view: &View, keys: &HudKeys) -> Option<Self> {
        let (offer, mut room) = (on_offer(view)?, Columns::of(view.canvas).whole);
        let height = LINE + 4 + if view.canvas.is_cramped() { 3 * LINE } else { 4 * LINE };
        if keys.device.is_touch {
            room.cut_right(thumbs::cluster(view.canvas).width + GAP);
        }
        let left = view.build().rerolls_left();
        let words = format!("Reroll ×{left}");
        let reroll_width = hint_width(keys.of(Action::Reroll), &words) + 2;
        let places = if view.canvas.is_upright() {
            stacked(room, height, reroll_width)
        } else {
            side_by_side(view.canvas, room, height, reroll_width)
        };
        Some(Self { offer, reroll: (left > 0).then_some((words, places.reroll)), places })
    }

    pub fn click(&self, view: &View, at: Point) -> Outcome {
        match self.places.cards.iter().position(|card| card.has(at)) {
            Some(place) => pick_card(view, place),
            None if self.reroll.as_ref().is_some_and(|(_, rect)| rect.has(at)) => {
                reroll_cards(view)
            }
            None => Outcome::default(),
        }
    }

    pub fn draw(&self, view: &View, painter: &mut Painter, hud: &Hud) {
        let keys = hud.keys;
        let heading = match view.state.draft.waiting(view.seat) {
            ..=1 => "Pick a card".into(),
            many => format!("Pick a card ×{many}"),
        };
        if let Some(health) = self.places.health {
            vitals::draw_health(view, painter, hud, health);
        }
        painter.backed_text(self.places.heading, Align::Left, &heading, GOLD, u8::MAX);
        if let Some((words, rect)) = &self.reroll {
            painter.tint(*rect, INK, 150);
            painter.hint(*rect, keys.of(Action::Reroll), words, PLAIN);
        }
        for (at, card) in self.offer.cards.into_iter().enumerate() {
            draw_card(view, painter, self.places.cards[at], card, keys.of(Action::DRAFT[at]));
        }
    }
}

/// A row at the foot of `room`, above the hero's vitals and skills. In a short pane it takes their
/// place, to leave the ground round the hero in sight.
fn side_by_side(canvas: Canvas, mut room: Rect, height: i32, reroll_width: i32) -> Places {
    let is_short = canvas.height < 320;
    room.cut_bottom(if is_short { 0 } else { actions::height(canvas) + 2 });
    let across = ((room.width - 2 * GAP) / 3).min(WIDEST_CARD);
    let whole = room.cut_bottom(CAP + 1 + height).middle(3 * across + 2 * GAP, CAP + 1 + height);
    let mut row = whole;
    let mut heading = Rect { height: CAP, ..row.cut_top(CAP + 1) };
    let health = is_short.then(|| Rect { width: across, ..heading.cut_left(across + GAP) });
    let cards = [(); 3].map(|()| Rect { width: across, ..row.cut_left(across + GAP) });
    Places { whole, cards, heading, health, reroll: { heading }.cut_right(reroll_width) }
}

/// A column in the bottom left corner of `room`, in place of the vitals. Across a narrow pane it
/// would hide all that comes from one side.
fn stacked(mut room: Rect, height: i32, reroll_width: i32) -> Places {
    room.width = room.width.min(WIDEST_CARD);
    let whole = room.cut_bottom(2 * (CAP + 1) + 3 * (height + 1) - 1);
    let mut column = whole;
    let [heading, mut health] = [(); 2].map(|()| Rect { height: CAP, ..column.cut_top(CAP + 1) });
    let reroll = health.cut_right(reroll_width);
    health.cut_right(1);
    let cards = [(); 3].map(|()| Rect { height, ..column.cut_top(height + 1) });
    Places { whole, cards, heading, health: Some(health), reroll }
}

fn draw_card(view: &View, painter: &mut Painter, rect: Rect, card: Drafted, key: Cap) {
    let mut face = Face::of(view, card);
    if width(&face.name) > rect.width - 6 {
        face.name = face.name.trim_start_matches("The ").into();
    }
    painter.plate(rect, face.colour);
    let mut room = rect.inset(2, 2);
    let mut head = room.cut_top(LINE);
    draw_rank(painter, &mut head, &face);
    painter.text(head.inset(1, 0), Align::Left, &face.name, face.colour);

    let side = room.height - CAP;
    let mut column = room.cut_left(side.max(cap_width(key)));
    painter.icon(column.cut_top(side), face.icon, false);
    painter.key_cap(&mut column.middle(cap_width(key), CAP), key);
    room.cut_left(2);
    for line in fitting(&pitches(view, card), room) {
        painter.text(room.cut_top(LINE), Align::Left, &line, PLAIN);
    }
}

/// The lines of the first telling that fits. If none does, the last runs out in an ellipsis.
fn fitting(tellings: &[String], room: Rect) -> Vec<String> {
    let most = (room.height / LINE) as usize;
    let mut lines = Vec::new();
    for telling in tellings {
        lines = wrapped(telling, room.width);
        if lines.len() <= most {
            return lines;
        }
    }
    let rest = lines.split_off(lines.len().min(most - 1)).join(" ");
    lines.push(rest);
    lines
}

/// "New", or a pip for each rank with the one to be gained in green. A long name comes first.
fn draw_rank(painter: &mut Painter, head: &mut Rect, face: &Face) {
    const NEW: &str = "New";
    let spare = head.width - width(&face.name) - 2;
    if face.rank == 1 && width(NEW) <= spare {
        painter.text(head.cut_right(width(NEW)), Align::Right, NEW, GOOD);
    } else if face.rank > 1 {
        let colour =
            |rank: u16| [face.colour, GOOD, RIM][(rank.cmp(&face.rank) as isize + 1) as usize];
        painter.pips(head, spare, (1..=face.most_ranks).map(colour));
    }
}
