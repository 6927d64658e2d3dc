import type { JungleArrival } from "../../protocol";
import { counted } from "../numbers";

type Welcome = "invitation" | "rematch" | "answer" | "anotherAnswer" | "news" | "ownAhead";

/** A title and a cause for each link that changes nothing. */
const unchanged: Record<Exclude<JungleArrival, Welcome>, [string, string]> = {
  same: ["You have this link already", "Everything in it is in your game."],
  old: ["This is an old link", "The game has gone on since it was made."],
  own: ["This is your own link", "It is for your friend to open. Their reply will be a new link."],
  alreadyOver: [
    "This game has already ended",
    "The link goes on past the ending that you have. The two may have crossed.",
  ],
  rewritten: [
    "This link has different moves",
    "It changes a move that has been played. To follow it all the same, first remove your game from Friends.",
  ],
  otherTerms: [
    "This link changes the game",
    "It has other rules, odds or sides than you began with.",
  ],
  resignsForYou: ["This link resigns for you", "No resignation of yours was sent from here."],
  unofferedDraw: ["This link claims a draw", "You neither offered nor accepted this draw here."],
  endedAndRemoved: ["This is an old link", "Its game has since ended, and you have removed it."],
};

const titles: Record<Welcome, (name: string) => string> = {
  invitation: (name) => `${name} invites you to Jungle`,
  rematch: (name) => `A rematch with ${name}`,
  answer: (name) => `${name} has taken up your invitation`,
  anotherAnswer: (name) => `${name} has taken up your invitation too`,
  news: (name) => `Jungle with ${name}`,
  ownAhead: () => "Your own link, from later in the game",
};

export const jungleLink = {
  door: { title: "By link", line: "A friend far away" },
  howItWorks: "Each move of Jungle makes a link, which you send through any chat.",
  yourFriend: "Your friend",
  toMove: "To move",
  notSent: "Not sent",
  took: (animal: string) => `Took your ${animal}`,
  moved: (animal: string) => `Moved the ${animal}`,
  andOffers: (move: string) => `${move}, and offers a draw`,
  youBegin: "You move first",
  thenSend: "Then send the link.",
  yetToMove: "Waiting for their move",
  sent: (day: string) => `Sent ${day}`,
  sentWithOffer: (day: string) => `Sent ${day}, offering a draw`,
  openTheReply: "The reply comes as a link.",
  moveToDecline: "A move declines it.",
  sendFirst: "Send your link first, or undo",
  unsent: {
    invitation: "Your invitation is waiting to be sent",
    rematch: "Your rematch is waiting to be sent",
    move: "Your move is waiting to be sent",
    moveAndOffer: "Your move and offer of a draw are waiting to be sent",
    offer: "Your offer of a draw is waiting to be sent",
    resignation: "Your resignation is waiting to be sent",
    draw: "You accept the draw, and have yet to send it",
  },
  results: {
    won: "You won",
    lost: "You lost",
    drawn: "A draw",
    agreed: "A draw, by agreement",
    youResigned: "You resigned",
    theyResigned: "They resigned, so you won",
  },
  offerDraw: "Offer a draw",
  moveBeforeOffering: "Make your move first. The offer goes with it.",
  acceptDraw: "Accept draw",
  wins: (name: string) => `${name} wins`,
  doesNotKnow: (name: string) => `${name} won't know until you send the link.`,
  rematch: "Rematch",
  sending: {
    title: (name: string | null) => (name ? `Send it to ${name}` : "Send it to a friend"),
    again: "Show link",
    buttons: {
      invitation: "Send invitation",
      rematch: "Send rematch",
      move: "Send move",
      moveAndOffer: "Send move",
      offer: "Send offer",
      resignation: "Send result",
      draw: "Send result",
    },
    messages: {
      invitation: "Play Jungle with me! The whole game is in this link.",
      rematch: "A rematch at Jungle?",
      move: "Your move in Jungle!",
      moveAndOffer: "Your move in Jungle, and I offer a draw.",
      offer: "I offer a draw in our game of Jungle.",
      end: "Our game of Jungle is over. See how it ended.",
      game: "Here is our game of Jungle.",
    },
  },
  row: {
    title: (name: string) => `Jungle with ${name}`,
    invitation: "Invitation to Jungle",
    removeLive: "Nobody is told, and it counts for nothing. A link to it can bring it back.",
    removeFinished: "Its review goes with it. Your score stays as it is.",
  },
  arrival: {
    titles,
    unchanged,
    open: "Open",
    ended: "This game has ended",
    openAsItStands: "Open your game",
    youPlay: (side: string) => `You play ${side}.`,
    ownGame: "This is a game of its own, beside the other.",
    forAnother:
      "It was sent to a player who isn't known here. That may be you, in another browser or on another device.",
    notCounted: "It won't count in your score.",
    wasRemoved: "You removed this game, and this brings it back.",
    movesElsewhere: (moves: number) =>
      `It holds ${counted(moves, "move")} for your side that ${moves === 1 ? "was" : "were"} made elsewhere, or not kept here.`,
    dropsUnsent: "What you have done here and not yet sent will be taken back.",
  },
};
