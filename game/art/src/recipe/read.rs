//! Reads recipe files and checks that everything they describe can be built.

use std::io::Read;
use std::path::Path;

use gloam_sim::Wear;
use include_dir::{Dir, include_dir};

use super::rows::{File, Look, Table};
use super::{RecipeError, Recipes};
use crate::Theme;
use crate::model::{Fault, assemble};
use crate::town::{TOWN, TOWN_KIND};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../content/art");

/// The folder of recipes within a content folder.
const FOLDER: &str = "art";

/// What a look can be of.
#[rustfmt::skip]
const KINDS: [&str; 25] = [
    "kit", "monster", "role", "champion", "hero", "wield", "held", "person", "item", "guise",
    "projectile", "drop", "zone", "trap", "device", "prop", "fixture", "skill", "status",
    "tier", "slot", "garb", "pickup", "amplifier", "phase",
];

/// How deep looks may be like one another. It also stops one that is like itself.
const LIKENESS_LIMIT: usize = 8;
/// The most looks that one may be like, at every depth together.
const GATHERED_LIMIT: usize = 200;

/// Whether a look changes with the theme and the wear.
pub(super) fn is_themed(name: &str) -> bool {
    name.starts_with("prop/") || name.starts_with("fixture/")
}

/// The largest recipe file that is read.
const FILE_LIMIT_BYTES: u64 = 1 << 20;

impl Recipes {
    /// The recipes that ship with the game. A test has built every look, so none is built here.
    pub fn built_in() -> Self {
        Self::read([]).expect("a test reads the built-in recipes").0
    }

    /// The built-in recipes, with every entry in `content_folder/art/*.json` added to them or
    /// replacing the one of the same name. A content folder needs no `art` folder.
    pub fn load(content_folder: &Path) -> Result<Self, RecipeError> {
        let folder = content_folder.join(FOLDER);
        if !folder.exists() {
            return Ok(Self::built_in());
        }
        let listing = std::fs::read_dir(&folder)
            .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
        let mut paths: Vec<_> = listing.map_err(unreadable(&folder))?;
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "json"));
        paths.sort();
        let files = paths.iter().map(|path| Ok((label(path), read_capped(path)?)));
        let (recipes, origins) = Self::read(files.collect::<Result<Vec<_>, _>>()?)?;
        recipes.check().map_err(|fault| origins.blame(fault))?;
        Ok(recipes)
    }

    /// The built-in recipes under the named files.
    fn read(
        files: impl IntoIterator<Item = (String, Vec<u8>)>,
    ) -> Result<(Self, Origins), RecipeError> {
        let built_in = BUILT_IN.files().map(|file| (label(file.path()), file.contents().to_vec()));
        let mut recipes = Self::empty();
        let mut origins = Origins::default();
        for (name, bytes) in built_in.chain(files) {
            let file = parse(&name, &bytes)?;
            origins.note(&name, &file);
            recipes.absorb(file);
        }
        let whole = |id: &String| Ok((id.clone(), recipes.gathered(id, 0)?));
        let looks = recipes.looks.keys().map(whole).collect::<Result<_, _>>();
        recipes.looks = looks.map_err(|fault| origins.blame(fault))?;
        Ok((recipes, origins))
    }

    /// A look laid over all those that it is like.
    fn gathered(&self, id: &str, depth: usize) -> Result<Look, Fault> {
        let own = &self.looks[id];
        let fault = |problem| Err(Fault::new(&format!("looks.{id}"), ".like", problem));
        let mut look = Look::default();
        for other in &own.like {
            if !self.looks.contains_key(other) {
                return fault(format!("there is no look `{other}`"));
            } else if depth == LIKENESS_LIMIT {
                return fault(format!("looks are like one another at most {LIKENESS_LIMIT} deep"));
            }
            look = look.under(self.gathered(other, depth + 1)?);
            look.gathered += 1;
            if look.gathered > GATHERED_LIMIT {
                return fault(format!("a look gathers at most {GATHERED_LIMIT} others"));
            }
        }
        Ok(look.under(own.clone()))
    }

    fn absorb(&mut self, file: File) {
        self.paints.extend(file.paints);
        self.plans.extend(file.plans);
        self.features.extend(file.features);
        self.motions.extend(file.motions);
        self.weather.extend(file.weather);
        self.music.extend(file.music);
        for (id, mut look) in file.looks {
            if !look.boxes.is_empty() {
                self.features.insert(id.clone(), std::mem::take(&mut look.boxes));
                look.features.push(id.clone());
            }
            self.looks.insert(id, look);
        }
        for (kind, theme) in file.themes {
            self.themes.retain(|earlier| earlier.kind != Some(kind));
            self.themes.extend(Wear::ALL.iter().map(|&wear| theme.worn(kind, wear)));
        }
        if let Some(town) = file.town {
            self.town = Some(Theme { id: TOWN.to_owned(), ..town.worn(TOWN_KIND, Wear::Peak) });
        }
        self.themes.sort_by_key(|theme| theme.kind);
    }

    fn check(&self) -> Result<(), Fault> {
        for (id, look) in &self.looks {
            self.check_look(id, look)?;
        }
        self.weather.iter().try_for_each(|(id, weather)| weather.check(id))?;
        self.themes.iter().chain(&self.town).try_for_each(|theme| theme.check(self))
    }

    fn check_look(&self, id: &str, look: &Look) -> Result<(), Fault> {
        if !id.split_once('/').is_some_and(|(kind, _)| KINDS.contains(&kind)) {
            let problem = format!("a look is called KIND/ID, for a kind of {}", KINDS.join(", "));
            return Err(Fault::new(&format!("looks.{id}"), "", problem));
        }
        if let Some(grip) = look.grip.as_ref().filter(|grip| !self.has_grip(grip)) {
            let problem = format!("there must be looks `held/{grip}` and `wield/{grip}`");
            return Err(Fault::new(&format!("looks.{id}"), ".grip", problem));
        }
        if id.starts_with("kit/") {
            return Ok(());
        }
        let tags = id.find('@').map_or("", |at| &id[at..]);
        let suits = |theme: &&Theme| is_themed(id) && theme.suits(tags);
        let mut themes: Vec<_> =
            self.themes.iter().chain(&self.town).filter(suits).map(Some).collect();
        themes.dedup_by_key(|theme| theme.map(|theme| &theme.id));
        if themes.is_empty() && !tags.is_empty() {
            let problem = "only a prop or a fixture has a `@`, in @THEME, @WEAR or @THEME@WEAR";
            return Err(Fault::new(&format!("looks.{id}"), "", problem));
        }
        themes.resize(themes.len().max(1), None);
        themes.into_iter().try_for_each(|theme| self.check_build(id, look, theme))
    }

    fn has_grip(&self, grip: &str) -> bool {
        ["held", "wield"].iter().all(|kind| self.looks.contains_key(&format!("{kind}/{grip}")))
    }

    fn check_build(&self, id: &str, look: &Look, theme: Option<&Theme>) -> Result<(), Fault> {
        let model = assemble(self, id, (look, &[]), theme, None)?;
        let (low, high) = model.bounds(&model.rest());
        if low.y > high.y && !id.starts_with("wield/") {
            return Err(Fault::new(&format!("looks.{id}"), ".features", "the body has no boxes"));
        }
        if !look.choices.is_empty() {
            // If it builds with no choice and with all of them, it builds with any.
            let features = [look.features.clone(), look.choices.concat()].concat();
            assemble(self, id, (&Look { features, ..look.clone() }, &[]), theme, None)?;
        }
        Ok(())
    }
}

