//! Keeps this machine in the lobby that its room wants, and in another if Steam loses that one.

use std::collections::BTreeSet;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use gloam_play::social::steam::{CONNECT_LOBBY, LobbyId};
use rollback::limits::MEMBERS;
use steamworks::{
    CallbackHandle, ChatRoomEnterResponse as Response, Client, LobbyEnter, LobbyType, SteamId,
};

use crate::desk::{SharedDesk, Ticket};
use crate::invitation::CLOSED;

/// The data that marks a lobby as Gloam's. Every game in development shares the test application.
const MARK: (&str, &str) = ("game", "gloam");
/// How long Steam is given to answer.
const ANSWER: Duration = Duration::from_secs(8);
/// The pause before asking again.
const RETRY: Duration = Duration::from_secs(2);
/// How long a lobby that is gone is left for someone with a lower id to replace.
const DEFERENCE: Duration = Duration::from_secs(10);

pub struct Keeper {
    client: Client,
    desk: SharedDesk,
    me: SteamId,
    stay: Option<Stay>,
    answers: Receiver<Answer>,
    answering: Sender<Answer>,
    _entered: CallbackHandle,
}

/// The keeper's side of a room.
struct Stay {
    ticket: Ticket,
    step: Step,
    /// Whether it has ever been in a lobby. From then on nothing is a reason to give up.
    has_entered: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Step {
    /// It asks for this lobby, or a new one, at this time.
    Ask(Option<LobbyId>, Duration),
    /// It asked at this time.
    Wait(Option<LobbyId>, Duration),
    Member(LobbyId),
    /// The lobby has been gone since this time.
    Homeless(Duration),
    Refused,
}

enum Answer {
    Created(Option<LobbyId>),
    Entered(LobbyId, Response),
}

impl Keeper {
    pub fn new(client: Client, desk: SharedDesk) -> Self {
        let (answering, answers) = mpsc::channel();
        let sender = answering.clone();
        // The result of `join_lobby` leaves out the reason for a refusal, which this has.
        let _entered = client.register_callback(move |it: LobbyEnter| {
            let lobby = LobbyId::new(it.lobby.raw());
            _ = lobby.map(|lobby| sender.send(Answer::Entered(lobby, it.chat_room_enter_response)));
        });
        Self {
            me: client.user().steam_id(),
            client,
            desk,
            stay: None,
            answers,
            answering,
            _entered,
        }
    }

    pub fn tend(&mut self, now: Duration) {
        let room = self.desk.lock().room.as_ref().map(|room| (room.ticket, room.wanted));
        if self.stay.as_ref().map(|stay| stay.ticket) != room.map(|room| room.0) {
            self.leave();
            let stay = |(ticket, wanted)| Stay {
                ticket,
                step: Step::Ask(wanted, now),
                has_entered: false,
            };
            self.stay = room.map(stay);
        }
        while let Ok(answer) = self.answers.try_recv() {
            self.hear(answer, now);
        }
        match self.step() {
            Step::Ask(lobby, due) if now >= due => self.ask(lobby, now),
            Step::Wait(lobby, asked) if now - asked >= ANSWER => {
                self.fail(lobby, Response::Error, now);
            }
            Step::Member(lobby) => self.count_heads(lobby, now),
            Step::Homeless(since) => self.rehouse(now - since, now),
            _ => {}
        }
    }

    fn ask(&mut self, lobby: Option<LobbyId>, now: Duration) {
        let (matchmaking, sender) = (self.client.matchmaking(), self.answering.clone());
        match lobby {
            Some(lobby) => matchmaking.join_lobby(raw(lobby), |_| {}),
            None => matchmaking.create_lobby(LobbyType::FriendsOnly, MEMBERS as u32, move |made| {
                _ = sender.send(Answer::Created(made.ok().and_then(|it| LobbyId::new(it.raw()))));
            }),
        }
        self.go(Step::Wait(lobby, now));
    }

    fn hear(&mut self, answer: Answer, now: Duration) {
        let matchmaking = self.client.matchmaking();
        match (answer, self.step()) {
            (Answer::Created(Some(lobby)), Step::Wait(None, _)) => {
                matchmaking.set_lobby_data(raw(lobby), MARK.0, MARK.1);
                self.go(Step::Member(lobby));
            }
            (Answer::Created(None), Step::Wait(None, _)) => self.go(Step::Ask(None, now + RETRY)),
            (Answer::Entered(lobby, response), Step::Wait(Some(asked), _)) if lobby == asked => {
                let is_marked =
                    || matchmaking.lobby_data(raw(lobby), MARK.0).as_deref() == Some(MARK.1);
                if response == Response::Success && is_marked() {
                    return self.go(Step::Member(lobby));
                }
                matchmaking.leave_lobby(raw(lobby));
                self.fail(Some(lobby), response, now);
            }
            // Making a lobby enters it too, and the two answers come in either order.
            (Answer::Entered(lobby, _), Step::Member(own)) if lobby == own => {}
            (Answer::Entered(lobby, _), Step::Wait(None, _)) if self.owns(lobby) => {}
            // It was asked for on behalf of a room that has closed since.
            (Answer::Created(Some(lobby)) | Answer::Entered(lobby, _), _) => {
                matchmaking.leave_lobby(raw(lobby));
            }
            (Answer::Created(None), _) => {}
        }
    }

