//! The names of the sounds that belong to no row of content.

use crate::named::named_enum;

named_enum! {
    /// A sound with a fixed name.
    pub enum Effect {
        /// A hero's footfall on stone.
        Step = "step",
        /// One on boards.
        StepWood = "step_wood",
        /// One on plate or a grating.
        StepMetal = "step_metal",
        /// One on the floor of a cave.
        StepGravel = "step_gravel",
        /// A heavy monster's footfall.
        Stomp = "stomp",
        /// The pulse of a hero who is near to falling.
        Heartbeat = "heartbeat",
        /// A body is knocked off balance.
        Stagger = "stagger",
        /// An effect goes off over an area.
        Burst = "burst",
        /// A hero leaves the ground.
        Jump = "jump",
        /// A hero lands.
        Land = "land",
        /// A dodge-roll.
        Roll = "roll",
        /// A light blow lands.
        HitLight = "hit_light",
        /// A medium blow lands.
        HitMedium = "hit_medium",
        /// A heavy blow lands.
        HitHeavy = "hit_heavy",
        /// A guard takes a blow.
        Block = "block",
        /// A guard turns a blow entirely.
        Parry = "parry",
        /// A hero cries out.
        Hurt = "hurt",
        /// A potion is picked up.
        PickupPotion = "pickup_potion",
        /// Gold is picked up.
        PickupGold = "pickup_gold",
        /// Health is picked up.
        PickupHealth = "pickup_health",
        /// A potion is drunk.
        Drink = "drink",
        /// A door opens.
        Door = "door",
        /// A key is picked up.
        PickupKey = "pickup_key",
        /// A key turns in a lock.
        Unlock = "unlock",
        /// A door is kicked.
        Kick = "kick",
        /// A secret door is found.
        Secret = "secret",
        /// A lever is thrown.
        Lever = "lever",
        /// A chest opens.
        Chest = "chest",
        /// A shrine gives its blessing.
        Shrine = "shrine",
        /// Something is bought.
        Buy = "buy",
        /// A use comes to nothing.
        Refuse = "refuse",
        /// Something is examined.
        Look = "look",
        /// A jump pad throws a body.
        Launch = "launch",
        /// A lift sets off.
        Lift = "lift",
        /// A foot goes into water.
        Splash = "splash",
        /// Lava or a laser burns.
        Sizzle = "sizzle",
        /// An achievement is unlocked.
        Achievement = "achievement",
        /// One second of the party's countdown.
        Countdown = "countdown",
        /// The party goes down a floor.
        Descend = "descend",
        /// A hero is downed.
        Down = "down",
        /// A hero is revived.
        Revive = "revive",
        /// The whole party has fallen.
        Wipe = "wipe",
        /// An item is picked up.
        PickupItem = "pickup_item",
        /// A rare or legendary item falls.
        RareFind = "rare_find",
        /// Something is put on or wielded.
        Equip = "equip",
        /// An item is put down.
        Discard = "discard",
        /// Food is eaten.
        Eat = "eat",
        /// A hero grows hungry.
        Hunger = "hunger",
        /// A scroll is read, or a page turned.
        Read = "read",
        /// An item becomes known.
        Identify = "identify",
        /// An item proves cursed.
        Curse = "curse",
        /// Something is sold or handed over.
        Sell = "sell",
        /// A weapon is loaded.
        Reload = "reload",
        /// A weapon or a skill is not ready.
        Empty = "empty",
        /// A blow finds a weak spot.
        Crit = "crit",
        /// Health comes back.
        Heal = "heal",
        /// A helpful status begins.
        Boon = "boon",
        /// A harmful status begins.
        Bane = "bane",
        /// A body vanishes and appears elsewhere.
        Blink = "blink",
        /// A monster or an ally is called up.
        Summon = "summon",
        /// A hero gains a level.
        LevelUp = "level_up",
        /// A skill is learnt or improved.
        Learn = "learn",
        /// A trap is about to spring.
        TrapArm = "trap_arm",
        /// Someone speaks.
        Talk = "talk",
        /// One step of a quest is done.
        Objective = "objective",
        /// A quest is done.
        QuestDone = "quest_done",
        /// A boss wakes, or changes its ways.
        BossPhase = "boss_phase",
        /// A boss dies.
        BossFall = "boss_fall",
        /// The party comes home to town.
        Home = "home",
        /// The Amulet is taken.
        Victory = "victory",
        /// Gems are taken in.
        Gem = "gem",
        /// A weapon is drafted.
        Draft = "draft",
        /// An amplifier is drafted.
        Amplify = "amplify",
        /// The Master summons a pack.
        Muster = "muster",
        /// The Master sends a pack somewhere.
        Direct = "direct",
        /// The Master unlocks something in the gallery.
        Unveil = "unveil",
        /// A wave sets out from a gate.
        Wave = "wave",
        /// The Master hides a trap or sets bait.
        Conceal = "conceal",
        /// A hero springs the Master's trap.
        Ensnare = "ensnare",
        /// Souls end their flight.
        Reap = "reap",
        /// A Power Core loses a quarter of its health.
        CoreCrack = "core_crack",
        /// A Power Core breaks.
        CoreFall = "core_fall",
        /// A rival is slain.
        Frag = "frag",
        /// A wounded rival is slain by another.
        Assist = "assist",
        /// A hero slays several rivals without falling.
        Streak = "streak",
        /// A slain hero comes back.
        Respawn = "respawn",
        /// A pickup is taken from its pad.
        Claim = "claim",
        /// A pickup comes back to its pad.
        Restock = "restock",
        /// A weapon from a pad runs out.
        Spent = "spent",
        /// The lead changes hands.
        Lead = "lead",
        /// Time runs out on a tie.
        Overtime = "overtime",
        /// The focus moves in a menu.
        UiMove = "ui_move",
        /// A button is pressed.
        UiClick = "ui_click",
        /// A menu goes back.
        UiBack = "ui_back",
        /// A slider moves by one step.
        UiTick = "ui_tick",
        /// A player joins.
        UiJoin = "ui_join",
        /// A player leaves.
        UiLeave = "ui_leave",
        /// A player is ready.
        UiReady = "ui_ready",
        /// The match is paused.
        UiPause = "ui_pause",
        /// It goes on.
        UiResume = "ui_resume",
        /// A screenshot is taken.
        Shutter = "shutter",
    }
}
