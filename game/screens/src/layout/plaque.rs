//! A few centred lines on a dark plate, which find their own room over the scene.

use gloam_art::Rgb;

use super::caps::{CAP, Cap, fitting_prompts, prompts_width};
use super::lettering::{LINE, width, wrapped};
use super::painter::{Align, Painter};
use crate::Rect;
use crate::palette::{INK, PLAIN};

const PADDING: [i32; 2] = [5, 2];
const GAUGE: [i32; 2] = [80, 7];

/// What a plaque says, from the top. Any part may be empty.
#[derive(Clone, Copy, Debug)]
pub struct Plaque<'a> {
    /// In the plaque's colour.
    pub heading: &'a str,
    /// Whether the heading is twice the size, in a pane that has the room.
    pub is_large: bool,
    /// Plain words.
    pub detail: &'a str,
    /// An amount, and what it is out of.
    pub gauge: Option<[u32; 2]>,
    /// Buttons, and what they do.
    pub prompts: &'a [(Cap, &'a str)],
    /// That of the heading, the gauge and the stripe over them.
    pub colour: Rgb,
}

/// A plaque's parts, wrapped to a width.
struct Lines<'a> {
    heading: Vec<String>,
    scale: i32,
    detail: Vec<String>,
    prompts: Vec<&'a [(Cap, &'a str)]>,
}

impl<'a> Plaque<'a> {
    /// One with a heading and a detail.
    pub fn new(heading: &'a str, detail: &'a str, colour: Rgb) -> Self {
        Self { heading, is_large: false, detail, gauge: None, prompts: &[], colour }
    }

    /// The same with a large heading.
    pub fn large(heading: &'a str, detail: &'a str, colour: Rgb) -> Self {
        Self { is_large: true, ..Self::new(heading, detail, colour) }
    }

    /// Draws it in the free room nearest to `percent` of the way down the pane, and within `reach`
    /// of that. It narrows to find room. Returns where it went, if anywhere.
    pub fn draw(&self, painter: &mut Painter, percent: i32, reach: i32) -> Option<Rect> {
        let whole = painter.canvas.rect();
        [whole.width.min(460) * 3 / 4, 156, 110].into_iter().find_map(|widest| {
            let lines = self.lines(widest - 2 * PADDING[0], !painter.canvas.is_cramped())?;
            let [across, down] = self.size(&lines);
            let wanted = Rect { y: whole.height * percent / 100, ..whole.middle(across, down) };
            let rect = painter.claim_near(Rect { height: down, ..wanted }, reach)?;
            self.fill(painter, rect, &lines);
            Some(rect)
        })
    }

    /// There are none if a prompt would have to be cut short.
    fn lines(&self, room: i32, may_be_large: bool) -> Option<Lines<'a>> {
        let is_large = self.is_large && may_be_large && 2 * width(self.heading) <= room;
        let (mut prompts, mut rest) = (Vec::new(), self.prompts);
        while !rest.is_empty() {
            let row = Some(fitting_prompts(rest, room)).filter(|row| !row.is_empty())?;
            prompts.push(row);
            rest = &rest[row.len()..];
        }
        let (heading, detail) = (wrapped(self.heading, room), wrapped(self.detail, room));
        Some(Lines { heading, scale: 1 + i32::from(is_large), detail, prompts })
    }

    fn size(&self, lines: &Lines) -> [i32; 2] {
        let heading = lines.heading.iter().map(|it| [width(it) * lines.scale, LINE * lines.scale]);
        let detail = lines.detail.iter().map(|it| [width(it), LINE]);
        let prompts = lines.prompts.iter().map(|row| [prompts_width(row), CAP + 1]);
        let parts = heading.chain(detail).chain(self.gauge.map(|_| GAUGE)).chain(prompts);
        let [across, down] =
            parts.fold([0; 2], |all, part| [all[0].max(part[0]), all[1] + part[1]]);
        [across + 2 * PADDING[0], down + 2 * PADDING[1] + 1]
    }

    fn fill(&self, painter: &mut Painter, rect: Rect, lines: &Lines) {
        painter.tint(rect, INK, 236);
        painter.fill(Rect { height: 1, ..rect }, self.colour);
        let mut room = rect.inset(PADDING[0], PADDING[1]).moved(0, 1);
        for line in &lines.heading {
            painter.title(room.cut_top(LINE * lines.scale), Align::Centre, line, self.colour);
        }
        for line in &lines.detail {
            painter.text(room.cut_top(LINE), Align::Centre, line, PLAIN);
        }
        if let Some([amount, full]) = self.gauge {
            painter.bar(room.cut_top(GAUGE[1]).inset(0, 1), amount, full, self.colour);
        }
        for row in &lines.prompts {
            painter.prompt_bar(room.cut_top(CAP + 1), Align::Centre, row, None);
        }
    }
}
