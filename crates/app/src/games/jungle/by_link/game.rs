//! One game by link: what both players know, and what this one has yet to send.

use menagerie_jungle::{Game, Odds, PlayError, Side};
use serde::{Deserialize, Serialize};

use super::progress::Progress;
use crate::games::jungle::actions::{failure, out_of_turn, parse_move};
use crate::games::jungle::{editor, setup, view};
use crate::host::{LATEST_TIME, PlayerId};
use crate::protocol::{Action, Failure, GameId, JungleEvent, JungleLinkStage, Verdict};
use crate::store::{at_most, crc32};

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct LinkGame {
    pub id: GameId,
    /// The player's.
    pub side: Side,
    /// None in an invitation.
    pub friend: Option<PlayerId>,
    /// The invitation that it began from.
    pub invitation: Option<GameId>,
    pub rematch_of: Option<GameId>,
    /// The game as it was last sent or received. Nothing in it can be taken back.
    pub shared: Progress,
    /// Other lines of it that a merge brought, in case the friend has answered one of those.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub parted: Vec<Progress>,
    pub unsent: Option<Progress>,
    pub exchange: Exchange,
    /// The time of that exchange, or of its beginning.
    #[serde(deserialize_with = "at_most::<LATEST_TIME, _>")]
    pub at: u64,
    pub revision: u32,
    /// How often it had been removed when this copy arrived.
    pub removals: u32,
}

/// Which way a game's last link went.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Exchange {
    None,
    Sent,
    Received,
}

/// Everyone who answers an invitation has a game of their own, and the same one on all their devices.
pub fn answer_id(invitation: GameId, guest: PlayerId) -> GameId {
    GameId(crc32(&format!("{} answered by {}", invitation.0, guest.0)))
}

/// Both players come to the same id, so two rematches that cross are one game. Two releases must
/// agree on it, so it never changes.
pub fn rematch_id(game: GameId) -> GameId {
    GameId(crc32(&format!("rematch of {}", game.0)))
}

impl LinkGame {
    pub fn new(id: GameId, side: Side, game: Game) -> Self {
        Self {
            id,
            side,
            friend: None,
            invitation: None,
            rematch_of: None,
            shared: Progress::new(game),
            parted: Vec::new(),
            unsent: None,
            exchange: Exchange::None,
            at: 0,
            revision: 0,
            removals: 0,
        }
    }

    /// The sides are swapped, and whoever gave odds gives them again.
    pub fn rematch(&self) -> Self {
        let old = &self.shared.game;
        let odds = Odds::of(old.start()).map(|odds| Odds { giver: odds.giver.opponent(), ..odds });
        let is_mirrored = old.start().is_mirrored_start();
        let start = odds.and_then(|odds| setup::start_of(is_mirrored, Some(odds), None).ok());
        let start = start.unwrap_or(*old.start());
        let game = Game::from_position(start, old.options());
        let new = Self::new(rematch_id(self.id), self.side.opponent(), game);
        Self { friend: self.friend, rematch_of: Some(self.id), ..new }
    }

    /// The game as the player sees it.
    pub fn current(&self) -> &Progress {
        self.unsent.as_ref().unwrap_or(&self.shared)
    }

    pub fn is_set_up(&self) -> bool {
        editor::is_set_up(self.shared.game.start())
    }

    pub fn lines(&self) -> impl Iterator<Item = &Progress> {
        [&self.shared].into_iter().chain(&self.parted)
    }

    pub fn stage(&self) -> JungleLinkStage {
        match self.shared.game.position().turn() == self.side {
            _ if self.unsent.is_some() => JungleLinkStage::Unsent,
            _ if self.shared.is_over() => JungleLinkStage::Over,
            true => JungleLinkStage::YourMove,
            false if self.exchange == Exchange::None => JungleLinkStage::Unsent,
            false => JungleLinkStage::TheirMove,
        }
    }

    /// An ending that can still be taken back is none.
    pub fn verdict(&self) -> Option<Verdict> {
        Some(Verdict::for_side(self.side, self.shared.game.outcome()?.winner))
    }

    /// Refuses whatever would put the engine to work on a game that is still being played.
    pub fn ensure_over(&self) -> Result<(), Failure> {
        let refusal = || Failure::not_allowed("the game has not ended, or its end is not yet sent");
        self.shared.is_over().then_some(()).ok_or_else(refusal)
    }

