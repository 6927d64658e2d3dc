// A route names a screen and the thing that it shows. In the address it is the screen's name and
// then its parameters in order, and the screens under it come first: #daily:2027-02/day:2027-02-10

/** Reads a parameter from its text. Null means that the text is not valid. */
type Parser<Value> = (text: string) => Value | null;

/** Rust takes numbers of 32 bits, and a game's id uses them all. */
const integer: Parser<number> = (text) =>
  /^\d+$/.test(text) && Number(text) < 2 ** 32 ? Number(text) : null;
const month: Parser<string> = (text) => (/^\d{4}-(0[1-9]|1[0-2])$/.test(text) ? text : null);
const date: Parser<string> = (text) => {
  // Date.parse takes February 31 for a day in March, so the date must survive a round trip.
  const time = Date.parse(text);
  return time >= 0 && new Date(time).toISOString().slice(0, 10) === text ? text : null;
};

function oneOf<const Word extends string>(...words: Word[]): Parser<Word> {
  return (text) => words.find((word) => word === text) ?? null;
}

/** A parameter that the screen can choose for itself, so a bad one is only dropped. */
function optional<Value>(parse: Parser<Value>): Parser<Value | undefined> {
  return (text) => parse(text) ?? undefined;
}

const step = optional(integer);
const dashed = optional((text) => (/^[\w-]+$/.test(text) ? text : null));
const trailSlot = oneOf("fresh", "week");
const jungleSlot = oneOf("friend", "computer", "practice");
// biome-ignore format: a list of words
const jungleLevel = optional(oneOf("rat", "cat", "dog", "wolf", "leopard", "tiger", "lion", "elephant"));
// biome-ignore format: a list of words
const lesson = oneOf("den", "ranks", "ratAndElephant", "river", "jumps", "blocking", "traps", "guarding", "raiding", "race");
// biome-ignore format: a list of words
const theme = optional(oneOf("saveTheDen", "sacrifice", "ratAndElephant", "river", "jump", "trap", "hunt", "retreat", "race", "capture", "teamwork", "dash"));
// biome-ignore format: a list of words
const habitat = optional(oneOf("meadow", "lake", "harbour", "rainforest", "coast", "marsh", "volcano", "desert", "bamboo", "peak", "farm", "garden", "savanna"));

/** Every screen and its parameters. The screens of a section are loaded together. */
const SECTIONS = {
  home: { home: {}, players: {} },
  games: { games: {} },
  friends: { friends: {}, link: {} },
  pages: {
    records: {},
    history: {},
    aside: {},
    settings: {},
    player: { number: optional(integer) },
    about: {},
  },
  journey: {
    journey: {},
    level: { level: integer },
    levelReview: { level: integer, step },
    levelPractice: {},
    ceremony: { region: integer },
    expedition: { number: integer },
    expeditionReview: { number: integer, step },
    pastLevel: { id: integer },
    pastLevelReview: { id: integer, step },
  },
  trail: {
    trails: {},
    trail: { slot: trailSlot },
    trailLevel: { slot: trailSlot },
    trailReview: { slot: trailSlot, step },
    trailRace: { id: integer },
  },
  modes: {
    classic: {},
    arcade: {},
    endless: {},
    practice: {},
    classicReview: { step },
    pastGame: { id: integer },
    pastGameReview: { id: integer, step },
  },
  jungle: {
    jungle: {},
    ladder: {},
    jungleRules: {},
    jungleGame: { slot: jungleSlot },
    jungleReview: { slot: jungleSlot, step },
    pastedReview: { step, against: jungleLevel },
    pastJungle: { id: integer },
    pastJungleReview: { id: integer, step },
    jungleInvite: {},
    jungleLink: { id: integer },
    jungleLinkReview: { id: integer, step },
    studies: {},
    analysis: { id: integer },
    ratings: {},
    setUp: { position: dashed, rules: dashed, foot: optional(oneOf("red", "blue")) },
    lessons: {},
    lesson: { lesson },
    mistakes: {},
    mistake: { id: integer },
    puzzles: { theme },
    puzzle: { number: integer, theme },
  },
  flip: { flip: {}, flipGame: { slot: oneOf("friend", "computer") }, pastFlip: { id: integer } },
  daily: {
    daily: { month: optional(month) },
    day: { date },
    dayReview: { date, step },
    pastDay: { id: integer },
  },
  race: { race: { id: integer }, raceReview: { id: integer, step } },
  workshop: {
    workshop: {},
    painter: { id: integer },
    built: { id: integer },
    builtReview: { step },
  },
  zoo: { zoo: { habitat } },
};

type Sections = typeof SECTIONS;
export type Section = keyof Sections;

type Parsed<P> = P extends Parser<infer Value> ? Exclude<Value, null> : never;
type Values<Parsers> = { [Name in keyof Parsers]: Parsed<Parsers[Name]> };
type Needed<All> = { [Name in keyof All as undefined extends All[Name] ? never : Name]: All[Name] };
type Params<Parsers> = Partial<Values<Parsers>> & Needed<Values<Parsers>>;
type RoutesIn<Screens> = {
  [Screen in keyof Screens]: { screen: Screen } & Params<Screens[Screen]>;
}[keyof Screens];

/** Such as `{ screen: "level", level: 12 }`. */
export type Route<In extends Section = Section> = In extends unknown
  ? RoutesIn<Sections[In]>
  : never;

const SCREENS = new Map(
  Object.entries(SECTIONS).flatMap(([section, screens]) =>
    Object.entries(screens).map(([screen, parsers]) => [
      screen,
      { section: section as Section, parsers: Object.entries<Parser<unknown>>(parsers) },
    ]),
  ),
);

/** No player stacks more screens than this, and Rust keeps only a short text. */
const MOST_SCREENS = 12;
const MOST_CHARACTERS = 1000;

export function sectionOf({ screen }: Route): Section {
  return SCREENS.get(screen)?.section ?? "home";
}

function formatRoute(route: Route): string {
  const parsers = SCREENS.get(route.screen)?.parsers ?? [];
  const values = parsers.map(([name]) => (route as Record<string, unknown>)[name]);
  return [route.screen, ...values].join(":").replace(/:+$/, "");
}

function parseRoute(text: string): Route | null {
  const [screen = "", ...texts] = text.split(":");
  const params = SCREENS.get(screen)?.parsers.map(([name, parse], index) => [
    name,
    parse(texts[index] ?? ""),
  ]);
  if (!params || screen === "home" || params.some(([, value]) => value === null)) return null;
  return { screen, ...Object.fromEntries(params) };
}

/** The fragment for the screens above Home, lowest first. */
export function formatRoutes(routes: Route[]): string {
  return routes.map(formatRoute).join("/");
}

/** Reads a fragment as far as its first fault, which leaves the nearest good screen on top. */
export function parseRoutes(fragment: string): Route[] {
  const routes: Route[] = [];
  for (const text of fragment.slice(0, MOST_CHARACTERS).split("/", MOST_SCREENS)) {
    const route = parseRoute(text);
    if (!route) break;
    routes.push(route);
  }
  return routes;
}
