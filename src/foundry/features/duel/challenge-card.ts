import { type Challenge, duellistOn, type Move, moverOf, type Side, SIDES } from "../../../features/duel/challenge.ts";
import { termsName } from "../../../features/duel/terms.ts";
import { addCardListener, fieldIn } from "../../ui/controls.ts";
import { keepLive } from "../../ui/live.ts";
import { render } from "../../ui/render.ts";
import { called, t, words } from "../../words.ts";
import { openJudgeWindow } from "./judge-window.ts";
import { bladesFor } from "./blades.ts";
import { challengeTitle, challengeOn, isWaiting, outcomeLines } from "./challenge-flag.ts";
import { choicesOf } from "./challenge-form.ts";
import { namesOf, detailLines } from "./details.ts";
import { knownPeople, speaksFor } from "../../play/people.ts";
import { send } from "./challenge-request.ts";

async function cardView(card: string, challenge: Challenge): Promise<object> {
  const { values, ruleset, parties, seconds, judge, state } = challenge;
  const may = (move: Move): boolean => speaksFor(game.user, moverOf(challenge, move, isWaiting(card)));
  const cast = new Set([...parties, ...seconds, judge].map((party) => party?.uuid));
  const answers = may({ type: "decline" });
  return {
    card,
    title: challengeTitle(challenge),
    details: detailLines({
      terms: words(termsName(values)),
      ruleset: t(`${ruleset}.name`),
      place: values.place,
      time: values.time,
      armour: t(values.armourAside ? "duel.card.aside" : "duel.card.worn"),
      seconds: namesOf(seconds),
      judge: judge?.name,
    }),
    news: outcomeLines(challenge).join(" "),
    waiting: state === "open" && !answers && t("prompt.waiting", { names: parties[1].name }),
    answer: answers && {
      blades: (await bladesFor(ruleset)).map((blade) => ({ id: blade.id, name: called(blade) })),
      seconds: choicesOf(knownPeople().filter(({ uuid }) => !cast.has(uuid))),
    },
    moves: SIDES.flatMap((side) =>
      (["withdraw", "standIn"] as const).flatMap((type) => {
        const name = (type === "standIn" ? seconds[side] : duellistOn(challenge, side))?.name ?? "";
        return may({ type, side }) ? { type, side, label: t(`duel.card.${type}`, { name }) } : [];
      }),
    ),
    bench: state === "accepted" && game.combats.has(card),
  };
}

export async function drawChallenge(message: ChatMessage, html: HTMLElement): Promise<void> {
  const challenge = challengeOn(message);
  const content = html.querySelector<HTMLElement>(".message-content");
  if (!challenge || !content) return;
  const card = message.id!;
  const chosen = (name: string): string | null => fieldIn(content, name).value || null;
  const sideOf = ({ dataset }: HTMLElement): Side => Number(dataset.side) as Side;
  addCardListener(content, {
    accept: () => send({ type: "accept", card, blade: chosen("blade"), second: chosen("second") }),
    decline: () => send({ type: "decline", card }),
    withdraw: (_event, button) => send({ type: "withdraw", card, side: sideOf(button) }),
    standIn: (_event, button) => send({ type: "standIn", card, side: sideOf(button) }),
    bench: () => openJudgeWindow(card),
  });
  await keepLive(
    content,
    async () => render("challenge-card", await cardView(card, challenge)),
    () => challenge.state === "accepted" && game.combats.has(card),
  );
}
