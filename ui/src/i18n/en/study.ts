import type { StudyEdit, StudyOrigin } from "../../protocol";
import { counted, formatNumber } from "../numbers";

export const study = {
  title: "Analysis",
  line: "Ask “what if?”",
  studies: "Studies",
  count: (studies: number) => counted(studies, "study", "studies"),
  welcome: "Move both sides. Go back and try another move, and it is kept as a branch.",
  moveEither: "Move both sides",
  newStudy: "New study",
  origins: {
    empty: "Study",
    position: "A position",
    pasted: "Pasted game",
    link: "A position by link",
    friend: "Game with a friend",
    computer: "Game with the computer",
    practice: "Practice game",
    puzzle: "Puzzle",
  } satisfies Record<StudyOrigin, string>,
  branches: (branches: number) => counted(branches, "branch", "branches"),

  start: "Start",
  steps: { start: "To the start", back: "Previous move", forward: "Next move", end: "To the end" },
  choice: (number: number, all: number) => `choice ${number} of ${all}`,
  ways: (ways: number) => `${ways} choices follow`,

  promote: "Make main line",
  deleteBranch: "Delete from here",
  restore: "Undelete",
  copy: "Copy",
  done: {
    promote: "This is now the main line",
    deleteBranch: "Branch deleted",
    name: "Name saved",
  } satisfies Record<StudyEdit["type"], string>,
  restored: "Branch brought back",
  name: "Name",
  nameTitle: "Name this study",
  save: "Save",
  savesItself:
    "A study with a name or a move of your own is kept under Analysis, on the Jungle tab.",
  nameTooLong: "That name is too long.",

  delete: "Delete",
  deleteNamed: (name: string) => `Delete “${name}”`,
  deleteTitle: "Delete this study?",
  deleteWarning: (name: string) => `“${name}” will be lost, with all its branches.`,
  deleted: "Study deleted",
  tooMany: (most: number) => `You can keep ${most} studies. Delete one to make room.`,
  full: (most: number) =>
    `A study holds ${formatNumber(most)} moves, counting both sides. Delete a branch to make room.`,
  keys: "In Analysis, Page Up and Page Down step through the moves, and Home and End go to either end. Off the board, left and right step too, and up and down change branch.",
};
