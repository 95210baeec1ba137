//! A sheet's lines, sorted into floors and storeys. A line with a colon is a setting, and any other
//! is a row of a drawing.

use gloam_sim::{Content, Fx, Mode, Theme, Wear, cm};

use super::key::{self, Key, Keys};
use super::text::{Phrase, Place};
use super::{
    MAX_BATTLEFIELD_ACROSS, MAX_FLOORS, MAX_SQUARES_ACROSS, MAX_STOREYS, Result, SheetError,
};

/// How far a storey is above the one before, and its ceiling above its floor, unless it says.
const USUAL_HEIGHT: Fx = cm(400);
/// Enough to make any key worth its line, and few enough to copy for every floor.
const MOST_KEYS: usize = 256;

/// What a sheet's floors are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Dungeon,
    Battlefields,
}

pub(super) struct Outline<'a> {
    pub name: String,
    pub floors: Vec<FloorText<'a>>,
}

#[derive(Clone)]
pub(super) struct FloorText<'a> {
    pub name: String,
    pub place: Place,
    pub theme: Theme,
    pub wear: Wear,
    pub populate: bool,
    /// A battlefield's id, mode and description. A dungeon's floor has none of them.
    pub id: Option<String>,
    pub mode: Option<Mode>,
    pub about: String,
    pub keys: Keys,
    pub storeys: Vec<StoreyText<'a>>,
}

#[derive(Clone)]
pub(super) struct StoreyText<'a> {
    pub place: Place,
    pub floor: Fx,
    /// Above its floor.
    pub ceiling: Fx,
    /// Each row from north to south, with its line's number.
    pub rows: Vec<(usize, &'a str)>,
}

#[derive(Clone, Copy)]
enum Setting {
    Dungeon,
    Floor,
    Storey,
    Theme,
    Wear,
    Populate,
    Key,
    Map,
    Mode,
    About,
}

const SETTINGS: [(&str, Setting); 10] = [
    ("dungeon", Setting::Dungeon),
    ("floor", Setting::Floor),
    ("storey", Setting::Storey),
    ("theme", Setting::Theme),
    ("wear", Setting::Wear),
    ("populate", Setting::Populate),
    ("key", Setting::Key),
    ("map", Setting::Map),
    ("mode", Setting::Mode),
    ("about", Setting::About),
];

/// A sheet part of the way through.
struct Reader<'a> {
    outline: Outline<'a>,
    purpose: Purpose,
    /// What is set before the first floor, which every floor starts from.
    shared: FloorText<'a>,
    /// The marks that have been given a key since the latest floor began.
    defined: Vec<char>,
}

impl<'a> Outline<'a> {
    pub fn read(text: &'a str, purpose: Purpose, content: &Content) -> Result<Self> {
        let shared = FloorText {
            name: String::new(),
            place: Place { line: 1, column: 1 },
            theme: Theme::default(),
            wear: Wear::default(),
            populate: false,
            id: None,
            mode: None,
            about: String::new(),
            keys: key::built_in(content),
            storeys: Vec::new(),
        };
        let outline = Self { name: "Untitled".to_owned(), floors: Vec::new() };
        let mut reader = Reader { outline, purpose, shared, defined: Vec::new() };
        for (line, text) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
            let text = text.split(';').next().unwrap_or_default().trim_end();
            let phrase = Phrase::new(text, Place { line, column: 1 });
            if text.contains(':') {
                reader.set(phrase, content)?;
            } else if !text.is_empty() {
                reader.add_row(phrase.place, text)?;
            }
        }
        if reader.outline.floors.is_empty() {
            return Err(SheetError::whole(
                "it has no floors; each starts with a line `floor: NAME`",
            ));
        }
        Ok(reader.outline)
    }
}

