//! The flat pictures that stand in for a horde's models.

use gloam_art::{Clip, Cutout, Recipes};

/// How far it reaches to the right of its feet, above them, to the left and below.
fn reach(&Cutout { corner: [left, top], size: [width, height], .. }: &Cutout) -> [i32; 4] {
    [left + width, top, -left, height - top]
}

#[test]
fn a_shot_trails_its_tail_behind_whichever_way_it_faces() {
    let content = gloam_content::embedded().unwrap();
    let row = content.projectiles.iter().find(|row| row.id == "bullet").unwrap();
    let model = Recipes::built_in().projectile(row);
    let cutouts = Cutout::all_round(&model, &model.rest());
    for (quarter, cutout) in cutouts.iter().step_by(Cutout::FACINGS / 4).enumerate() {
        let reach = reach(cutout);
        let furthest = (0..4).max_by_key(|&side| reach[side]).unwrap();
        assert_eq!(furthest, (quarter + 2) % 4, "{reach:?}");
        assert!(cutout.texels.iter().any(|[.., light]| *light == u8::MAX), "it glows");
    }
}

#[test]
fn a_monster_fills_much_of_its_cutout_and_is_lit_unevenly() {
    let (content, recipes) = (gloam_content::embedded().unwrap(), Recipes::built_in());
    for row in content.monsters.iter().step_by(7) {
        let model = recipes.monster(row);
        for Cutout { size, texels, .. } in Cutout::all_round(&model, &model.sample(Clip::Walk, 0.3))
        {
            assert_eq!(texels.len() as i32, size[0] * size[1]);
            let lights: Vec<_> = texels.iter().map(|it| it[3]).filter(|&it| it > 0).collect();
            assert!(lights.len() * 6 > texels.len(), "{}", row.id);
            assert!(lights.iter().any(|&it| it != lights[0]), "{}", row.id);
        }
    }
}
