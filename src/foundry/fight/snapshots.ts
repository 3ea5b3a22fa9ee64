import { FOES, PLAYERS } from "../../core/bout.ts";
import type { Ruleset } from "../../core/ruleset.ts";
import { say } from "../../core/text.ts";
import { statsWith } from "../../referee/changed-effects.ts";
import type { EffectChanges } from "../../referee/ledger.ts";
import type { CombatantSnapshot } from "../../referee/store.ts";
import { maybe, number, numbers } from "../../stored/common.ts";
import { effectChanges } from "../../stored/effect.ts";
import { shape, readJson } from "../../stored/read.ts";
import { fencerOf } from "../data/fencer-model.ts";
import { formatRefusal } from "../data/format.ts";
import { flagStorage, readChecked, type Storage, storedFlag, readStored } from "../set-aside.ts";
import { statusesOn } from "../statuses.ts";
import { SYSTEM } from "../system.ts";
import { rollPreferencesOf } from "./users.ts";

export const TEAMS = [PLAYERS, FOES, "others"] as const;

/** With no map, several combatants may stand for one unlinked actor. Each such extra keeps its own pools. */
export function isExtra({ token, actor }: Combatant): boolean {
  return !token && actor?.prototypeToken.actorLink === false;
}

/** Played by the master for this one fight, whatever the sheet's standing orders say. */
export function isSparring({ flags }: Combatant): boolean {
  return flags[SYSTEM]?.sparring === true;
}

export function combatantKey({ parent, id }: Combatant): string {
  return `${parent?.id}.${id}`;
}

export function ownersOf(actor: Actor): User[] {
  return game.users.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER"));
}

interface ExtraPools {
  readonly pools?: Record<string, number>;
  /** The stamp of the last outbox that it has had. */
  readonly paid?: number;
}

const ExtraPoolsSchema = shape<ExtraPools>({ pools: maybe(numbers), paid: maybe(number) });

/** While they are damaged, the extra counts as unhurt. */
function extraPoolsOf(combatant: Combatant): ExtraPools {
  const storage: Storage = {
    ...flagStorage(combatant, "pools", say("damage.combatant", { name: combatant.name ?? "" })),
    read: () => ({ pools: storedFlag(combatant, "pools"), paid: storedFlag(combatant, "paid") }),
    remove: async () => (await combatant.unsetFlag(SYSTEM, "pools"), combatant.unsetFlag(SYSTEM, "paid")),
  };
  return readChecked(storage, ExtraPoolsSchema) ?? {};
}

/** How an extra's effects differ from its actor's. */
export function extraEffectsOf(combatant: Combatant): EffectChanges | undefined {
  const storage = flagStorage(combatant, "effects", say("damage.combatant", { name: combatant.name ?? "" }));
  const remove = (): Promise<unknown> => combatant.unsetFlag(SYSTEM, "effects");
  return readStored({ ...storage, remove }, (stored) => readJson(effectChanges, stored)).value;
}

function teamOf({ disposition }: { readonly disposition: number | null }): string {
  if (disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY) return PLAYERS;
  return disposition === CONST.TOKEN_DISPOSITIONS.NEUTRAL ? "others" : FOES;
}

/** Undefined for a combatant whose actor or token is gone, or whose actor is of a module's type or a newer format. */
export function snapshotOf(combatant: Combatant, ruleset: Ruleset): CombatantSnapshot | undefined {
  const { actor, token } = combatant;
  if (actor?.type !== "fencer" || formatRefusal(actor) || (combatant.tokenId && !token)) return undefined;
  const model = fencerOf(actor);
  const owners = ownersOf(actor);
  const present = owners.find((user) => user.active);
  const extra = isExtra(combatant) ? extraPoolsOf(combatant) : undefined;
  const sparring = isSparring(combatant);
  const usual = owners.length > 0 ? null : "plain";
  return {
    id: combatant.id!,
    name: combatant.name ?? actor.name,
    actor: actor.uuid,
    stats: statsWith(model.toStats(ruleset), extra && extraEffectsOf(combatant)),
    pools: { ...model.poolsIn(ruleset), ...extra?.pools },
    appliedStamp: (extra ? extra.paid : model.paid.find(({ seat }) => seat === combatantKey(combatant))?.revision) ?? 0,
    sharesGear: extra && true,
    team: teamOf(token ?? actor.prototypeToken),
    place: null,
    hidden: combatant.hidden || (token?.hidden ?? false),
    defeated: combatant.isDefeated,
    owners: owners.map(({ id }) => id!),
    orders: sparring ? "master" : model.orders === "usual" ? usual : model.orders === "ask" ? null : model.orders,
    spars: sparring || model.spars,
    rollVisibility: rollPreferencesOf(present ?? owners[0] ?? gameMaster()).rollVisibility,
    manualDice: rollPreferencesOf(present ?? game.users.activeGM).manualDice,
    statuses: extra ? [] : statusesOn(actor),
  };
}

/** A GM's private rolls stay private while no GM is online. */
function gameMaster(): User | undefined {
  return (
    game.users.activeGM ?? game.users.find((user) => user.isGM && rollPreferencesOf(user).rollVisibility !== "public")
  );
}
