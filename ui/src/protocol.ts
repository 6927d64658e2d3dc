// Generated from crates/app/src/protocol by
// UPDATE_PROTOCOL=1 cargo test -p menagerie-app --lib typescript

/**
 * Where an accepted link leads.
 */
export type Accepted = { "kind": "jungle", id: GameId, } | { "kind": "challenge", id: GameId, stage: RaceStage, } | { "kind": "level", id: BuiltId, } | { "kind": "trail", id: GameId, } | { "kind": "study", id: GameId, };

/**
 * Anything that a player can do in a game. Each game takes some of these.
 */
export type Action = { "type": "swap", from: Cell, to: Cell, } | { "type": "fire", cell: Cell, } | { "type": "power", teammate: number, at: Cell,
/**
 * Only for a power that takes two cells.
 */
to?: Cell, } | { "type": "end" } | { "type": "takeExtraMoves" } | { "type": "setOut", animal: ZooAnimal, } | { "type": "takeWay", way: number, } | { "type": "pick", offer: number, } | { "type": "giveUp" } | { "type": "move", from: Cell, to: Cell, } | { "type": "flip", cell: Cell, } | { "type": "undo" } | { "type": "redo" } | { "type": "resign", side: Side, } | { "type": "offerDraw" } | { "type": "acceptDraw" } | { "type": "goTo", place: StudyPlace, } | { "type": "editStudy", edit: StudyEdit, };

/**
 * A match-3 move.
 */
export type Advice = { from: Cell,
/**
 * Null to fire the special on `from`, or for a power that takes one cell.
 */
to: Cell | null,
/**
 * Set if it is the power of the teammate with this index, which the cells then aim.
 */
teammate?: number,
/**
 * Why the coach suggests it, where something certain can be said.
 */
reason?: Reason, };

/**
 * The animals, ordered by rank.
 */
export type Animal = "rat" | "cat" | "dog" | "wolf" | "leopard" | "tiger" | "lion" | "elephant";

/**
 * In columns and rows.
 */
export type AnimalSize = { width: number, height: number, };

export type ArcadeLevel = { number: number, startsAt: number, nextAt: number, };

/**
 * What a boss leaves on the cells that it strikes.
 */
export type Attack = "crate" | "ice" | "vine" | "moss" | "egg" | "fuse";

/**
 * What a backup file holds.
 */
export type BackupPreview = { players: Array<PlayerPreview>, };

/**
 * A move that the coach prefers to the player's, played in its place.
 */
export type BetterMove<View> = {
/**
 * It is `best`, unless only another has a convincing reason, or does more for a level's goals.
 */
move: Advice, script: Array<Match3Event>, view: View, };

export type Blast = { kind: BlastKind, origin: Cell, cells: Array<Cell>,
/**
 * Where a bee lands.
 */
target?: Cell,
/**
 * The special that a bee carries. Its blast comes next, from the bee's target.
 */
carries?: Tile, };

/**
 * The shape of a blast. Journey has its own pairings: see `docs/journey.md`.
 */
export type BlastKind = "row" | "column" | "cross" | "colour" | "wideCross" | "board" | "area" | "wideArea" | "bee" | "power";

/**
 * What a swap's own blast would clear, before it sets off other specials.
 */
export type BlastPreview = { from: Cell, to: Cell, cells: Array<Cell>, };

/**
 * A character that ends a region.
 */
export type Boss = "boar" | "seal" | "crab" | "python" | "dodo" | "crocodile" | "dragon" | "scorpion" | "tortoise" | "bear";

/**
 * It strikes after every so many moves.
 */
export type BossChoice = { kind: Boss, every: number, };

/**
 * A boss stands over the board.
 */
export type BossView = { kind: Boss,
/**
 * The index of the goal that is its health.
 */
goal: number, attack: Attack,
/**
 * The shape of its marks. It leaves out any cell that cannot be struck, so a number of cells
 * is certain only in `threat`.
 */
pattern: Pattern,
/**
 * It looks furious once its health is this or less, and fights as before.
 */
furiousAt: number,
/**
 * The animal that this win would free. Null outside Journey's own levels, and once it is free.
 */
captive: ZooAnimal | null,
/**
 * The cells that it strikes after the next move, unless a match or a blast reaches them.
 */
threat: Array<Cell>,
/**
 * How many more moves are played before it strikes. Null once it is beaten.
 */
strikesIn: number | null, };

/**
 * A brush replaces whatever cannot share a cell with it, and any brush but `hole` fills a hole.
 * A stroke that begins on a cell which has that very paint wipes it off instead, all the way.
 */
export type Brush = { "kind": "eraser" } | { "kind": "hole" } | { "kind": "empty" } | { "kind": "colour", colour: number, } | { "kind": "stripe" } | { "kind": "burst" } | { "kind": "bee" } | { "kind": "bomb" } | { "kind": "coconut" } | { "kind": "moss" } | { "kind": "hive" } | { "kind": "vine" } | { "kind": "crate", layers: number, } | { "kind": "egg", layers: number, } | { "kind": "ice", layers: number, } | { "kind": "grass", layers: number, } | { "kind": "fuse", count: number, } | { "kind": "stream" } | { "kind": "burrow" };

export type Built = { purpose: Purpose, choice: Choice, spot: Spot, };

export type BuiltBest = { score: number, stars: number,
/**
 * The finished game, to review, or to send as a challenge.
 */
game: GameRef, };

/**
 * What marks a Journey game as one of a built level.
 */
export type BuiltGame = {
/**
 * It may be empty.
 */
title: string,
/**
 * The draft or received level that it was started from. Null if that has been deleted, and
 * outside the slot `built`.
 */
id: BuiltId | null,
/**
 * Who sent that level. Null for a draft.
 */
sender: Friend | null, };

/**
 * Tells one draft or received level from every other.
 */
export type BuiltId = number;

/**
 * A draft or a received level.
 */
export type BuiltLevel = { id: BuiltId,
/**
 * It may be empty.
 */
title: string,
/**
 * Who sent it. Null for a draft.
 */
sender: Friend | null,
/**
 * When a draft last changed, or when a level was received.
 */
changedAt: number, board: PaintedBoard, colours: number, moves: number,
/**
 * The goals as a player will see them. In a refused level, a total may be 0.
 */
goals: Array<Goal>,
/**
 * The scores for two and three stars. Null while they await a suggestion.
 */
stars: [number, number] | null, animals: Array<AnimalSize>, boss: BossChoice | null, newFuses: NewFuses | null,
/**
 * Why it cannot be played, measured or saved as a file.
 */
fault: LevelFault | null,
/**
 * Who has won it as it now stands. Null only means that no win has been found.
 */
proof: Prover | null,
/**
 * Null until the first round on the level as it now stands.
 */
measure: Measure | null,
/**
 * Whether the `measure` task has another round to do. If it has none and `proof` is null,
 * the search has ended with no win found.
 */
needsMeasuring: boolean, canSend: boolean,
/**
 * This player's best win of it as it now stands.
 */
best: BuiltBest | null,
/**
 * Whether a game of it is half played.
 */
inProgress: boolean,
/**
 * Null for a received level, and in lists.
 */
editor: Editor | null, };

export type Calendar = { today: Day, month: IsoMonth,
/**
 * The whole month.
 */
days: Array<Day>,
/**
 * The nearest earlier month with a day to open.
 */
previous: IsoMonth | null,
/**
 * The nearest later month with a day to open.
 */
next: IsoMonth | null, streak: number, bestStreak: number, };

/**
 * A feat that is announced over the board.
 */
export type CallOut = "stripeMade" | "bombMade" | "rowCleared" | "columnCleared" | "bombFired" | "boom";

/**
 * Something to look up, such as a list of things to play. Asking changes nothing.
 */
export type Catalog = { "kind": "journeyMap" } | { "kind": "trails", today: Today, } | { "kind": "workshop" } | { "kind": "built", id: BuiltId, } | { "kind": "levelFile", id: BuiltId, } | { "kind": "calendar", today: Today, month?: IsoMonth, } | { "kind": "jungleLobby", today: Today, } | { "kind": "mistakes", today: Today, } | { "kind": "puzzles", today: Today, } | { "kind": "studies" } | { "kind": "nextPuzzle", theme?: PuzzleTheme,
/**
 * The puzzle that the player is leaving.
 */
after?: number, } | { "kind": "ratings" } | { "kind": "friends", today: Today, } | { "kind": "jungleDraft", position?: string, options: JungleOptions, } | { "kind": "race", id: GameId, today: Today, } | { "kind": "familyScores", date: IsoDate, } | { "kind": "table", game: GameId, } | { "kind": "headToHead" };

/**
 * A square of either kind of board, named as in chess: `a4`.
 */
export type Cell = string;

/**
 * What a link with a challenge or an answer is to the player who opens it.
 */
export type ChallengeNews = "newChallenge" | "newAnswer" | "unclaimed" | "claimed" | "sameDay" | "knownChallenge" | "knownAnswer" | "ownChallenge" | "ownAnswer" | "removed" | "secondAnswer" | "someoneElses" | "tooEarly";

/**
 * A level's win rate, rounded to what a player is told.
 */
export type Chance = { "kind": "noneWon", tries: number, } | { "kind": "oneIn", tries: number, } | { "kind": "inTen", wins: number, } | { "kind": "nearlyAll" };

/**
 * Anything that a player changes outside a game. The answer is the overview, unless one says so.
 */
export type Change = { "kind": "setCompanion", animal: ZooAnimal | null, } | { "kind": "editGrounds", habitat: Habitat, edit: GroundsChange, } | { "kind": "skipLevel", level: number, } | { "kind": "bringBack", id: GameId, } | { "kind": "discardAside", id: GameId, } | { "kind": "removeShared", shared: Shared, } | { "kind": "newDraft", source: DraftSource, } | { "kind": "editDraft", id: BuiltId, edit: DraftEdit, } | { "kind": "deleteBuilt", id: BuiltId, };

/**
 * Which of the three things that serve a purpose.
 */
export type Choice = 0 | 1 | 2;

/**
 * The goal at this index has one fewer left. A goal that is met collects no more.
 */
export type Collected = { goal: number, cell: Cell, };

/**
 * A crown is for beating an opponent with no hint, no undo and no odds received.
 */
export type Crown = "atStake" | "won" | "forfeited";

/**
 * Either is null until it has a result.
 */
export type CurrentRatings = { games: PlayerRating | null, puzzles: PlayerRating | null, };

export type DailyAttempt = { date: IsoDate,
/**
 * Whether this is the day's first attempt.
 */
counts: boolean, targets: Targets,
/**
 * For the score so far. Practice earns none.
 */
medal: Medal | null,
/**
 * Whether the day's first attempt was, or would now be, begun too late for a streak.
 */
isLate: boolean,
/**
 * The days of the streak up to and including this one, whatever came after it.
 */
streak: number,
/**
 * The best counted score of any day.
 */
record: number,
/**
 * The points of each move so far.
 */
movePoints: Array<number>, };

/**
 * First attempts only, including any that are unfinished. A day counts for its highest medal.
 */
export type DailyRecord = { played: number, bestStreak: number, bronze: number, silver: number, gold: number,
/**
 * The top five, best first.
 */
bestScores: Array<DailyScore>,
/**
 * The last twenty days played, oldest first.
 */
recent: Array<DailyScore>, };

export type DailyScore = { score: number,
/**
 * The board's date, whenever it was played.
 */
date: IsoDate,
/**
 * Noon in UTC on that date.
 */
at: number, };

export type DailySlot = "again" | IsoDate;

export type Dated = { score: number, at: number, };

export type Day = { date: IsoDate, state: DayState,
/**
 * The first attempt's, even while it is unfinished.
 */
score: number | null, medal: Medal | null,
/**
 * Whether the first attempt was begun on the day itself.
 */
inStreak: boolean,
/**
 * The finished first attempt, while the history has it.
 */
game: GameId | null, };

/**
 * Of a day's first attempt.
 */
export type DayScore = { score: number, inProgress: boolean, };

export type DayState = "locked" | "open" | "playing" | "done";

/**
 * Where an import puts one player of a backup.
 */
export type Destination = { "kind": "player", player: PlayerNumber, } | { "kind": "new" } | { "kind": "leftOut" };

/**
 * Each is one step for undo, except `mirror`, `undo`, `redo` and one that changes nothing.
 */