/// Which file each entry came from.
#[derive(Default)]
struct Origins(Table<String>);

impl Origins {
    fn note(&mut self, name: &str, file: &File) {
        let entries = (file.plans.keys().map(|id| format!("plans.{id}")))
            .chain(file.features.keys().map(|id| format!("features.{id}")))
            .chain(file.motions.keys().map(|id| format!("motions.{id}")))
            .chain(file.looks.keys().map(|id| format!("looks.{id}")))
            .chain(file.weather.keys().map(|id| format!("weather.{id}")))
            .chain(file.themes.keys().map(|kind| format!("themes.{}", kind.id())))
            .chain(file.town.iter().map(|_| TOWN.to_owned()));
        self.0.extend(entries.map(|entry| (entry, name.to_owned())));
    }

    fn blame(&self, Fault { entry, field, problem }: Fault) -> RecipeError {
        RecipeError::Invalid { file: self.0[&entry].clone(), field: entry + &field, problem }
    }
}

fn parse(name: &str, bytes: &[u8]) -> Result<File, RecipeError> {
    let invalid = |field, problem| RecipeError::Invalid { file: name.to_owned(), field, problem };
    let whole_file = |problem| invalid("whole file".to_owned(), problem);
    if bytes.len() as u64 > FILE_LIMIT_BYTES {
        return Err(whole_file(format!("larger than the limit of {FILE_LIMIT_BYTES} bytes")));
    }
    let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
    let mut json = serde_json::Deserializer::from_str(&text);
    let file = serde_path_to_error::deserialize(&mut json).map_err(|error| {
        match error.path().iter().len() {
            0 => whole_file(error.inner().to_string()),
            _ => invalid(error.path().to_string(), error.inner().to_string()),
        }
    })?;
    json.end().map_err(|error| whole_file(error.to_string()))?;
    Ok(file)
}

/// Reads one byte past the limit, which is enough to refuse the file.
fn read_capped(path: &Path) -> Result<Vec<u8>, RecipeError> {
    let mut bytes = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take(FILE_LIMIT_BYTES + 1).read_to_end(&mut bytes))
        .map_err(unreadable(path))?;
    Ok(bytes)
}

fn unreadable(path: &Path) -> impl FnOnce(std::io::Error) -> RecipeError {
    move |source| RecipeError::Unreadable { path: path.display().to_string(), source }
}

fn label(path: &Path) -> String {
    format!("{FOLDER}/{}", path.file_name().unwrap_or_default().display())
}
