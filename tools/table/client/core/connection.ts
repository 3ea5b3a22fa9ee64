import type { Notice, Request, Welcome } from "../../shared/protocol.ts";

const RETRY_MS = 500;
const address = `ws://${location.host}/${location.search}`;
const pending = new Map<number, PromiseWithResolvers<unknown>>();
let socket: WebSocket;
let lastId = 0;

/** Notices that arrive while the client is still loading wait here. */
let backlog: Notice[] = [];
let receive = (notice: Notice): void => void backlog.push(notice);

function reloadWhenBack(): void {
  const attempt = new WebSocket(address);
  attempt.onopen = () => location.reload();
  attempt.onerror = () => setTimeout(reloadWhenBack, RETRY_MS);
}

export function connect(onLost: () => void): Promise<Welcome> {
  return new Promise((resolve) => {
    socket = new WebSocket(address);
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      const notice = JSON.parse(data) as Notice;
      if (notice.kind === "welcome") resolve(notice);
      else if (notice.kind !== "reply") receive(notice);
      else settle(notice.replyTo, notice.result, notice.error);
    };
    socket.onclose = () => {
      onLost();
      setTimeout(reloadWhenBack, RETRY_MS);
    };
  });
}

export function listen(listener: (notice: Notice) => void): void {
  receive = listener;
  backlog.forEach(listener);
  backlog = [];
}

export function settle(id: number, result: unknown, error?: string): void {
  const waiting = pending.get(id);
  pending.delete(id);
  if (error === undefined) waiting?.resolve(result);
  else waiting?.reject(new Error(error));
}

/** Without a server the promise never settles, as in Foundry. */
export function ask<T>(request: Request): Promise<T> {
  const waiting = Promise.withResolvers<unknown>();
  pending.set(++lastId, waiting);
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ id: lastId, request }));
  return waiting.promise as Promise<T>;
}
