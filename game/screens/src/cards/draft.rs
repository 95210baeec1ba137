//! What a hero has drafted, or may.

use gloam_art::{Icon, Rgb, Sprite};
use gloam_sim::{Build, Card as Drafted, HeldWeapon, Salvo, WeaponKind, salvo};

use crate::layout::Card;
use crate::palette::{GOLD, GOOD, MAGIC, PLAIN, QUIET};
use crate::{View, words};

/// How one of the draft's cards is known, wherever it shows.
pub struct Face {
    pub icon: Icon,
    pub name: String,
    pub colour: Rgb,
    pub rank: u16,
    pub most_ranks: u16,
}

impl Face {
    pub fn of(view: &View, card: Drafted) -> Self {
        let content = view.content();
        let (icon, name, colour, rank, most_ranks) = match card {
            Drafted::Weapon { kind, rank } => {
                let icon =
                    words::weapon_item(content, kind).map_or(Icon::Slot("weapon"), Icon::Item);
                (icon, words::weapon_name(content, kind), GOLD, rank, Build::WEAPON_RANKS)
            }
            Drafted::Amplifier { kind, rank } => {
                let row = content.amplifier(kind);
                (Icon::Amplifier(kind), row.name.clone(), MAGIC, rank, row.ranks.len() as u16)
            }
            Drafted::Mend => (Icon::Sprite(Sprite::Heart), "Mend".into(), GOOD, 0, 0),
        };
        Self { icon, name, colour, rank, most_ranks }
    }
}

/// A build's weapons, and then its amplifiers.
pub fn held(build: &Build) -> Vec<Drafted> {
    let weapons = build.weapons().iter().map(|it| Drafted::Weapon { kind: it.kind, rank: it.rank });
    let amplifiers =
        build.amplifiers().iter().map(|it| Drafted::Amplifier { kind: it.kind, rank: it.rank });
    weapons.chain(amplifiers).collect()
}

/// Ways to say what taking a card would do, from the fullest to the shortest.
pub fn pitches(view: &View, card: Drafted) -> Vec<String> {
    let (content, hero) = (view.content(), view.hero());
    match card {
        Drafted::Weapon { kind, rank: ..=1 } => {
            let salvo = salvo_at(view, kind, 1);
            let shape = words::salvo_shape(content, &salvo);
            let damage = words::salvo_damage(&salvo, hero.growth.level, &hero.stats);
            let whole = words::salvo_whole(content, &salvo, hero.growth.level, &hero.stats);
            vec![whole, words::sentence(&format!("{shape} for {damage}"))]
        }
        Drafted::Weapon { kind, rank } => {
            vec![words::salvo_gain(&salvo_at(view, kind, rank - 1), &salvo_at(view, kind, rank))]
        }
        Drafted::Amplifier { kind, rank } => {
            let row = content.amplifier(kind);
            let numbers = if rank > 1 {
                words::amplifier_gain(row, rank)
            } else {
                words::amplifier(row, rank)
            };
            let both = format!("{} {numbers}", row.blurb);
            vec![both, numbers, row.blurb.clone()]
        }
        Drafted::Mend => vec![format!("Heals {}% of your health.", Drafted::MEND_PERCENT)],
    }
}

/// All that a card does for the hero who holds it.
pub fn drafted(view: &View, drafted: Drafted) -> Card {
    let (content, hero, face) = (view.content(), view.hero(), Face::of(view, drafted));
    let standing = format!("Rank {} of {}", face.rank, face.most_ranks);
    let mut card = Card::headed(Some(face.icon), &face.name, face.colour, &standing);
    card.rule();
    let next = match drafted {
        Drafted::Weapon { kind, rank } => {
            let salvo = salvo_at(view, kind, rank);
            card.text(words::salvo_whole(content, &salvo, hero.growth.level, &hero.stats), PLAIN);
            words::salvo_gain(&salvo, &salvo_at(view, kind, rank + 1))
        }
        Drafted::Amplifier { kind, rank } => {
            let row = content.amplifier(kind);
            card.text(&row.blurb, PLAIN);
            card.gap();
            card.marked("•", words::amplifier(row, rank), MAGIC);
            words::amplifier_gain(row, rank + 1)
        }
        Drafted::Mend => return card,
    };
    if face.rank < face.most_ranks {
        card.rule();
        card.marked("▲", format!("Rank {}: {next}", face.rank + 1), QUIET);
    }
    card
}

/// A weapon's first attack at a rank, with all of the hero's amplifiers.
fn salvo_at(view: &View, kind: WeaponKind, rank: u16) -> Salvo {
    let weapon = HeldWeapon { kind, rank, attacks: 1, ..HeldWeapon::default() };
    salvo(view.content(), view.build(), &view.hero().stats, weapon)
}
