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
    /// All that it covers.
    pub rect: Rect,
    cards: [Rect; 3],
    head: Rect,
    /// What the reroll's hint says, and its place.
    reroll: Option<(String, Rect)>,
}

impl Hand {
    /// Whether it takes the place of the hero's vitals and skills, as it must in a short pane to
    /// leave the ground round the hero in sight.
    pub fn is_at_the_foot(canvas: Canvas) -> bool {
        canvas.height < 320
    }

    pub fn of(view: &View, keys: &HudKeys) -> Option<Self> {
        let (offer, mut room) = (on_offer(view)?, Columns::of(view.canvas).whole);
        let height = LINE + 4 + if view.canvas.is_cramped() { 3 * LINE } else { 4 * LINE };
        let (rect, head, cards) = if view.canvas.is_upright() {
            stacked(room, height - LINE)
        } else {
            if keys.device.is_touch {
                room.cut_right(thumbs::cluster(view.canvas).width + GAP);
            }
            if !Self::is_at_the_foot(view.canvas) {
                room.cut_bottom(actions::height(view.canvas) + 2);
            }
            side_by_side(room, height)
        };
        let left = view.build().rerolls_left();
        let reroll = (left > 0).then(|| format!("Reroll ×{left}")).map(|words| {
            let place = { head }.cut_right(hint_width(keys.of(Action::Reroll), &words) + 2);
            (words, place)
        });
        Some(Self { offer, rect, cards, head, reroll })
    }

    pub fn click(&self, view: &View, at: Point) -> Outcome {
        match self.cards.iter().position(|card| card.has(at)) {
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
        let mut head = self.head;
        if Self::is_at_the_foot(view.canvas) {
            vitals::draw_health(view, painter, hud, head.cut_left(self.cards[0].width));
            head.cut_left(GAP);
        }
        painter.backed_text(head, Align::Left, &heading, GOLD, u8::MAX);
        if let Some((words, rect)) = &self.reroll {
            painter.tint(*rect, INK, 150);
            painter.hint(*rect, keys.of(Action::Reroll), words, PLAIN);
        }
        for (place, card) in self.offer.cards.into_iter().enumerate() {
            draw_card(view, painter, self.cards[place], card, keys.of(Action::DRAFT[place]));
        }
    }
}

/// All of a hand, its head and its cards, at the foot of `room`.
fn side_by_side(mut room: Rect, height: i32) -> (Rect, Rect, [Rect; 3]) {
    let across = ((room.width - 2 * GAP) / 3).min(WIDEST_CARD);
    let rect = room.cut_bottom(CAP + 1 + height).middle(3 * across + 2 * GAP, CAP + 1 + height);
    let mut row = rect;
    let head = Rect { height: CAP, ..row.cut_top(CAP + 1) };
    (rect, head, [(); 3].map(|()| Rect { width: across, ..row.cut_left(across + GAP) }))
}

/// The same one over another, above the hero, where no thumb rests.
fn stacked(mut room: Rect, height: i32) -> (Rect, Rect, [Rect; 3]) {
    let rect = room.cut_top(room.height / 2 - CAP).cut_bottom(CAP + 1 + 3 * (height + 1));
    let mut column = rect;
    let head = Rect { height: CAP, ..column.cut_top(CAP + 1) };
    (rect, head, [(); 3].map(|()| Rect { height, ..column.cut_top(height + 1) }))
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

    if view.canvas.is_upright() {
        painter.icon(room.cut_left(room.height), face.icon, false);
    } else {
        let side = room.height - CAP;
        let mut column = room.cut_left(side.max(cap_width(key)));
        painter.icon(column.cut_top(side), face.icon, false);
        painter.key_cap(&mut column.middle(cap_width(key), CAP), key);
    }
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
