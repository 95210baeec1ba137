//! What the built-in Master makes of the field.

use crate::rules::siege::dice;
use crate::{
    Angle, Fx, GalleryRow, Hero, Level, MAX_GALLERY, MasterOrder, PowerCore, Proficiency, Rebuff,
    Rng, Seat, Setup, State, TICKS_PER_SECOND, Vec2, Vec3, cm, crack_toll, entry_rebuff,
    order_place, order_price, order_rebuff, siege_ticks_left,
};

/// Tells the Master's dice from the match's others.
const SCHEMING: u64 = 3;
/// A hero this near a core is about to attack it.
const MENACE: Fx = cm(2_600);
/// The Master hoards for the first part of each round, and spends in the rest, so that heroes get
/// a flood and then a breath.
const ROUND_TICKS: u32 = 40 * TICKS_PER_SECOND as u32;
const LULL_TICKS: u32 = 24 * TICKS_PER_SECOND as u32;
/// With this little time left there is nothing to save for.
const LAST_STAND_TICKS: u32 = 45 * TICKS_PER_SECOND as u32;
/// The bearings that are tried for a place, in degrees from the one that is wanted.
const DETOURS: [i32; 8] = [0, 35, -35, 75, -75, 120, -120, 180];

pub(super) struct Outlook<'a> {
    pub setup: &'a Setup,
    pub state: &'a State,
    pub level: &'a Level,
    pub skill: Proficiency,
    /// The core that is under attack, or else the one that a hero is nearest.
    pub core: &'a PowerCore,
    /// Where the standing hero nearest that core is.
    pub front: Vec3,
}

impl<'a> Outlook<'a> {
    /// `None` unless a hero and a core stand.
    pub fn new(
        setup: &'a Setup,
        state: &'a State,
        level: &'a Level,
        skill: Proficiency,
    ) -> Option<Self> {
        let pairs = state
            .siege
            .standing_cores()
            .flat_map(|core| state.standing().map(move |(_, hero)| (core, hero.pos)));
        let (core, front) = pairs
            .min_by_key(|(core, hero)| (!core.is_under_attack(), (core.pos - *hero).squared()))?;
        Some(Self { setup, state, level, skill, core, front })
    }

    /// The order, if it would be carried out and leave the reserve.
    pub fn allowed(&self, order: MasterOrder) -> Option<MasterOrder> {
        let is_affordable = order_price(self.setup, self.state, order) <= self.spare_souls();
        let is_sound = || order_rebuff(self.setup, self.state, self.level, order).is_none();
        (is_affordable && is_sound()).then_some(order)
    }

    /// The Souls beyond what is kept against cracks. A novice keeps too little, and an expert
    /// keeps enough for two in quick succession.
    pub fn spare_souls(&self) -> u32 {
        let toll_percent = match (self.skill, self.is_core_menaced()) {
            (Proficiency::Novice, true) => 75,
            (Proficiency::Seasoned, true) => 150,
            (Proficiency::Expert, true) => 210,
            (Proficiency::Novice, false) => 0,
            (_, false) => 105,
        };
        let reserve = crack_toll(self.setup, self.state) * toll_percent / 100;
        self.state.siege.souls.saturating_sub(reserve)
    }

    pub fn is_core_menaced(&self) -> bool {
        self.core.is_under_attack() || (self.core.pos - self.front).within(MENACE)
    }

    /// Whether this is a time to spend on monsters: in a round's flood, when a push could win or
    /// save the match, or when the hoard is nearly full. A novice spends as the Souls come.
    pub fn is_pressing(&self) -> bool {
        let (siege, most) = (&self.state.siege, self.setup.content.siege_terms().souls.most);
        self.skill == Proficiency::Novice
            || siege.ticks % ROUND_TICKS >= LULL_TICKS
            || self.state.party().any(|(_, hero)| hero.is_downed())
            || self.is_last_stand()
            || siege.souls > most / 4 * 3
    }

    pub fn is_last_stand(&self) -> bool {
        siege_ticks_left(self.setup, self.state) < LAST_STAND_TICKS
    }

    /// The standing hero with the least share of health, if that is under so many percent.
    pub fn hero_below(&self, percent: i64) -> Option<(Seat, &'a Hero)> {
        let share = |hero: &Hero| i64::from(hero.health) * 100 / i64::from(hero.max_health.max(1));
        let weakest = self.state.standing().min_by_key(|(_, hero)| share(hero));
        weakest.filter(|(_, hero)| share(hero) < percent)
    }

    /// The way that the heroes must go to reach the core.
    pub fn advance(&self) -> Angle {
        Angle::of((self.core.pos - self.front).xy())
    }

    /// Dice that fall the same way for so many ticks, and for a whole match if that is `u32::MAX`.
    pub fn dice(&self, steady_ticks: u32) -> Rng {
        let purpose = SCHEMING | u64::from(steady_ticks) << 8;
        dice(self.setup, self.state, purpose, self.state.siege.ticks / steady_ticks)
    }

    /// Dice that fall the same way for one round.
    pub fn round_dice(&self) -> Rng {
        self.dice(ROUND_TICKS)
    }

    /// The entries that nothing but a lack of Souls could keep from being summoned.
    pub fn in_hand(&self) -> impl Iterator<Item = (u8, &'a GalleryRow)> + Clone {
        self.setup.content.entries().filter(|&(entry, _)| {
            matches!(entry_rebuff(self.setup, self.state, entry), None | Some(Rebuff::TooDear))
        })
    }

    /// One of those, picked in proportion to `weight`.
    pub fn pick(&self, mut dice: Rng, weight: impl Fn(&GalleryRow) -> u32) -> Option<u8> {
        let mut weights = [0; MAX_GALLERY];
        self.in_hand().for_each(|(entry, row)| weights[usize::from(entry)] = weight(row));
        dice.by_weight(weights.into_iter()).map(|entry| entry as u8)
    }

    pub fn summon_at(&self, entry: u8, point: Vec2) -> Option<MasterOrder> {
        let (x, y) = order_place(point);
        self.allowed(MasterOrder::Summon { entry, x, y })
    }

    /// Summons at a distance from a place, as nearly along a bearing as it can.
    pub fn summon_near(
        &self,
        entry: u8,
        from: Vec3,
        bearing: Angle,
        distance: Fx,
    ) -> Option<MasterOrder> {
        DETOURS.into_iter().find_map(|degrees| {
            let point = from.xy() + (bearing + Angle::degrees(degrees)).direction() * distance;
            self.summon_at(entry, point)
        })
    }

    /// Just beyond the ground round a hero on which nothing can be summoned.
    pub fn arms_length(&self) -> Fx {
        self.setup.content.siege_terms().horde.clearance + cm(400)
    }
}