export type DraftEdit = { "type": "stroke", brush: Brush, cells: Array<Cell>, continues: boolean, } | { "type": "undo" } | { "type": "redo" } | { "type": "mirror", on: boolean, } | { "type": "clear" } | { "type": "title", title: string, } | { "type": "colours", colours: number, } | { "type": "moves", moves: number, } | { "type": "stars", stars: [number, number] | null, } | { "type": "goals", goals: Array<GoalChoice> | null, } | { "type": "animals", animals: Array<AnimalSize> | null, } | { "type": "boss", boss: BossChoice | null, } | { "type": "newFuses", fuses: NewFuses | null, };

export type DraftSource = { "kind": "blank" } | { "kind": "level", number: number, } | { "kind": "copy", id: BuiltId, } | { "kind": "file", text: string, };

export type Editor = {
/**
 * Undo reaches back to when the app was started.
 */
canUndo: boolean, canRedo: boolean, mirror: boolean,
/**
 * One for each of `goals`, to change and send back.
 */
goalChoices: Array<GoalChoice>, goalOptions: Array<GoalOption>, goalsFollow: boolean, starsFollow: boolean, animalsFollow: boolean, };

export type ErrorCode = "badRequest" | "outOfRange" | "notAdjacent" | "illegalSwap" | "stale" | "gameOver" | "noGame" | "inTheWay" | "notAllowed" | "locked" | "refusedMove" | "badPosition" | "badGameText" | "noHintsLeft" | "jobFailed" | "tooManyGames" | "tooManyLinkGames" | "tooManyPlayers" | "tooManyRaces" | "tooManyStudies" | "studyFull" | "nameTooLong" | "titleTooLong" | "shelfFull" | "badLevel" | "savesOutOfReach" | "noLink" | "linkTextTooLong" | "linkTooLong" | "linkCut" | "linkAltered" | "linkNewer" | "linkIllegalMove" | "linkBadLevel" | "backupTooLarge" | "backupEmpty" | "backupNotText" | "backupNotJson" | "backupNotOurs" | "backupNewer" | "backupInvalid" | "fileUnreadable" | "fileUnwritable";

export type ExpeditionView = { number: number,
/**
 * How many games in a hundred the simulated casual player wins.
 */
winPercent: number, chance: Chance, };

/**
 * No two players here have the same, so that a child can tell them apart.
 */
export type Face = "lion" | "fox" | "chick" | "owl" | "panda" | "koala" | "tiger" | "rabbit" | "cat" | "dog" | "wolf" | "mouse";

export type Failure = { code: ErrorCode,
/**
 * In English, for logs and the lab. The UI translates `code`.
 */
detail?: string, refusal?: Refusal, textFault?: JungleTextFault, flipRefusal?: FlipRefusal, inTheWay?: GameSummary, levelFault?: LevelFault, };

export type Family = {
/**
 * In the order that they came. There is always one.
 */
players: Array<Player>, current: PlayerNumber,
/**
 * Whether there are several players, and none has said since the launch who is playing.
 */
mustChoose: boolean, removed: Array<RemovedPlayer>, freeFaces: Array<Face>,
/**
 * Who will sit down to the next game for two.
 */
nextSeats: PerTableGame<Seats>, };

export type FamilyChange = { "kind": "switch", player: PlayerNumber, } | { "kind": "add", details: PlayerDetails, } | { "kind": "edit", player: PlayerNumber, details: PlayerDetails, } | { "kind": "remove", player: PlayerNumber, } | { "kind": "restore", player: PlayerNumber, } | { "kind": "seat", game: TableGame, seats: Seats, };

/**
 * A line of the family's table for one daily board.
 */
export type FamilyScore = { player: PlayerNumber,
/**
 * Null if they have not played.
 */
attempt: DayScore | null, };

/**
 * How bad a move was.
 */
export type Fault = "inaccuracy" | "mistake" | "blunder";

export type FlipAdvice = {
/**
 * A flip stays on its cell.
 */
move: FromTo, reason: FlipReason, };

/**
 * What ended a game.
 */
export type FlipEnding = "noAnimals" | "noTurn" | "lastTwo" | "repetition" | "quiet";

export type FlipEvent = { "type": "play", ply: FlipPly, } | { "type": "takeBack", ply: FlipPly, };

/**
 * How well the computer plays, from the weakest.
 */
export type FlipLevel = "chick" | "rabbit" | "fox" | "owl";

/**
 * A flip stays on its cell.
 */
export type FlipMove = { from: Cell, to: Cell, capture: boolean,
/**
 * The ranks are equal, so both animals would leave.
 */
trade: boolean,
/**
 * The enemies that could take the animal straight after this move.
 */
hunters: Array<Cell>,
/**
 * The draw in which this move would end the game.
 */
draws: FlipEnding | null, };

export type FlipPly = { from: Cell, to: Cell, seat: FlipSeat,
/**
 * The animal that was turned up or moved.
 */
piece: Piece, captured: Piece | null,
/**
 * `piece` left the board too.
 */
traded: boolean, };

/**
 * The first of these that is true of a turn. `animal` is always the player's own.
 */
export type FlipReason = { "kind": "wins" } | { "kind": "takes", animal: Animal, prey: Animal, } | { "kind": "trades", animal: Animal, } | { "kind": "escapes", animal: Animal, hunter: Animal, } | { "kind": "threatens", animal: Animal, prey: Animal, } | { "kind": "safeFlip" } | { "kind": "flip" } | { "kind": "unnamed" };

/**
 * The first rule that a turn breaks.
 */
export type FlipRefusal = "gameOver" | "noAnimal" | "notYours" | "faceDown" | "blocked" | "alreadyUp" | "tooFar" | "ownAnimal" | "outranked" | "elephantAndRat";

export type FlipResult = { verdict: Verdict, winner: Side | null, ending: FlipEnding, };

/**
 * A player, who has no colour until the first flip.
 */
export type FlipSeat = "first" | "second";

export type FlipSetup = {
/**
 * Null for a game with a friend.
 */
level: FlipLevel | null,
/**
 * The seat of the player at the foot of the screen, who is never the computer.
 */
near: FlipSeat,
/**
 * Only in a game with a friend.
 */
faceToFace: boolean, };

export type FlipSlot = "friend" | "computer";

export type FlipTip = { topic: FlipTopic,
/**
 * A legal turn that shows it, and a safe one if any is. It need not be the best.
 */
example: FromTo | null, };

/**
 * What the board teaches, each the first time that it matters. The earlier comes first.
 */
export type FlipTopic = "firstFlip" | "colours" | "ratTakesElephant" | "trade" | "take" | "goal" | "step";

/**
 * Nothing here depends on which animal lies under which tile.
 */
export type FlipView = { slot: FlipSlot, setup: FlipSetup, faceDown: Array<Cell>, pieces: Record<Cell, Piece>,
/**
 * The animals that are still face down, by side and rank.
 */
hidden: Array<Piece>,
/**
 * Animals of either side that the other side could take where they stand.
 */
attacked: Array<Cell>,
/**
 * The captures and trades that the waiting side could make if it were to move.
 */
threats: Array<FromTo>, mover: FlipSeat,
/**
 * The mover's colour. Nobody has one before the first flip.
 */
turn: Side | null, awaitsComputer: boolean,
/**
 * Every legal turn. Empty on the computer's turn, and once the game has ended.
 */
moves: Array<FlipMove>, history: Array<FlipPly>, canUndo: boolean,
/**
 * Whether a flip is what stands in the way of an undo.
 */
undoIsStopped: boolean, result: FlipResult | null,
/**
 * So many plies with no flip or capture are a draw.
 */
quietLimit: number,
/**
 * The plies left before that draw. It is set only for the last ten.
 */
drawIn: number | null,
/**
 * It counts as taught once the player plays a turn.
 */
tip: FlipTip | null,
/**
 * Set only in the result of a hint.
 */
advice: FlipAdvice | null, id: GameId,
/**
 * The slot in which it is or was played.
 */
game: GameRef, revision: number,
/**
 * A lesson, or a puzzle of saving the den, is over with no `result`.
 */
isOver: boolean,
/**
 * Whether the player would lose anything if another game took its slot.
 */
inProgress: boolean, };

/**
 * Somebody as their last link showed them.
 */
export type Friend = { id: number, face: Face, name: string | null, };

export type FriendList = {
/**
 * By whose move it is, and then the newest first.
 */
rows: Array<FriendRow>,
/**
 * The friends with whom a game has ended, the most played first.
 */
scores: Array<FriendScore>, };

export type FriendRow = { shared: Shared,
/**
 * Null until somebody has answered.
 */
friend: Friend | null, whoseMove: WhoseMove,
/**
 * When it last changed.
 */
at: number, detail: RowDetail, };

export type FriendScore = { friend: Friend, jungle: Results, races: Results, };

/**
 * Two cells: those that a swap exchanges, or the ends of a fall or of a piece's move.
 */
export type FromTo = { from: Cell, to: Cell, };

/**
 * What a move does. A `count` is the least that it gives, whichever new tiles come. The move
 * that it is set against gives just `instead` on some refill, and so is sure of no more.
 */
export type Gain = { "code": "wins" } | { "code": "savesFuse", movesLeft: number, } | { "code": "pairs", specials: [Tile, Tile], } | { "code": "makes", special: Tile, } | { "code": "keeps", special: Tile, } | { "code": "collects", target: Target, count: number, instead: number, } | { "code": "hits", obstacle: Obstacle, count: number, instead: number, } | { "code": "lowersCoconut", count: number, instead: number, } | { "code": "clears", count: number, instead: number, chain: number, } | { "code": "stirs", count: number, instead: number, };

/**
 * Tells one game from every other, on any device.
 */
export type GameId = number;

/**
 * Any game that exists: the one in a slot, one by link, a study, or a finished one in the history.
 */
export type GameRef = { "kind": "match3", slot: Match3Slot, } | { "kind": "daily", slot: DailySlot, } | { "kind": "journey", slot: JourneySlot, } | { "kind": "trail", slot: TrailSlot, } | { "kind": "trailLevel", slot: TrailSlot, } | { "kind": "jungle", slot: JungleSlot, } | { "kind": "jungleLink", id: GameId, } | { "kind": "flip", slot: FlipSlot, } | { "kind": "past", id: GameId, } | { "kind": "race", id: GameId, } | { "kind": "study", id: GameId, };

export type GameReview = { "kind": "match3" } & Review<Match3View> | { "kind": "journey" } & Review<JourneyView> | { "kind": "jungle" } & JungleReview | { "kind": "race", mine: GameReview, theirs: GameReview, };

/**
 * Any game that can be started. Without a `seed`, it gets one that nobody could foresee.
 */
export type GameSpec = { "kind": "mode", mode: Mode, seed?: Seed, } | { "kind": "daily", date: IsoDate, } | { "kind": "level", number: number, seed?: Seed, } | { "kind": "expedition", number: number, seed?: Seed, } | { "kind": "trail", rank: number, seed?: Seed, } | { "kind": "weekTrail", week: IsoDate, } | { "kind": "built", id: BuiltId, seed?: Seed, } | { "kind": "jungle", options: JungleOptions, opponent?: Opponent, odds?: Odds, position?: string, } | { "kind": "jungleInvitation", options: JungleOptions, odds?: Odds,
/**
 * In place of `odds`. A game from a position that was set up counts for nothing.
 */
position?: string, side: Side, } | { "kind": "jungleRematch", id: GameId, } | { "kind": "puzzle", number: number, } | { "kind": "mistake", id: MistakeId, } | { "kind": "lesson", lesson: JungleLesson, } | { "kind": "text", text: string, level?: JungleLevel, } | { "kind": "pasted", text: string, } | { "kind": "study", source: StudySource, } | { "kind": "flip", setup: FlipSetup, seed?: Seed, } | { "kind": "race", id: GameId, } | { "kind": "practice", game: GameRef, moves: number,
/**
 * In Jungle, the computer takes the side that is not to move, at this level.
 */
level?: JungleLevel,
/**
 * In Jungle against the computer, the player takes this side, whoever is to move.
 */
side?: Side, };

/**
 * A game as a line in a list. A field is null where it does not apply.
 */
export type GameSummary = { id: GameId,
/**
 * The slot in which it is or was played.
 */
game: GameRef,
/**
 * In a game for two, plies.
 */
moves: number, movesLeft: number | null,
/**
 * Set in the history.
 */
endedAt: number | null, score: number | null,
/**
 * Journey's, or the computer's in a game that has a [`Tally`](super::Tally).
 */
level: number | null, expedition: number | null, built?: BuiltGame, run?: RunProgress,
/**
 * Of a finished level: 0 for a loss, and for a little one's win.
 */
stars: number | null,
/**
 * Whether it is a little one's game of Journey.
 */
littleOne: boolean,
/**
 * Of a daily board.
 */
date: IsoDate | null, medal: Medal | null, puzzle: number | null, opponent: Opponent | null, odds: Odds | null, result: JungleResult | null,
/**
 * Of a finished game that has a tally.
 */
verdict: Verdict | null, };

