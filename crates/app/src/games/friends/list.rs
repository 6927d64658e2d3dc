//! The Friends tab: a row for all that is shared, and the score against each friend.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::games::Games;
use crate::host::{Now, PlayerId};
use crate::protocol::{
    Failure, FriendList, FriendRow, FriendScore, Results, Shared, Today, Verdict, WhoseMove,
};

impl Games {
    pub fn friend_list(&self, today: Today) -> FriendList {
        let mut rows = self.friend_rows(Some(today));
        rows.sort_by_key(|row| (row.whose_move, Reverse(row.at), row.shared));
        FriendList { rows, scores: self.friend_scores() }
    }

    pub fn waiting_on_friends(&self, today: Option<Today>) -> usize {
        let rows = self.game_rows(today);
        let games = rows.iter().filter(|row| row.whose_move == WhoseMove::Yours).count();
        games + self.workshop.count_unplayed_from_friends()
    }

    pub fn games_by_link(&self) -> usize {
        self.game_rows(None).len()
    }

    pub fn remove_shared(&mut self, shared: Shared, now: &Now) -> Result<(), Failure> {
        match shared {
            Shared::Jungle { id } => self.jungle_links.remove(id),
            Shared::Challenge { id } => self.races.remove(id),
            Shared::Level { id } => self.delete_built(id, now),
            Shared::Trail { id } => self.trail_races.remove(id),
        }
    }

    pub(super) fn friend_rows(&self, today: Option<Today>) -> Vec<FriendRow> {
        let mut rows = self.game_rows(today);
        rows.extend(self.level_rows());
        rows
    }

    /// Every row but those of levels, whose boards are too much work to draw only for a count.
    fn game_rows(&self, today: Option<Today>) -> Vec<FriendRow> {
        let jungle = self.jungle_links.rows(&self.people);
        [jungle, self.race_rows(today), self.trail_race_rows(today)].concat()
    }

    fn friend_scores(&self) -> Vec<FriendScore> {
        let jungle = self.jungle_links.results();
        let races = self.races.verdicts();

        let mut by_friend = BTreeMap::<PlayerId, [Results; 2]>::new();
        for (kind, verdicts) in [jungle, races].into_iter().enumerate() {
            for (friend, verdict) in verdicts {
                let results = &mut by_friend.entry(friend).or_default()[kind];
                match verdict {
                    Verdict::Win => results.wins += 1,
                    Verdict::Draw => results.draws += 1,
                    Verdict::Loss => results.losses += 1,
                }
            }
        }
        let score = |(id, [jungle, races]): (_, [_; 2])| FriendScore {
            friend: self.people.view(id),
            jungle,
            races,
        };
        let mut scores: Vec<_> = by_friend.into_iter().map(score).collect();
        let played = |Results { wins, draws, losses }| wins + draws + losses;
        scores.sort_by_key(|score| Reverse(played(score.jungle) + played(score.races)));
        scores
    }
}
