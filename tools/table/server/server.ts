import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";
import { WebSocketServer } from "ws";
import type { Source, World } from "../shared/sources.ts";
import { gamePage, joinPage } from "./pages.ts";
import { PICTURES } from "./pictures.ts";
import { Clients, type Interceptors } from "./clients.ts";
import { migrateScene, type System } from "./system.ts";
import { userIdOf } from "./worlds.ts";

const MAX_MESSAGE_BYTES = 32 * 1024 * 1024;

export interface ServerOptions {
  system: System;
  /** The bundled client. */
  clientFolder: string;
  /** Changed in place as the clients write. */
  world: World;
  port: number;
  /** Serves everything under this path, such as `/tempo`, as Foundry does behind a proxy. */
  routePrefix?: string;
  interceptors?: Interceptors;
}

export interface TableServer {
  port: number;
  linkTo: (user: string) => string;
  close: () => Promise<void>;
}

/** Another site's page must not reach the table, whether directly or by pointing its own name at loopback. */
function isOwn({ headers: { host, origin }, socket }: IncomingMessage): boolean {
  const hosts = ["127.0.0.1", "localhost"].map((name) => new URL(`http://${name}:${socket.localPort}`).host);
  return hosts.includes(host ?? "") && (origin === undefined || origin === `http://${host}`);
}

function reply(response: ServerResponse, status: number, type: string, body: string): void {
  response.writeHead(status, { "Content-Type": `${type}; charset=utf-8` }).end(body);
}

export async function startServer(options: ServerOptions): Promise<TableServer> {
  const { system, clientFolder, world, port, routePrefix = "", interceptors = {} } = options;
  for (const scene of world.scenes) migrateScene(scene, system.generation);
  const clients = new Clients(system, world, interceptors);
  const folders = [
    { prefix: "/client/", serve: sirv(clientFolder, { dev: true, etag: true }) },
    { prefix: `/systems/${system.manifest.id}/`, serve: sirv(system.folder, { dev: true, etag: true }) },
  ];
  const userOf = ({ url = "" }: IncomingMessage): Source | undefined => {
    const name = new URLSearchParams(url.split("?")[1]).get("seat");
    return world.users.find(({ _id }) => _id === userIdOf(name ?? ""));
  };

  const http = createServer((request, response) => {
    if (!isOwn(request)) return reply(response, 403, "text/plain", "The practice table serves only its own pages.");
    response.setHeader("Content-Security-Policy", "frame-ancestors 'none'");
    const [whole = ""] = (request.url ?? "").split("?");
    const path = whole.startsWith(routePrefix) ? whole.slice(routePrefix.length) : "";
    if (path === "/game" && userOf(request)) return reply(response, 200, "text/html", gamePage(system.manifest));
    if (path === "/" || path === "/game")
      return reply(response, 200, "text/html", joinPage(system.manifest, world.users));
    const picture = PICTURES[path];
    if (picture) return reply(response, 200, "image/svg+xml", picture);
    const folder = folders.find(({ prefix }) => path.startsWith(prefix));
    if (!folder) return reply(response, 404, "text/plain", "Not found.");
    request.url = path.slice(folder.prefix.length - 1);
    folder.serve(request, response);
  });

  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
  http.on("upgrade", (request, stream, head) => {
    const user = isOwn(request) ? userOf(request) : undefined;
    if (user) sockets.handleUpgrade(request, stream, head, (socket) => clients.join(socket, user));
    else stream.on("error", () => stream.destroy()).end("HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n");
  });

  try {
    await once(http.listen(port, "127.0.0.1"), "listening");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE") throw error;
    throw new Error(`Port ${port} is in use. Is a table running already? Choose another port with --port.`);
  }
  const bound = (http.address() as AddressInfo).port;
  return {
    port: bound,
    linkTo: (user) => `http://127.0.0.1:${bound}${routePrefix}/game?seat=${user}`,
    close: async () => {
      const closed = once(http.close(), "close");
      for (const socket of sockets.clients) socket.terminate();
      http.closeAllConnections();
      await closed;
    },
  };
}
