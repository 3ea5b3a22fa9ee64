import { cardOn, hasNewerCard } from "../card/card-flag.ts";
import { drawCard } from "../card/draw-card.ts";
import { followGrowth } from "../card/growth.ts";
import { SYSTEM } from "../system.ts";
import { render } from "../ui/render.ts";
import { t } from "../words.ts";

export class TempoMessage<SubType extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<SubType> {
  /** Each client draws a card for itself: in its own language, with its own buttons, and less what it may not know. */
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    const content = html.querySelector<HTMLElement>(".message-content");
    if (!content || !this.isContentVisible) return html;
    if (this.flags[SYSTEM]) followGrowth(html);
    const card = cardOn(this);
    if (card) await drawCard(content, this.id!, card);
    else if (hasNewerCard(this)) content.innerHTML += await render("notice", { text: t("refusal.newerCard") });
    return html;
  }
}
