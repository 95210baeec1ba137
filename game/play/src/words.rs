//! Command lines for `netcheck`, built from the options that they repeat.

use std::path::Path;

use gloam_sim::{Layout, Mode, Proficiency};

use crate::options::{BotArgs, ContentArgs, MatchArgs, NetArgs};

/// The arguments of a command line under construction.
#[derive(Clone)]
pub struct Words(pub Vec<String>);

impl Words {
    /// A subcommand with no options.
    pub fn new(subcommand: &str) -> Self {
        Self(vec![subcommand.to_owned()])
    }

    /// Adds `--NAME`, if it is set.
    pub fn flag(mut self, name: &str, is_set: bool) -> Self {
        self.0.extend(is_set.then(|| format!("--{name}")));
        self
    }

    /// Adds `--NAME VALUE`, if there is a value.
    pub fn option(mut self, name: &str, value: Option<impl ToString>) -> Self {
        self.0.extend(value.into_iter().flat_map(|value| [format!("--{name}"), value.to_string()]));
        self
    }

    /// Adds an option whose path still holds in another working directory.
    pub fn path(self, name: &str, path: Option<&Path>) -> Self {
        let path = path.map(|path| std::path::absolute(path).unwrap_or_else(|_| path.to_owned()));
        self.option(name, path.as_ref().map(|path| path.display()))
    }

    /// Adds what only a host is told, but for the seed.
    pub fn hosting(self, options: &MatchArgs) -> Self {
        (self.option("mode", options.mode.map(Mode::id)).option("map", options.map.as_ref()))
            .flag("teams", options.teams)
            .option("master-skill", options.master_skill.map(Proficiency::id))
            .option("horde", options.horde)
            .option("floor", options.floor)
            .option("layout", options.layout.map(Layout::id))
            .path("dungeon", options.dungeon.as_deref())
            .option("tier", options.tier)
            .flag("god", options.god)
    }

    /// Adds what every machine is told, but for its classes.
    pub fn playing(self, content: &ContentArgs, bot: &BotArgs) -> Self {
        (self.path("content", content.content.as_deref()).flag("monkey", bot.monkey))
            .flag("autoplay", bot.autoplay)
    }

    /// Adds the classes, if any are named.
    pub fn classes(self, names: &[String]) -> Self {
        self.option("class", (!names.is_empty()).then(|| names.join(",")))
    }

    /// Adds the bad network, and how to play on it.
    pub fn network(self, net: &NetArgs) -> Self {
        (self.option("net-latency", Some(net.net_latency).filter(|&ms| ms > 0)))
            .option("net-jitter", Some(net.net_jitter).filter(|&ms| ms > 0))
            .option("net-loss", Some(net.net_loss).filter(|&percent| percent > 0.0))
            .option("input-delay", net.input_delay)
            .option("drop-after", net.drop_after)
    }

    /// A shell command that runs the `netcheck` beside this program, or else the one on the path.
    pub fn command_line(&self) -> String {
        let name = format!("netcheck{}", std::env::consts::EXE_SUFFIX);
        let beside = std::env::current_exe().ok().map(|program| program.with_file_name(&name));
        let program =
            beside.filter(|path| path.exists()).map_or(name, |path| path.display().to_string());
        let words = std::iter::once(&program).chain(&self.0).map(String::as_str);
        shlex::try_join(words).unwrap_or_default()
    }
}
