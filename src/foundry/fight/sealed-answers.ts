import type { Answer } from "../../core/answer.ts";
import { bytesToHex, randomBytes } from "@noble/hashes/utils";
import * as v from "valibot";
import { Refusal } from "../../core/text.ts";
import { awaited } from "../../referee/awaited.ts";
import type { Fight } from "../../referee/fight.ts";
import { hashOf } from "../../referee/hash.ts";
import { momentOf } from "../../referee/ledger.ts";
import { readSealedAnswer } from "../../referee/requests.ts";
import { controls } from "../../referee/store.ts";
import { readJson, tryReading } from "../../stored/read.ts";
import { SYSTEM } from "../system.ts";
import { attempt } from "../words.ts";
import { hasGM, request } from "./connection.ts";
import { namesIn, runningFights } from "./fights.ts";
import { ledgerOf } from "./ledger-flag.ts";
import { viewer } from "./users.ts";

// A secret choice stays in the chooser's browser. Only its hash leaves, until everyone has chosen.
const MOST_KEPT = 600;
const opened = new Set<string>();

/** Users who share a browser must not be shown each other's. The key is the one that version 0.1 wrote. */
function storageKey(): string {
  return `${SYSTEM}.letters.${game.user.id}`;
}

const SecretsSchema = v.array(v.tuple([v.string(), v.string()]));
type Secrets = v.InferOutput<typeof SecretsSchema>;

/** For a browser whose storage is full or switched off. */
let unsaved: Secrets = [];

/** By hash. Damaged storage reads as empty, and its owner is asked again. */
function secrets(): Secrets {
  const stored = tryReading(() => localStorage.getItem(storageKey())).value;
  return [...(readJson(SecretsSchema, stored ?? "[]").value ?? []), ...unsaved].slice(-MOST_KEPT);
}

function keep(hash: string, secret: string): void {
  const all: Secrets = [...secrets(), [hash, secret]];
  unsaved = tryReading(() => localStorage.setItem(storageKey(), JSON.stringify(all))).damage ? all : [];
}

function secretFor(fight: Fight, fighter: string): string | undefined {
  const seal = fight.ledger.step.seals[fighter];
  return seal && controls(viewer(), fight.snapshots.get(fighter))
    ? secrets().find(([hash, secret]) => hash === seal && hashOf(secret) === seal)?.[1]
    : undefined;
}

/** What this browser sealed for a fighter, if it did. */
export function sealedAnswer(fight: Fight, fighter: string): Answer | undefined {
  const secret = secretFor(fight, fighter);
  return secret === undefined ? undefined : readSealedAnswer(secret);
}

export function seal(fight: Fight, fighter: string, answer: Answer): Promise<void> {
  const secret = JSON.stringify({ answer, salt: bytesToHex(randomBytes(16)) });
  const hash = hashOf(secret);
  keep(hash, secret);
  return request(fight.id, { type: "seal", moment: momentOf(fight.ledger), fighter, hash });
}

/** Sends this browser's secrets for every choice that all have made. A new referee needs them `again`. */
export async function revealSealedAnswers(again = false): Promise<void> {
  if (again) opened.clear();
  // This runs after every write, and reading a crowd's fight takes a while.
  const hasSeals = game.combats.some((combat) => Object.keys(ledgerOf(combat).step.seals).length > 0);
  const ready = (hasSeals ? await runningFights() : []).filter(
    (fight) => fight.progress?.needed?.type === "sealed" && awaited(fight).length === 0,
  );
  if (ready.length === 0) opened.clear();
  for (const fight of hasGM() ? ready : []) {
    for (const fighter of Object.keys(fight.ledger.step.seals)) {
      const secret = secretFor(fight, fighter);
      if (secret === undefined || opened.has(secret)) continue;
      opened.add(secret);
      attempt(async () => {
        try {
          await request(fight.id, { type: "open", moment: momentOf(fight.ledger), fighter, secret });
        } catch (error) {
          // Another tab of this browser got there first.
          if (!(error instanceof Refusal) || error.reason.key !== "refusal.stale") throw error;
        }
      }, namesIn(fight));
    }
  }
}
