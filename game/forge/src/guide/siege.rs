//! The page on Siege.

use gloam_screens::words::{self, capitalised, clock, duration, metres, thousands};
use gloam_sim::{Build, CORES, Content, GalleryRow, Leaning, Mode, TIMELINE, Wile};

use super::markdown::{Markdown, row};

pub fn siege(content: &Content, page: &mut Markdown) {
    let terms = content.siege_terms();
    page.paragraph("Heroes whose weapons work themselves cut through hordes, against a Dungeon Master who is a player or a bot.");
    page.item(
        "The heroes win",
        &format!("by breaking all {CORES} Power Cores, or when the Master runs out of Souls."),
    );
    page.item(
        "The Master wins",
        &format!(
            "by holding a core for {}, or when every hero is down at once.",
            clock(terms.ticks)
        ),
    );
    super::maps(content, page, Mode::Siege);
    heroes(content, page);
    amplifiers(content, page);
    master(content, page);
    gallery(content, page);
}

fn heroes(content: &Content, page: &mut Markdown) {
    let terms = content.siege_terms();
    let (springs, chests) = (terms.springs, terms.chests);
    page.heading(2, "Playing a hero");
    page.item("Attacks", "Each weapon takes the nearest foe in its range. Hold the attack button to aim them all yourself.");
    page.item("Gems", "The slain drop gems, which fly to a hero who comes near. The whole party shares their experience, and skills learn themselves.");
    page.item("Cards", &format!(
        "Each level offers three cards, which wait until you pick one. Nothing pauses. You have {} rerolls in a match.",
        Build::REROLLS
    ));
    page.item(
        "A build",
        &format!(
            "Up to {} of the campaign's weapons, of {} ranks each, and {} amplifiers.",
            Build::WEAPONS,
            Build::WEAPON_RANKS,
            Build::AMPLIFIERS
        ),
    );
    page.item("Springs", &format!(
        "One heals heroes within {} by {}% every {}. It runs dry, and fills again while nobody draws on it.",
        metres(springs.radius), springs.heal_percent, duration(springs.period_ticks)
    ));
    page.item("Chests", &format!(
        "Stand at one for {} to open it. Any of them may be the Master's bait, with traps round it.",
        duration(chests.opening_ticks)
    ));
    page.item(
        "Down",
        &format!(
            "A downed hero gets up after {}, or sooner if a friend helps or a core breaks.",
            duration(terms.rise_ticks)
        ),
    );
    page.item(
        "Cores",
        &format!(
            "When one breaks, the full health of the others becomes {}% of what it was.",
            terms.cores.hardening_percent
        ),
    );
}

fn amplifiers(content: &Content, page: &mut Markdown) {
    page.heading(2, "Amplifiers");
    page.paragraph("Each changes every weapon that you hold, and they combine.");
    for leaning in Leaning::ALL {
        page.heading(3, &capitalised(leaning.id()));
        let rows = content.amplifiers.iter().filter(|row| row.leaning == leaning).map(|row| {
            let ranks = (1..=row.ranks.len() as u16)
                .map(|rank| format!("{rank}: {}", words::amplifier(row, rank)));
            row![row.name.clone(), row.blurb.clone(), ranks.collect::<Vec<_>>()]
        });
        page.table(["Amplifier", "In short", "At each rank"], rows);
    }
}

fn master(content: &Content, page: &mut Markdown) {
    let terms = content.siege_terms();
    let (souls, cores) = (terms.souls, terms.cores);
    page.heading(2, "Playing the Master");
    page.item(
        "Souls",
        &format!(
            "You start with {}, and can hold {}. They refill by {} a second at first, and by {} at the end. No order may take your last.",
            thousands(souls.start),
            thousands(souls.most), souls.per_second, souls.last_per_second
        ),
    );
    page.item("Harvest", &format!(
        "Slain monsters give Souls back, a downed hero gives {}, and one caught in a trap {}. They count once they have flown to a core.",
        souls.per_down, souls.per_catch
    ));
    page.item("Cracks", &format!(
        "A core cracks {} times as it is worn down. Each crack takes {} Souls, and as many again for each broken core, so keep more than the red part of your bar.",
        cores.cracks, cores.toll
    ));
    page.item("Summoning", &format!(
        "Nothing can be put within {} of a hero. A pack summoned beside a core guards it, and any other hunts.",
        metres(terms.horde.clearance)
    ));
    page.item(
        "Orders",
        &format!("For {} Souls a pack guards a place, chases one hero, or hunts.", souls.directing),
    );
    page.item("Waves", &format!(
        "One comes free every {}, and the timeline shows the next {TIMELINE}. Moving one or changing its gate costs nothing. Making it another pack, or rushing it, costs Souls.",
        duration(terms.waves.gap_ticks)
    ));
    page.item("The horde", &format!(
        "Packs grow with the party, and to {}% of their size by the end. At most {} monsters are abroad.",
        terms.horde.last_swell_percent, thousands(terms.horde.most)
    ));
}

fn gallery(content: &Content, page: &mut Markdown) {
    page.heading(2, "The gallery");
    page.paragraph("A pack's size is for one hero as the match begins.");
    let rows = content.gallery.iter().map(|entry| {
        let price = entry.lock.map(|lock| format!("{} Souls", lock.price));
        let unlock = price
            .into_iter()
            .chain(words::unlock_terms(content, entry))
            .collect::<Vec<_>>()
            .join(", ");
        let (name, recharge) = (entry.name.clone(), clock(entry.recharge_ticks.into()));
        row![
            name,
            nature(content, entry),
            entry.price.to_string(),
            recharge,
            unlock,
            entry.blurb.clone()
        ]
    });
    page.table(["Entry", "What it is", "Souls", "Recharge", "To unlock", "Good for"], rows);
}

fn nature(content: &Content, entry: &GalleryRow) -> String {
    match entry.wile {
        Wile::Pack { monster, count, .. } => words::counted(count, &content.monster(monster).name),
        Wile::Boss(_) => "A boss".into(),
        Wile::Trap { .. } => "A concealed trap".into(),
        Wile::Bait => "Bait".into(),
    }
}
