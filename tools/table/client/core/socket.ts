import { isPlain } from "../../shared/objects.ts";
import { ask } from "./connection.ts";
import { guarded, strict } from "./strict.ts";

type Listener = (payload: unknown, senderId: string) => unknown;
const listeners = new Set<Listener>();

function checkChannel(channel: string): void {
  if (channel !== `system.${game.system.id}`) throw new Error(`The server relays nothing on "${channel}".`);
}

export const socket = strict("game.socket", {
  on(channel: string, listener: Listener): void {
    checkChannel(channel);
    listeners.add(listener);
  },
  off(channel: string, listener: Listener): void {
    checkChannel(channel);
    listeners.delete(listener);
  },
  emit(channel: string, payload: unknown, ...rest: unknown[]): void {
    checkChannel(channel);
    const recipients = rest.find(isPlain)?.recipients as string[] | undefined;
    const acknowledge = rest.find((argument) => typeof argument === "function") as (() => void) | undefined;
    void ask({ kind: "emit", payload, recipients }).then(acknowledge);
  },
});

export function deliver(payload: unknown, senderId: string): void {
  for (const listener of listeners) guarded(() => listener(payload, senderId));
}
