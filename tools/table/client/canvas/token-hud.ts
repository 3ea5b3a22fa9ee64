import { button, type Child, h, icon, iconButton, redraw } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import type { Token } from "./token.ts";

function drawBar({ document, actor }: Token): Child {
  const bar = document.getBarAttribute("bar1");
  if (!bar) return null;
  const onchange = async (): Promise<void> => {
    if (input.reportValidity())
      await actor?.modifyTokenAttribute(bar.attribute, Number(input.value), /^[+-]/.test(input.value));
  };
  const title = "A whole number, or a change such as -3 or +5";
  const input = h("input", {
    type: "text",
    name: "bar1",
    "data-key": "bar",
    value: bar.value,
    required: true,
    pattern: "[+\\-]?\\d+",
    title,
    onchange,
  });
  return h("label", {}, icon("heart"), h("span", { class: "unseen-label" }, "Token bar"), input);
}

function toggle(
  name: string,
  label: string,
  on: boolean,
  act: () => Promise<unknown>,
  ...children: Child[]
): HTMLElement {
  const control = iconButton(name, label, { "aria-pressed": String(on), "data-key": label, onclick: act });
  if (children.length > 0) redraw(control, ...children);
  return control;
}

/** The controls for the token that was last clicked. */
export class TokenHUD {
  readonly element = h("div", { id: "token-hud", role: "group", "aria-label": "Token", hidden: true });
  token: Token | undefined;

  show(token?: Token): void {
    this.token = token;
    this.element.hidden = !token;
    if (token) this.refresh(token);
  }

  refresh(token = this.token): void {
    if (!token || token !== this.token) return;
    if (!token.isVisible) return this.show();
    // Redrawing would lose what is being typed.
    if (this.element.querySelector("input:focus")) return;
    const { actor, document, isOwner, isTargeted } = token;
    const { isGM } = game.user;
    const aim = ({ shiftKey }: MouseEvent): void => token.setTarget(!isTargeted, { releaseOthers: !shiftKey });
    const statuses = CONFIG.statusEffects
      .filter(({ hud }) => hud !== false)
      .map(({ id, name, img }) =>
        toggle(
          "",
          game.i18n.localize(name),
          document.hasStatusEffect(id),
          async () => actor?.toggleStatusEffect(id),
          h("img", { src: img, alt: "" }),
        ),
      );
    redraw(
      this.element,
      h("strong", {}, token.name),
      button({ "aria-pressed": String(isTargeted), "data-key": "target", onclick: aim }, icon("crosshairs"), "Target"),
      actor?.visible &&
        button({ "data-key": "sheet", onclick: () => actor.sheet?.render({ force: true }) }, icon("scroll"), "Sheet"),
      isOwner && drawBar(token),
      isOwner &&
        toggle("shield-halved", "In combat", document.inCombat, () =>
          document.toggleCombatant().then(() => this.refresh()),
        ),
      isGM && toggle("eye-slash", "Hidden", document.hidden, () => document.update({ hidden: !document.hidden })),
      ...(isOwner ? statuses : []),
      h("div", { class: "col right" }),
      isGM && iconButton("trash", "Delete token", { onclick: () => document.delete() }),
    );
    if (isOwner) Hooks.callAll("renderTokenHUD", { document }, this.element);
  }
}
