//! A game by link as the UI draws it, as a row of Friends, and as a link.

use menagerie_link::JungleGame;

use super::game::Exchange;
use super::progress::Progress;
use super::{LinkGame, LinkGames};
use crate::games::friends::People;
use crate::games::jungle::session::JungleSession;
use crate::games::jungle::stats::JungleStats;
use crate::games::jungle::{Jungle, view};
use crate::protocol::{
    Friend, FriendRow, GameRef, JungleEvent, JungleLinkStage, JungleLinkState, JungleNews,
    JungleSlot, JungleView, Opponent, Response, RowDetail, Shared, WhoseMove,
};
use crate::store::SavedGame;

/// After each side's first move, both know where the game came from, and its links leave that out.
const PLIES_WITH_ORIGIN: usize = 2;

impl LinkGames {
    pub fn rows(&self, people: &People) -> Vec<FriendRow> {
        let row = |game: &LinkGame| FriendRow {
            shared: Shared::Jungle { id: game.id },
            friend: game.friend_in(people),
            whose_move: match game.stage() {
                JungleLinkStage::YourMove | JungleLinkStage::Unsent => WhoseMove::Yours,
                JungleLinkStage::TheirMove => WhoseMove::Theirs,
                JungleLinkStage::Over => WhoseMove::Nobodys,
            },
            at: game.at,
            detail: RowDetail::Jungle { id: game.id, link: game.state(people) },
        };
        self.games.values().map(row).collect()
    }
}

impl LinkGame {
    /// It as a game for two at one device, which is how it is drawn and practised.
    pub fn as_saved(&self) -> SavedGame<Jungle> {
        let session = JungleSession::new(self.current().game.clone(), None);
        let mut saved = SavedGame::new(JungleSlot::Friend, self.id, session);
        saved.revision = self.revision;
        saved
    }

    /// The friend takes the computer's place, so that only the player's own moves are judged.
    pub fn for_review(&self) -> SavedGame<Jungle> {
        let mut saved = self.as_saved();
        saved.session.opponent =
            Some(Opponent { side: self.side.opponent(), ..Opponent::default() });
        saved
    }

    pub(super) fn show(&self, script: Vec<JungleEvent>, people: &People) -> Response {
        let mut view = JungleView {
            can_undo: self.unsent.is_some(),
            can_redo: false,
            link: Some(self.state(people)),
            ..view::of(&self.as_saved(), &JungleStats::default())
        };
        view.state.game = GameRef::JungleLink { id: self.id };
        if view.turn != self.side {
            view.moves.clear();
        }
        // The text could be pasted for a review.
        view.text.take_if(|_| !self.shared.is_over());
        Response::Jungle { script, view }
    }

    pub(super) fn to_link(&self) -> JungleGame {
        let is_young = self.shared.plies() <= PLIES_WITH_ORIGIN;
        JungleGame {
            recipient: self.friend.map(|friend| friend.0),
            offers_draw: self.shared.draw_offer() == Some(self.side),
            invitation: self.invitation.filter(|_| is_young).map(|id| id.0),
            rematch_of: self.rematch_of.filter(|_| is_young).map(|id| id.0),
            ..JungleGame::new(self.id.0, self.shared.game.clone(), self.side)
        }
    }

    pub(super) fn friend_in(&self, people: &People) -> Option<Friend> {
        self.friend.filter(|&id| people.knows(id)).map(|id| people.view(id))
    }

    fn state(&self, people: &People) -> JungleLinkState {
        JungleLinkState {
            side: self.side,
            friend: self.friend_in(people),
            is_invitation: self.friend.is_none(),
            is_rematch: self.rematch_of.is_some(),
            is_set_up: self.is_set_up(),
            stage: self.stage(),
            news: self.current().news(),
            has_unsent_move: self.current().plies() > self.shared.plies(),
            can_offer_draw: self.can_offer_draw(),
            can_resign: self.can_resign(),
            sent_at: (self.exchange == Exchange::Sent).then_some(self.at),
        }
    }
}

impl Progress {
    pub(super) fn news(&self) -> JungleNews {
        JungleNews {
            plies: self.plies() as u32,
            last: self.game.history().last().map(|&ply| view::ply(ply, self.game.options())),
            result: self.game.outcome(),
            draw_offer: self.draw_offer(),
        }
    }
}
