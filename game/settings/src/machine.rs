//! The settings that everyone at one screen shares.

use crate::{
    AntiAliasing::{self, Fxaa, Msaa, Off},
    Group, Kind, PadNames, Palette, Percent, Player, Quality, Row, Table, ToneMapping,
    declare::table,
};

/// How many can play at one screen.
pub const PLACES: usize = 4;

const FRAME_RATES: [u16; 10] = [30, 40, 60, 75, 90, 120, 144, 165, 240, 360];
const SCENE_LINES: [u16; 10] = [180, 240, 360, 480, 540, 720, 900, 1080, 1440, 2160];
const STRENGTH: Kind = Kind::percent(0, 100, 10);
const VOLUME: Kind = Kind::percent(0, 100, 5);

table! {
    /// All that `settings.toml` holds.
    pub struct Settings as it {
        Display {
            full_screen: bool = false, Kind::Switch,
                "Full screen", "Fills the screen, with no border.";
            vsync: bool = true, Kind::Switch,
                "Vertical sync", "Waits for the screen, so that the picture never tears.";
            frame_limit: Option<u16> = None,
                Kind::Limit { stops: &FRAME_RATES, unit: " fps", none: "Off" },
                "Frame limit", "The most frames drawn in a second.";
            field_of_view: u16 = 98, Kind::Range { least: 70, most: 120, step: 2, unit: "\u{b0}" },
                "Field of view", "Degrees from side to side in a 16:9 pane.";
            ui_scale: Percent = Percent(100), Kind::percent(50, 200, 25),
                "Interface size", "The size of text and the HUD, as far as the pane has room.";
            brightness: Percent = Percent(100), Kind::percent(50, 200, 5),
                "Brightness", "How bright the scene is.";
            show_frame_rate: bool = false, Kind::Switch,
                "Show frame rate", "Counts frames a second in a corner.";
        }
        Quality {
            quality: Quality = Quality::Auto, Quality::KIND,
                "Preset", "Sets every row below. Auto is high with a graphics card, or else low.";
            scene_resolution: Option<u16> = it.by_preset([Some(360), Some(720), None, None]),
                Kind::Limit { stops: &SCENE_LINES, unit: "p", none: "Full" },
                "Scene resolution", "The most lines the scene is drawn with. Text stays sharp.";
            particle_density: Percent = Percent(it.by_preset([40, 70, 100, 150])),
                Kind::percent(10, 150, 10),
                "Particles", "How many sparks, embers and splinters fly.";
            draw_distance: u16 = it.by_preset([28, 60, 60, 60]),
                Kind::Range { least: 20, most: 60, step: 4, unit: " m" },
                "Draw distance", "How far you see in Descent. Against others, all see as far.";
            fine_light: bool = it.by_preset([false, true, true, true]), Kind::Switch,
                "Fine light", "Torches flicker, more spells cast light, and hordes are finer.";
            bloom: bool = it.by_preset([false, true, true, true]), Kind::Switch,
                "Bloom", "Flames, eyes and spells glow.";
            fog: bool = true, Kind::Switch,
                "Fog", "Distance fades into the colour of the place.";
            vignette: bool = true, Kind::Switch,
                "Vignette", "Darkens the corners of each pane.";
            tone_mapping: ToneMapping = ToneMapping::Filmic, ToneMapping::KIND,
                "Tone mapping", "How the brightest light is fitted to the screen.";
            colour_grading: bool = true, Kind::Switch,
                "Colour grading", "Warms the light and cools the shadows.";
            anti_aliasing: AntiAliasing = it.by_preset([Off, Fxaa, Msaa, Msaa]), AntiAliasing::KIND,
                "Anti-aliasing", "Smooths edges. FXAA is cheaper and MSAA is sharper.";
            sharpening: Percent = Percent(it.by_preset([0, 30, 0, 20])), STRENGTH,
                "Sharpening", "Brings out fine detail.";
            chromatic_aberration: Percent = Percent(it.by_preset([0, 0, 0, 20])), STRENGTH,
                "Chromatic aberration", "Splits colours toward the edges, as a lens does.";
            film_grain: Percent = Percent(it.by_preset([0, 0, 0, 20])), STRENGTH,
                "Film grain", "Lays a fine noise over the scene.";
            pixelation: u16 = 1, Kind::Range { least: 1, most: 8, step: 1, unit: " px" },
                "Pixelation", "Draws the scene in blocks this wide. 1 is off.";
        }
        Sound {
            master_volume: Percent = Percent(80), VOLUME,
                "Master volume", "Every sound.";
            music_volume: Percent = Percent(70), VOLUME,
                "Music", "The music of the title and of each place.";
            ambience_volume: Percent = Percent(100), VOLUME,
                "Ambience", "Wind, water and fire.";
            effects_volume: Percent = Percent(100), VOLUME,
                "Effects", "Blows, steps, voices and spells.";
            interface_volume: Percent = Percent(100), VOLUME,
                "Interface", "Menus and screens.";
            mute_unfocused: bool = false, Kind::Switch,
                "Mute in background", "Silence while another window has the focus.";
        }
        Access {
            palette: Palette = Palette::Normal, Palette::KIND,
                "Colour-blind palette", "Shifts the scene and the interface to colours you can tell apart.";
            reduced_motion: bool = false, Kind::Switch,
                "Reduced motion", "Stops screen shake, head bob and other sway of the view.";
            screen_shake: Percent = Percent(100), STRENGTH,
                "Screen shake", "How hard blows and blasts shake the view.";
            head_bob: bool = true, Kind::Switch,
                "Head bob", "The view rises and falls with each step.";
            damage_numbers: bool = true, Kind::Switch,
                "Damage numbers", "Shows what each blow deals.";
            enemy_health_bars: bool = true, Kind::Switch,
                "Enemy health bars", "Shows a bar over wounded enemies.";
            hints: bool = true, Kind::Switch,
                "Hints", "Teaches the controls on the first floor.";
            pad_names: PadNames = PadNames::Auto, PadNames::KIND,
                "Button names", "Whose names prompts use for a gamepad's buttons.";
        }
        Remembered {
            whats_new_seen: String = String::new(), Kind::Text,
                "What's New seen", "The last What's New that was shown.";
        }
    }
    besides {
        /// The settings of a guest in each place. Someone with a profile brings their own.
        pub places: [Player; PLACES],
        has_gpu: bool,
    }
}