impl<'a> Reader<'a> {
    fn set(&mut self, line: Phrase, content: &Content) -> Result<()> {
        let (head, value) = line.split(|mark| mark == ':');
        let (word, mark) = head.split(char::is_whitespace);
        let setting = word.one_of("a setting", &SETTINGS)?;
        if !matches!(setting, Setting::Key) {
            mark.nothing()?;
        }
        let scope = self.outline.floors.last_mut().unwrap_or(&mut self.shared);
        match setting {
            Setting::Map | Setting::Mode | Setting::About if self.purpose == Purpose::Dungeon => {
                let problem = format!("only a floor of battlefields.txt takes `{}`", word.text);
                return Err(word.place.error(problem));
            }
            Setting::Populate if self.purpose == Purpose::Battlefields => {
                return Err(word.place.error("a battlefield is never populated"));
            }
            Setting::Map => scope.id = Some(value.id()?),
            Setting::Mode => {
                let modes = [Mode::Siege, Mode::Arena].map(|it| (it.id(), it));
                scope.mode = Some(value.one_of("a mode", &modes)?);
            }
            Setting::About => scope.about = value.sentence()?,
            Setting::Dungeon => self.outline.name = value.name()?,
            Setting::Floor => self.begin_floor(value.name()?, line.place)?,
            Setting::Storey => self.floor(line.place)?.begin_storey(value, line.place)?,
            Setting::Theme => {
                scope.theme = value.one_of("a theme", &Theme::ALL.map(|it| (it.id(), it)))?;
            }
            Setting::Wear => {
                scope.wear = value.one_of("a wear", &Wear::ALL.map(|it| (it.id(), it)))?;
            }
            Setting::Populate => {
                scope.populate = value.one_of("an answer", &[("yes", true), ("no", false)])?;
            }
            Setting::Key => {
                let (place, mark) = (mark.place, mark.mark()?);
                if self.defined.contains(&mark) {
                    return Err(place.error(format!("`{mark}` already has a key")));
                } else if self.defined.len() == MOST_KEYS {
                    return Err(place.error(format!("this is over the limit of {MOST_KEYS} keys")));
                }
                self.defined.push(mark);
                scope.keys.insert(mark, Key::read(value, content)?);
            }
        }
        Ok(())
    }

    fn begin_floor(&mut self, name: String, place: Place) -> Result<()> {
        if self.outline.floors.len() == MAX_FLOORS {
            return Err(place.error(format!("a sheet has at most {MAX_FLOORS} floors")));
        }
        self.defined.clear();
        self.outline.floors.push(FloorText { name, place, ..self.shared.clone() });
        Ok(())
    }

    fn floor(&mut self, place: Place) -> Result<&mut FloorText<'a>> {
        let problem = "a drawing must follow a line `floor: NAME`, and a comment starts with `;`";
        self.outline.floors.last_mut().ok_or_else(|| place.error(problem))
    }

    fn add_row(&mut self, place: Place, row: &'a str) -> Result<()> {
        let most = match self.purpose {
            Purpose::Dungeon => MAX_SQUARES_ACROSS,
            Purpose::Battlefields => MAX_BATTLEFIELD_ACROSS,
        };
        let floor = self.floor(place)?;
        if floor.storeys.is_empty() {
            floor.begin_storey(Phrase::new("", place), place)?;
        }
        let rows = &mut floor.storeys.last_mut().expect("one was just begun").rows;
        let too_many = |what| format!("a drawing has at most {most} {what}");
        if rows.len() == most {
            return Err(place.error(too_many("rows")));
        } else if row.chars().count() > most {
            return Err(Place { column: most + 1, ..place }.error(too_many("columns")));
        }
        rows.push((place.line, row));
        Ok(())
    }
}

impl FloorText<'_> {
    fn begin_storey(&mut self, settings: Phrase, place: Place) -> Result<()> {
        if self.storeys.len() == MAX_STOREYS {
            return Err(place.error(format!("a floor has at most {MAX_STOREYS} storeys")));
        }
        let below = self.storeys.last().map(|storey| storey.floor);
        let floor = below.map_or(Fx::ZERO, |floor| floor + USUAL_HEIGHT);
        let mut storey = StoreyText { place, floor, ceiling: USUAL_HEIGHT, rows: Vec::new() };
        for (word, value) in settings.clauses() {
            if word.one_of("a measure of a storey", &[("height", true), ("ceiling", false)])? {
                storey.floor = value.metres(-20..=40)?;
            } else {
                storey.ceiling = value.metres(2..=20)?;
            }
        }
        if below.is_some_and(|below| storey.floor <= below) {
            return Err(
                place.error("storeys go from the lowest up, and this is not above the last")
            );
        }
        self.storeys.push(storey);
        Ok(())
    }
}
