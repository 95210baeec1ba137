//! Saves, through real processes.

use std::sync::Arc;

use gloam_play::saves::Saves;
use gloam_tests::{in_private_network, wait_for};

use crate::Desk;

#[test]
fn a_killed_host_resumes_its_run_with_its_hero_and_a_companion() {
    in_private_network(|| {
        let (desk, host) = (Desk::new(), "host --listen 127.0.0.1:0 --wait-for 1 --data-dir data");
        let saves = Saves::new(desk.path("data"), Arc::new(gloam_content::embedded().unwrap()));
        let heroes = || saves.profiles().pop().map(|it| it.unwrap().heroes).unwrap_or_default();
        let first =
            desk.start(&format!("{host} --profile Zoë --class marksman --floor 7 --seed 9"));
        wait_for("a save", || (heroes().len() == 1 && saves.runs().len() == 1).then_some(()));
        drop(first);

        let hero = heroes().remove(0);
        let again = format!("{host} --profile zoë --resume --companions 1 --frames 60 --json");
        assert_eq!(desk.run(&again).report(0)["deepest_floor"], 7);
        let ([after], [Ok(run)]) = (&heroes()[..], &saves.runs()[..]) else {
            panic!("not one each")
        };
        assert_eq!(
            (after.id, after.class.as_str(), after.level),
            (hero.id, "marksman", hero.level)
        );
        let party: Vec<_> = run.party.iter().map(|member| member.hero).collect();
        assert_eq!((run.options.seed, party), (9, vec![Some(hero.id), None]));
    });
}
