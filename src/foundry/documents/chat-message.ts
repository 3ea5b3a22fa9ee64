import { cardOn } from "../card/card-flag.ts";
import { drawCard } from "../card/draw-card.ts";

export class TempoMessage<SubType extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<SubType> {
  /** Each seat draws a card for itself: in its own language, with its own buttons, and less what it may not know. */
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    const content = html.querySelector<HTMLElement>(".message-content");
    const card = this.isContentVisible ? cardOn(this) : undefined;
    if (card && content) await drawCard(content, this.id!, card);
    return html;
  }
}
