/** Links in journals, such as `[[/check riding hard]]{Leap the ditch}`. */
import { toIdentifier } from "../../../core/fields.ts";
import { Refusal, say } from "../../../core/text.ts";
import { type Link, type NamedCheck, readLink } from "../../../features/checks/link.ts";
import { tryReading } from "../../../stored/read.ts";
import { selectedFencers } from "../../play/token-of.ts";
import { attempt, signed, t, translate, words } from "../../words.ts";
import { withDifficulty } from "./known.ts";

const ICONS = { check: "fa-dice-d20", contest: "fa-person-running", damage: "fa-heart-crack", heal: "fa-heart" };

function nameOfCheck(check: NamedCheck): string {
  const { name, modifier } = check;
  const raw = translate(`sheet.choice.${toIdentifier(name)}`) ?? name.charAt(0).toUpperCase() + name.slice(1);
  return words(withDifficulty({ raw }, check)) + (modifier ? ` ${signed(modifier)}` : "");
}

function describe(link: Link): string {
  if (link.type === "check") return nameOfCheck(link.check);
  if (link.type !== "contest") return t(`check.link.${link.type}`, { formula: link.formula });
  const [first = "", second = ""] = link.checks.map(nameOfCheck);
  const label = first === second ? first : t("check.against", { first, second });
  return t(link.wins === 1 ? "check.link.contest" : "check.link.race", { label, wins: link.wins });
}

/** One that cannot be read keeps its text, and says why when it is pointed at or clicked. */
export function drawLink([whole, kind = "", typed = "", label]: RegExpMatchArray): HTMLElement {
  const type = kind.toLowerCase();
  const { value: link, damage } = tryReading(() => readLink(type, typed));
  // Core disables the buttons in a journal that the reader does not own.
  const anchor = Object.assign(document.createElement("a"), {
    className: link ? "tempo-link" : "tempo-link unreadable",
    role: "button",
    tabIndex: 0,
    title: link ? describe(link) : words(damage!),
  });
  Object.assign(anchor.dataset, { linkType: type, words: typed, about: label ?? "" });
  const icon = document.createElement("i");
  icon.className = `fa-solid ${link ? ICONS[link.type] : "fa-link-slash"}`;
  icon.ariaHidden = "true";
  anchor.append(icon, label ?? (link ? describe(link) : whole.slice(2, -2)));
  return anchor;
}

/** The selected token's actor, else the user's character, else the one fencer that they own. */
function ownFencer(): [Actor, TokenDocument?] {
  const [token] = selectedFencers();
  if (token) return [token.actor!, token];
  const owned = game.actors.filter((actor) => actor.type === "fencer" && actor.isOwner);
  const actor = game.user.character ?? (owned.length === 1 ? owned[0] : undefined);
  if (!actor) throw new Refusal(say("check.refusal.noTokens"));
  return [actor];
}

async function follow({ dataset: { linkType = "", words: typed = "", about } }: HTMLElement): Promise<unknown> {
  const link = readLink(linkType, typed);
  if (link.type === "contest") return (await import("./ask-form.ts")).openContestForm(link.checks, link.wins, about);
  if (link.type !== "check")
    return (await import("./harm.ts")).harmPeople(selectedFencers(), link.formula, link.type === "heal");
  if (game.user.isGM) return (await import("./ask-form.ts")).openAskForm(link.check, about);
  const [actor, token] = ownFencer();
  return (await import("./roll.ts")).makeNamedCheck(actor, link.check, token);
}

/** Core may call this again for the same element, so the handlers are set and not added. */
export function activateLink(element: HTMLElement): void {
  for (const anchor of element.querySelectorAll<HTMLElement>(".tempo-link")) {
    const use = (event: Event, isRepeat: boolean): void => {
      event.preventDefault();
      event.stopPropagation();
      if (!isRepeat) attempt(() => follow(anchor));
    };
    anchor.onclick = (event) => use(event, event.detail > 1);
    anchor.onkeydown = (event) => (["Enter", " "].includes(event.key) ? use(event, event.repeat) : undefined);
  }
}
