import { reasonOf } from "../../core/text.ts";
import { cardOn, cardReading, cardStorage } from "../card/card-flag.ts";
import { drawCard } from "../card/draw-card.ts";
import { followGrowth } from "../card/growth.ts";
import { setAside } from "../set-aside.ts";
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
    const [card, plain] = [cardOn(this), content.innerHTML];
    const { newer } = cardReading(this);
    let { damage } = cardReading(this);
    try {
      if (card) await drawCard(content, this.id!, card);
    } catch (error) {
      setAside(cardStorage(this), (damage = reasonOf(error)));
    }
    if (newer || damage)
      content.innerHTML =
        plain + (await render("notice", { text: t(newer ? "refusal.newerCard" : "damage.refusal.card") }));
    return html;
  }
}
