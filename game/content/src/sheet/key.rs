//! What the marks in a drawing stand for.

use std::collections::BTreeMap;

use gloam_sim::{
    BossKind, Content, DropKind, Feature, FixtureKind, Fx, Ground, Marked, MonsterKind, PersonKind,
    PickupSort, PropId, RoomKind, Side, Spawned, Surface, TrapKind,
};

use super::Result;
use super::text::{Phrase, Place};

/// The marks that need no `key` line.
const BUILT_IN: [(char, &str); 21] = [
    (' ', "rock"),
    ('#', "rock"),
    ('o', "air"),
    ('.', "floor"),
    (',', "passage"),
    ('"', "cave"),
    ('=', "bridge"),
    ('~', "water"),
    ('%', "lava"),
    ('^', "ramp north"),
    ('>', "ramp east"),
    ('v', "ramp south"),
    ('<', "ramp west"),
    ('@', "start"),
    ('X', "exit"),
    ('+', "fixture door"),
    ('*', "fixture locked_door"),
    ('?', "fixture secret_door"),
    ('|', "fixture grate"),
    ('$', "fixture chest"),
    ('!', "item key"),
];

/// Each mark's meaning.
pub(super) type Keys = BTreeMap<char, Key>;

/// What fills a square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Fill {
    Rock,
    /// No floor: the storey below reaches up through it.
    Air,
    #[default]
    Floor,
}

/// What stands on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Thing {
    Start,
    Exit,
    /// Somewhere for a pad to throw to.
    Landing,
    Spawn(Spawned),
    Fixture(FixtureKind),
    /// A person or a boss.
    Landmark(Feature),
    Trap(TrapKind),
    Prop(PropId),
    Mark(Marked),
}

/// One mark's meaning. With neither `ground` nor `height`, it takes both from its neighbours.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Key {
    pub fill: Fill,
    pub ground: Option<Ground>,
    /// Above the storey's floor.
    pub height: Option<Fx>,
    /// Above the storey's floor. With `room`, it is the whole room's.
    pub ceiling: Option<Fx>,
    pub surface: Option<Surface>,
    pub ramp: Option<Side>,
    pub room: Option<RoomKind>,
    pub thing: Option<Thing>,
    pub facing: Option<Side>,
    pub circuit: Option<String>,
    /// The mark that a pad throws to.
    pub to: Option<char>,
    /// How far a lift goes up.
    pub rise: Option<Fx>,
    /// Whether furniture and random monsters keep off it.
    pub is_clear: bool,
}

#[derive(Clone, Copy)]
enum Word {
    Fill(Fill),
    Ground(Ground),
    Surface(Surface),
    Thing(Thing),
    Height,
    Ceiling,
    Ramp,
    Room,
    Row(Table),
    Facing,
    Circuit,
    To,
    Rise,
    Clear,
    Respawn,
    Pickup,
}

/// A table of the content whose rows a key can name.
#[derive(Clone, Copy)]
enum Table {
    Monsters,
    Drops,
    Fixtures,
    People,
    Bosses,
    Traps,
    Props,
}

const WORDS: [(&str, Word); 32] = [
    ("rock", Word::Fill(Fill::Rock)),
    ("air", Word::Fill(Fill::Air)),
    ("floor", Word::Ground(Ground::Room)),
    ("passage", Word::Ground(Ground::Corridor)),
    ("cave", Word::Ground(Ground::Rock)),
    ("bridge", Word::Ground(Ground::Bridge)),
    ("water", Word::Surface(Surface::Water)),
    ("lava", Word::Surface(Surface::Lava)),
    ("height", Word::Height),
    ("ceiling", Word::Ceiling),
    ("ramp", Word::Ramp),
    ("room", Word::Room),
    ("start", Word::Thing(Thing::Start)),
    ("exit", Word::Thing(Thing::Exit)),
    ("landing", Word::Thing(Thing::Landing)),
    ("monster", Word::Row(Table::Monsters)),
    ("item", Word::Row(Table::Drops)),
    ("fixture", Word::Row(Table::Fixtures)),
    ("person", Word::Row(Table::People)),
    ("boss", Word::Row(Table::Bosses)),
    ("trap", Word::Row(Table::Traps)),
    ("prop", Word::Row(Table::Props)),
    ("clear", Word::Clear),
    ("facing", Word::Facing),
    ("circuit", Word::Circuit),
    ("to", Word::To),
    ("rise", Word::Rise),
    ("core", Word::Thing(Thing::Mark(Marked::Core))),
    ("spring", Word::Thing(Thing::Mark(Marked::Spring))),
    ("gate", Word::Thing(Thing::Mark(Marked::Gate))),
    ("respawn", Word::Respawn),
    ("pickup", Word::Pickup),
];

