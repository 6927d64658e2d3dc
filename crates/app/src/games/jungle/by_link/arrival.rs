//! What a link to a game means here. A link can claim anything, so it is held against what is known.

use menagerie_jungle::Odds;
use menagerie_link::JungleGame;

use super::game::{Exchange, answer_id, rematch_id};
use super::progress::Progress;
use super::{LinkGame, LinkGames, no_game};
use crate::games::friends::{People, Postmark};
use crate::games::jungle::{editor, view};
use crate::host::{Now, PlayerId};
use crate::protocol::{Failure, GameId, JungleArrival, JungleOffer};

/// A link, as this player sees it.
struct Letter<'a> {
    link: &'a JungleGame,
    from: Postmark<'a>,
    progress: Progress,
}

/// What accepting a link would do.
struct Reading {
    arrival: JungleArrival,
    /// The game as it stands here, or as far as it is known before the link.
    game: LinkGame,
    /// What the game becomes. `None` if nothing changes.
    next: Option<Progress>,
}

impl LinkGames {
    pub fn preview(&self, link: &JungleGame, from: Postmark, people: &People) -> JungleOffer {
        let letter = Letter::new(link, from);
        let Reading { arrival, game, next } = self.read_letter(&letter);
        let is_kept = self.games.contains_key(&game.id);
        let is_dropped =
            |next: &Progress, unsent: &Progress| !(next.leads_to(unsent) || unsent.leads_to(next));
        JungleOffer {
            arrival,
            side: game.side,
            friend: game.friend_in(people),
            options: view::options(&link.game),
            odds: Odds::of(link.game.start()),
            set_up: editor::is_set_up(link.game.start())
                .then(|| editor::diagram(&(*link.game.position()).into(), link.game.options())),
            news: letter.progress.news(),
            moves_elsewhere: (next.as_ref())
                .map_or(0, |next| next.moves_by(game.side, game.shared.plies()) as u32),
            drops_unsent: (next.as_ref().zip(game.unsent.as_ref()))
                .is_some_and(|(next, unsent)| is_dropped(next, unsent)),
            is_for_another: self.is_for_another(&letter, &game),
            can_open: next.is_some() || self.nearest(&game).is_some(),
            was_removed: !is_kept && self.removals.contains_key(&game.id),
        }
    }

    pub fn accept(
        &mut self,
        link: &JungleGame,
        from: Postmark,
        now: &mut Now,
    ) -> Result<GameId, Failure> {
        let letter = Letter::new(link, from);
        let Reading { arrival, mut game, next } = self.read_letter(&letter);
        let Some(next) = next else {
            // A link that is refused leads to whatever it was held against.
            return self.nearest(&game).ok_or_else(no_game);
        };
        if arrival == JungleArrival::Invitation && from.own_ids.is_empty() {
            game.id = GameId(now.seed(None) as u32);
        }
        // Anyone can show off a finished game.
        let counts = !self.is_for_another(&letter, &game);
        let (id, invitation) = (game.id, game.invitation);
        if link.sender_side != game.side {
            game.friend = game.friend.or(Some(from.sender));
        }
        game.share(next, Exchange::Received, now.time());
        if arrival == JungleArrival::Answer {
            // The game takes the invitation's place in the list.
            _ = invitation.map(|invitation| self.remove(invitation));
        } else if !self.games.contains_key(&id) {
            self.ensure_room()?;
        }
        self.put(game);
        if counts {
            self.count(id);
        }
        Ok(id)
    }

    fn read_letter(&self, letter: &Letter) -> Reading {
        let id = GameId(letter.link.id);
        let from_invitation = || self.games.values().find(|game| game.invitation == Some(id));
        if let Some(game) = self.games.get(&id).or_else(from_invitation) {
            return letter.against(game.clone());
        }
        let (arrival, game) = letter.unknown_game();
        if self.results.contains_key(&game.id) && !letter.progress.is_over() {
            return Reading { arrival: JungleArrival::EndedAndRemoved, game, next: None };
        }
        let Some((arrival, expected)) = self.expected(letter) else {
            return Reading { arrival, game, next: Some(letter.progress.clone()) };
        };
        let reading = letter.against(expected);
        match reading.arrival {
            JungleArrival::News if arrival != JungleArrival::Rematch => {
                Reading { arrival, ..reading }
            }
            // It brings no move, but it does bring the game.
            JungleArrival::Same | JungleArrival::Old => {
                Reading { arrival, next: Some(reading.game.shared.clone()), ..reading }
            }
            JungleArrival::Own => {
                let next = Some(reading.game.shared.clone());
                Reading { arrival: JungleArrival::OwnAhead, next, ..reading }
            }
            _ => reading,
        }
    }

    /// How a game that is new here must begin, if it is a rematch or answers the player's invitation.
    fn expected(&self, letter: &Letter) -> Option<(JungleArrival, LinkGame)> {
        let (link, id) = (letter.link, GameId(letter.link.id));
        if let Some(old) = self.games.values().find(|old| rematch_id(old.id) == id) {
            return Some((JungleArrival::Rematch, old.rematch()));
        }
        let invitation = GameId(link.invitation?);
        if let Some(open) = self.games.get(&invitation) {
            let game = LinkGame { id, invitation: Some(invitation), ..open.clone() };
            return (link.sender_side != open.side).then_some((JungleArrival::Answer, game));
        }
        // Only its host is sent the answers to an invitation.
        link.recipient.filter(|&recipient| letter.from.is_players(recipient))?;
        let first = self.games.values().find(|game| {
            game.invitation == Some(invitation) && game.friend != Some(letter.from.sender)
        })?;
        let moves_first = first.side == first.shared.game.start().turn();
        let opening = usize::from(moves_first).min(first.shared.plies());
        let game = LinkGame::new(id, first.side, first.shared.game.after(opening)?);
        Some((JungleArrival::AnotherAnswer, LinkGame { invitation: Some(invitation), ..game }))
    }

