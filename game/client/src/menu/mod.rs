//! The title screen, the ways into a match, and the menu within one.
//!
//! `gloam-menus` decides all that they say and do. This gives it facts and presses, draws its
//! pages, and carries out its requests.

mod backdrop;
mod errands;
mod facts;
mod opening;
mod presses;

use std::collections::VecDeque;

use bevy::prelude::*;
use gloam_menus::{Press, Reply, Request};

pub use self::opening::{OpenMenu, PauseWish, TogglePause};
use self::{backdrop::FrontEasel, facts::Surroundings};
use crate::{
    Step,
    screens::Easel,
    session::{Choices, Shelf},
};

pub fn plugin(app: &mut App) {
    use MenuStep::*;
    app.world_mut().spawn(Menu::new(gloam_menus::Menu::title(), None));
    app.configure_sets(Update, (Queue, Work, Open, Obey).chain().in_set(Step::Menus))
        .add_plugins((presses::plugin, opening::plugin, errands::plugin, backdrop::plugin))
        .add_systems(Update, work.in_set(Work))
        .add_systems(Update, write.in_set(Step::Look));
}

#[derive(SystemSet, Clone, Copy, PartialEq, Eq, Hash, Debug)]
enum MenuStep {
    Queue,
    Work,
    Open,
    Obey,
}

/// A menu. One with an owner is open over their pane. The other is the front menu, which always
/// exists, and is shown while there is no match to show.
#[derive(Component)]
pub struct Menu {
    model: gloam_menus::Menu,
    /// The player whose devices work it. With none, every device does.
    owner: Option<Entity>,
    /// Presses wait here for their turn, so that each acts on what the last one led to.
    presses: VecDeque<Press>,
    requests: Vec<Request>,
    replies: Vec<Reply>,
    /// Where it was last logged to be.
    logged: String,
}

impl Menu {
    fn new(model: gloam_menus::Menu, owner: Option<Entity>) -> Self {
        let (presses, requests, replies, logged) = default();
        Self { model, owner, presses, requests, replies, logged }
    }
}

/// Tells the front menu something.
pub fn tell(world: &mut World, reply: Reply) {
    let mut menus = world.query::<&mut Menu>();
    let front = menus.iter_mut(world).find(|menu| menu.owner.is_none());
    front.expect("the front menu always exists").replies.push(reply);
}

/// A menu takes presses until one asks for more than a sound.
fn work(
    mut menus: Query<&mut Menu>,
    surroundings: Surroundings,
    (mut choices, mut shelf): (ResMut<Choices>, ResMut<Shelf>),
) {
    for menu in &mut menus {
        let Menu { model, owner, presses, requests, replies, .. } = menu.into_inner();
        if !presses.is_empty() || !replies.is_empty() {
            choices.set_changed();
        }
        let (choices, shelf) =
            (&mut choices.bypass_change_detection().0, &mut shelf.bypass_change_detection().0);
        surroundings.with_facts(*owner, |facts| {
            for reply in replies.drain(..) {
                requests.extend(model.hear(choices, shelf, facts, reply));
            }
            let is_idle =
                |requests: &[Request]| requests.iter().all(|it| matches!(it, Request::Chime(_)));
            if owner.is_none() && is_idle(requests) {
                requests.extend(model.tick(choices, shelf, facts));
            }
            while let Some(press) = presses.pop_front_if(|_| is_idle(requests)) {
                requests.extend(model.apply(choices, shelf, facts, press));
            }
        });
    }
}

fn write(
    mut menus: Query<(Entity, &mut Menu)>,
    surroundings: Surroundings,
    (choices, shelf): (Res<Choices>, Res<Shelf>),
    front: Query<Entity, With<FrontEasel>>,
    mut easels: Query<&mut Easel>,
) {
    for (entity, mut menu) in &mut menus {
        let easel = if menu.owner.is_some() { Some(entity) } else { front.iter().next() };
        let Some(mut easel) = easel.and_then(|easel| easels.get_mut(easel).ok()) else {
            menu.logged.clear();
            continue;
        };
        surroundings.with_facts(menu.owner, |facts| {
            easel.show(menu.model.page(&choices, &shelf, facts), facts.canvas);
        });
        let whereabouts = menu.model.whereabouts();
        if menu.logged != whereabouts {
            info!("menu: {whereabouts}");
            menu.logged = whereabouts;
        }
    }
}

/// The words of the row that a pad, or with none the desk, has in focus.
#[cfg(test)]
pub fn focus_of(world: &mut World, pad: Option<Entity>) -> Option<String> {
    fn read(
        In(pad): In<Option<Entity>>,
        menus: Query<&Menu>,
        surroundings: Surroundings,
        (choices, shelf): (Res<Choices>, Res<Shelf>),
    ) -> Option<String> {
        let holds = |owner| {
            let devices = surroundings.devices_of(owner);
            devices.is_some_and(|it| pad.map_or(it.desk, |pad| it.pad == Some(pad)))
        };
        let own = menus.iter().find(|menu| menu.owner.is_some_and(holds));
        let menu = own.or(menus.iter().find(|menu| menu.owner.is_none()))?;
        let device = presses::device_of(pad);
        surroundings
            .with_facts(menu.owner, |facts| menu.model.focus(&choices, &shelf, facts, device))
    }
    world.run_system_cached_with(read, pad).unwrap()
}
