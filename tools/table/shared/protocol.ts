import * as v from "valibot";
import type { Data } from "./objects.ts";
import { COLLECTIONS, type DocumentName, type Source, type World } from "./sources.ts";

export const BUILDS = { 13: 351, 14: 369 } as const;
export type Generation = keyof typeof BUILDS;

export const sourceSchema = v.looseObject({
  _id: v.pipe(v.string(), v.regex(/^[a-zA-Z0-9]{16}$/, "An id must be 16 letters and digits")),
});

const writeSchema = v.object({
  action: v.picklist(["create", "update", "delete"]),
  type: v.picklist(Object.keys(COLLECTIONS) as DocumentName[]),
  parent: v.nullable(v.string()),
  data: v.array(sourceSchema),
  options: v.record(v.string(), v.unknown()),
});
export type Write = v.InferOutput<typeof writeSchema>;

export const requestSchema = v.variant("kind", [
  v.object({ kind: v.literal("write"), write: writeSchema }),
  v.object({ kind: v.literal("dice"), sides: v.array(v.pipe(v.number(), v.integer(), v.minValue(1))) }),
  v.object({ kind: v.literal("pack"), name: v.string(), id: v.optional(v.string()) }),
  v.object({ kind: v.literal("emit"), payload: v.optional(v.unknown()), recipients: v.optional(v.array(v.string())) }),
  v.object({ kind: v.literal("pause"), paused: v.boolean() }),
]);
export type Request = v.InferOutput<typeof requestSchema>;

export interface PackMetadata {
  name: string;
  label: string;
  path: string;
  type: DocumentName;
  system?: string;
  ownership?: Record<string, string>;
}

export interface Manifest {
  id: string;
  title: string;
  version: string;
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string })[];
  languages?: { lang: string; name: string; path: string }[];
  socket?: boolean;
  initiative?: string;
  grid?: Data;
  primaryTokenAttribute?: string;
  documentTypes?: Partial<Record<DocumentName, Record<string, { htmlFields?: string[] }>>>;
  packs?: PackMetadata[];
  packFolders?: { name: string; packs: string[] }[];
}

export interface PackSummary {
  metadata: PackMetadata;
  index: Source[];
  folders: Source[];
}

export interface Welcome {
  kind: "welcome";
  generation: Generation;
  manifest: Manifest;
  packs: PackSummary[];
  world: World;
  userId: string;
  online: string[];
  paused: boolean;
}

export interface Written {
  kind: "written";
  write: Write;
  userId: string;
  /** The new delta of the unlinked token whose actor was written. */
  delta?: Data;
  replyTo?: number;
}

export type Notice =
  | Welcome
  | Written
  | { kind: "reply"; replyTo: number; result?: unknown; error?: string }
  | { kind: "emit"; payload: unknown; userId: string }
  | { kind: "presence"; userId: string; active: boolean }
  | { kind: "pause"; paused: boolean; userId: string };