/// The built-in keys, but for those that name a row which the content lacks.
pub(super) fn built_in(content: &Content) -> Keys {
    let read = |text| Key::read(Phrase::new(text, Place { line: 1, column: 1 }), content).ok();
    BUILT_IN.into_iter().filter_map(|(mark, text)| Some((mark, read(text)?))).collect()
}

impl Key {
    /// Reads what follows the colon of a `key` line.
    pub fn read(meaning: Phrase, content: &Content) -> Result<Self> {
        let mut key = Self::default();
        if meaning.text.is_empty() {
            return Err(meaning
                .place
                .error("say what the mark means, as in `key g: monster gnawer`"));
        }
        for (word, value) in meaning.clauses() {
            let is_repeat = key.add(word.one_of("a word of a key", &WORDS)?, value, content)?;
            let is_crowded =
                key.fill != Fill::Floor && key != Self { fill: key.fill, ..Self::default() };
            if is_repeat || is_crowded {
                return Err(word
                    .place
                    .error(format!("`{}` clashes with what comes before it", word.text)));
            }
        }
        Ok(key)
    }

    /// Takes in one clause, and says whether the key already had one of its sort.
    fn add(&mut self, word: Word, value: Phrase, content: &Content) -> Result<bool> {
        fn set<T>(slot: &mut Option<T>, value: T) -> bool {
            slot.replace(value).is_some()
        }
        if let Word::Fill(_) | Word::Ground(_) | Word::Surface(_) | Word::Thing(_) | Word::Clear =
            word
        {
            value.nothing()?;
        }
        Ok(match word {
            Word::Fill(fill) => std::mem::replace(&mut self.fill, fill) != Fill::Floor,
            Word::Ground(ground) => set(&mut self.ground, ground),
            Word::Surface(surface) => set(&mut self.surface, surface),
            Word::Thing(thing) => set(&mut self.thing, thing),
            Word::Height => set(&mut self.height, value.metres(-20..=20)?),
            Word::Ceiling => set(&mut self.ceiling, value.metres(2..=20)?),
            Word::Ramp => set(&mut self.ramp, value.side()?),
            Word::Room => {
                let kinds = RoomKind::ALL.map(|kind| (kind.id(), kind));
                set(&mut self.room, value.one_of("a kind of room", &kinds)?)
            }
            Word::Row(table) => set(&mut self.thing, table.thing(value, content)?),
            Word::Clear => std::mem::replace(&mut self.is_clear, true),
            Word::Facing => set(&mut self.facing, value.side()?),
            Word::Circuit => set(&mut self.circuit, value.name()?),
            Word::To => set(&mut self.to, value.mark()?),
            Word::Rise => set(&mut self.rise, value.metres(1..=20)?),
            Word::Respawn => {
                let team = value.one_of("a team", &[("1", 0), ("2", 1)])?;
                set(&mut self.thing, Thing::Mark(Marked::Respawn(team)))
            }
            Word::Pickup => {
                let sorts = PickupSort::ALL.map(|sort| (sort.id(), sort));
                let sort = value.one_of("a sort of pickup", &sorts)?;
                set(&mut self.thing, Thing::Mark(Marked::Pickup(sort)))
            }
        })
    }
}

impl Table {
    /// The thing that a row of this table makes, by its id.
    fn thing(self, id: Phrase, content: &Content) -> Result<Thing> {
        macro_rules! row {
            ($what:literal, $rows:expr) => {
                id.position_among($what, $rows.iter().map(|row| row.id.as_str()))? as u16
            };
        }
        let Content { monsters, drops, fixtures, people, bosses, traps, furniture, .. } = content;
        Ok(match self {
            Self::Monsters => {
                Thing::Spawn(Spawned::Monster(MonsterKind(row!("a monster", monsters))))
            }
            Self::Drops => Thing::Spawn(Spawned::Drop(DropKind(row!("an item", drops)))),
            Self::Fixtures => Thing::Fixture(FixtureKind(row!("a fixture", fixtures))),
            Self::People => Thing::Landmark(Feature::Person(PersonKind(row!("a person", people)))),
            Self::Bosses => Thing::Landmark(Feature::Boss(BossKind(row!("a boss", bosses)))),
            Self::Traps => Thing::Trap(TrapKind(row!("a trap", traps))),
            Self::Props => Thing::Prop(PropId(row!("a prop", furniture.props))),
        })
    }
}