export type Goal = { target: Target, total: number,
/**
 * Moss and bosses can make this rise, even above the total.
 */
left: number, };

export type GoalChoice = { target: Target,
/**
 * Null for all that the board has, however it is painted later.
 */
count: number | null, };

/**
 * A goal that this board could have.
 */
export type GoalOption = {
/**
 * What to add to the goals when it is picked.
 */
choice: GoalChoice,
/**
 * What a null count stands for. Null if the goal needs a number.
 */
all: number | null,
/**
 * The least and the most that its count can be. Null for moss, which takes none.
 */
range: [number, number] | null, };

/**
 * What stands in one habitat.
 */
export type Grounds = { habitat: Habitat,
/**
 * Building begins once an animal lives here.
 */
open: boolean,
/**
 * In the order of their purposes.
 */
built: Array<Built>, ornaments: Array<Ornament>,
/**
 * Null until it is open, and once it has all the ornaments that it holds.
 */
offer: NextThing | null, };

export type GroundsChange = { "type": "build", purpose: Purpose, choice: Choice, spot: Spot, } | { "type": "rearrange", purpose: Purpose, choice: Choice, spot: Spot, } | { "type": "addOrnament", kind: OrnamentKind, spot: Spot, } | { "type": "rearrangeOrnament", id: number, kind: OrnamentKind, spot: Spot, };

/**
 * The same for every habitat.
 */
export type GroundsLimits = { things: number,
/**
 * No more can be added, though a merge keeps all.
 */
ornaments: number, plot: Plot, };

export type Habitat = "meadow" | "lake" | "harbour" | "rainforest" | "coast" | "marsh" | "volcano" | "desert" | "bamboo" | "peak" | "farm" | "garden" | "savanna";

/**
 * One player's results against another, at one game.
 */
export type HeadToHead = { game: TableGame,
/**
 * Null for guests, and for anyone who is not a player here.
 */
rival: PlayerNumber | null, wins: number, draws: number, losses: number, };

/**
 * An obstacle loses a layer, and has `left` more.
 */
export type Hit = { cell: Cell, obstacle: Obstacle, left: number, };

/**
 * What `start` does about the game that is already in the slot.
 */
export type IfExists = "continue" | "reopen" | "replace";

/**
 * A day, written `2026-12-25`.
 */
export type IsoDate = string;

/**
 * A month, written `2026-12`.
 */
export type IsoMonth = string;

export type Job = { id: number, state: JobState, done: number, total: number,
/**
 * Set exactly when the job is finished. It takes effect on the first poll that sees it, if the
 * game has not changed since the job began.
 */
result: Response | null, };

export type JobState = "running" | "cancelled" | "finished";

/**
 * How an attempt ended. When a move brings more than one about, the first here counts.
 */
export type JourneyEnding = "won" | "fuse" | "outOfMoves" | "stuck";

export type JourneyLevel = { number: number, region: number, state: LevelState, stars: number,
/**
 * Whether a little one has won it.
 */
balloon: boolean,
/**
 * The best winning score, or 0.
 */
best: number, hard: boolean,
/**
 * Whether it has been lost often enough to be skipped.
 */
canSkip: boolean, boss: MapBoss | null, };

export type JourneyMap = { summary: JourneySummary, levels: Array<JourneyLevel>, };

export type JourneyProgress = { level: number,
/**
 * Null in a little one's game.
 */
movesLeft: number | null, };

export type JourneyRecord = {
/**
 * Wins and losses. A little one's games count only towards the balloons.
 */
played: number, levelsWon: number, expeditionsWon: number, stars: number,
/**
 * The stars won in each region.
 */
regionStars: Array<number>,
/**
 * The levels that a little one has won, in all and in each region.
 */
balloons: number, regionBalloons: Array<number>,
/**
 * The regions whose last level has been won, with stars or with a balloon.
 */
bossesBeaten: Array<number>,
/**
 * The expeditions that only a little one has won.
 */
expeditionBalloons: number, longestChain: number, };

export type JourneyResult = { ending: JourneyEnding,
/**
 * From 1 to 3 for an ordinary win, and otherwise 0.
 */
stars: number, newBest: boolean,
/**
 * How near the goals came, with a coconut counted for as far as it fell.
 */
percentDone: number, canSkip: boolean,
/**
 * The level to go on to after a win, unless this was the last.
 */
next: number | null, };

export type JourneySlot = "level" | "practice" | "expedition" | "built";

/**
 * How far the player has come.
 */
export type JourneySummary = {
/**
 * The first level that is neither won nor skipped, or the last when all are.
 */
current: number,
/**
 * The current level's, from 0.
 */
region: number, stars: number, balloons: number,
/**
 * Whether every level is won or skipped.
 */
finished: boolean, allWon: boolean,
/**
 * An unfinished game with at least one move.
 */
inProgress: JourneyProgress | null,
/**
 * A lost level whose extra moves can still be taken, with their number.
 */
offer: JourneyProgress | null,
/**
 * An expedition that an earlier release left half played, or lost with extra moves on offer.
 */
expedition: number | null, };

export type JourneyView = { slot: JourneySlot,
/**
 * It means nothing on a trail, in an expedition or in a built level.
 */
level: number, expedition: ExpeditionView | null, built: BuiltGame | null,
/**
 * Set in a `trailLevel`, whose `slot` means nothing. Practice on such a level has only its team.
 */
trail: TrailLevel | null, region: number, hard: boolean,
/**
 * A little one's game cannot be lost, and its win carries a balloon in place of stars.
 */
littleOne: boolean, width: number, height: number,
/**
 * Every cell that is not a hole.
 */
cells: Array<Cell>,
/**
 * An empty cell is absent.
 */
tiles: Record<Cell, Tile>,
/**
 * The layers on each cell that has any.
 */
ice: Record<Cell, number>, grass: Record<Cell, number>, vines: Array<Cell>,
/**
 * The hidden animals that have been glimpsed, and are not yet free.
 */
animals: Array<Patch>,
/**
 * Each leads from the lowest cell of one column to the highest of another.
 */
burrows: Array<FromTo>,
/**
 * Each in the order of its flow. The last cell leads back to the first.
 */
streams: Array<Array<Cell>>, boss: BossView | null,
/**
 * Empty outside a trail. A power that is ready can still be used when no move is left.
 */
team: Array<TeammateView>, twist: Twist | null,
/**
 * The cells whose contents cannot be swapped.
 */
fixed: Array<Cell>,
/**
 * Where coconuts leave. Empty if the level has none.
 */
exits: Array<Cell>,
/**
 * Whether any fuse is about to burn out.
 */
hasShortFuse: boolean, goals: Array<Goal>, score: number,
/**
 * The level's best winning score, or 0.
 */
best: number,
/**
 * The first is 0, since any win has a star.
 */
starScores: [number, number, number],
/**
 * How many stars a win can earn: none in an expedition, in practice, for a little one, or in
 * a built level that has no scores for them yet.
 */
mostStars: number, movesPlayed: number,
/**
 * Null in a little one's game.
 */
movesLeft: number | null,
/**
 * What `moves_left` will be once the next move is made, before any finale.
 */
movesLeftAfterMove: number | null,
/**
 * Whether a tap on a special leaves `moves_left` as it is.
 */
tapsAreFree: boolean, longestChain: number,
/**
 * Every legal swap, each pair once. Empty once the game has ended.
 */
swaps: Array<FromTo>,
/**
 * The specials that a tap can fire.
 */
fires: Array<Cell>,
/**
 * One for each direction of each swap that fires a special.
 */
previews: Array<BlastPreview>,
/**
 * The best swap by its first clear alone, or before a teaching level's first move its lesson.
 */
wiggle: FromTo | null,
/**
 * The swap or the tap that a hand shows a little one. Null in any other game.
 */
hand: Advice | null,
/**
 * Null where there is no limit.
 */
hintsLeft: number | null, hintsUsed: number,
/**
 * The coach's hint, if one has been paid for on this board.
 */
advice: Advice | null, canReview: boolean,
/**
 * Set if the game can be sent as a challenge.
 */
challenge: RaceBoard | null, canSkip: boolean, onRestart: OnRestart, teaches: Mechanic | null,
/**
 * The obstacles and other elements that the level has.
 */
mechanics: Array<Mechanic>,
/**
 * How many more moves `takeExtraMoves` would give this lost game.
 */
extraMoves: number | null,
/**
 * Whether they have been taken, so that a win earns one star.
 */
extended: boolean, result: JourneyResult | null, id: GameId,
/**
 * The slot in which it is or was played.
 */
game: GameRef, revision: number,
/**
 * A lesson, or a puzzle of saving the den, is over with no `result`.
 */
isOver: boolean,
/**
 * Whether the player would lose anything if another game took its slot.
 */
inProgress: boolean, };

/**
 * Which river jumps exist. The lion and the tiger can always jump sideways.
 */
export type Jumps = "sideways" | "lion" | "both";

export type JungleAdvice = { move: FromTo,
/**
 * Null in a puzzle or a lesson, where it would give the rest away.
 */
reason: JungleReason | null, };

export type JungleArrival = "invitation" | "rematch" | "answer" | "anotherAnswer" | "news" | "ownAhead" | "same" | "old" | "own" | "alreadyOver" | "rewritten" | "otherTerms" | "resignsForYou" | "unofferedDraw" | "endedAndRemoved";

export type JungleBestMove = { step: number, reason: JungleReason, };

/**
 * A plain fact about a move. It says nothing of whether the move is good.
 *
 * `ours` is an animal of the side that moves, and `theirs` one of its opponent's.
 */
export type JungleDeed = { "code": "entersDen" } | { "code": "draws" } | { "code": "takes", theirs: Animal, } | { "code": "threatensDen" } | { "code": "escapes", theirs: Animal, } | { "code": "guardsDen" } | { "code": "blocksJump", theirs: Animal, } | { "code": "attacks", theirs: Animal, } | { "code": "protects", ours: Animal, } | { "code": "jumps" } | { "code": "dares", theirs: Animal, } | { "code": "entersRiver" } | { "code": "leavesRiver" } | { "code": "preparesJump" } | { "code": "headsForDen" } | { "code": "approaches", theirs: Animal, } | { "code": "avoids", theirs: Animal, } | { "code": "makesWay", ours: Animal, } | { "code": "forward" } | { "code": "back" } | { "code": "inward" } | { "code": "outward" };

/**
 * A whole board, for a picture of it.
 */
export type JungleDiagram = {
/**
 * Plain land is absent.
 */
terrain: Record<Cell, Terrain>, pieces: Record<Cell, Piece>, turn: Side, };

/**
 * A position that is being set up, which may be impossible.
 */
export type JungleDraft = {
/**
 * All sixteen, on the board or off it, from the lowest rank up.
 */
animals: Array<Piece>,
/**
 * A game can start from it only if there are none.
 */
flaws: Array<JungleFlaw>,
/**
 * Plain land is absent.
 */
terrain: Record<Cell, Terrain>, pieces: Record<Cell, Piece>, turn: Side, };

/**
 * What ended a game.
 */
export type JungleEnding = "den" | "noPieces" | "noMoves" | "resigned" | "repetition" | "noCaptures" | "agreed";

export type JungleEvent = { "type": "move", ply: JunglePly, } | { "type": "takeBack", ply: JunglePly, };

/**
 * Something that really happened, as the speaker sees it.
 */
export type JungleFact = "greeting" | "took" | "trapped" | "lost" | "jumped" | "swam" | "nearsDen" | "denInDanger" | "farFromHome" | "won" | "beaten" | "drawn";

export type JungleFinish = { winner: Side | null, plies: number, at: number, };

export type JungleFlaw = { cause: JungleFlawCause,
/**
 * Where the animals that are at fault stand.
 */
cells: Array<Cell>, };

/**
 * Why no game can start from a draft: it is impossible, or the game would be over already.
 */
export type JungleFlawCause = { "kind": "inRiver" } | { "kind": "inOwnDen" } | { "kind": "bothDensEntered" } | { "kind": "denEntered" } | { "kind": "empty" } | { "kind": "noAnimals", side: Side, } | { "kind": "noMoves", side: Side, };

/**
 * What is proved to come of a move with best play, within so many moves of the winner's.
 */
export type JungleForced = { "result": "win", moves: number, } | { "result": "draw" } | { "result": "loss", moves: number, };

