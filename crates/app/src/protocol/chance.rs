use serde::Serialize;

/// A level's win rate, rounded to what a player is told.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Chance {
    /// "Under 1 win in 200 tries", which is not "0%".
    NoneWon { tries: u32 },
    /// "About 1 win in 30 tries". It is over 10.
    OneIn { tries: u32 },
    /// "About 6 wins in 10 tries". From 1 to 9.
    InTen { wins: u32 },
    /// "A win nearly every try": 19 in 20 or more.
    NearlyAll,
}

impl Chance {
    /// No rounding turns a few wins into none, or a few losses into none.
    pub(crate) fn of(wins: u32, games: u32) -> Self {
        if wins == 0 {
            return Self::NoneWon { tries: games };
        }
        let (games, wins) = (u64::from(games), u64::from(wins));
        let (tries, in_ten) = ((games + wins / 2) / wins, (10 * wins + games / 2) / games);
        // Two figures would claim more than the games can tell.
        let step = 10_u64.pow(tries.ilog10());
        match (tries + step / 2) / step * step {
            _ if in_ten == 10 => Self::NearlyAll,
            tries @ 11.. => Self::OneIn { tries: tries as u32 },
            _ => Self::InTen { wins: in_ten.max(1) as u32 },
        }
    }

    pub(crate) fn of_percent(percent: u32) -> Self {
        Self::of(percent, 100)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_win_rate_is_put_in_words_that_are_true() {
        for (wins, games, words) in [
            (0, 200, Chance::NoneWon { tries: 200 }),
            (1, 2000, Chance::OneIn { tries: 2000 }),
            (3, 100, Chance::OneIn { tries: 30 }),
            (8, 100, Chance::InTen { wins: 1 }),
            (57, 100, Chance::InTen { wins: 6 }),
            (94, 100, Chance::InTen { wins: 9 }),
            (95, 100, Chance::NearlyAll),
        ] {
            assert_eq!(Chance::of(wins, games), words);
        }
    }
}
