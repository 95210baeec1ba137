//! What an order would do, worked out on copies. The rules carry out the same plan that screens
//! and bots ask about, and an order that fails halfway has changed nothing.

use super::graves::move_gold;
use super::{appraisal_fee, cleansing_fee, is_known, sale_value, salvage_value, wares};
use crate::{
    Belongings, Content, Denial, Fx, Item, ItemOrder, Level, Seat, Service, Setup, Slot, State,
    Ware, cm, is_beside, move_all, put_away,
};

/// How near a friend must be to be handed something.
pub const TRADE_REACH: Fx = cm(1_000);
/// The pause between one supply and the next.
const BUSY_TICKS: u8 = 24;

/// Why an order would be turned down, or `None` if it would work.
pub fn refusal(
    setup: &Setup,
    state: &State,
    level: &Level,
    seat: Seat,
    order: ItemOrder,
) -> Option<Denial> {
    Plan::of(setup, state, level, seat, order).err()
}

/// What is left to do once a hero's belongings have changed.
pub(super) enum Upshot {
    None,
    Consume(Item),
    Equip(Item),
    Discard(Item),
    /// The friend, and the item or the gold.
    Trade(Seat, Item, u32),
    Buy(Ware),
    Sell(Item, u32),
    Appraise(u32),
    Cleanse(u32),
}

/// An order that has been found to work.
pub(super) struct Plan<'a> {
    setup: &'a Setup,
    content: &'a Content,
    state: &'a State,
    level: &'a Level,
    seat: Seat,
    /// What the hero owns afterwards.
    pub owned: Belongings,
    /// What the friend in a trade owns afterwards.
    pub friends: Belongings,
    pub upshot: Upshot,
}

type Planned = Result<Upshot, Denial>;

impl<'a> Plan<'a> {
    pub fn of(
        setup: &'a Setup,
        state: &'a State,
        level: &'a Level,
        seat: Seat,
        order: ItemOrder,
    ) -> Result<Self, Denial> {
        require(state.hero(seat).is_standing(), Denial::Downed)?;
        let (content, owned) = (&setup.content, state.belongings[seat.index()]);
        let (friends, upshot) = (Belongings::default(), Upshot::None);
        let mut plan = Self { setup, content, state, level, seat, owned, friends, upshot };
        plan.upshot = match order {
            ItemOrder::Use { place } => plan.put_to_use(place),
            ItemOrder::Unequip { slot } => plan.unequip(slot),
            ItemOrder::Ready { place } => plan.make_ready(place),
            ItemOrder::UseReady => plan.put_to_use(owned.ready_item().ok_or(Denial::Nothing)?.0),
            ItemOrder::Drop { place } => plan.discard(place),
            ItemOrder::Salvage { place } => plan.salvage(place),
            ItemOrder::Sort => Ok(plan.sort()),
            ItemOrder::Give { place, to } => plan.give(place, to),
            ItemOrder::Pay { percent, to } => plan.pay(percent, to),
            ItemOrder::Buy { ware } => plan.buy(ware),
            ItemOrder::Sell { place } => plan.sell(place),
            ItemOrder::Appraise => plan.hire(appraisal_fee).map(Upshot::Appraise),
            ItemOrder::Cleanse => plan.cleanse(),
            ItemOrder::Stow { place } => plan.stow(place),
            ItemOrder::Fetch { place } => plan.fetch(place),
        }?;
        Ok(plan)
    }

    fn put_to_use(&mut self, place: u8) -> Planned {
        let stack = item_at(&mut self.owned.pack, place)?;
        let item = *stack;
        let Some(slot) = self.content.item(item.kind).sort.slot() else {
            stack.spend(1);
            require(self.owned.busy_ticks == 0, Denial::Busy)?;
            self.owned.busy_ticks = BUSY_TICKS;
            return Ok(Upshot::Consume(item));
        };
        self.owned.pack[usize::from(place)] = self.take_off(slot)?;
        self.owned.equipment[slot as usize] = item.with_appraisal(true);
        Ok(Upshot::Equip(item))
    }

    fn unequip(&mut self, slot: u8) -> Planned {
        let slot = *Slot::ALL.get(usize::from(slot)).ok_or(Denial::Nothing)?;
        require(self.owned.worn(slot).is_some(), Denial::Nothing)?;
        require(slot != Slot::Weapon, Denial::Unarmed)?;
        let item = self.take_off(slot)?;
        self.pack_up(item).map(|()| Upshot::Equip(item))
    }

    fn make_ready(&mut self, place: u8) -> Planned {
        let kind = item_at(&mut self.owned.pack, place)?.kind;
        require(self.content.item(kind).sort.slot().is_none(), Denial::NotASupply)?;
        self.owned.set_ready(Some(kind));
        Ok(Upshot::None)
    }

    fn discard(&mut self, place: u8) -> Planned {
        let item = self.take_stack(place)?;
        require(!self.state.drops.is_crowded(), Denial::FloorFull)?;
        Ok(Upshot::Discard(item))
    }

    fn salvage(&mut self, place: u8) -> Planned {
        let item = self.take_stack(place)?;
        Ok(self.earn(item, salvage_value(self.setup, self.state, item)))
    }

