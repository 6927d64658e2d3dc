//! A game of Jungle. A ply is an animal and a direction, which is five bits, or one character.

use menagerie_jungle::{Animal, Game, Jumps, Move, Odds, Options, Piece, Position, Side, Square};

use crate::Fault;
use crate::bits::{Reader, Writer};

pub(crate) const SIDES: [Side; 2] = [Side::Red, Side::Blue];
const JUMPS: [Jumps; 3] = [Jumps::Sideways, Jumps::Lion, Jumps::Both];
const ANIMALS: [Animal; 8] = {
    use Animal::*;
    [Rat, Cat, Dog, Wolf, Leopard, Tiger, Lion, Elephant]
};
/// As steps in columns and rows. A jump goes further, in one of these directions.
const DIRECTIONS: [(i8, i8); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JungleGame {
    /// The same in every link of this game.
    pub id: u32,
    /// Its rules, its start, its plies and any resignation or agreed draw. Plies to redo do not travel.
    pub game: Game,
    pub sender_side: Side,
    /// The other player's id, once the sender has heard from them.
    pub recipient: Option<u32>,
    /// Whether the sender offers a draw.
    pub offers_draw: bool,
    /// The id of the invitation that it began from. Each guest's game has an id of its own.
    pub invitation: Option<u32>,
    /// The id of the game that came before.
    pub rematch_of: Option<u32>,
}

impl JungleGame {
    pub fn new(id: u32, game: Game, sender_side: Side) -> Self {
        Self {
            id,
            game,
            sender_side,
            recipient: None,
            offers_draw: false,
            invitation: None,
            rematch_of: None,
        }
    }

    pub(crate) fn write(&self, out: &mut Writer) {
        out.id(self.id);
        out.choice(&SIDES, &self.sender_side);
        out.optional(self.recipient, Writer::id);
        out.optional(self.invitation, Writer::id);
        out.optional(self.rematch_of, Writer::id);
        write_line(&self.game, out);
        out.optional(self.game.resigned(), |out, side| out.choice(&SIDES, &side));
        out.flag(self.game.is_draw_agreed());
        out.flag(self.offers_draw);
    }

    pub(crate) fn read(input: &mut Reader) -> Result<Self, Fault> {
        let (id, sender_side) = (input.id()?, input.choice(&SIDES)?);
        let recipient = input.optional(Reader::id)?;
        let (invitation, rematch_of) = (input.optional(Reader::id)?, input.optional(Reader::id)?);
        let mut game = read_line(input)?;
        let too_late = Fault::IllegalMove(game.history().len() as u32 + 1);
        if let Some(side) = input.optional(|input| input.choice(&SIDES))? {
            game.resign(side).map_err(|_| too_late.clone())?;
        }
        if input.flag()? {
            game.agree_draw().map_err(|_| too_late.clone())?;
        }
        let offers_draw = input.flag()?;
        if offers_draw && game.outcome().is_some() {
            return Err(too_late);
        }
        Ok(Self { id, game, sender_side, recipient, offers_draw, invitation, rematch_of })
    }
}

/// A game's rules, its start and its plies.
pub(crate) fn write_line(game: &Game, out: &mut Writer) {
    write_options(game.options(), out);
    write_start(game.start(), out);
    out.count(game.history().len());
    for &ply in game.history() {
        out.choice(&ANIMALS, &ply.piece.animal);
        out.choice(&DIRECTIONS, &direction(ply.into()));
    }
}

pub(crate) fn read_line(input: &mut Reader) -> Result<Game, Fault> {
    let options = read_options(input)?;
    let mut game = Game::from_position(read_start(input)?, options);
    for number in 1..=input.count()? {
        let (animal, towards) = (input.choice(&ANIMALS)?, input.choice(&DIRECTIONS)?);
        play(&mut game, animal, towards).ok_or(Fault::IllegalMove(number))?;
    }
    Ok(game)
}

fn play(game: &mut Game, animal: Animal, towards: (i8, i8)) -> Option<()> {
    let from = game.position().find(Piece { side: game.position().turn(), animal })?;
    let mut moves = game.legal_moves().into_iter().map(Move::from);
    let found = moves.find(|&legal| legal.from == from && direction(legal) == towards)?;
    game.play(found).ok().map(drop)
}

fn direction(Move { from, to }: Move) -> (i8, i8) {
    let step = |of: fn(Square) -> u8| of(to).cmp(&of(from)) as i8;
    (step(Square::column), step(Square::row))
}

fn write_options(options: Options, out: &mut Writer) {
    let Options { jumps, no_chasing, elephant_takes_rat, rats_cross_bank, dog_beats_wolf } =
        options;
    out.choice(&JUMPS, &jumps);
    for is_on in [no_chasing, elephant_takes_rat, rats_cross_bank, dog_beats_wolf] {
        out.flag(is_on);
    }
}

fn read_options(input: &mut Reader) -> Result<Options, Fault> {
    Ok(Options {
        jumps: input.choice(&JUMPS)?,
        no_chasing: input.flag()?,
        elephant_takes_rat: input.flag()?,
        rats_cross_bank: input.flag()?,
        dog_beats_wolf: input.flag()?,
    })
}

/// The usual start takes two bits and odds take ten. Any other position is written as its text.
fn write_start(start: &Position, out: &mut Writer) {
    let odds = Odds::of_usual(start);
    out.optional(odds.as_ref(), |out, odds| {
        out.choice(&SIDES, &odds.giver);
        ANIMALS.iter().for_each(|animal| out.flag(odds.animals.contains(animal)));
    });
    if odds.is_none() {
        let text = (*start != Position::start()).then(|| start.to_string());
        out.optional(text.as_deref(), Writer::text);
    }
}

fn read_start(input: &mut Reader) -> Result<Position, Fault> {
    if input.flag()? {
        let mut odds = Odds { giver: input.choice(&SIDES)?, animals: Vec::new() };
        for animal in ANIMALS {
            odds.animals.extend(input.flag()?.then_some(animal));
        }
        return odds.start().map_err(|_| Fault::Altered);
    }
    let text = input.optional(Reader::text)?;
    text.map_or(Ok(Position::start()), |text| text.parse().map_err(|_| Fault::Altered))
}
