import type { Action, GameSpec, IfExists, TrailLobby, TrailSlot, TrailView } from "../../protocol";
import { ask } from "../../state/backend";
import { clock } from "../../state/clock";
import { startRequest } from "../shared/start";

export async function loadLobby(): Promise<TrailLobby> {
  return (await ask({ type: "catalog", which: { kind: "trails", today: clock() } }, "trails"))
    .lobby;
}

export async function startRun(spec: GameSpec, ifExists: IfExists): Promise<TrailView> {
  return (await ask(startRequest(spec, ifExists), "trail")).view;
}

export async function openRun(slot: TrailSlot): Promise<TrailView> {
  return (await ask({ type: "open", game: { kind: "trail", slot } }, "trail")).view;
}

export async function actOnRun({ game, revision }: TrailView, action: Action): Promise<TrailView> {
  return (await ask({ type: "act", game, revision, action }, "trail")).view;
}