    fn is_for_another(&self, letter: &Letter, game: &LinkGame) -> bool {
        let names_another = letter.link.recipient.is_some_and(|id| !letter.from.is_players(id));
        names_another && !letter.from.is_own() && self.nearest(game).is_none()
    }

    /// The game if it is kept here, or else the one that it came from.
    fn nearest(&self, game: &LinkGame) -> Option<GameId> {
        let mut ids = [Some(game.id), game.invitation, game.rematch_of].into_iter().flatten();
        ids.find(|id| self.games.contains_key(id))
    }
}

impl<'a> Letter<'a> {
    fn new(link: &'a JungleGame, from: Postmark<'a>) -> Self {
        let mut progress = Progress::new(link.game.clone());
        progress.draw_offered = link.offers_draw && progress.last_mover() == Some(link.sender_side);
        Self { link, from, progress }
    }

    /// The game before its first move, when the link is all that tells of it.
    fn unknown_game(&self) -> (JungleArrival, LinkGame) {
        let Self { link, from, progress } = self;
        let side = if from.is_own() { link.sender_side } else { link.sender_side.opponent() };
        let start = link.game.after(0).unwrap_or_else(|| link.game.clone());
        let game = LinkGame {
            invitation: link.invitation.map(GameId),
            rematch_of: link.rematch_of.map(GameId),
            ..LinkGame::new(GameId(link.id), side, start)
        };
        let is_opening = progress.moves_by(side, 0) == 0 && !progress.is_over();
        if from.is_own() {
            (JungleArrival::OwnAhead, LinkGame { friend: link.recipient.map(PlayerId), ..game })
        } else if is_opening && link.rematch_of.is_some() {
            (JungleArrival::Rematch, game)
        } else if is_opening && link.recipient.is_none() {
            let id = from.own_ids.first().map_or(game.id, |&guest| answer_id(game.id, guest));
            (JungleArrival::Invitation, LinkGame { id, invitation: Some(game.id), ..game })
        } else {
            (JungleArrival::News, game)
        }
    }

    fn against(&self, game: LinkGame) -> Reading {
        // In another browser the player has another id, so it is the side that tells their links.
        let is_own = self.link.sender_side == game.side;
        let (arrival, next) = match self.follow(&game, is_own) {
            Ok(next) if is_own => (JungleArrival::OwnAhead, Some(next)),
            Ok(next) if game.rematch_of.is_some() && next.plies() <= 1 && !next.is_over() => {
                (JungleArrival::Rematch, Some(next))
            }
            Ok(next) => (JungleArrival::News, Some(next)),
            Err(arrival) => (arrival, None),
        };
        Reading { arrival, game, next }
    }

    /// What the link makes of a game, or why it changes nothing.
    fn follow(&self, game: &LinkGame, is_own: bool) -> Result<Progress, JungleArrival> {
        let (claimed, shared) = (&self.progress, &game.shared);
        let takes_our_side = is_own && game.friend == Some(self.from.sender) && !self.from.is_own();
        if takes_our_side || !claimed.has_terms_of(shared) {
            return Err(JungleArrival::OtherTerms);
        }
        // Of two rematches that cross, Blue's holds no move, and is news all the same.
        let is_unsent_rematch = game.rematch_of.is_some() && game.exchange == Exchange::None;
        if is_unsent_rematch && !is_own && claimed == shared {
            return Ok(shared.clone());
        }
        let behind = if is_own { JungleArrival::Own } else { JungleArrival::Old };
        if game.lines().any(|line| claimed.leads_to(line)) {
            return Err(if !is_own && shared.leads_to(claimed) {
                JungleArrival::Same
            } else {
                behind
            });
        }
        let line = game.lines().find(|line| line.agrees_with(claimed));
        let line = line.ok_or(JungleArrival::Rewritten)?;
        if shared.is_over() {
            let is_known = claimed.game.resigned().is_some()
                && claimed.game.resigned() == shared.game.resigned();
            return Err(if is_known { JungleArrival::Same } else { JungleArrival::AlreadyOver });
        }
        let is_signed = is_own && self.from.is_own();
        if claimed.game.resigned() == Some(game.side) && !is_signed {
            return Err(JungleArrival::ResignsForYou);
        }
        let was_offered = line.draw_offer() == Some(game.side) && line.plies() == claimed.plies();
        if claimed.game.is_draw_agreed() && !is_signed && (is_own || !was_offered) {
            return Err(JungleArrival::UnofferedDraw);
        }
        let next = match claimed.game.resigned() {
            // A resignation stands, though a move has crossed it.
            Some(side) if claimed.plies() < line.plies() => {
                let mut next = line.clone();
                _ = next.game.resign(side);
                next
            }
            _ => claimed.clone(),
        };
        (line.leads_to(&next) && next.rank() > shared.rank()).then_some(next).ok_or(behind)
    }
}
