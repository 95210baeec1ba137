//! Items and affixes, each put to use.

mod brought;
mod conservation;
mod drops;
mod graves;
mod knowledge;
mod orders;
mod rows;
mod town;
mod trial;
mod uses;

use gloam_sim::*;

use crate::yard::Yard;

const FIRST: Seat = Seat(0);
const SECOND: Seat = Seat(1);

/// So many warriors in the hall, with nothing in their packs.
fn hall(heroes: usize) -> Yard {
    Yard::new(&vec![ClassKind(0); heroes]).unpacked()
}

/// So many warriors on a floor of a seed's campaign, with nothing in their packs and no monsters.
fn campaign(heroes: usize, seed: u64, floor: u16) -> Yard {
    let mut yard = Yard::with(crate::setup(seed, floor), &vec![ClassKind(0); heroes]);
    yard.state.monsters.clear();
    yard.unpacked()
}

/// A plain item of the first level.
fn plain(content: &Content, id: &str) -> Item {
    Item::new(content, content.find_item(id).expect("the item exists"), 1)
}

/// A plain item that is blessed or cursed, and not known to be.
fn omened(content: &Content, id: &str, omen: &str) -> Item {
    let omen = content.find_affix(omen).expect("the omen exists");
    plain(content, id).with_omen(Some(omen)).with_appraisal(false)
}

impl Yard {
    fn unpacked(mut self) -> Self {
        self.state.belongings.iter_mut().for_each(|owned| owned.pack.fill(Item::NONE));
        self
    }

    /// What the first hero owns.
    fn owned(&mut self) -> &mut Belongings {
        &mut self.state.belongings[0]
    }

    /// Puts a plain item in the first hero's pack, and returns its place.
    fn pack(&mut self, id: &str) -> u8 {
        self.pack_item(plain(&self.setup.content, id))
    }

    fn pack_item(&mut self, item: Item) -> u8 {
        let pack = &mut self.state.belongings[0].pack;
        let place = place_for(&self.setup.content, pack, item).unwrap();
        assert!(put_away(&self.setup.content, pack, item));
        place as u8
    }

    /// Fills every empty place of a seat's pack.
    fn cram(&mut self, seat: Seat) {
        let filler = plain(&self.setup.content, "sandals");
        while put_away(&self.setup.content, &mut self.state.belongings[seat.index()].pack, filler) {
        }
    }

    fn ground(&self) -> Level {
        Level::generate(&self.setup, self.state.level_key(&self.setup))
    }

    /// Gives an order for the first hero, and returns why it was turned down, if it was. A refused
    /// order must have changed nothing that the hero owns.
    #[track_caller]
    fn attempt(&mut self, order: ItemOrder) -> Option<Denial> {
        let (before, seen) = (*self.owned(), self.events.len());
        self.order(FIRST, Command::Item(order));
        let denial = *self.events[seen..].iter().find(|event| event.kind == EventKind::Deny)?;
        let Belongings { gold, equipment, pack, stash, .. } = *self.owned();
        assert_eq!((gold, equipment), (before.gold, before.equipment));
        assert_eq!((pack, stash), (before.pack, before.stash));
        Denial::from_amount(denial.amount)
    }

    #[track_caller]
    fn succeed(&mut self, order: ItemOrder) {
        assert_eq!(self.attempt(order), None);
    }

    /// The first hero puts an item on, or uses it up.
    #[track_caller]
    fn apply(&mut self, item: Item) {
        let place = self.pack_item(item);
        self.owned().busy_ticks = 0;
        self.succeed(ItemOrder::Use { place });
    }

    /// The first hero eats something that does one deed.
    fn cause(&mut self, on: Target, deed: Deed) {
        let list = self.list(&[Effect { on, percent: 100, when: None, deed }]);
        let content = &mut self.setup.content;
        let apple = plain(content, "apple");
        let row = usize::from(apple.kind.0);
        let written = std::mem::replace(&mut content.items[row].effects, list);
        self.apply(apple);
        self.setup.content.items[row].effects = written;
    }

    /// Gives some bodies a status for a minute.
    fn dose(&mut self, on: Target, status: &str) {
        let status = self.setup.content.find_status(status).unwrap();
        self.cause(on, Deed::Inflict { status, ticks: 3_600, stacks: 1 });
    }

    /// Stands a hero beside whoever offers a service.
    fn call_on(&mut self, level: &Level, seat: Seat, service: Service) {
        let server = level.landmark(server(&self.setup.content, level, service).unwrap()).pos;
        let way = (level.start - server).xy().with_length(cm(150));
        self.state.heroes[seat.index()].pos = server + way.with_z(Fx::ZERO);
    }

    /// Downs every hero, and waits for the party to wake in town.
    fn fall(&mut self) {
        for hero in self.state.heroes.iter_mut().filter(|hero| hero.is_playing()) {
            (hero.health, hero.action) = (0, Action::new(ActionKind::Downed, 0));
        }
        self.run(2);
        self.order(FIRST, Command::NewRun);
        assert!(self.state.is_in_town());
    }

    /// Takes the town's stair.
    fn leave_town(&mut self) {
        let exit = self.ground().exit;
        self.state.heroes.iter_mut().for_each(|hero| hero.pos = exit);
        self.tap(FIRST, Buttons::USE);
        self.run(3 * u32::from(TICKS_PER_SECOND) + 1);
        assert!(!self.state.is_in_town());
        self.state.monsters.clear();
    }
}