export type JungleLesson = "den" | "ranks" | "ratAndElephant" | "river" | "jumps" | "blocking" | "traps" | "guarding" | "raiding" | "race";

export type JungleLessonEntry = { id: JungleLesson, done: boolean, };

/**
 * The player is red.
 */
export type JungleLessonState = { id: JungleLesson,
/**
 * The player's moves that have been made and answered.
 */
turn: number, turns: number, done: boolean, next: JungleLesson | null,
/**
 * Whether every lesson has been finished.
 */
allDone: boolean, };

/**
 * Who plays for the computer. It is written as the animal's name.
 */
export type JungleLevel = Animal | "parrot";

export type JungleLine = { ply: JunglePly, deed: JungleDeed,
/**
 * The mover's chances in percent, which add up to 100.
 */
win: number, draw: number, loss: number, forced: JungleForced | null, };

export type JungleLines = {
/**
 * The game that they are about, as the `text` of its view.
 */
text: string, turn: Side,
/**
 * At most three, the best first. A finished game has none.
 */
best: Array<JungleLine>,
/**
 * What the waiting side could take or enter, if it were to move.
 */
threats: Array<JunglePly>,
/**
 * In plies. A position that is left and returned to is searched again from its first.
 */
depth: number,
/**
 * Whether this was the last round.
 */
isSettled: boolean, };

/**
 * Whom a game by link waits for.
 */
export type JungleLinkStage = "yourMove" | "unsent" | "theirMove" | "over";

/**
 * What a game by link has that no other Jungle game does.
 */
export type JungleLinkState = {
/**
 * The player's.
 */
side: Side,
/**
 * Null in an invitation, and where only the player's own link has told of the game.
 */
friend: Friend | null,
/**
 * Whether nobody has answered it yet.
 */
isInvitation: boolean, isRematch: boolean,
/**
 * Whether it began from a position that was set up, and so counts for nothing.
 */
isSetUp: boolean, stage: JungleLinkStage,
/**
 * With whatever is unsent.
 */
news: JungleNews, hasUnsentMove: boolean, canOfferDraw: boolean, canResign: boolean,
/**
 * Null unless the game's last link went from here.
 */
sentAt: number | null, };

export type JungleLobby = {
/**
 * From the Rat to the Elephant.
 */
ladder: Array<Rung>, next: Animal,
/**
 * The rating at which the Parrot would play a new game.
 */
parrotRating: number, lessons: Array<JungleLessonEntry>, dailyPuzzle: PuzzleEntry, ratings: CurrentRatings,
/**
 * Whether throwing away the unfinished game with the computer would count as losing it.
 */
leavingLoses: boolean, };

export type JungleMove = { from: Cell, to: Cell, capture: boolean,
/**
 * The enemies that could take the animal straight after this move.
 */
hunters: Array<Cell>,
/**
 * The draw in which this move would end the game.
 */
draws: JungleEnding | null,
/**
 * The draw in which an answer to it could.
 */
allowsDraw: JungleEnding | null, };

/**
 * How far a game has come, for a sentence about it.
 */
export type JungleNews = { plies: number, last: JunglePly | null, result: JungleResult | null,
/**
 * The side whose offer of a draw stands.
 */
drawOffer: Side | null, };

/**
 * What a link to a Jungle game is, and what accepting it would do.
 */
export type JungleOffer = { arrival: JungleArrival,
/**
 * The player's.
 */
side: Side,
/**
 * Whose game it is known here to be, whoever the link says that it is from.
 */
friend: Friend | null, options: JungleOptions, odds: Odds | null,
/**
 * The board as the link has it, if the game began from a position that was set up.
 */
setUp: JungleDiagram | null,
/**
 * As the link has it.
 */
news: JungleNews,
/**
 * How many of the player's own moves are in the link, and not here.
 */
movesElsewhere: number,
/**
 * Whether something that was done here, and not sent, would give way to the link.
 */
dropsUnsent: boolean,
/**
 * Whether it is new here and names another player, who may be this one in another browser.
 */
isForAnother: boolean,
/**
 * Whether accepting it would bring back a game that the player removed.
 */
wasRemoved: boolean,
/**
 * False if the link is refused, and no game here stands behind it.
 */
canOpen: boolean, };

export type JungleOptions = { jumps: Jumps, noChasing: boolean, faceToFace: boolean, elephantTakesRat: boolean, ratsCrossBank: boolean, dogBeatsWolf: boolean,
/**
 * Whether the animals start with left and right the other way round.
 */
mirrored: boolean, };

export type JunglePly = { from: Cell, to: Cell, piece: Piece, captured: Piece | null, jump: boolean, };

export type JungleReason = { why: JungleWhy,
/**
 * Where the animals that it names stand before the move, and the den if one is at stake.
 */
cells: Array<Cell>,
/**
 * Play from the same position that shows it: the mistake and its punishment, or the good move
 * and what follows. Never empty.
 */
line: Array<JunglePly>, };

export type JungleRecord = { played: number, redWins: number, blueWins: number, draws: number, recent: Array<JungleFinish>, };

export type JungleRemark = { fact: JungleFact,
/**
 * The animal that moved, if the fact is about a move.
 */
animal: Animal | null,
/**
 * The animal that it took.
 */
other: Animal | null, };

/**
 * The result of a finished game.
 */
export type JungleResult = {
/**
 * `None` for a draw.
 */
winner: Side | null, ending: JungleEnding, };

export type JungleReview = {
/**
 * One for each position, so one more than the plies.
 */
steps: Array<JungleStep>,
/**
 * The steps with a fault that is not the computer's: all that a review should flag or count.
 */
marked: Array<number>,
/**
 * Null if the player made no sound move.
 */
best: JungleBestMove | null, };

/**
 * Each kind of Jungle game is kept apart, so that starting one never replaces another.
 */
export type JungleSlot = "friend" | "computer" | "practice" | "puzzle" | "mistake" | "lesson" | "pasted";

export type JungleStep = { pieces: Record<Cell, Piece>, trapped: Array<Cell>, turn: Side,
/**
 * The expected result, from -100 when blue has won to 100 when red has.
 */
advantage: number,
/**
 * The moves within which the side that `advantage` favours is proved to win.
 */
winIn: number | null,
/**
 * The move made from here. Null in the last step.
 */
played: JunglePly | null, fault: Fault | null,
/**
 * Set exactly when `fault` is.
 */
better: JunglePly | null,
/**
 * Set exactly in the marked steps.
 */
reason: JungleReason | null, };

/**
 * What is wrong with a pasted game. A `word` is the player's own text.
 */
export type JungleTextFault = { "kind": "empty" } | { "kind": "tooLong" } | { "kind": "severalGames" } | { "kind": "noTurn" } | { "kind": "badRows" } | { "kind": "badStart", cause: StartFault, } | { "kind": "unclosed", word: string, } | { "kind": "wrongAnimal", word: string, } | { "kind": "unreadable", word: string, } | { "kind": "refused", number: number, word: string, refusal: Refusal, } | { "kind": "afterEnd", word: string, };

export type JungleView = { slot: JungleSlot, options: JungleOptions, odds: Odds | null,
/**
 * In a puzzle or a lesson, the defender.
 */
opponent: Opponent | null, puzzle: PuzzleState | null, mistake: MistakeState | null, lesson: JungleLessonState | null,
/**
 * Set in a game by link, whose `slot` is `friend` though it takes up none.
 */
link: JungleLinkState | null,
/**
 * Set in a study, whose `slot` is `practice` though it takes up none.
 */
study: StudyState | null, position: string,
/**
 * Plain land is absent.
 */
terrain: Record<Cell, Terrain>, pieces: Record<Cell, Piece>,
/**
 * Pieces that stand on an enemy trap.
 */
trapped: Array<Cell>,
/**
 * Pieces of either side that the other side could take where they stand.
 */
attacked: Array<Cell>,
/**
 * The captures that the waiting side could make if it were to move.
 */
threats: Array<FromTo>, turn: Side, awaitsComputer: boolean,
/**
 * Every legal move. Empty on the turn of the computer or of a friend by link, and once the game has ended.
 */
moves: Array<JungleMove>, history: Array<JunglePly>, captured: Array<Piece>, canUndo: boolean, canRedo: boolean, result: JungleResult | null,
/**
 * The moves that the side to move has left before a draw for want of captures, from five down.
 */
drawIn: number | null,
/**
 * Null in a game that could never have won one, once an unaided game is lost or drawn, and
 * where an earlier game has won it, unless this one does too.
 */
crown: Crown | null,
/**
 * What it does to the player's rating. Null where it could never have counted.
 */
stake: Stake | null,
/**
 * What the computer may say of the last ply.
 */
remark: JungleRemark | null,
/**
 * The game as a `text` spec takes it. Null while a game by link is being played.
 */
text: string | null,
/**
 * Set only in the result of a hint.
 */
advice: JungleAdvice | null,
/**
 * Set only in the reply that takes back a wrong move in a puzzle.
 */
flaw: PuzzleFlaw | null, id: GameId,
/**
 * The slot in which it is or was played.
 */
game: GameRef, revision: number,
/**
 * A lesson, or a puzzle of saving the den, is over with no `result`.
 */
isOver: boolean,
/**
 * Whether the player would lose anything if another game took its slot.
 */
inProgress: boolean, };

/**
 * `ours` is an animal of the side that moves, and `theirs` one of its opponent's.
 *
 * What has `moves` is forced against every defence, within so many moves of the side that does it.
 * What begins with `May` happens when the engine plays both sides, and is not proved. A fault
 * holds for one of the two moves that are compared, and not for the other.
 */
export type JungleWhy = { "code": "hangsPiece", ours: Animal, theirs: Animal, } | { "code": "walksIntoTrap", ours: Animal, theirs: Animal, } | { "code": "ignoresThreat", ours: Animal, theirs: Animal, } | { "code": "exposesPiece", ours: Animal, theirs: Animal, } | { "code": "losesPiece", ours: Animal, moves: number, } | { "code": "trades", ours: Animal, theirs: Animal, } | { "code": "opensDen", theirs: Animal, moves: number, } | { "code": "allowsWin", moves: number, } | { "code": "allowsDraw" } | { "code": "letsThrough", theirs: Animal, moves: number, } | { "code": "letsAcross", theirs: Animal, moves: number, } | { "code": "allowsAttack", ours: Animal, theirs: Animal, } | { "code": "retreats", ours: Animal, } | { "code": "mayLose" } | { "code": "mayLosePiece", ours: Animal, } | { "code": "mayLetThrough", theirs: Animal, } | { "code": "missesWin", moves: number, } | { "code": "missesCapture", ours: Animal, theirs: Animal, } | { "code": "missesCatch", theirs: Animal, moves: number, } | { "code": "missesDraw" } | { "code": "missesRaid", ours: Animal, moves: number, } | { "code": "missesAttack", ours: Animal, theirs: Animal, } | { "code": "missesCrossing", ours: Animal, moves: number, } | { "code": "mayMissWin" } | { "code": "mayMissCatch", theirs: Animal, } | { "code": "mayMissRaid", ours: Animal, } | { "code": "wins", moves: number, } | { "code": "mayWin" } | { "code": "takes", ours: Animal, theirs: Animal, } | { "code": "catches", theirs: Animal, moves: number, } | { "code": "guardsDen", theirs: Animal, moves: number, } | { "code": "saves", ours: Animal, theirs: Animal, } | { "code": "blocksJump", theirs: Animal, } | { "code": "attacks", ours: Animal, theirs: Animal, } | { "code": "raids", ours: Animal, moves: number, } | { "code": "advances", ours: Animal, } | { "code": "draws" } | { "code": "holdsOut", moves: number, } | { "code": "longTerm" };

export type Language = "system" | "en" | "zh" | "zh-Hant";

export type Lesson = "classic" | "arcade" | "endless" | "jungle";

/**
 * The kind of thing that is wrong with a level.
 */
export type LevelCause = "tooLarge" | "notALevel" | "notUnicode" | "loneCr" | "unknownKey" | "repeatedKey" | "missingKey" | "badValue" | "unevenRow" | "badCell" | "readyMatch" | "forcedMatch" | "noOpening" | "unshelteredGap" | "coconutOnExit" | "coconutOnHive" | "coconutStranded" | "neverFilled" | "grassOutOfReach" | "hiveOutOfReach" | "eggStranded" | "obstacleOutOfReach" | "noRoomForAnimals" | "badBurrows" | "shortStream" | "blockedStream" | "goalNotOnBoard" | "goalTooLarge" | "coconutsNeedGoal" | "bossMakesGoal";

