//! The sliders.

use gloam_art::Effect;

use super::*;

const NONE: Volumes =
    Volumes { master: 1.0, music: 0.0, ambience: 0.0, effects: 0.0, interface: 0.0 };
const SLIDERS: [fn(&mut Volumes) -> &mut f32; 4] =
    [|it| &mut it.music, |it| &mut it.ambience, |it| &mut it.effects, |it| &mut it.interface];

/// Half a second with something on every bus.
fn hear(volumes: Volumes) -> Vec<Frame> {
    let mut rig = Rig { volumes, ..hushed(1) };
    rig.band.chime(Effect::UiReady);
    rig.hear(&[growl(rig.beside(0, 1.0, 1.0))], 30)
}

fn with(mut volumes: Volumes, slider: fn(&mut Volumes) -> &mut f32, value: f32) -> Volumes {
    *slider(&mut volumes) = value;
    volumes
}

/// What is left of one mix when a share of another is taken from it.
fn less(whole: &[Frame], share: f32, part: &[Frame]) -> Vec<Frame> {
    whole.iter().zip(part).map(|(a, b)| [a[0] - share * b[0], a[1] - share * b[1]]).collect()
}

#[test]
fn each_volume_scales_only_its_bus() {
    let whole = hear(Volumes::FULL);
    let mut rest = whole.clone();
    for slider in SLIDERS {
        let (alone, lowered) =
            (hear(with(NONE, slider, 1.0)), hear(with(Volumes::FULL, slider, 0.5)));
        assert!(level_db(&alone) > -45.0);
        assert!(peak(&less(&less(&whole, 0.75, &alone), 1.0, &lowered)) < 1e-4);
        rest = less(&rest, 1.0, &alone);
    }
    assert!(peak(&rest) < 1e-4, "the four buses are all that there is");
}

#[test]
fn the_master_volume_scales_everything_and_nothing_is_silence() {
    let (whole, half) = (hear(Volumes::FULL), hear(Volumes { master: 0.5, ..Volumes::FULL }));
    assert!(peak(&less(&half, 0.25, &whole)) < 1e-6);
    assert_eq!(peak(&hear(Volumes { master: 0.0, ..Volumes::FULL })), 0.0);
    assert_eq!(peak(&hear(NONE)), 0.0);
}

#[test]
fn a_volume_out_of_range_is_brought_within_it() {
    assert_eq!(hear(Volumes { effects: 9.0, ..NONE }), hear(Volumes { effects: 1.0, ..NONE }));
    assert_eq!(hear(Volumes { effects: f32::NAN, music: -1.0, ..NONE }), hear(NONE));
}