    pub fn can_resign(&self) -> bool {
        self.friend.is_some() && !self.current().is_over()
    }

    /// As in chess, a draw is offered after one's own move, and declined by moving.
    pub fn can_offer_draw(&self) -> bool {
        let current = self.current();
        self.can_resign() && current.last_mover() == Some(self.side) && !current.draw_offered
    }

    /// Changes nothing if it fails.
    pub fn act(&mut self, action: &Action) -> Result<Vec<JungleEvent>, Failure> {
        let (mut next, mut script) = (self.current().clone(), Vec::new());
        let options = next.game.options();
        let is_offered_a_draw = next.draw_offer() == Some(self.side.opponent());
        match action {
            Action::Undo if self.unsent.is_none() => {
                return Err(Failure::not_allowed("what has been sent cannot be taken back"));
            }
            Action::Undo if next.game.declared().is_some() => _ = next.game.undo(),
            Action::Undo if next.draw_offered => next.draw_offered = false,
            Action::Undo => {
                let ply = next.game.history().last().map(|&ply| view::ply(ply, options));
                script.extend(ply.map(|ply| JungleEvent::TakeBack { ply }));
                next = self.shared.clone();
            }
            _ if next.is_over() => return Err(failure(PlayError::GameOver)),
            Action::Move { from, to } => {
                let attempt = parse_move(from, to)?;
                if next.game.position().turn() != self.side {
                    return Err(out_of_turn(&next.game, attempt, "it is the friend's turn"));
                }
                let ply = next.game.play(attempt).map_err(failure)?;
                script.push(JungleEvent::Move { ply: view::ply(ply, options) });
                next.draw_offered = false;
            }
            Action::Resign { side } if *side == self.side && self.can_resign() => {
                _ = next.game.resign(self.side);
            }
            Action::OfferDraw if self.can_offer_draw() => next.draw_offered = true,
            Action::AcceptDraw if is_offered_a_draw => _ = next.game.agree_draw(),
            Action::Resign { .. } | Action::OfferDraw | Action::AcceptDraw => {
                return Err(Failure::not_allowed("that cannot be done at this point of the game"));
            }
            _ => return Err(Failure::no_such_action()),
        }
        self.unsent = (next != self.shared).then_some(next);
        self.revision = self.revision.saturating_add(1);
        Ok(script)
    }

    /// Notes that both players have this much. What is unsent stays only if it goes on from there.
    pub fn share(&mut self, progress: Progress, exchange: Exchange, at: u64) {
        self.unsent.take_if(|unsent| !progress.leads_to(unsent) || unsent.leads_to(&progress));
        let before = std::mem::replace(&mut self.shared, progress);
        self.keep_parted(vec![before]);
        (self.exchange, self.at) = (exchange, at);
        self.revision = self.revision.saturating_add(1);
    }

    /// The copy that is further on stands. Of two at the same point, it is the one changed more.
    pub fn merge(&mut self, mut other: Self) {
        let rank = |copy: &Self| {
            let unsent = copy.unsent.as_ref().map(Progress::rank);
            let rest = (copy.at, copy.friend, copy.side == Side::Red, copy.invitation);
            (copy.shared.rank(), copy.revision, unsent, copy.exchange, rest)
        };
        if rank(&other) > rank(self) {
            std::mem::swap(self, &mut other);
        }
        other.parted.push(other.shared);
        self.keep_parted(other.parted);
    }

    /// Says what is wrong with a game that came from a file.
    pub fn validate(&self) -> Result<(), &'static str> {
        let is_own_doing = |unsent: &Progress| {
            self.shared.leads_to(unsent)
                && !unsent.leads_to(&self.shared)
                && unsent.moves_by(self.side.opponent(), self.shared.plies()) == 0
        };
        let is_sound = self.unsent.as_ref().is_none_or(is_own_doing);
        is_sound.then_some(()).ok_or("what is unsent does not follow from the game")
    }

    /// Adds these lines, and forgets any that is only the beginning of another.
    fn keep_parted(&mut self, mut lines: Vec<Progress>) {
        lines.append(&mut self.parted);
        while let Some(furthest) = (0..lines.len()).max_by_key(|&index| lines[index].rank()) {
            let line = lines.swap_remove(furthest);
            if !self.lines().any(|kept| line.leads_to(kept)) {
                self.parted.push(line);
            }
        }
    }
}