export type LevelFault = { cause: LevelCause,
/**
 * The cells to mark, if it is about any.
 */
cells: Array<Cell>,
/**
 * The goal that it is about, if any.
 */
target: Target | null,
/**
 * The line of a file that cannot be read, from 1. Null for a draft.
 */
line: number | null,
/**
 * The key whose line a file lacks.
 */
missingKey: string | null, };

/**
 * The wins and losses are the player's.
 */
export type LevelRecord = { level: JungleLevel, wins: number, draws: number, losses: number,
/**
 * Whether the level's crown is held, whichever game won it.
 */
crowned: boolean, };

export type LevelState = "locked" | "open" | "won" | "skipped";

export type Limits = {
/**
 * A larger backup file is refused.
 */
backupBytes: number,
/**
 * So many moves by each side with no capture draw a game of Jungle.
 */
jungleQuietMoves: number,
/**
 * The most animals that a side can give as odds.
 */
jungleOdds: number, studies: number,
/**
 * In all the lines of one study.
 */
studyPlies: number,
/**
 * The most that a level of Journey can earn.
 */
starsPerLevel: number, players: number, nameCharacters: number, undoRemovalDays: number, };

/**
 * What a link is, before the player has accepted it.
 */
export type LinkPreview = { sender: Friend,
/**
 * Whether this player sent it.
 */
isOwn: boolean,
/**
 * The link alone, as an address's fragment.
 */
fragment: string,
/**
 * Another player of this device, to whom it was sent. Only they can accept it.
 */
forPlayer: PlayerNumber | null, offer: Offer, };

export type MapBoss = { kind: Boss, captive: ZooAnimal,
/**
 * A win frees the captive, and a skip does not.
 */
isBeaten: boolean, };

/**
 * How a game ended.
 */
export type Match3Ending = "outOfMoves" | "noSwaps" | "stopped";

/**
 * One beat of a move. The old view plus every event is the new view.
 */
export type Match3Event = { "type": "swap", from: Cell, to: Cell, } | { "type": "clear", chain: number, cells: Array<Cell>, points: number, runs: Array<Array<Cell>>, blasts: Array<Blast>, made: Array<PlacedTile>, callOuts: Array<CallOut>,
/**
 * Broken crates, cut moss and hatched eggs are in `cells` too.
 */
hits: Array<Hit>, collected: Array<Collected>, } | { "type": "fall", moves: Array<FromTo>, spawns: Array<PlacedTile>, } | { "type": "reshuffle", moves: Array<FromTo>, tiles: Record<Cell, Tile>, } | { "type": "levelUp", level: number, } | { "type": "flow", ticks: Array<Tick>, } | { "type": "transform", origin: Cell, made: Array<PlacedTile>, collected: Array<Collected>, } | { "type": "deliver", cells: Array<Cell>, points: number, collected: Array<Collected>, } | { "type": "spread", from: Cell, to: Cell, goal: number | null, } | { "type": "burn", fuses: Record<Cell, number>,
/**
 * The fuses that are about to burn out, or have.
 */
short: Array<Cell>, } | { "type": "finale", made: Array<PlacedTile>, movesSpent: number, points: number, } | { "type": "uncover", glimpsed: Array<Patch>, freed: Array<Patch>, points: number, collected: Array<Collected>, } | { "type": "drift", moves: Array<FromTo>, } | { "type": "aim", cells: Array<Cell>, } | { "type": "strike", attack: Attack, cells: Array<Cell>, foiled: Array<Cell>, made: Array<PlacedTile>, goal: number | null, } | { "type": "gift", cell: Cell, tile: Tile, } | { "type": "power", teammate: number, power: Power, at: Cell, to: Cell | null, cells: Array<Cell>, moves: Array<FromTo>, made: Array<PlacedTile>, } | { "type": "charge", teammate: number, charge: number, cells: Array<Cell>, } | { "type": "spareMoves", moves: number, };

export type Match3Result = { ending: Match3Ending, newBest: boolean, };

/**
 * Each kind of match-3 game is kept apart, so that starting one never replaces another.
 */
export type Match3Slot = "classic" | "arcade" | "endless" | "practice";

export type Match3View = {
/**
 * Whether it is tried again from a review, and counts for nothing.
 */
isPractice: boolean,
/**
 * The rules in force.
 */
mode: Mode, rules: ModeRules, width: number, height: number, tiles: Record<Cell, Tile>, score: number,
/**
 * The mode's best score, or on a daily board the day's counted score.
 */
best: number, movesPlayed: number, movesLeft: number | null,
/**
 * What `moves_left` will be once the next move is made.
 */
movesLeftAfterMove: number | null, longestChain: number,
/**
 * The mode's best when this game began. 0 on a daily board and in practice.
 */
bestBefore: number,
/**
 * Whether the score so far has passed an earlier best. A mode's first game has none.
 */
beatsBest: boolean, level: ArcadeLevel | null, milestone: Milestone | null,
/**
 * Every legal swap, each pair once. Empty once the game has ended.
 */
swaps: Array<FromTo>,
/**
 * One for each direction of each swap that fires a special.
 */
previews: Array<BlastPreview>,
/**
 * Some legal swap for the idle wiggle, not the best one.
 */
wiggle: FromTo | null, hintsLeft: number, hintsUsed: number,
/**
 * The coach's hint, if one has been paid for on this board.
 */
advice: Advice | null, canReview: boolean,
/**
 * Set if the game can be sent as a challenge.
 */
challenge: RaceBoard | null,
/**
 * Whether the player may end the run here.
 */
canEnd: boolean, onRestart: OnRestart, daily: DailyAttempt | null, result: Match3Result | null, id: GameId,
/**
 * The slot in which it is or was played.
 */
game: GameRef, revision: number,
/**
 * A lesson, or a puzzle of saving the den, is over with no `result`.
 */
isOver: boolean,
/**
 * Whether the player would lose anything if another game took its slot.
 */
inProgress: boolean, };

/**
 * How the simulated casual player fares.
 */
export type Measure = { games: number, wins: number, chance: Chance,
/**
 * Where the marker stands on a meter, from 0 for always won to 100 for never.
 */
difficulty: number,
/**
 * The moves with which it would win about 6 tries in 10, or come nearest. Null if it won no
 * game of any length. It may equal `moves`.
 */
suggestedMoves: number | null,
/**
 * For the level's present moves. Null while no win is known.
 */
suggestedStars: [number, number] | null, };

/**
 * Something that a level can teach.
 */
export type Mechanic = "swap" | "stripe" | "burst" | "bee" | "bomb" | "pairing" | "ice" | "crate" | "vine" | "coconut" | "moss" | "fuse" | "egg" | "hive" | "grass" | "burrow" | "stream" | "boss";

export type Medal = "bronze" | "silver" | "gold";

export type MergeOutcome = "arrives" | "setAside" | "oursSetAside" | "furtherAlong" | "oursReplaced" | "same" | "behind" | "endedHere" | "endedThere" | "rival";

/**
 * What an import does about one game that can go on.
 */
export type MergedGame = { outcome: MergeOutcome,
/**
 * This device's game, if one is concerned.
 */
ours: GameSummary | null,
/**
 * The backup's game, unless the outcome is only about ours.
 */
theirs: GameSummary | null, };

/**
 * Arcade cannot be lost, so runs are also compared at a fixed move.
 */
export type Milestone = { move: number, best: number,
/**
 * This run's, once it gets there.
 */
score: number | null, };

export type MistakeEntry = { id: MistakeId, kind: MistakeKind, task: PuzzleTask, rival: MistakeRival,
/**
 * When its game ended.
 */
at: number, played: JunglePly, stage: MistakeStage, };

/**
 * It follows from the position and the rules, so it is the same on any device and from any game.
 */
export type MistakeId = number;

export type MistakeKind = "openDen" | "hangingAnimal" | "ignoredThreat" | "trap" | "jump" | "ratAndElephant" | "missedWin" | "missedCapture" | "missedRaid";

export type MistakeList = {
/**
 * Those that are due come first, and those that are retired last.
 */
puzzles: Array<MistakeEntry>,
/**
 * The commonest first.
 */
kinds: Array<MistakeTally>,
/**
 * How many games the tallies are of.
 */
games: number,
/**
 * Whether a finished game waits for the `findMistakes` task.
 */
needsFinding: boolean, };

export type MistakeRival = { "kind": "computer", opponent: Opponent, } | { "kind": "link", friend: Friend | null, } | { "kind": "table" };

/**
 * Only a try at a puzzle that is due changes its stage.
 */
export type MistakeStage = { "kind": "due" } | { "kind": "waiting", on: IsoDate, days: number, clean: boolean, } | { "kind": "retired" };

/**
 * The player has the side that moves first.
 */
export type MistakeState = { id: MistakeId, task: PuzzleTask,
/**
 * The player's.
 */
movesLeft: number, solved: boolean, };

export type MistakeTally = { kind: MistakeKind, count: number, lesson: JungleLesson | null, theme: PuzzleTheme | null, };

/**
 * A way to play, written `classic`, `arcade` or `endless`.
 */
export type Mode = "classic" | "arcade" | "endless";

export type ModeRecord = { played: number,
/**
 * The top five, best first, including a run that is still going.
 */
bestScores: Array<Dated>, longestChain: number,
/**
 * The last twenty finished games, oldest first.
 */
recent: Array<Dated>, bestAtMilestone: Dated | null,
/**
 * The move at which runs are compared, in a mode that has one.
 */
milestoneMove: number | null, };

/**
 * The numbers that a mode's rules card quotes.
 */
export type ModeRules = { moves: number | null,
/**
 * At the start.
 */
pointsPerTile: number,
/**
 * What each Arcade level adds to a tile's points. 0 in the other modes.
 */
pointsPerLevel: number, specials: boolean, milestoneMove: number | null, };

export type ModeSummary = { best: number,
/**
 * An unfinished game with at least one move.
 */
inProgress: Progress | null, };

/**
 * What is counted to free an animal.
 */
export type Need = { "kind": "stars", region: number, } | { "kind": "boss", boss: Boss, region: number, } | { "kind": "score", mode: Mode, } | { "kind": "medals", medal: Medal, } | { "kind": "streak" } | { "kind": "opponent", level: Animal, } | { "kind": "puzzles" } | { "kind": "wins", game: TalliedGame, };

/**
 * A fuse of `count` moves enters during every so many moves.
 */
export type NewFuses = { count: number, every: number, };

/**
 * The next thing that a habitat can have.
 */
export type NextThing = {
/**
 * Null for an ornament.
 */
purpose: Purpose | null, price: number,
/**
 * How many more coins must be earned first, which includes any that are `owed`.
 */
toEarn: number, };

export type Notice = { code: NoticeCode, };

export type NoticeCode = "savesDamaged" | "newerSave" | "gameLost" | "cannotSave";

/**
 * Something in the way, which is worn down by matches and blasts.
 */
export type Obstacle = "ice" | "crate" | "vine" | "moss" | "egg" | "hive" | "grass";

/**
 * The animals that one side starts without. A game keeps only its start, which tells its odds.
 *
 * ```
 * use menagerie_jungle::{Animal, Odds, Position, Side};
 *
 * let odds = Odds { giver: Side::Blue, animals: vec![Animal::Lion, Animal::Tiger] };
 * let start = odds.start()?;
 * assert_eq!(start.to_string(), "7/1d3c1/r1p1w1e/7/7/7/E1W1P1R/1C3D1/T5L w");
 * assert_eq!(Odds::of(&start), Some(odds));
 * assert_eq!(Odds::of(&Position::start()), None);
 * # Ok::<(), menagerie_jungle::OddsError>(())
 * ```
 */
export type Odds = { giver: Side, animals: Array<Animal>, };

/**
 * What a link holds, and what accepting it would do.
 */
export type Offer = { "kind": "jungle", offer: JungleOffer, } | { "kind": "challenge", news: ChallengeNews, isAnswer: boolean,
/**
 * Whether it is on a level that this player has built.
 */
isOwnLevel: boolean, board: RaceBoard,
/**
 * What accepting opens. Null if the link cannot be accepted.
 */
race: RaceView | null, } | { "kind": "level", level: BuiltLevel, } | { "kind": "trail", week: IsoDate, news: TrailNews, } | { "kind": "study", offer: StudyOffer, };

/**
 * What starting again would do to the game that is there.
 */
export type OnRestart = "nothing" | "discards" | "keepsScore" | "records" | "endsAttempt";

export type Opponent = { level: JungleLevel,
/**
 * The side that the computer plays.
 */
side: Side, };

export type OpponentRating = { level: Animal, rating: number, };

export type Ornament = { id: number, kind: OrnamentKind, spot: Spot, };

