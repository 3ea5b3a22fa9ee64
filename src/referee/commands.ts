import { type Bout, copyBout } from "../core/bout.ts";
import { type Fields, readValues, type Values } from "../core/fields.ts";
import type { Step } from "../core/resume.ts";
import { isOver } from "../core/ruleset.ts";
import { Refusal, say } from "../core/text.ts";
import { RULESETS } from "../rulesets/index.ts";
import { rollThrough } from "./between-steps.ts";
import { affect, impose } from "./by-hand.ts";
import { type Fight, fighterOf } from "./fight.ts";
import { finish } from "./finish.ts";
import { putHiddenFirst } from "./hidden.ts";
import { freshLedger, hasRolled, type Ledger } from "./ledger.ts";
import { saveBout } from "./save-bout.ts";
import { reorder } from "./reorder.ts";
import { type Command, MOST_FIGHTERS, type RequestOf } from "./requests.ts";
import { controls, type Sender, type Store } from "./store.ts";
import { canUndo } from "./undo-history.ts";
import { undo } from "./undo.ts";

function need(holds: boolean, otherwise: string): void {
  if (!holds) throw new Refusal(say(`refusal.${otherwise}`, { most: MOST_FIGHTERS }));
}

/** A change by hand, which can be undone like an exchange. */
function edit(fight: Fight, ledger: Ledger, label: string, change: (bout: Bout) => Bout | void): Ledger {
  const copy = copyBout(fight.start);
  const bout = change(copy) ?? copy;
  if (ledger.stage === "fight") fight.loadedRuleset.rules.settle(bout);
  return saveBout(fight, ledger, bout, { undoPoint: true, label: say(`undo.${label}`) });
}

/** Only the values that were given, checked. */
function readGiven(fields: Fields, given: Values = {}): Values {
  const read = readValues(fields, given);
  return Object.fromEntries(Object.keys(given).map((name) => [name, read[name]]));
}

function assign({ loadedRuleset }: Fight, bout: Bout, request: RequestOf<"assign">): void {
  const state = readGiven(loadedRuleset.ruleset.fields.state, request.state);
  if (request.assignedFoe) fighterOf(bout, request.assignedFoe);
  for (const fighter of request.fighters.map((id) => fighterOf(bout, id))) {
    fighter.team = request.team ?? fighter.team;
    if (request.assignedFoe !== undefined) fighter.assignedFoe = request.assignedFoe;
    Object.assign(fighter.state, state);
    if (request.lift && loadedRuleset.rules.conditions(fighter).includes(request.lift))
      loadedRuleset.rules.lift(bout, fighter, request.lift);
    if (request.impose) impose(loadedRuleset, bout, fighter, request.impose);
  }
}

function arrange(fight: Fight, ledger: Ledger, { ruleset, scene }: RequestOf<"arrange">): Ledger {
  if (ruleset === undefined || ruleset === ledger.ruleset) {
    const changes = readGiven(fight.loadedRuleset.ruleset.fields.scene, scene);
    return edit(fight, ledger, "arrange", (bout) => ({ ...bout, scene: { ...bout.scene, ...changes } }));
  }
  need(ledger.stage === "setup", "started");
  need(!fight.feature.fixesRuleset, "agreed");
  need(
    RULESETS.some(({ id }) => id === ruleset),
    "noRuleset",
  );
  const kept = Object.entries(ledger.board.fighters).map(
    ([id, { team, assignedFoe }]) => [id, { team, assignedFoe }] as const,
  );
  // "Use the map" is the one option that means the same in every ruleset.
  const options = ledger.board.scene.reach === false ? { reach: false } : {};
  const { order } = ledger.board;
  return {
    ...ledger,
    ruleset,
    board: { ...freshLedger(ruleset).board, order, scene: options, fighters: Object.fromEntries(kept) },
  };
}

