//! Keeps the end of docs/reference/settings.md in step with the tables.

use std::{env, fs};

use gloam_screens::terminal;
use gloam_settings::{Action, Bindings, Gear, Group, Player, Quality, Row, Settings, Table};

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/reference/settings.md");
const MARK: &str = "<!-- The rest is generated. -->\n";
const CURE: &str = "GLOAM_REWRITE=1 cargo test -p gloam-screens the_manual";

#[test]
fn the_manual_lists_every_setting_and_command_as_it_is() {
    let page = fs::read_to_string(PAGE).unwrap().replace("\r\n", "\n");
    let (written, generated) = page.split_once(MARK).unwrap();
    if env::var_os("GLOAM_REWRITE").is_some() {
        fs::write(PAGE, [written, MARK, &tables()].concat()).unwrap();
    } else {
        assert!(generated == tables(), "docs/reference/settings.md is stale. Run: {CURE}");
    }
    assert!(written.contains(CURE));
}

#[test]
fn the_manuals_example_is_a_good_file() {
    let page = fs::read_to_string(PAGE).unwrap();
    let example = page.split("```").find_map(|block| block.strip_prefix("toml")).unwrap();
    let (settings, problems) = gloam_settings::read(example, true);
    assert!(problems.is_empty() && settings.places[1].invert_y, "{problems:?}");
}

fn tables() -> String {
    let shared = Group::MACHINE.into_iter().chain([Group::Remembered]);
    let shared = shared.map(|group| rows_of(group, &Settings::new(true)));
    let own = [presets(), rows_of(Group::Aim, &Player::default()), bindings(), commands()];
    shared.chain(own).collect()
}

fn rows_of<Of: Table>(group: Group, usual: &Of) -> String {
    let line = |row: &Row<Of>| {
        let Row { id, label, help, kind, .. } = row;
        format!("`{id}` | {label} | {help} | {} | {}", kind.allowed(), row.text(usual))
    };
    table(
        group.label(),
        "Name | In the menu | What it does | Takes | Default",
        Of::rows_of(group).map(line),
    )
}

fn presets() -> String {
    let presets = [Quality::Low, Quality::Medium, Quality::High, Quality::Ultra];
    let line = |row: &Row<Settings>| {
        let values = presets.map(|preset| {
            let mut settings = Settings::default();
            settings.choose(preset);
            row.text(&settings)
        });
        format!("`{}` | {}", row.id, values.join(" | "))
    };
    let heads = format!("Name | {}", presets.map(Quality::label).join(" | "));
    table("Presets", &heads, Settings::rows_of(Group::Quality).skip(1).map(line))
}

fn bindings() -> String {
    let line = |action: Action| {
        let row = Player::row(action.row_id(Gear::Desk)).unwrap();
        let [desk, pad] =
            [Gear::Desk, Gear::Pad].map(|gear| match Bindings::default().of(action, gear) {
                Some(switch) => switch.id(),
                None if Player::row(action.row_id(gear)).is_none() => "(the left stick)".into(),
                None => "none".into(),
            });
        format!("`{}` | {} | {desk} | {pad}", row.id.trim_start_matches("desk."), row.help)
    };
    table(
        "Bindings",
        "Action | What it does | `desk.` | `pad.`",
        Action::movable(Gear::Desk).map(line),
    )
}

fn commands() -> String {
    let lines = terminal::manual().map(|(usage, help)| format!("`{usage}` | {help}"));
    table("Console commands", "Type | What it does", lines)
}

fn table(title: &str, heads: &str, lines: impl Iterator<Item = String>) -> String {
    let rule = "---|".repeat(heads.split('|').count());
    let lines: String = lines.map(|line| format!("| {line} |\n")).collect();
    format!("\n## {title}\n\n| {heads} |\n|{rule}\n{lines}")
}
