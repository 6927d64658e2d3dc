//! Games for two between the players here: who sits where, and how the result reaches both.

use std::collections::BTreeMap;

use super::Device;
use crate::core::{Core, Duel, Sides};
use crate::protocol::{
    Failure, FlipSlot, GameId, GameRef, HeadToHead, JungleSlot, PlayerNumber, Response, Seats,
    TableGame, Verdict,
};

const GAMES: [TableGame; 2] = [TableGame::Jungle, TableGame::Flip];

/// Each game for two that the player has in its slot, with its verdict.
type OnTheTable = [Option<(GameId, Option<Verdict>)>; 2];

impl Device {
    /// Until others are chosen, the player has the first seat and a guest the second.
    pub(super) fn next_seats(&self, game: TableGame) -> Seats {
        let core = self.cores.get(&self.current());
        match core.and_then(|core| core.profile.duels.seats.get(&game)) {
            Some(&sides) => self.seats_of(sides),
            None => Seats([Some(self.current()), None]),
        }
    }

    pub(super) fn set_seats(&mut self, game: TableGame, seats: Seats) -> Result<(), Failure> {
        let Seats([first, second]) = seats;
        if first.is_some() && first == second {
            return Err(Failure::not_allowed("a player has one seat"));
        }
        for player in [first, second].into_iter().flatten() {
            self.find_player(player)?;
        }
        let sides = self.sides_of(seats);
        self.core().edit(|profile| profile.duels.seats.insert(game, sides));
        Ok(())
    }

    pub(super) fn seats_at(&self, game: GameId) -> Seats {
        self.duel(game).map(|duel| self.seats_of(duel.sides)).unwrap_or_default()
    }

    /// Those whom a move in this game may bring a result.
    pub(super) fn players_at(&mut self, game: GameRef) -> Vec<PlayerNumber> {
        let game = match game {
            GameRef::Jungle { slot: JungleSlot::Friend } => TableGame::Jungle,
            GameRef::Flip { slot: FlipSlot::Friend } => TableGame::Flip,
            _ => return Vec::new(),
        };
        let id = self.core().profile.games.on_the_table(game).map(|(id, _)| id);
        id.and_then(|id| self.duel(id)).map(|duel| self.members_on(duel.sides)).unwrap_or_default()
    }

    pub(super) fn table(&self, id: GameId) -> Response {
        let seats = self.seats_at(id);
        let score = match (self.duel(id), seats) {
            (Some(Duel { game, .. }), Seats([Some(first), rival @ Some(_)])) => {
                let mut results = self.head_to_head(first).into_iter();
                let found = results.find(|line| (line.game, line.rival) == (game, rival));
                Some(found.unwrap_or(HeadToHead { game, rival, wins: 0, draws: 0, losses: 0 }))
            }
            _ => None,
        };
        Response::Table { seats, score }
    }

    /// The players here come first, and then the guests.
    pub(super) fn head_to_head(&self, player: PlayerNumber) -> Vec<HeadToHead> {
        let mut lines = BTreeMap::new();
        let core = self.cores.get(&player);
        for (_, duel) in core.iter().flat_map(|core| core.profile.duels.iter()) {
            let (Some(verdict), game) = (duel.verdict, duel.game) else { continue };
            let (rival, is_first) = match self.seats_of(duel.sides).0 {
                [first, second] if first == second => continue,
                [first, rival] if first == Some(player) => (rival, true),
                [rival, second] if second == Some(player) => (rival, false),
                _ => continue,
            };
            let blank = HeadToHead { game, rival, wins: 0, draws: 0, losses: 0 };
            let line = lines.entry((rival.is_none(), rival, game)).or_insert(blank);
            match (verdict, is_first) {
                (Verdict::Draw, _) => line.draws += 1,
                (Verdict::Win, true) | (Verdict::Loss, false) => line.wins += 1,
                (Verdict::Win, false) | (Verdict::Loss, true) => line.losses += 1,
            }
        }
        lines.into_values().collect()
    }

    pub(super) fn on_the_table(&mut self) -> OnTheTable {
        GAMES.map(|game| self.core().profile.games.on_the_table(game))
    }

    /// Seats the players at a game that has just been started, and tells them of an ending or its undoing.
    pub(super) fn follow_the_table(&mut self, before: OnTheTable, is_start: bool) {
        for (game, (old, new)) in GAMES.into_iter().zip(before.into_iter().zip(self.on_the_table()))
        {
            let Some((id, _)) = new.filter(|_| new != old) else { continue };
            if is_start && self.roster.players().count() > 1 {
                let sides = self.sides_of(self.next_seats(game));
                self.core().edit(|profile| profile.begin_duel(id, game, sides));
            } else if let Some((id, duel)) =
                self.core().edit(|profile| profile.duels.follow(&profile.games, game))
            {
                self.tell_players(id, duel);
            }
        }
    }

    /// Gives each open profile the results that another has for it. An import may have brought
    /// them, or a kill may have come between the two saves.
    pub(super) fn share_results(&mut self) {
        if self.cores.len() > 1 {
            let duels = self.cores.values().flat_map(|core| core.profile.duels.iter());
            for (id, duel) in Vec::from_iter(duels.filter(|(_, duel)| duel.has_ended())) {
                self.tell_players(id, duel);
            }
        }
    }

    fn tell_players(&mut self, id: GameId, duel: Duel) {
        let is_whole = |core: &Core| core.profile.games.is_whole_game(duel.game, id);
        let earns_coins = self.cores.values().any(is_whole);
        for player in self.members_on(duel.sides) {
            let Some(core) = self.cores.get_mut(&player) else { continue };
            if core.profile.duels.learn(id, duel) {
                core.saves.note_edit();
            }
            if earns_coins && !is_whole(core) {
                core.edit(|profile| profile.games.count_whole_game(duel.game, id));
            }
        }
    }

    fn duel(&self, game: GameId) -> Option<Duel> {
        self.cores.get(&self.current())?.profile.duels.get(game)
    }

    fn seats_of(&self, sides: Sides) -> Seats {
        Seats(sides.map(|id| self.roster.find(id).filter(|&player| self.roster.is_player(player))))
    }

    /// Someone who has been removed still gets their results, since they may come back.
    fn members_on(&self, sides: Sides) -> Vec<PlayerNumber> {
        sides.into_iter().filter_map(|id| self.roster.find(id)).collect()
    }

    fn sides_of(&mut self, Seats(seats): Seats) -> Sides {
        self.refresh_cards();
        seats.map(|seat| self.roster.card(seat?)?.player.id())
    }
}
