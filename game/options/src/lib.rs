//! The options that choose a match. The game, the harness and the designer tools all read them, and
//! the tools link no network.

mod rows;

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, value_parser};
use gloam_sim::{Content, LAST_FLOOR, Layout, MOST_HORDE, MatchOptions, Mode, Proficiency};
pub use rows::*;

/// Why an option was refused.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct OptionError(pub String);

/// What the host chooses.
#[derive(Args, Clone, Debug, Default)]
#[command(next_help_heading = "Match")]
pub struct MatchArgs {
    /// The game to play [default: the one that the other options are for, or descent]
    #[arg(long, value_parser = one_of(Mode::ALL, Mode::id))]
    pub mode: Option<Mode>,
    /// Decides every dungeon and match [default: random in gloam, 0 elsewhere]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The floor to start on; 0 is the town [default: 1]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(..=i64::from(LAST_FLOOR)))]
    pub floor: Option<u16>,
    /// The difficulty, from 1 [default: 1]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..))]
    pub tier: Option<u16>,
    /// How every floor is laid out [default: chosen for each by the seed]
    #[arg(long, value_name = "NAME", value_parser = one_of(Layout::ALL, Layout::id))]
    pub layout: Option<Layout>,
    /// Plays the floors of this dungeon sheet, and generated ones below them
    #[arg(long, value_name = "SHEET")]
    pub dungeon: Option<PathBuf>,
    /// Where Siege or Arena is played [default: chosen by the seed]
    #[arg(long, value_name = "NAME")]
    pub map: Option<String>,
    /// Plays Arena in two teams
    #[arg(long)]
    pub teams: bool,
    /// How well Siege's built-in Dungeon Master plays [default: seasoned]
    #[arg(long, value_name = "SKILL", value_parser = one_of(Proficiency::ALL, Proficiency::id))]
    pub master_skill: Option<Proficiency>,
    /// Keeps N monsters and N/2 projectiles alive in a Siege that nobody can lose
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=MOST_HORDE as i64))]
    pub horde: Option<u16>,
    /// Heroes lose no health
    #[arg(long)]
    pub god: bool,
}

impl MatchArgs {
    /// The choices, with `seed` if none was given. A sheet is read, and checked against `content`.
    pub fn options(&self, seed: u64, content: &Content) -> Result<MatchOptions, OptionError> {
        let usual = MatchOptions::default();
        let map = self.map.as_deref().map(|id| battlefield(content, id)).transpose()?;
        let mode = self.mode(map.map(|kind| content.battlefield(kind).mode))?;
        let sheet = self.dungeon.as_deref().map(|path| gloam_content::sheet::load(path, content));
        Ok(MatchOptions {
            tier: tier(content, self.tier.unwrap_or(1))?,
            mode,
            seed: self.seed.unwrap_or(seed),
            first_floor: self.floor.unwrap_or(usual.first_floor),
            layout: self.layout,
            sheet: sheet.transpose().map_err(|cause| OptionError(cause.to_string()))?,
            god: self.god,
            map,
            teams: self.teams,
            master_skill: self.master_skill.unwrap_or(usual.master_skill),
            horde: self.horde.unwrap_or(usual.horde),
            ..usual
        })
    }

    /// The mode that was named, or else the one that the other options are for. All must suit it.
    fn mode(&self, of_map: Option<Mode>) -> Result<Mode, OptionError> {
        let given = [
            (format!("--map {}", self.map.as_deref().unwrap_or_default()), of_map),
            ("--teams".to_owned(), self.teams.then_some(Mode::Arena)),
            ("--horde".to_owned(), self.horde.map(|_| Mode::Siege)),
            ("--master-skill".to_owned(), self.master_skill.map(|_| Mode::Siege)),
            ("--floor".to_owned(), self.floor.map(|_| Mode::Descent)),
            ("--tier".to_owned(), self.tier.map(|_| Mode::Descent)),
            ("--layout".to_owned(), self.layout.map(|_| Mode::Descent)),
            ("--dungeon".to_owned(), self.dungeon.as_ref().map(|_| Mode::Descent)),
        ];
        let mode = self.mode.or(given.iter().find_map(|(_, mode)| *mode)).unwrap_or(Mode::Descent);
        for (option, suits) in &given {
            suits.map_or(Ok(()), |suits| require_mode(option, suits, mode))?;
        }
        Ok(mode)
    }
}

/// Refuses an option that `suits` one mode in a match of another.
pub fn require_mode(option: &str, suits: Mode, mode: Mode) -> Result<(), OptionError> {
    if suits == mode {
        return Ok(());
    }
    Err(OptionError(format!("{option} is for {}, and this match is {}", suits.id(), mode.id())))
}

/// Reads one of `all` by its id. The help and any refusal list them.
pub fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    all: [T; N],
    id: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let find = move |name: String| all.into_iter().find(|&it| id(it) == name).ok_or("unknown");
    PossibleValuesParser::new(all.map(id)).try_map(find)
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    #[derive(Parser)]
    struct Cli {
        #[command(flatten)]
        game: MatchArgs,
    }

    fn read(content: &Content, line: &str) -> Result<MatchOptions, String> {
        let cli = Cli::try_parse_from(["gloam"].into_iter().chain(line.split_whitespace()));
        cli.map_err(|it| it.to_string())?.game.options(0, content).map_err(|it| it.0)
    }

    #[test]
    fn an_option_names_its_own_mode() {
        let content = gloam_content::embedded().unwrap();
        let mode = |line: &str| read(&content, line).unwrap().mode;
        assert_eq!(["", "--horde 9", "--teams"].map(mode), Mode::ALL);
        for row in &content.battlefields {
            assert_eq!(mode(&format!("--map {}", row.id)), row.mode);
        }
    }

    #[test]
    fn an_option_that_does_not_suit_the_mode_is_refused_by_name() {
        let content = gloam_content::embedded().unwrap();
        let refusals = [
            ("--mode siege --teams", "--teams is for arena, and this match is siege"),
            ("--mode arena --horde 9", "--horde is for siege"),
            ("--mode descent --master-skill expert", "--master-skill is for siege"),
            ("--teams --floor 2", "--floor is for descent, and this match is arena"),
            ("--mode siege --dungeon absent.txt", "--dungeon is for descent"),
            ("--map moon", "unknown map \"moon\""),
            ("--horde 60000", "--horde"),
        ];
        for (line, cause) in refusals {
            let refusal = read(&content, line).unwrap_err();
            assert!(refusal.contains(cause), "{line}: {refusal}");
        }
    }
}