    fn sort(&mut self) -> Upshot {
        let (content, state) = (self.content, self.state);
        let (mut pack, mut stash) = (self.owned.pack, self.owned.stash);
        let tidy = |loose: &mut [Item], places: &mut [Item]| {
            // Unknown kinds go by nothing that would give them away.
            loose.sort_unstable_by_key(|&item| {
                let is_known = is_known(content, state, item.kind);
                let rank = std::cmp::Reverse((is_known, item.rarity(content), item.level));
                let disguise = super::guise_of(self.setup, state, item.kind).filter(|_| !is_known);
                (content.item(item.kind).sort, rank, disguise, item)
            });
            places.fill(Item::NONE);
            move_all(content, loose, places);
        };
        tidy(&mut pack, &mut self.owned.pack);
        if is_beside(content, state, self.level, self.seat, Service::Stash) {
            tidy(&mut stash, &mut self.owned.stash);
        }
        Upshot::None
    }

    fn give(&mut self, place: u8, to: Seat) -> Planned {
        let item = self.take_piece(place)?;
        self.meet(to)?;
        require(put_away(self.content, &mut self.friends.pack, item), Denial::FriendFull)?;
        Ok(Upshot::Trade(to, item, 0))
    }

    fn pay(&mut self, percent: u8, to: Seat) -> Planned {
        self.meet(to)?;
        let share = (u64::from(self.owned.gold) * u64::from(percent.min(100))).div_ceil(100);
        require(share > 0, Denial::TooPoor)?;
        let paid = move_gold(share as u32, &mut self.owned.gold, &mut self.friends.gold);
        require(paid > 0, Denial::FriendFull).map(|()| Upshot::Trade(to, Item::NONE, paid))
    }

    fn buy(&mut self, place: u8) -> Planned {
        self.visit(Service::Shop)?;
        let ware = wares(self.setup, self.state, self.seat).find(|ware| ware.place == place);
        let ware = ware.ok_or(Denial::Nothing)?;
        self.spend(ware.price)?;
        self.pack_up(ware.item).map(|()| Upshot::Buy(ware))
    }

    fn sell(&mut self, place: u8) -> Planned {
        self.visit(Service::Shop)?;
        let item = self.take_piece(place)?;
        Ok(self.earn(item, sale_value(self.setup, self.state, item)))
    }

    fn cleanse(&mut self) -> Planned {
        let fee = self.hire(cleansing_fee)?;
        for item in self.owned.at_hand_mut().filter(|it| it.as_seen().is_cursed(self.content)) {
            *item = item.with_omen(None);
        }
        Ok(Upshot::Cleanse(fee))
    }

    fn stow(&mut self, place: u8) -> Planned {
        self.visit(Service::Stash)?;
        let item = self.take_stack(place)?;
        require(put_away(self.content, &mut self.owned.stash, item), Denial::StashFull)?;
        Ok(Upshot::None)
    }

    fn fetch(&mut self, place: u8) -> Planned {
        self.visit(Service::Stash)?;
        let item = std::mem::take(item_at(&mut self.owned.stash, place)?);
        self.pack_up(item).map(|()| Upshot::None)
    }

    fn take_off(&mut self, slot: Slot) -> Result<Item, Denial> {
        let item = std::mem::take(&mut self.owned.equipment[slot as usize]);
        require(!item.is_cursed(self.content) || self.state.is_in_town(), Denial::Cursed)?;
        Ok(item)
    }

    fn take_stack(&mut self, place: u8) -> Result<Item, Denial> {
        item_at(&mut self.owned.pack, place).map(std::mem::take)
    }

    fn take_piece(&mut self, place: u8) -> Result<Item, Denial> {
        let stack = item_at(&mut self.owned.pack, place)?;
        let piece = stack.piece(self.content);
        stack.spend(piece.count);
        Ok(piece)
    }

    fn pack_up(&mut self, item: Item) -> Result<(), Denial> {
        require(put_away(self.content, &mut self.owned.pack, item), Denial::PackFull)
    }

    fn earn(&mut self, item: Item, gold: u32) -> Upshot {
        self.owned.earn(gold);
        Upshot::Sell(item, gold)
    }

    fn spend(&mut self, gold: u32) -> Result<(), Denial> {
        self.owned.gold = self.owned.gold.checked_sub(gold).ok_or(Denial::TooPoor)?;
        Ok(())
    }

    /// Pays the shop for a service, and returns the fee.
    fn hire(&mut self, fee_of: fn(&Setup, &State, Seat) -> u32) -> Result<u32, Denial> {
        self.visit(Service::Shop)?;
        let fee = fee_of(self.setup, self.state, self.seat);
        require(fee > 0, Denial::Needless)?;
        self.spend(fee).map(|()| fee)
    }

    fn visit(&self, service: Service) -> Result<(), Denial> {
        let denial = if service == Service::Shop { Denial::NoShop } else { Denial::NoStash };
        require(is_beside(self.content, self.state, self.level, self.seat, service), denial)
    }

    fn meet(&mut self, friend: Seat) -> Result<(), Denial> {
        let (me, them) = (self.state.hero(self.seat), self.state.hero(friend));
        let is_near = them.is_playing() && (them.pos - me.pos).within(TRADE_REACH);
        self.friends = self.state.belongings[friend.index()];
        require(is_near && friend.index() != self.seat.index(), Denial::TooFar)
    }
}

fn item_at(places: &mut [Item], place: u8) -> Result<&mut Item, Denial> {
    places.get_mut(usize::from(place)).filter(|item| item.is_some()).ok_or(Denial::Nothing)
}

fn require(holds: bool, otherwise: Denial) -> Result<(), Denial> {
    if holds { Ok(()) } else { Err(otherwise) }
}
