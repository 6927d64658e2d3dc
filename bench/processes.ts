// What Linux knows of the app: its own process, and the web view's helpers under it.
import { readdirSync, readFileSync } from "node:fs";
import { sum } from "./report.ts";

const read = (path) => readFileSync(`/proc/${path}`, "utf8");

/** A thread may end between being listed and being read. */
function ofEachThread(pid, file) {
  return readdirSync(`/proc/${pid}/task`).flatMap((thread) => {
    try {
      return [read(`${pid}/task/${thread}/${file}`)];
    } catch {
      return [];
    }
  });
}

function family(pid) {
  const children = ofEachThread(pid, "children").join(" ").match(/\d+/g) ?? [];
  return [pid, ...children.flatMap(family)];
}

/** Proportional set size, in megabytes of a million bytes. */
export function pss(pid) {
  const kibibytes = (pid) => Number(read(`${pid}/smaps_rollup`).match(/^Pss:\s+(\d+)/m)[1]);
  return (sum(family(pid).map(kibibytes)) * 1024) / 1e6;
}

export function cpuSeconds(pid) {
  const TICKS_A_SECOND = 100;
  const ticks = (pid) => {
    const [user, system] = read(`${pid}/stat`).split(") ")[1].split(" ").slice(11);
    return Number(user) + Number(system);
  };
  return sum(family(pid).map(ticks)) / TICKS_A_SECOND;
}
