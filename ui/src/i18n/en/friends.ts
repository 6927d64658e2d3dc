import type { ErrorCode, WhoseMove } from "../../protocol";

/** Why a text holds no link that can be opened. */
export type LinkError = Extract<ErrorCode, "noLink" | `link${string}`>;

export const friends = {
  invite: "Invite someone",
  openLink: "Open a link",
  groups: {
    yours: "Your move",
    later: "Later",
    theirs: "Their move",
    nobodys: "Finished",
  } satisfies Record<WhoseMove, string>,
  onDay: (day: string) => `on ${day}`,
  welcome: {
    title: "Play a friend by link",
    how: "The whole game is in the link. Send it through any chat: there is no account to make.",
    ways: [
      "Play Jungle, with a link for each move.",
      "Finish Classic, a daily board or a level, and challenge a friend to beat you.",
      "Build a level in the Workshop, and send it.",
    ],
  },
  scores: { title: "Your score", friend: "Friend", races: "Challenges" },
  removing: {
    tidy: "Tidy up",
    done: "Done",
    label: (row: string) => `Remove ${row}`,
    title: "Remove this?",
    named: (row: string) => `“${row}” leaves this list.`,
    remove: "Remove",
  },
  opening: {
    label: "Your friend's message",
    placeholder: "Paste the whole message here",
    open: "Open",
  },
  arrival: {
    title: "A friend's link",
    notNow: "Not now",
    openingAs: (name: string) => `Not ${name}?`,
    isFor: (name: string) => `This link is for ${name}`,
    onlyTheirs: (sender: string) => `${sender} sent it to another player on this device.`,
    changePlayer: "Change player",
    cannotOpen: "This link can't be opened",
    nothingChanged: "Nothing has changed.",
    pasteInstead: "Paste a link",
    inApp:
      "You are inside another app, which keeps its own copy of your games and may clear it. The link works here all the same.",
    elsewhere:
      "Do you play in the app, or in another browser? Paste the link there, under Friends.",
  },
  faults: {
    noLink: "There is no Menagerie link in this text.",
    linkTextTooLong: "This text is too long to search. Paste only the message with the link.",
    linkTooLong: "This link is longer than any that Menagerie makes.",
    linkCut: "Part of this link is missing. Copy all of it, or ask your friend to send it again.",
    linkAltered: "This link has been changed since it was made. Ask your friend to send it again.",
    linkNewer: "This link is from a newer Menagerie. Update the game, then open it again.",
    linkIllegalMove: "This link holds a move that breaks the rules.",
    linkBadLevel: "This link holds a level that is broken, or that nobody has won.",
  } satisfies Record<LinkError, string>,
};
