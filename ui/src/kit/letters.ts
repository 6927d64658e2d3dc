/** How wide a line of text is, in letters. A Chinese character is as wide as two. */
export function lettersIn(line: string): number {
  return line.replace(/[^ -ÿ]/g, "..").length;
}
