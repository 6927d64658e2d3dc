//! Hints, reviews and practice, for any game of tiles.

use menagerie_match3::{PlayError, coach};

use super::board::{advice, explained, failure, reason};
use super::engine::Engine;
use super::script::script;
use super::session::TileSession;
use crate::host::{Control, Now};
use crate::protocol::{Advice, BetterMove, ErrorCode, Failure, Review, ReviewedMove};
use crate::store::{Answer, GameStore, GameTask, GameType, Question, SavedGame, Session};

pub fn check<G, E>(question: Question, saved: &SavedGame<G>) -> Result<(), Failure>
where
    G: GameType<Session = TileSession<E>>,
    E: Engine,
{
    match question {
        Question::Hint { .. } if saved.session.is_over() => Err(failure(PlayError::GameOver)),
        Question::Hint { .. } if saved.session.game.has_free_hints() => Ok(()),
        Question::Hint { .. } => saved.session.hints.ensure_available(),
        Question::Reply { .. } => Err(Failure::not_allowed("the computer does not play this game")),
        Question::Review if can_review(saved) => Ok(()),
        Question::Review => {
            Err(Failure::not_allowed("only a finished Classic, daily or Journey game has a review"))
        }
    }
}

pub fn can_review<G: GameType<Session = TileSession<E>>, E: Engine>(saved: &SavedGame<G>) -> bool {
    let game = &saved.session.game;
    G::history_list(saved.slot).is_some() && game.is_played_out() && game.moves_made() > 0
}

pub fn hint<E: Engine>(session: &TileSession<E>, control: &Control) -> Option<Advice> {
    let paid_for = session.hints.advice.clone();
    paid_for.or_else(|| session.game.advise(control).map(|(best, why)| explained(best, why)))
}

pub fn give_hint<G, E>(store: &mut GameStore<G>, slot: G::Slot, advice: Advice, now: &Now) -> Answer
where
    G: GameType<Session = TileSession<E>>,
    E: Engine,
{
    let saved = store.slots.get(slot)?;
    if saved.session.game.has_free_hints() {
        // It can be had again for nothing, so it is shown and not kept.
        let mut hinted = saved.clone();
        hinted.session.hints.advice = Some(advice);
        return Ok(store.show(&hinted));
    }
    store.help(slot, now, |session| session.hints.pay_for(advice))?;
    store.open(slot)
}

/// A game that can be reviewed, as it stood after some of its moves.
pub fn rewind<G, E>(saved: &SavedGame<G>, moves: u32) -> Result<E, Failure>
where
    G: GameType<Session = TileSession<E>>,
    E: Engine,
{
    check(Question::Review, saved)?;
    saved.session.game.rewound(moves).ok_or_else(|| {
        let detail = format!("the game has {} moves, not {moves}", saved.session.moves_played());
        Failure::new(ErrorCode::OutOfRange, detail)
    })
}

/// The coach's verdict, with the game to step through.
pub fn review<G, E, View>(
    GameTask { saved, stats, .. }: GameTask<G>,
    view: fn(&SavedGame<G>, &G::Stats) -> View,
    control: &Control,
) -> Option<Box<Review<View>>>
where
    G: GameType<Session = TileSession<E>>,
    E: Engine,
{
    let verdict = saved.session.game.judge(control)?;
    step_through(saved, &stats, view, verdict)
}

/// Plays the judged moves again, with the script and the view of each.
pub fn step_through<G, E, View>(
    mut saved: SavedGame<G>,
    stats: &G::Stats,
    view: impl Fn(&SavedGame<G>, &G::Stats) -> View,
    verdict: coach::Review<E::Move>,
) -> Option<Box<Review<View>>>
where
    G: GameType<Session = TileSession<E>>,
    E: Engine,
{
    let end = view(&saved, stats);
    saved.session.game = saved.session.game.rewound(0)?;
    let start = view(&saved, stats);
    let replay = |judged: &coach::ReviewedMove<_>| {
        let is_bettered = judged.better != judged.played;
        let better = is_bettered.then(|| saved.clone()).and_then(|mut saved| {
            let events = saved.session.game.make(judged.better).ok()?;
            Some(BetterMove {
                advice: explained(judged.better, judged.reason),
                script: script(events),
                view: view(&saved, stats),
            })
        });
        let events = saved.session.game.make(judged.played).ok()?;
        Some(ReviewedMove {
            played: advice(judged.played),
            best: advice(judged.best),
            loss: judged.loss.into(),
            luck: judged.luck.into(),
            script: script(events),
            view: view(&saved, stats),
            credit: judged.credit.map(reason),
            achieved: judged.achieved.clone(),
            missed: judged.missed.clone(),
            better,
        })
    };
    Some(Box::new(Review {
        start,
        end,
        moves: verdict.moves.iter().map(replay).collect::<Option<_>>()?,
        accuracy: verdict.accuracy,
        expected: verdict.expected.into(),
        choices: verdict.choices.into(),
        luck: verdict.luck.into(),
        costliest: verdict.costliest,
        finest: verdict.finest,
        key_move: verdict.key_move,
    }))
}