    /// Gives up on a lobby that was never entered. One that was is tried again, or replaced.
    fn fail(&mut self, lobby: Option<LobbyId>, response: Response, now: Duration) {
        let Some(stay) = &self.stay else { return };
        let step = match response {
            _ if lobby.is_some() && !stay.has_entered => {
                self.desk
                    .in_room(stay.ticket, |room| room.failure = Some(explain(response).into()));
                Step::Refused
            }
            Response::Error | Response::RatelimitExceeded => Step::Ask(lobby, now + RETRY),
            _ => Step::Homeless(now),
        };
        self.go(step);
    }

    /// A list that lacks this very machine says nothing of the others: Steam has lost touch.
    fn count_heads(&mut self, lobby: LobbyId, now: Duration) {
        let mut members = BTreeSet::from_iter(self.client.matchmaking().lobby_members(raw(lobby)));
        if !members.remove(&self.me) {
            return self.go(Step::Ask(Some(lobby), now + RETRY));
        }
        let ticket = self.stay.as_ref().map(|stay| stay.ticket);
        ticket.and_then(|ticket| self.desk.in_room(ticket, |room| room.members = members));
    }

    /// Everyone follows the lowest id into a new lobby, so that newcomers can reach them all.
    fn rehouse(&mut self, homeless_for: Duration, now: Duration) {
        let Some(stay) = &self.stay else { return };
        let news = self.desk.in_room(stay.ticket, |room| {
            (room.elsewhere.take(), room.company.first().is_some_and(|&first| first < self.me))
        });
        match news {
            Some((Some(lobby), _)) => self.go(Step::Ask(Some(lobby), now)),
            Some((None, true)) if homeless_for < DEFERENCE => {}
            _ => self.go(Step::Ask(None, now)),
        }
    }

    fn owns(&self, lobby: LobbyId) -> bool {
        self.client.matchmaking().lobby_owner(raw(lobby)) == self.me
    }

    fn step(&self) -> Step {
        self.stay.as_ref().map_or(Step::Refused, |stay| stay.step)
    }

    /// Takes a step, and tells the room and the player's friends if that changes the lobby.
    fn go(&mut self, step: Step) {
        let Some(stay) = &mut self.stay else { return };
        let [was, lobby] = [std::mem::replace(&mut stay.step, step), step].map(Step::lobby);
        stay.has_entered |= lobby.is_some();
        if lobby != was {
            self.desk.in_room(stay.ticket, |room| (room.lobby, room.members) = (lobby, [].into()));
            // This is what puts "Join game" in the friends list.
            let connect = lobby.map(|lobby| format!("{CONNECT_LOBBY} {}", lobby.number()));
            self.client.friends().set_rich_presence("connect", connect.as_deref());
        }
    }

    fn leave(&mut self) {
        if let Step::Member(lobby) | Step::Ask(Some(lobby), _) = self.step() {
            self.client.matchmaking().leave_lobby(raw(lobby));
        }
        self.go(Step::Refused);
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        self.leave();
    }
}

impl Step {
    fn lobby(self) -> Option<LobbyId> {
        if let Self::Member(lobby) = self { Some(lobby) } else { None }
    }
}

pub fn raw(lobby: LobbyId) -> steamworks::LobbyId {
    steamworks::LobbyId::from_raw(lobby.number())
}

fn explain(response: Response) -> &'static str {
    match response {
        Response::Success => "that Steam lobby belongs to another game",
        Response::DoesntExist => CLOSED,
        Response::NotAllowed => "that Steam lobby is locked, or open only to its members' friends",
        Response::Full => "that Steam lobby is full",
        Response::Banned | Response::ClanDisabled => "you are barred from that Steam lobby",
        Response::Limited | Response::CommunityBan => {
            "Steam does not let this account into lobbies"
        }
        Response::MemberBlockedYou => "someone in that Steam lobby has blocked you",
        Response::YouBlockedMember => "you have blocked someone in that Steam lobby",
        Response::RatelimitExceeded => "Steam wants a pause between lobbies; try again shortly",
        Response::Error => "Steam did not let you into that lobby; it may be offline",
    }
}