async function begin(fight: Fight, store: Store, ledger: Ledger): Promise<Ledger> {
  const { rules } = fight.loadedRuleset;
  need(ledger.stage === "setup", "started");
  need(fight.snapshots.size <= MOST_FIGHTERS, "tooMany");
  need(!isOver(rules, fight.start), "oneTeam");
  const open: Step = (bout, table) => {
    fight.feature.beforeOpen?.(fight, bout, table);
    rules.open(bout, table);
    putHiddenFirst(bout);
  };
  return { ...(await rollThrough(fight, store, ledger, open)), stage: "fight" };
}

export function provoke(fight: Fight, ledger: Ledger, mover: string, foes: readonly string[]): Ledger {
  const queued = (foe: string): boolean =>
    ledger.provocations.some((known) => known.foe === foe && known.mover === mover);
  const fresh = foes.filter((foe) => !queued(foe)).map((foe) => ({ mover, foe: fighterOf(fight.start, foe).id }));
  return { ...ledger, provocations: [...ledger.provocations, ...fresh] };
}

/** Whether a command means the same whatever has happened since it was given. The rest must name the latest revision. */
function isTimeless({ feature, ledger }: Fight, command: Command): boolean {
  if (command.type === "feature") return feature.isTimeless?.(command.action) === true;
  if (command.type === "autoPlay") return command.order === "stop" || command.round === ledger.board.round;
  return !["undo", "provoke"].includes(command.type);
}

/** A feature checks who sent its own commands. */
function isAllowed(fight: Fight, sender: Sender, command: Command): boolean {
  if (command.type === "feature") return true;
  if (command.type === "begin") return sender.isGM || fight.feature.mayBegin?.(fight, sender) === true;
  if (command.type !== "leave" && command.type !== "reorder" && command.type !== "effects") return sender.isGM;
  return command.fighters.every((id) => controls(sender, fight.snapshots.get(id)));
}

export async function runCommand(
  fight: Fight,
  store: Store,
  ledger: Ledger,
  sender: Sender,
  command: Command,
): Promise<Ledger> {
  need(
    isAllowed(fight, sender, command),
    ["leave", "reorder", "effects"].includes(command.type) ? "notYours" : "gmOnly",
  );
  need((isTimeless(fight, command) || command.revision === fight.ledger.revision) && ledger.stage !== "ended", "stale");
  switch (command.type) {
    case "begin":
      return begin(fight, store, ledger);
    case "undo":
      need(canUndo(ledger), "nothingToUndo");
      return undo(fight, ledger);
    case "autoPlay":
      if (command.order === "stop") return { ...ledger, autoPlay: null };
      need(fight.progress !== undefined, fight.over ? "over" : "notStarted");
      return {
        ...ledger,
        autoPlay: { round: fight.start.round, serial: ledger.revision, pass: command.order === "pass" },
      };
    case "reorder":
      return edit(fight, ledger, "reorder", (bout) => reorder(fight, sender, bout, command));
    case "leave":
      return (await import("./leave.ts")).leave(fight, ledger, sender, command);
    case "overrule":
      return (await import("./overrule/overrule.ts")).overrule(fight, store, ledger, command);
    case "assign":
      return edit(fight, ledger, "assign", (bout) => assign(fight, bout, command));
    case "effects":
      // The open step would play on without the change, which a player could then take back.
      if (!sender.isGM && hasRolled(ledger)) throw new Refusal(say("effects.refusal.diceRolled"));
      return edit(fight, ledger, command.give ? "giveEffect" : "endEffect", (bout) => affect(bout, command));
    case "harm":
      return (await import("./harm.ts")).harm(fight, store, ledger, command);
    case "arrange":
      return arrange(fight, ledger, command);
    case "provoke":
      need(fight.progress !== undefined, "notStarted");
      return provoke(fight, ledger, fighterOf(fight.start, command.mover).id, command.foes);
    case "feature":
      if (!fight.feature.runAction) throw new Refusal(say("refusal.malformed", { field: "action" }));
      return fight.feature.runAction(fight, store, ledger, sender, command.action);
    case "finish":
      return finish(fight, store, ledger, command);
  }
}
