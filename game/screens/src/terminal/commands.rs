//! What each command does.

use gloam_settings::{PLACES, Problem, Settings};

use super::{
    Entry, Glimpse, Reach, Request, Tone,
    variables::{self, Variable},
};

pub(super) enum Answer {
    Print(Vec<Entry>),
    Clear,
    Ask(Request),
}

/// The error is the words of a refusal.
pub(super) type Reply = Result<Answer, String>;

pub(super) struct Command {
    pub name: &'static str,
    /// What may follow the name. With nothing here, nothing may.
    takes: &'static str,
    help: &'static str,
    run: fn(&str, &mut Reach) -> Reply,
}

const fn command(
    [name, takes, help]: [&'static str; 3],
    run: fn(&str, &mut Reach) -> Reply,
) -> Command {
    Command { name, takes, help, run }
}

pub(super) const COMMANDS: [Command; 14] = [
    command(["help", "[NAME]", "Lists the commands, or explains one or a setting."], help),
    command(
        ["list", "[PREFIX]", "Shows settings, by the start of their name or by group."],
        |prefix, reach| variables::list(prefix, reach.settings),
    ),
    command(
        ["reset", "NAME", "Puts a setting, a group or a player back to the default."],
        |name, reach| variables::reset(name, reach.settings),
    ),
    command(
        ["bind", "ACTION [BUTTON]", "Shows or moves an action's key or pad button."],
        |words, reach| {
            let (action, button) = first_word(words);
            variables::bind(action, button, reach.settings)
        },
    ),
    command(["clear", "", "Empties the console."], |_, _| Ok(Answer::Clear)),
    command(["status", "", "Shows how the match stands."], |_, reach| Ok(glimpse(reach)?.status())),
    command(["get", "[PATH]", "Reads the state: get monsters[3].health"], |path, reach| {
        glimpse(reach)?.get(path)
    }),
    command(["screenshot", "", "Saves a picture, as F8 does."], |_, _| {
        Ok(Answer::Ask(Request::Screenshot))
    }),
    command(["hud", "", "Hides or shows the HUD, as F10 does."], |_, reach| {
        in_match(Request::Hud, reach)
    }),
    command(["camera", "", "Frees the camera or puts it back, as F2 does."], |_, reach| {
        in_match(Request::Camera, reach)
    }),
    command(["pause", "", "Pauses or resumes. Online, everyone must agree."], |_, reach| {
        in_match(Request::Pause, reach)
    }),
    command(["say", "WORDS", "Sends a line of chat."], |words, reach| {
        in_match(Request::Say(words.into()), reach)
    }),
    command(["autoplay", "[PLAYER]", "Hands a hero to autoplay, or takes it back."], autoplay),
    command(["quit", "", "Leaves the game."], |_, _| Ok(Answer::Ask(Request::Quit))),
];

pub(super) fn run(line: &str, reach: &mut Reach) -> Reply {
    let (name, rest) = first_word(line);
    let name = name.to_lowercase();
    let Some(command) = COMMANDS.iter().find(|command| command.name == name) else {
        let variable = find_variable(&name)?;
        return match rest {
            "" => Ok(Answer::Print(variable.explained(reach.settings))),
            value => variables::set(&[variable], value, reach.settings),
        };
    };
    let is_wrong = match rest {
        "" => command.takes.starts_with(char::is_alphabetic),
        _ => command.takes.is_empty(),
    };
    if is_wrong {
        return Err(format!("usage: {}", command.usage()));
    }
    (command.run)(rest, reach)
}

/// How each thing that can be typed is written, and what it does.
pub fn manual() -> impl Iterator<Item = (String, &'static str)> {
    let of_settings = [("NAME", "Shows a setting."), ("NAME VALUE", "Changes a setting.")];
    let of_settings = of_settings.into_iter().map(|(usage, help)| (usage.into(), help));
    of_settings.chain(COMMANDS.iter().map(|command| (command.usage(), command.help)))
}

/// Every word that can begin a line.
pub(super) fn names() -> Vec<String> {
    COMMANDS.iter().map(|command| command.name.into()).chain(variables::names()).collect()
}

impl Command {
    fn usage(&self) -> String {
        format!("{} {}", self.name, self.takes).trim_end().into()
    }
}

fn help(name: &str, reach: &mut Reach) -> Reply {
    let name = name.to_lowercase();
    Ok(Answer::Print(match COMMANDS.iter().find(|command| command.name == name) {
        Some(command) => vec![Entry::named(command.usage(), command.help)],
        None if name.is_empty() => {
            let others = Entry::plain(Tone::Told, "player2.NAME is the second player's setting.");
            manual().map(|(usage, help)| Entry::named(usage, help)).chain([others]).collect()
        }
        None => find_variable(&name)?.explained(reach.settings),
    }))
}

fn autoplay(player: &str, reach: &mut Reach) -> Reply {
    let is_meant = |&place: &usize| {
        [String::new(), (place + 1).to_string(), Settings::place_name(place)]
            .contains(&player.to_lowercase())
    };
    let place = (0..PLACES).find(is_meant).ok_or(format!("give a player from 1 to {PLACES}"))?;
    in_match(Request::Autoplay(place), reach)
}

fn find_variable(name: &str) -> Result<Variable, String> {
    Variable::find(name).ok_or_else(|| {
        let known = names().into_iter().chain(Variable::all().map(|variable| variable.name));
        Problem::unknown(name, known).to_string().replacen("setting", "command or setting", 1)
    })
}

fn in_match(request: Request, reach: &Reach) -> Reply {
    glimpse(reach).map(|_| Answer::Ask(request))
}

fn glimpse<'a>(reach: &'a Reach) -> Result<&'a Glimpse<'a>, String> {
    reach.glimpse.as_ref().ok_or_else(|| "that needs a match".into())
}

fn first_word(line: &str) -> (&str, &str) {
    line.split_once(char::is_whitespace)
        .map_or((line, ""), |(word, rest)| (word, rest.trim_start()))
}
