//! Dungeon sheets: a designer's floors, drawn as text. `docs/reference/sheets.md` describes the format.
//!
//! Reading goes from lines to an outline, from each floor's marks to squares, and from those to a
//! blueprint, which is then built and checked as a generated floor is.

mod battlefield;
mod check;
mod fixtures;
mod grid;
mod key;
mod outline;
mod spot;
mod terrain;
mod text;
mod things;

use std::fmt;
use std::path::Path;

use gloam_sim::{Content, MatchOptions, Setup, Sheet, SheetFloor};

pub use self::battlefield::parse as battlefields;
use self::grid::Grid;
use self::outline::{FloorText, Outline, Purpose};
pub use self::text::Place;

/// The largest sheet, in bytes.
pub const MAX_SHEET_BYTES: usize = 256 * 1024;
/// The most floors in a sheet.
pub const MAX_FLOORS: usize = 32;
/// The most storeys on one floor of a sheet.
pub const MAX_STOREYS: usize = 4;
/// The most rows, and the most columns, in one storey's drawing.
pub const MAX_SQUARES_ACROSS: usize = 64;
/// The same for a battlefield: a level's most, less its rim of rock.
pub const MAX_BATTLEFIELD_ACROSS: usize = gloam_sim::MAX_CELLS_ACROSS as usize - 2;

/// What is wrong with a sheet, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct SheetError {
    /// The file's path, if the sheet was read from one.
    pub file: Option<String>,
    /// Where it is wrong, unless it is wrong as a whole.
    pub place: Option<Place>,
    /// What is wrong.
    pub problem: String,
}

impl fmt::Display for SheetError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let file = self.file.as_deref().unwrap_or("the dungeon sheet");
        let place = self.place.map(|place| format!(", {place}")).unwrap_or_default();
        write!(out, "{file}{place}: {}", self.problem.replace(char::is_control, " "))
    }
}

impl SheetError {
    /// The place and the problem, for a fault that names the file itself.
    pub(crate) fn within_file(self) -> String {
        match self.place {
            Some(place) => format!("{place}: {}", self.problem),
            None => self.problem,
        }
    }

    fn whole(problem: impl Into<String>) -> Self {
        Self { file: None, place: None, problem: problem.into() }
    }
}

type Result<T, Error = SheetError> = std::result::Result<T, Error>;

/// Reads and checks a sheet's text.
pub fn parse(text: &str, content: &Content) -> Result<Sheet> {
    refuse_if_long(text.len())?;
    let Outline { name, floors } = Outline::read(text, Purpose::Dungeon, content)?;
    let floors = floors.iter().map(|floor| read_floor(floor, content));
    let floors: Vec<_> = floors.collect::<Result<_>>()?;
    Ok(Sheet { name, hash: crate::hash_of(&floors), floors })
}

/// The text of a sheet file, once it has been checked. This is what goes in
/// [`MatchOptions::sheet`].
pub fn load(path: &Path, content: &Content) -> Result<String> {
    let read = || {
        let bytes = crate::read_bounded(path)
            .map_err(|error| SheetError::whole(format!("cannot read it: {error}")))?;
        refuse_if_long(bytes.len())?;
        let text = crate::decode(&bytes).map_err(SheetError::whole)?;
        parse(&text, content).map(|_| text)
    };
    read().map_err(|error| SheetError { file: Some(path.display().to_string()), ..error })
}

/// The setup of a match, with the sheet in its options read.
pub fn setup(content: Content, options: MatchOptions) -> Result<Setup> {
    let sheet = options.sheet.as_deref().map(|text| parse(text, &content)).transpose()?;
    Ok(Setup { content, options, sheet })
}

fn refuse_if_long(bytes: usize) -> Result<()> {
    if bytes > MAX_SHEET_BYTES {
        let kib = MAX_SHEET_BYTES / 1024;
        return Err(SheetError::whole(format!("it is over the limit of {kib} KiB")));
    }
    Ok(())
}

fn read_floor(text: &FloorText, content: &Content) -> Result<SheetFloor> {
    let mut grid = Grid::read(text)?;
    let mut plan = terrain::lay(&mut grid, content)?;
    things::place(&grid, content, &mut plan)?;
    (plan.populate, plan.has_only_props) = (text.populate, text.mode.is_some());
    check::playable(&grid, &plan, content)?;
    Ok(SheetFloor { name: text.name.clone(), theme: text.theme, wear: text.wear, plan })
}