impl Settings {
    /// The defaults for a machine, on which `auto` depends.
    pub fn new(has_gpu: bool) -> Self {
        let mut settings = Self { has_gpu, ..Self::default() };
        settings.choose(Quality::Auto);
        settings
    }

    /// Chooses a preset, which sets every row under it.
    pub fn choose(&mut self, quality: Quality) {
        self.quality = quality;
        Self::preset_rows().for_each(|row| row.reset(self));
    }

    /// The chosen preset, with `auto` resolved.
    pub fn preset(&self) -> Quality {
        match self.quality {
            Quality::Auto if self.has_gpu => Quality::High,
            Quality::Auto => Quality::Low,
            chosen => chosen,
        }
    }

    /// Whether any row differs from the preset.
    pub fn is_custom(&self) -> bool {
        !Self::preset_rows().all(|row| row.is_default(self))
    }

    /// How hard the view shakes, from 0 to 1, with reduced motion counted in.
    pub fn shake(&self) -> f32 {
        if self.reduced_motion { 0.0 } else { self.screen_shake.share() }
    }

    /// Whether the view bobs, with reduced motion counted in.
    pub fn bobs(&self) -> bool {
        self.head_bob && !self.reduced_motion
    }

    /// What the file and the console call a place, counted from 0: `player1`.
    pub fn place_name(place: usize) -> String {
        format!("player{}", place + 1)
    }

    pub(crate) fn has_gpu(&self) -> bool {
        self.has_gpu
    }

    pub(crate) fn preset_rows() -> impl Iterator<Item = &'static Row<Self>> {
        Self::rows_of(Group::Quality).filter(|row| row.kind != Quality::KIND)
    }

    /// One of the values for low, medium, high and ultra.
    fn by_preset<Each: Copy>(&self, values: [Each; 4]) -> Each {
        values[self.preset() as usize - Quality::Low as usize]
    }
}

impl Table for Settings {
    fn rows() -> &'static [Row<Self>] {
        FIELDS
    }

    fn follow(&mut self, row: &Row<Self>) {
        if row.kind == Quality::KIND {
            self.choose(self.quality);
        }
    }

    fn caption(&self, row: &Row<Self>) -> Option<String> {
        (row.kind == Quality::KIND).then(|| match self.quality {
            _ if self.is_custom() => "Custom".into(),
            Quality::Auto => format!("Auto ({})", self.preset().label()),
            chosen => chosen.label().into(),
        })
    }
}
