//! The pages on monsters and bosses.

use gloam_screens::words::{self, Teller, Voice, capitalised};
use gloam_sim::{BossKind, BossPhase, BossRow, Content, Faction, MonsterMove, MonsterRow, Rank};

use super::markdown::{Markdown, row};

pub fn monsters(content: &Content, page: &mut Markdown) {
    let of_rank = |rank| content.monsters.iter().filter(move |monster| monster.rank == rank);
    page.paragraph("The time after the name of a move is its wind-up, which is how long there is to get out of the way.");
    for faction in Faction::ALL {
        page.heading(2, &format!("The {}", capitalised(faction.id())));
        let mut members: Vec<_> =
            of_rank(Rank::Common).filter(|monster| monster.faction == faction).collect();
        members.sort_by_key(|monster| (monster.frequency == 0, monster.first_floor));
        page.table(
            ["Monster", "Role", "Found on", "Health", "What it does"],
            members.into_iter().map(|monster| {
                let found = match monster.frequency {
                    0 if is_in_the_gallery(content, monster) => "Siege".into(),
                    0 => "Called up by others".into(),
                    _ => words::floors(&(monster.first_floor..=monster.last_floor)),
                };
                let (role, does) =
                    (capitalised(monster.role.id()), all_of(content, monster, Voice::ENEMY));
                row![monster.name.clone(), role, found, monster.health.to_string(), does]
            }),
        );
    }
    page.heading(2, "Champions");
    page.paragraph("A champion has an aura, and one of these words before its name.");
    page.table(
        ["Champion", "From floor", "Health", "What it adds"],
        content.champions.iter().map(|champion| {
            let mut teller = Teller::new(content, Voice::ENEMY);
            let mut adds = teller.traits(&champion.traits);
            adds.extend(champion.extra_move.iter().map(|extra| named_move(&mut teller, extra)));
            row![
                champion.name.clone(),
                champion.first_floor.to_string(),
                format!("{}%", champion.health_percent),
                adds
            ]
        }),
    );
    page.heading(2, "Pets and summons");
    page.table(
        ["Ally", "Health", "What it does"],
        of_rank(Rank::Ally).map(|ally| {
            row![ally.name.clone(), ally.health.to_string(), all_of(content, ally, Voice::ALLY)]
        }),
    );
}

fn is_in_the_gallery(content: &Content, monster: &MonsterRow) -> bool {
    let mut summoned = content.gallery.iter().filter_map(|entry| entry.monster(content));
    summoned.any(|kind| content.monster(kind).id == monster.id)
}

pub fn bosses(content: &Content, page: &mut Markdown) {
    page.paragraph("Each run meets one of an act's bosses, on its last floor.");
    for (kind, boss) in (0..).map(BossKind).zip(&content.bosses) {
        let body = content.monster(boss.body);
        let act = content.acts.get(usize::from(boss.act).wrapping_sub(1));
        page.heading(2, &boss.name);
        page.item("Guards", act.map_or("The vault", |act| &act.name));
        page.item("Health", &words::thousands(body.health.unsigned_abs()));
        page.item("Nature", &Teller::new(content, Voice::ENEMY).summary(&body.traits));
        page.item("Leaves", &words::boss_loot(content, kind));
        page.table(
            ["From health", "Phase", "What happens"],
            boss.phases.iter().map(|it| {
                row![format!("{}%", it.health_percent), it.name.clone(), phase(content, boss, it)]
            }),
        );
        let mut teller = Teller::new(content, Voice::ENEMY);
        page.table(
            ["Move", "Wind-up", "What it does"],
            body.moves.iter().map(|it| {
                row![it.name.clone(), words::duration(it.ticks()[0]), teller.monster_move(it)]
            }),
        );
    }
}

fn phase(content: &Content, boss: &BossRow, phase: &BossPhase) -> Vec<String> {
    let (body, mut teller) = (content.monster(boss.body), Teller::new(content, Voice::ENEMY));
    let moves =
        phase.style.specials.iter().chain([&phase.style.basic]).map(|&at| &body.move_at(at).name);
    let mut lines = teller.effects(phase.opening);
    lines.extend(phase.hazard.and_then(|(ticks, effects)| teller.every(ticks, effects)));
    if phase.ward_percent > 0 {
        lines.push(format!(
            "It stops {}% of every blow while anything that it called up lives.",
            phase.ward_percent
        ));
    }
    lines.push(format!("Uses {}.", words::listed(moves)));
    lines
}

/// Its moves, and then its nature.
fn all_of(content: &Content, monster: &MonsterRow, voice: Voice) -> Vec<String> {
    let mut teller = Teller::new(content, voice);
    let mut lines: Vec<_> = monster.moves.iter().map(|it| named_move(&mut teller, it)).collect();
    lines.extend(words::monster_habits(monster));
    lines.extend(Some(teller.summary(&monster.traits)).filter(|nature| !nature.is_empty()));
    lines
}

fn named_move(teller: &mut Teller, row: &MonsterMove) -> String {
    format!("{} ({}): {}", row.name, words::duration(row.ticks()[0]), teller.monster_move(row))
}