/**
 * The small things, which can be added once a habitat's five are built.
 */
export type OrnamentKind = "flower" | "stone" | "mushroom" | "lantern" | "shrub" | "flag" | "shell" | "butterfly";

/**
 * All that the home and settings screens show.
 */
export type Overview = { family: Family, settings: Settings, lessonsDone: Array<Lesson>,
/**
 * Whether the player has been taught the swipe, in any game, or has plainly played with it.
 */
knowsSwipe: boolean,
/**
 * The mechanics whose lessons in Journey have been finished or skipped.
 */
levelLessonsDone: Array<Mechanic>,
/**
 * The powers that the hand has shown how to use.
 */
powersLearnt: Array<Power>, place: string | null, modes: PerMode<ModeSummary>, journey: JourneySummary, trails: TrailsSummary,
/**
 * The last ones chosen for a game with a friend.
 */
jungleOptions: JungleOptions,
/**
 * The last ones chosen for a game with the computer.
 */
ladderOptions: JungleOptions,
/**
 * The last one chosen.
 */
jungleOpponent: Opponent,
/**
 * The next opponent on the ladder.
 */
jungleNext: Animal, puzzles: PuzzleSummary,
/**
 * Every game that would be missed if another took its slot.
 */
inProgress: Array<GameSummary>,
/**
 * The games that an import found no slot for. Each goes by an `id` of its own.
 */
aside: Array<GameSummary>, waiting: Waiting, zoo: Zoo, limits: Limits, };

/**
 * The same names as in `JourneyView`. With an `editor` it is always 8 by 8, and otherwise it is
 * trimmed to its shape, as it is played.
 */
export type PaintedBoard = { width: number, height: number,
/**
 * Every cell that is not a hole.
 */
cells: Array<Cell>,
/**
 * A cell that is dealt any colour is absent, and so is an empty one. A fixed colour has no
 * `fuse` here.
 */
tiles: Record<Cell, Tile>,
/**
 * The cells that start with no tile.
 */
empty: Array<Cell>, ice: Record<Cell, number>, grass: Record<Cell, number>,
/**
 * The count of each fuse, on a fixed colour or on any.
 */
fuses: Record<Cell, number>, vines: Array<Cell>, exits: Array<Cell>, burrows: Array<FromTo>,
/**
 * One that is still being painted may have a single cell.
 */
streams: Array<Array<Cell>>, };

/**
 * The cells of a hidden animal. `corner` is the bottom left one.
 */
export type Patch = { corner: Cell, width: number, height: number, };

/**
 * The shape of a boss's marks. A cell of it that cannot be struck is left out.
 */
export type Pattern = { "kind": "scattered", "cells": number } | { "kind": "row" } | { "kind": "column" } | { "kind": "square" } | { "kind": "cross" };

/**
 * One value for each match-3 mode.
 */
export type PerMode<T> = { classic: T, arcade: T, endless: T, };

export type PerTableGame<T> = { jungle: T, flip: T, };

export type Piece = { side: Side, animal: Animal,
/**
 * Under the game's house rules.
 */
rank: number, };

/**
 * What a piece shows of its animal.
 */
export type PieceFaces = "pictures" | "characters" | "both";

export type PlacedTile = { cell: Cell, tile: Tile, };

export type Player = { number: PlayerNumber, face: Face, name: string | null, littleOne: boolean,
/**
 * The level that they have come to in Journey.
 */
level: number,
/**
 * Their rating for games of Jungle, if it has settled.
 */
jungleRating: number | null, };

/**
 * What a player chooses about themselves.
 */
export type PlayerDetails = { face: Face,
/**
 * As it was typed. A blank one is no name.
 */
name: string, littleOne: boolean, };

/**
 * A player's number on this device, from 1. It names their save files, and is in no backup.
 */
export type PlayerNumber = number;

/**
 * One player of a backup, and what an import would do with them.
 */
export type PlayerPreview = {
/**
 * Null if they have never chosen one.
 */
face: Face | null, name: string | null,
/**
 * Null until the player has said who this is.
 */
destination: Destination | null,
/**
 * Whether this device has met them before.
 */
isKnown: boolean, records: Records,
/**
 * How many games of Jungle and challenges are in their Friends tab.
 */
gamesByLink: number,
/**
 * How many levels are in their Workshop.
 */
builtLevels: number, studies: number,
/**
 * How many things and ornaments stand in their zoo.
 */
builtInZoo: number,
/**
 * Without taking any rival game.
 */
changesAnything: boolean,
/**
 * What becomes of each unfinished game that the import concerns.
 */
games: Array<MergedGame>,
/**
 * Why each game that cannot be replayed is left out. In English, for logs and the lab.
 */
unreadableGames: Array<string>, };

export type PlayerRating = { value: number,
/**
 * Whether it rests on too few close results to be trusted.
 */
provisional: boolean, };

/**
 * The corners of the ground on which things can stand.
 */
export type Plot = { least: Spot, most: Spot, };

/**
 * What an animal can do on a trail. Each has a file of the same name in `power/`.
 */
export type Power = "spray" | "dive" | "hop" | "stomp" | "graze" | "gnaw" | "juggle" | "sidle" | "dazzle" | "dig" | "swarm" | "roar" | "doze";

export type PowerAim = { at: Cell,
/**
 * What it would reach before setting off anything else. For a power that takes two cells,
 * these are the cells that can come second.
 */
reach: Array<Cell>, };

export type Prize = { coins: number,
/**
 * How many times the winner chooses one of three offers.
 */
picks: number, };

export type Progress = { score: number, movesLeft: number | null, };

export type Prover = "computer" | "player" | "recorded";

/**
 * What a thing is for. Each habitat has one thing for each, and they are built in this order.
 */
export type Purpose = "drink" | "shelter" | "eat" | "climb" | "play";

/**
 * What red must do.
 */
export type PuzzleAim = "win" | "saveDen";

export type PuzzleEntry = { number: number, aim: PuzzleAim, winIn: number,
/**
 * The most striking first.
 */
themes: Array<PuzzleTheme>, solved: boolean, };

/**
 * What is wrong with a move. `ours` is an animal of the player's, and `theirs` one of the other
 * side's. From `Taken` on, the prize can no longer be forced in time after the reply that is shown.
 */
export type PuzzleFlaw = { "code": "opensDen", moves: number, } | { "code": "loses", moves: number, } | { "code": "losesAnimal", ours: Animal, theirs: Animal, } | { "code": "slower", moves: number, } | { "code": "taken", ours: Animal, theirs: Animal, } | { "code": "outOfMoves" } | { "code": "noThreat" } | { "code": "blocksJump" } | { "code": "escapes", theirs: Animal, } | { "code": "guardsTrap", theirs: Animal, } | { "code": "defends", theirs: Animal, };

export type PuzzleList = { puzzles: Array<PuzzleEntry>,
/**
 * The number of the puzzle of the day.
 */
daily: number,
/**
 * The puzzle that opening any other would throw away.
 */
halfSolved: number | null,
/**
 * The player's for puzzles, once they have one.
 */
rating: PlayerRating | null, };

/**
 * The player is red.
 */
export type PuzzleState = { number: number, aim: PuzzleAim,
/**
 * Where the den is to be saved, the most moves that blue needs after a wrong one.
 */
winIn: number,
/**
 * The player's.
 */
movesLeft: number, solved: boolean, };

export type PuzzleSummary = { solved: number, total: number, };

/**
 * Every move that does it is right. The methods take a game that begins at the puzzle's position.
 */
export type PuzzleTask = { "aim": "win", moves: number, } | { "aim": "winAnimal", moves: number, } | { "aim": "saveDen", moves: number, } | { "aim": "keepAnimals", moves: number, };

export type PuzzleTheme = "saveTheDen" | "sacrifice" | "ratAndElephant" | "river" | "jump" | "trap" | "hunt" | "retreat" | "race" | "capture" | "teamwork" | "dash";

/**
 * What a challenge is played on, as a player knows it.
 */
export type RaceBoard = { "kind": "classic" } | { "kind": "daily", date: IsoDate, } | { "kind": "level", number: number, } | { "kind": "expedition", number: number, } | { "kind": "built", title: string, };

export type RaceStage = "sent" | "answerReceived" | "locked" | "forgotten" | "toRace" | "toAnswer" | "answered";

export type RaceView = { id: GameId, board: RaceBoard, stage: RaceStage,
/**
 * Null for a challenge that the player has sent, since each answer is a race of its own.
 */
friend: Friend | null, mine: RunSummary, theirs: RunSummary | null,
/**
 * The player's, once both games are over.
 */
verdict: Verdict | null,
/**
 * How many friends have answered a challenge that the player has sent.
 */
answers: number, };

export type RatingHistory = { current: PlayerRating,
/**
 * The rating that everyone starts with, and then the rating after each result.
 */
values: Array<number>,
/**
 * The place in `values` of the first that was not provisional.
 */
settledFrom: number | null,
/**
 * The highest that was not provisional.
 */
best: number | null, wins: number, };

export type Ratings = { games: RatingHistory, puzzles: RatingHistory,
/**
 * From the Rat to the Elephant.
 */
opponents: Array<OpponentRating>, };

/**
 * Something that a match-3 move does whichever new tiles come.
 */
export type Reason = { gain: Gain,
/**
 * Where to look, on the board before the move.
 */
cells: Array<Cell>, };

export type Records = { modes: PerMode<ModeRecord>, journey: JourneyRecord, trails: TrailRecord,
/**
 * Games between two players.
 */
jungle: JungleRecord,
/**
 * Even games against each of the computer's eight levels, Rat first, and then the Parrot.
 */
jungleLevels: Array<LevelRecord>,
/**
 * The same for games in which the player gave odds.
 */
jungleOddsGiven: Array<LevelRecord>,
/**
 * The same for games in which the computer did.
 */
jungleOddsReceived: Array<LevelRecord>,
/**
 * The highest level of the computer that has ever been beaten with no odds received.
 */
jungleBestBeaten: Animal | null, puzzlesSolved: number, daily: DailyRecord,
/**
 * The finished games that can be opened again, newest first.
 */
history: Array<GameSummary>,
/**
 * The records of the games that need no more than wins, draws and losses.
 */
tallies: Array<Tally>, };

export type ReducedMotion = "system" | "on" | "off";

/**
 * Why a move was refused, with the animals that a message may want to name.
 */
export type Refusal = { reason: RefusalReason,
/**
 * The animal on the move's first square.
 */
animal: Animal | null,
/**
 * The animal on its second square.
 */
target: Animal | null, };

/**
 * The rule that a move breaks. Of several, it is the one that best answers what the player tried.
 */
export type RefusalReason = "noPiece" | "notYourTurn" | "outOfReach" | "ownPiece" | "ownDen" | "cannotSwim" | "cannotJumpLengthwise" | "jumpBlocked" | "acrossBank" | "elephantVersusRat" | "outranked" | "chasing";

export type RemovedPlayer = { player: Player,
/**
 * Until they are erased, rounded up.
 */
daysLeft: number, };

/**
 * The answer to any request.
 */
export type Reply = {
/**
 * Every notice that stands, until it is dismissed or cured.
 */
notices: Array<Notice>, } & ({ "ok": Response } | { "error": Failure });

/**
 * What the player wants.
 */
export type Request = { "type": "start", spec: GameSpec, ifExists?: IfExists,
/**
 * A daily board needs it.
 */
today?: Today, } | { "type": "open", game: GameRef, } | { "type": "act", game: GameRef, revision: number, action: Action, } | { "type": "discard", game: GameRef, } | { "type": "think", task: Task, } | { "type": "poll", job: number, } | { "type": "cancel", job: number, } | { "type": "overview", today?: Today, } | { "type": "records" } | { "type": "catalog", which: Catalog, } | { "type": "setSettings", settings: Settings, } | { "type": "markSeen", seen: Seen, } | { "type": "change", change: Change, } | { "type": "readLink", text: string, today: Today, } | { "type": "acceptLink", text: string, today: Today, } | { "type": "send", subject: Sendable,
/**
 * The site's, with no fragment. Without it, only the app can open the link.
 */
address: string | null, } | { "type": "changeFamily", change: FamilyChange, } | { "type": "visit", place: string, } | { "type": "export", players?: Array<PlayerNumber>, } | { "type": "preview", text: string, } | { "type": "identify", index: number, destination: Destination, } | { "type": "import", take?: Array<GameId>, } | { "type": "flush" } | { "type": "saveStatus" };

export type Resident = { animal: ZooAnimal, habitat: Habitat, freed: boolean,
/**
 * Freed, and not yet shown to the player.
 */
isNew: boolean, need: Need,
/**
 * At most `wanted`.
 */
have: number, wanted: number, };

