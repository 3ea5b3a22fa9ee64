import { button, h } from "../core/dom.ts";

/** `<secret-block>`: a button beside a secret section, whose click is reported as a change. */
export class SecretBlock extends HTMLElement {
  connectedCallback(): void {
    if (this.querySelector(":scope > button")) return;
    const onclick = (): boolean => this.dispatchEvent(new Event("change", { bubbles: true }));
    this.prepend(button({ class: "reveal", onclick }, this.querySelector(".revealed") ? "Hide" : "Reveal"));
  }

  /** The stored HTML with this secret revealed, or hidden again. */
  toggleRevealed(html: string): string {
    const holder = Object.assign(h("template"), { innerHTML: html });
    holder.content.getElementById(this.querySelector("section")!.id)?.classList.toggle("revealed");
    return holder.innerHTML;
  }
}
customElements.define("secret-block", SecretBlock);

/** Removes the secrets that the reader may not see, and wraps the rest. */
export function prepareSecrets(root: ParentNode, mayRead: boolean): void {
  for (const secret of root.querySelectorAll("section.secret")) {
    if (!mayRead && !secret.matches(".revealed")) secret.remove();
    if (!mayRead) continue;
    const block = secret.ownerDocument.createElement("secret-block");
    secret.replaceWith(block);
    block.append(secret);
  }
}
