//! Lobbies, and who is let into them.

use std::collections::{BTreeMap, BTreeSet};

use crate::World;
use crate::wire::{Id, Post, Response};

const FIRST_LOBBY: Id = 0x0186_0000_0000_0001;
const MOST_MEMBERS: usize = 250;
const KEY_BYTES: usize = 255;
const VALUE_BYTES: usize = 8_192;

/// One lobby.
#[derive(Clone, Default)]
pub struct Lobby {
    /// Its members, the owner first.
    pub members: Vec<Id>,
    /// The most members that it takes.
    pub limit: usize,
    /// Whether it takes only its members' friends, and those who were invited.
    pub is_friends_only: bool,
    /// Whether it takes nobody at all.
    pub is_locked: bool,
    /// Those who have been invited.
    pub invited: BTreeSet<Id>,
    /// What its owner has written on it.
    pub data: BTreeMap<String, String>,
}

impl World {
    /// Adds a lobby that no program has asked for.
    pub fn add_lobby(&mut self, lobby: Lobby) -> Id {
        let id = FIRST_LOBBY + self.lobbies_made;
        self.lobbies_made += 1;
        self.lobbies.insert(id, lobby);
        id
    }

    /// The lobbies that an account is in.
    pub fn lobbies_of(&self, user: Id) -> Vec<Id> {
        let lobbies = self.lobbies.iter().filter(|(_, lobby)| lobby.members.contains(&user));
        lobbies.map(|(&id, _)| id).collect()
    }

    /// Sends an invitation, as a member's game or overlay does.
    pub fn invite(&mut self, user: Id, lobby: Id, friend: Id) -> bool {
        let Some(own) = self.lobbies.get_mut(&lobby).filter(|it| it.members.contains(&user)) else {
            return false;
        };
        own.invited.insert(friend);
        self.account(friend).invitations.push((user, lobby));
        true
    }

    pub(crate) fn create_lobby(&mut self, user: Id, call: u64, lobby: Lobby) {
        assert!(lobby.limit <= MOST_MEMBERS, "Steam allows {MOST_MEMBERS} members at most");
        if self.is_unresponsive {
            return;
        }
        let lobby = self.add_lobby(Lobby { members: vec![user], ..lobby });
        let entered = Post::Entered { call: None, lobby, response: Response::Success };
        // The headers promise both, in no particular order.
        let mut posts = [Post::Created { call, lobby }, entered];
        posts.rotate_left(lobby as usize % 2);
        posts.into_iter().for_each(|post| self.post(user, post));
    }

    pub(crate) fn join_lobby(&mut self, user: Id, call: u64, id: Id) {
        self.account(user).joins_asked.push(id);
        if self.is_unresponsive {
            return;
        }
        let response =
            self.lobbies.get(&id).map_or(Response::DoesNotExist, |it| self.vet(user, it));
        let lobby = self.lobbies.get_mut(&id).filter(|_| response == Response::Success);
        if let Some(lobby) = lobby.filter(|lobby| !lobby.members.contains(&user)) {
            lobby.members.push(user);
            self.announce(id, user, true);
        }
        for call in [Some(call), None] {
            self.post(user, Post::Entered { call, lobby: id, response });
        }
    }

    pub(crate) fn leave_lobby(&mut self, user: Id, id: Id) {
        let Some(lobby) = self.lobbies.get_mut(&id).filter(|it| it.members.contains(&user)) else {
            return;
        };
        lobby.members.retain(|&member| member != user);
        if lobby.members.is_empty() {
            self.lobbies.remove(&id);
        } else {
            self.announce(id, user, false);
        }
    }

    pub(crate) fn members_seen_by(&self, user: Id, lobby: Id) -> &[Id] {
        let lobby = self.own_lobby(user, lobby).filter(|_| !self.hides_members);
        lobby.map_or(&[], |lobby| &lobby.members)
    }

    pub(crate) fn lobby_data(&self, user: Id, lobby: Id, key: &str) -> &str {
        self.own_lobby(user, lobby).and_then(|lobby| lobby.data.get(key)).map_or("", |it| it)
    }

    pub(crate) fn set_lobby_data(
        &mut self,
        user: Id,
        lobby: Id,
        key: String,
        value: String,
    ) -> bool {
        let owned = self.lobbies.get_mut(&lobby).filter(|it| it.members.first() == Some(&user));
        let fits = key.len() <= KEY_BYTES && value.len() < VALUE_BYTES;
        owned.filter(|_| fits).map(|lobby| lobby.data.insert(key, value)).is_some()
    }

    fn own_lobby(&self, user: Id, lobby: Id) -> Option<&Lobby> {
        self.lobbies.get(&lobby).filter(|lobby| lobby.members.contains(&user))
    }

    fn vet(&self, user: Id, lobby: &Lobby) -> Response {
        let friends = &self.accounts[&user].friends;
        let is_known =
            lobby.invited.contains(&user) || lobby.members.iter().any(|it| friends.contains(it));
        if lobby.members.contains(&user) {
            Response::Success
        } else if lobby.is_locked || (lobby.is_friends_only && !is_known) {
            Response::NotAllowed
        } else if lobby.members.len() >= lobby.limit {
            Response::Full
        } else {
            Response::Success
        }
    }

    fn announce(&mut self, lobby: Id, user: Id, has_entered: bool) {
        for member in self.lobbies[&lobby].members.clone().into_iter().filter(|&it| it != user) {
            self.post(member, Post::MemberChanged { lobby, user, has_entered });
        }
    }
}