export type Response = { "type": "done" } | { "type": "match3", script: Array<Match3Event>, view: Match3View, } | { "type": "journey", script: Array<Match3Event>, view: JourneyView, } | { "type": "trail", view: TrailView, } | { "type": "jungle", script: Array<JungleEvent>, view: JungleView, } | { "type": "flip", script: Array<FlipEvent>, view: FlipView, } | { "type": "job", job: Job, } | { "type": "review", review: GameReview, } | { "type": "lines", lines: JungleLines,
/**
 * Whether this round is the first help in a game against the computer that still goes on.
 */
countsAsHelp: boolean, } | { "type": "overview", overview: Overview, } | { "type": "records", records: Records, } | { "type": "journeyMap", map: JourneyMap, } | { "type": "trails", lobby: TrailLobby, } | { "type": "workshop", shelf: Shelf, } | { "type": "built", level: BuiltLevel, } | { "type": "levelFile", name: string, text: string, } | { "type": "calendar", calendar: Calendar, } | { "type": "jungleDraft", draft: JungleDraft, } | { "type": "jungleLobby", lobby: JungleLobby, } | { "type": "mistakes", list: MistakeList, } | { "type": "puzzles", list: PuzzleList, } | { "type": "studies", studies: Array<StudyRow>, } | { "type": "nextPuzzle",
/**
 * Null once every other puzzle of the theme is solved.
 */
number: number | null, } | { "type": "ratings", ratings: Ratings, } | { "type": "friends", list: FriendList, } | { "type": "race", race: RaceView, } | { "type": "linkPreview", preview: LinkPreview, } | { "type": "accepted", accepted: Accepted, } | { "type": "link", link: string, } | { "type": "familyScores", scores: Array<FamilyScore>, } | { "type": "table", seats: Seats, score: HeadToHead | null, } | { "type": "headToHead", results: Array<HeadToHead>, } | { "type": "backup", text: string, } | { "type": "backupPreview", preview: BackupPreview, } | { "type": "saveStatus", isSettled: boolean, };

/**
 * The player's results against one friend, at one kind of game.
 */
export type Results = { wins: number, draws: number, losses: number, };

/**
 * Values are whole points in Classic, and whole percentage points of winning chance in Journey.
 * `expected`, `choices` and `luck` add up to the score, or in Journey to 100 or 0.
 */
export type Review<View> = { start: View,
/**
 * The game as it ended, which is after any extra moves. `moves` leaves those out.
 */
end: View, moves: Array<ReviewedMove<View>>,
/**
 * In percent. At 100, every move was the coach's choice or as good.
 */
accuracy: number,
/**
 * What the coach's own play would average on this board.
 */
expected: number,
/**
 * What the player's choices gave up against the coach's. Never above 0.
 */
choices: number,
/**
 * What the refills gave over their average.
 */
luck: number,
/**
 * Up to three indices into `moves`, the greatest loss first.
 */
costliest: Array<number>,
/**
 * The index of the player's best move.
 */
finest: number | null,
/**
 * The index of the move that mattered most. Unless it is `finest`, it is a missed chance. In a
 * level won without extra moves, that is a sure win that would have earned more stars.
 */
keyMove: number | null, };

export type ReviewedMove<View> = { played: Advice, best: Advice,
/**
 * Never below 0.
 */
loss: number, luck: number, script: Array<Match3Event>,
/**
 * The game after the move.
 */
view: View,
/**
 * The most that the player's move was certain to do.
 */
credit: Reason | null,
/**
 * What it was certain to do for each of a level's goals, the most first.
 */
achieved: Array<Gain>,
/**
 * Where the better move is certain to outdo it, the weightiest first. Here `instead` is what the
 * player's move really did, and a fuse is one that later ran out.
 */
missed: Array<Gain>,
/**
 * Null if the player made the coach's move, unless the ending shows that another was needed.
 */
better: BetterMove<View> | null, };

/**
 * What a row says.
 */
export type RowDetail = { "kind": "jungle", id: GameId, link: JungleLinkState, } | { "kind": "challenge", race: RaceView, } | { "kind": "level", level: BuiltLevel, } | { "kind": "trail", race: TrailRace, };

export type RunEnding = "playedOut" | "endedEarly" | "won" | "wonWithExtraMoves" | "lost";

/**
 * A run as a line in a list.
 */
export type RunProgress = { slot: TrailSlot, trail: TrailName, region: number, stopsPassed: number, stops: number, team: Array<TeammateCard>, };

/**
 * How far a run came. Of two, the one that passed more stops is the better, and then the score decides.
 */
export type RunScore = { stopsPassed: number,
/**
 * The scores of the levels that it won.
 */
score: number,
/**
 * Whether it passed them all.
 */
isWon: boolean, };

/**
 * One player's game, with none of its moves.
 */
export type RunSummary = { score: number, moves: number, hints: number,
/**
 * Null while it goes on.
 */
ending: RunEnding | null,
/**
 * The score after each move. Only the `race` catalog fills it.
 */
scores: Array<number>, };

export type Rung = { level: Animal, rating: number, beaten: boolean, crowned: boolean, };

/**
 * Who plays each side: red and blue in Jungle, and near and far in Flip Jungle. Null is a guest.
 */
export type Seats = [PlayerNumber | null, PlayerNumber | null];

/**
 * A whole number, written as text so that JavaScript does not round it.
 */
export type Seed = string;

/**
 * Something that the player has been shown, and need not be shown again.
 */
export type Seen = { "kind": "lesson", lesson: Lesson, } | { "kind": "mechanic", mechanic: Mechanic, } | { "kind": "power", power: Power, } | { "kind": "animals", animals: Array<ZooAnimal>, } | { "kind": "flipTips", all: boolean, } | { "kind": "notice", code: NoticeCode, };

/**
 * Anything that can go out as a link.
 */
export type Sendable = { "kind": "jungle", id: GameId, } | { "kind": "challenge", game: GameRef, } | { "kind": "race", id: GameId, } | { "kind": "level", id: BuiltId, } | { "kind": "weekTrail", week: IsoDate, } | { "kind": "trailRace", id: GameId, } | { "kind": "study", id: GameId, foot: Side, };

export type Settings = { sound: boolean, music: boolean, haptics: boolean, language: Language, speed: Speed, reducedMotion: ReducedMotion, hints: boolean, highContrast: boolean, plainTiles: boolean, markAttacked: boolean,
/**
 * Null until the player chooses. The language and `little_one` then decide.
 */
pieceFaces: PieceFaces | null,
/**
 * Whether a move in Jungle or Flip Jungle is previewed, and played only once it is confirmed.
 */
confirmMoves: boolean,
/**
 * Whether Jungle's opponents keep their remarks to themselves.
 */
quietOpponents: boolean,
/**
 * A child who cannot read yet. Journey cannot be lost, and everything is taught in pictures.
 */
littleOne: boolean, };

/**
 * Names what a row of the Friends tab is about.
 */
export type Shared = { "kind": "jungle", id: GameId, } | { "kind": "challenge", id: GameId, } | { "kind": "level", id: BuiltId, } | { "kind": "trail", id: GameId, };

export type Shelf = {
/**
 * The one changed last comes first.
 */
drafts: Array<BuiltLevel>,
/**
 * The newest comes first.
 */
received: Array<BuiltLevel>,
/**
 * The Journey levels that a draft can start from.
 */
levelsWon: Array<number>, limits: WorkshopLimits, };

/**
 * One of the two players.
 */
export type Side = "red" | "blue";

export type Speed = "slow" | "normal" | "fast";

/**
 * Where a thing stands, in whole percent: across the window, and down from the horizon.
 */
export type Spot = { across: number, depth: number, };

/**
 * What a game or a try at a puzzle does to the player's rating.
 */
export type Stake = { "kind": "open",
/**
 * Whether throwing the game away would count as losing it.
 */
leavingLoses: boolean, } | { "kind": "counted", verdict: Verdict,
/**
 * The rating of the opponent or of the puzzle.
 */
against: number,
/**
 * The player's, just after this result.
 */
rating: PlayerRating, change: number, } | { "kind": "aided" } | { "kind": "repeated" };

/**
 * Why no game can start from a pasted position.
 */
export type StartFault = "sharedSquare" | "duplicate" | "inRiver" | "inOwnDen" | "noAnimals" | "alreadyWon";

export type StudyEdit = { "type": "promote" } | { "type": "deleteBranch" } | { "type": "name", name: string, };

export type StudyNode = {
/**
 * Null at the start, as is the `ply` that leads here.
 */
parent: number | null, ply: JunglePly | null,
/**
 * The first carries the line on, and the others are its variations.
 */
children: Array<number>, };

/**
 * What a link to a study's position holds.
 */
export type StudyOffer = { board: JungleDiagram,
/**
 * The side at the foot of the sender's board.
 */
foot: Side, options: JungleOptions,
/**
 * How many lead to the position.
 */
plies: number, result: JungleResult | null,
/**
 * Whether it leads to a study that is here already.
 */
isKept: boolean, };

/**
 * Where a study came from, by which it goes until it is named.
 */
export type StudyOrigin = "empty" | "position" | "pasted" | "link" | "friend" | "computer" | "practice" | "puzzle";

/**
 * A node of a study, as seen from the current one. Where there is none, the study stays put.
 */
export type StudyPlace = "start" | "back" | "forward" | "end" | "previousBranch" | "nextBranch" | { "node": number };

export type StudyRow = { id: GameId, name: string, origin: StudyOrigin, nearSide: Side, changedAt: number,
/**
 * Of its main line.
 */
plies: number, branches: number,
/**
 * Where it was left.
 */
pieces: Record<Cell, Piece>, };

/**
 * What a study begins with. The same game, text or position gives the same study again.
 */
export type StudySource = { "kind": "empty", options: JungleOptions, } | { "kind": "game", game: GameRef,
/**
 * Where it opens. Without them, that is where its study was left, or else at its end.
 */
plies?: number, } | { "kind": "text", text: string, } | { "kind": "position", options: JungleOptions, position: string, };

export type StudyState = {
/**
 * It may be empty.
 */
name: string, origin: StudyOrigin,
/**
 * The side at the foot of the board.
 */
nearSide: Side,
/**
 * The first is the start.
 */
nodes: Array<StudyNode>, current: number,
/**
 * With every variation. The view's own `text` has only the line to the current node.
 */
text: string, };

/**
 * A game that two people can play on one device.
 */
export type TableGame = "jungle" | "flip";

/**
 * A game whose records are no more than wins, draws and losses.
 */
export type TalliedGame = "flip";

/**
 * How the games of one kind against one opponent have ended.
 */
export type Tally = { game: TalliedGame,
/**
 * The computer's, from 1. Null for a friend, against whom the wins are the near player's.
 */
level: number | null, wins: number, draws: number, losses: number, };

/**
 * What a goal counts. A special counts when it fires.
 */
export type Target = { "kind": "colour", colour: number, } | { "kind": "ice" } | { "kind": "crate" } | { "kind": "vine" } | { "kind": "moss" } | { "kind": "fuse" } | { "kind": "coconut" } | { "kind": "stripe" } | { "kind": "bomb" } | { "kind": "burst" } | { "kind": "bee" } | { "kind": "egg" } | { "kind": "honey" } | { "kind": "animal" };

/**
 * The score that earns each medal.
 */
export type Targets = { bronze: number, silver: number, gold: number, };

/**
 * Something that takes thought.
 */
export type Task = { "type": "hint", game: GameRef, revision: number, } | { "type": "reply", game: GameRef, revision: number, } | { "type": "review", game: GameRef, } | { "type": "prepareTrail", slot: TrailSlot, } | { "type": "findMistakes" } | { "type": "checkLink", text: string, } | { "type": "measure", id: BuiltId, } | { "type": "analyse", id: GameId, };

/**
 * An animal of a trail's team, and its power at one strength.
 */
export type TeammateCard = { animal: ZooAnimal, power: Power,
/**
 * From 1 to 3.
 */
strength: number,
/**
 * The colour that charges it.
 */
colour: number,
/**
 * How many tiles of that colour it takes.
 */
cost: number,
/**
 * How much it does, in a measure of the power's own.
 */
size: number, };

/**
 * A teammate during a level.
 */
export type TeammateView = {
/**
 * From 0 to its `cost`.
 */
charge: number, takesTwoCells: boolean,
/**
 * Empty until it is charged, and while it has nothing to be aimed at.
 */
aims: Array<PowerAim>,
/**
 * The aim that looks best by its first clear alone.
 */
suggested: Advice | null, animal: ZooAnimal, power: Power,
/**
 * From 1 to 3.
 */
strength: number,
/**
 * The colour that charges it.
 */
colour: number,
/**
 * How many tiles of that colour it takes.
 */
cost: number,
/**
 * How much it does, in a measure of the power's own.
 */
size: number, };

/**
 * A trap's or a den's `side` is its owner.
 */
export type Terrain = { "kind": "river" } | { "kind": "trap", side: Side, } | { "kind": "den", side: Side, };

/**
 * All at once, tiles move to the next cell down (passing over holes), one diagonally down or
 * through a burrow. Then the spawns enter their cells from above.
 */
export type Tick = { moves: Array<FromTo>, spawns: Array<PlacedTile>, };

/**
 * A piece on the board.
 */
export type Tile = { "kind": "colour", colour: number,
/**
 * In Journey, how many moves remain to clear this tile.
 */
fuse?: number, } | { "kind": "stripe" } | { "kind": "bomb" } | { "kind": "burst" } | { "kind": "bee" } | { "kind": "coconut" } | { "kind": "crate", layers: number, } | { "kind": "moss" } | { "kind": "egg", layers: number, } | { "kind": "hive" };

/**
 * The date by the device's clock, which may be wrong.
 */
export type Today = { date: IsoDate,
/**
 * In minutes east of UTC.
 */
utcOffset?: number, };

export type TradeKind = "exchange" | "farewell" | "picnic";

export type TradeView = { kind: TradeKind, leaves: TeammateCard | null, joins: TeammateCard | null, teamAfter: Array<TeammateCard>, };

export type TrailEnding = "won" | "lost" | "ended";

export type TrailGift = { "kind": "animal", joins: TeammateCard, } | { "kind": "stronger", before: TeammateCard, after: TeammateCard, } | { "kind": "coins", coins: number, };

/**
 * What a level's view says of the run that it is part of.
 */
export type TrailLevel = { slot: TrailSlot, trail: TrailName,
/**
 * From 0.
 */
stop: number, stops: number, prize: Prize,
/**
 * What earlier runs of the trail were paid, if this level is won and that leaves less of its
 * prize for the zoo.
 */
coinsPaidBefore: number | null,
/**
 * They include this level, once it is lost.
 */
losses: number, mostLosses: number, needsPreparing: boolean, };

/**
 * The `trails` catalog.
 */
export type TrailLobby = { summary: TrailsSummary, thisWeek: WeekTrail,
/**
 * Every earlier week, the newest first.
 */
pastWeeks: Array<WeekTrail>,
/**
 * All ten, the first first.
 */
ranks: Array<TrailRank>,
/**
 * The highest rank that is open.
 */
nextRank: number,
/**
 * An expedition that is half played, or lost with extra moves on offer.
 */
expedition: number | null, };

/**
 * Which trail a run is on.
 */
export type TrailName = { rank: number,
/**
 * The Monday of a week's trail. Null for a fresh one.
 */
week: IsoDate | null, };

/**
 * What a link with a run is to the player who opens it.
 */
export type TrailNews = { "kind": "own" } | { "kind": "unchecked" } | { "kind": "checked", race: TrailRace, isAnswer: boolean, isKnown: boolean, };

export type TrailOffer = { gift: TrailGift,
/**
 * The chance on each way of the next stop with this pick. Each is null as in [`TrailWay`],
 * and also while another pick is still to come.
 */
chances: Array<number | null>, };

/**
 * What the run waits for.
 */
export type TrailPhase = { "kind": "setOut", animals: Array<TeammateCard>, caged: Array<TeammateCard>, } | { "kind": "fork", ways: Array<TrailWay>, isAfterLoss: boolean, } | { "kind": "playing", level: JourneyView, } | { "kind": "pick", offers: Array<TrailOffer>, picksLeft: number, } | { "kind": "finished", result: TrailResult, };

/**
 * What the map shows of a way, which is known from the start.
 */
export type TrailPlace = { "kind": "level", mechanic: Mechanic | null, twist: Twist | null, isHarder: boolean, prize: Prize, } | { "kind": "trade", trade: TradeKind | null, } | { "kind": "boss", boss: Boss, prize: Prize, };

/**
 * One friend's run against the player's, or else the challenge that the player has sent.
 */
export type TrailRace = { id: GameId,
/**
 * Its Monday.
 */
week: IsoDate, stage: TrailRaceStage, friend: Friend | null,
/**
 * Null until the player has finished a run of that week.
 */
mine: RunScore | null, theirs: RunScore | null,
/**
 * The player's, as things stand. Either may yet walk the trail again.
 */
verdict: Verdict | null,
/**
 * Whether the player is partway through a run of that week.
 */
inProgress: boolean,
/**
 * How many friends have sent a run of that week.
 */
answers: number, };

export type TrailRaceStage = "sent" | "locked" | "toPlay" | "toAnswer" | "compared";

export type TrailRank = { rank: number,
/**
 * A little one's levels cannot be lost, so only the first rank is open to her.
 */
isOpen: boolean, isWon: boolean, };

export type TrailRecord = {
/**
 * What all runs have earned, finished or not. It never goes down.
 */
coins: number,
/**
 * Finished runs. A little one's count only towards the balloons and the coins.
 */
played: number, won: number,
/**
 * The highest rank of a fresh trail that has been won, or 0.
 */
highestRank: number,
/**
 * The trails that a little one has walked to the end.
 */
balloons: number,
/**
 * The best run of each week that has one, the newest first.
 */
weeks: Array<WeekBest>, };

export type TrailResult = { ending: TrailEnding,
/**
 * What the zoo has gained: the run's `coins`, less `coins_paid_before`.
 */
coinsGained: number,
/**
 * The rank that this win has opened.
 */
openedRank: number | null,
/**
 * The rank to offer for another fresh run.
 */
nextRank: number,
/**
 * Of a week's trail, the best run so far, which may be this one.
 */
best: RunScore | null,
/**
 * Whether it has beaten an earlier run of the same week.
 */
newBest: boolean,
/**
 * Whether `best` can be sent as a challenge.
 */
canSend: boolean, };

export type TrailSlot = "fresh" | "week";

export type TrailStop = {
/**
 * Two, or at the last stop only the boss.
 */
ways: Array<TrailPlace>,
/**
 * The index of the way that was passed, or is being played.
 */
taken: number | null, };

export type TrailView = { slot: TrailSlot, trail: TrailName,
/**
 * Its scenery.
 */
region: number,
/**
 * A little one's levels cannot be lost, so her ways have no `chance`.
 */
littleOne: boolean,
/**
 * The whole map, from the first stop to the boss.
 */
stops: Array<TrailStop>,
/**
 * It is also the index of the stop that is being played, or is next.
 */
stopsPassed: number, team: Array<TeammateCard>,
/**
 * The most that a team can have.
 */
teamSize: number, losses: number,
/**
 * The run ends at this many.
 */
mostLosses: number, score: number,
/**
 * What this run has collected.
 */
coins: number,
/**
 * What the same trail has paid already, in an earlier run of the week. Only the coins beyond
 * these go to the zoo.
 */
coinsPaidBefore: number,
/**
 * Whether a picnic has been taken: powers start charged, and the prizes shown are halved.
 */
hasPicnicked: boolean, phase: TrailPhase,
/**
 * Whether `trailLevel` is a finished level that has a review.
 */
canReview: boolean, needsPreparing: boolean, id: GameId,
/**
 * The slot in which it is or was played.
 */
game: GameRef, revision: number,
/**
 * A lesson, or a puzzle of saving the den, is over with no `result`.
 */
isOver: boolean,
/**
 * Whether the player would lose anything if another game took its slot.
 */
inProgress: boolean, };

/**
 * A way of the present fork.
 */
export type TrailWay = { place: TrailPlace,
/**
 * Null for a trade, and until the level is made. Until then, `takeWay` is `noGame`.
 */
level: WayLevel | null,
/**
 * How many games in a hundred the simulated casual player wins with this team. Null for a
 * trade, for a little one, and until it is measured.
 */
chance: number | null,
/**
 * The same, as it is told.
 */
chanceInTries: Chance | null, trade: TradeView | null, };

/**
 * What Home needs to know.
 */
export type TrailsSummary = { isOpen: boolean,
/**
 * The runs that have set out and not finished: at most one for each slot.
 */
runs: Array<RunProgress>,
/**
 * The Sunday of the latest week whose trail has been set out on. After it, this week's is new.
 */
playedUntil: IsoDate | null, };

/**
 * A rule that is changed for one level.
 */
export type Twist = "fourColours" | "freeFire" | "encore" | "eager" | "nap";

/**
 * How a game ended for the player, or between friends for the near player.
 */
export type Verdict = "win" | "draw" | "loss";

/**
 * How many unfinished games lie behind each tab. Those that have a door on Home are not counted.
 */
export type Waiting = {
/**
 * The modes, trails, match-3's practice games, and every game that is set aside.
 */
games: number,
/**
 * Jungle, its puzzles and Flip Jungle.
 */
jungle: number,
/**
 * The rows on Friends that wait for the player.
 */
friends: number, };

/**
 * What a level holds.
 */
export type WayLevel = { goals: Array<Goal>, mechanics: Array<Mechanic>,
/**
 * Null for a little one.
 */
moves: number | null,
/**
 * As on the Workshop's shelf.
 */
board: PaintedBoard, };

export type WeekBest = { week: IsoDate, best: RunScore, };

export type WeekTrail = {
/**
 * Its Monday.
 */
week: IsoDate, rank: number, region: number, boss: Boss,
/**
 * The best finished run. A little one's is not among them.
 */
best: RunScore | null,
/**
 * Whether a little one has walked it to its end.
 */
balloon: boolean, inProgress: boolean, };

/**
 * Whose move it is, in the order that the Friends tab lists them.
 */
export type WhoseMove = "yours" | "later" | "theirs" | "nobodys";

/**
 * An edit beyond these is `outOfRange`. Each pair is the least and the most.
 */
export type WorkshopLimits = { drafts: number, received: number, titleCharacters: number,
/**
 * There is no need to read more of a file, even in UTF-16, to know that it is too large.
 */
fileBytes: number, goals: number, animals: number, animalSizes: Array<AnimalSize>, colours: [number, number], moves: [number, number], starScore: [number, number], fuse: [number, number], fuseEvery: [number, number], bossEvery: [number, number], };

export type Zoo = {
/**
 * Every animal, habitat by habitat.
 */
animals: Array<Resident>,
/**
 * The one that playing on in Journey frees next, or after Journey the nearest.
 */
next: ZooAnimal | null, companion: ZooAnimal | null,
/**
 * What there is to spend.
 */
coins: number,
/**
 * All that play has earned, spent or not.
 */
earned: number,
/**
 * What has been built beyond that, because two devices spent the same coins.
 */
owed: number,
/**
 * Every habitat, in the order of `animals`.
 */
grounds: Array<Grounds>,
/**
 * Where the coins can build now. A habitat's five things come before any ornament.
 */
affordable: Habitat | null, limits: GroundsLimits, };

export type ZooAnimal =
  | "rabbit"
  | "sheep"
  | "duck"
  | "hedgehog"
  | "deer"
  | "fox"
  | "penguin"
  | "seal"
  | "swan"
  | "polarBear"
  | "mammoth"
  | "goose"
  | "otter"
  | "dolphin"
  | "lobster"
  | "shark"
  | "whale"
  | "cat"
  | "parrot"
  | "monkey"
  | "sloth"
  | "orangutan"
  | "gorilla"
  | "frog"
  | "crab"
  | "turtle"
  | "pufferfish"
  | "octopus"
  | "dodo"
  | "koala"
  | "beaver"
  | "snail"
  | "flamingo"
  | "crocodile"
  | "hippo"
  | "skunk"
  | "lizard"
  | "bat"
  | "beetle"
  | "sauropod"
  | "tyrannosaur"
  | "bison"
  | "camel"
  | "scorpion"
  | "snake"
  | "donkey"
  | "kangaroo"
  | "hamster"
  | "butterfly"
  | "peacock"
  | "buffalo"
  | "tiger"
  | "panda"
  | "mouse"
  | "goat"
  | "owl"
  | "llama"
  | "eagle"
  | "dragon"
  | "ram"
  | "pig"
  | "rooster"
  | "cow"
  | "dog"
  | "horse"
  | "ladybird"
  | "bee"
  | "chipmunk"
  | "dove"
  | "badger"
  | "raccoon"
  | "zebra"
  | "giraffe"
  | "rhino"
  | "leopard"
  | "elephant";
