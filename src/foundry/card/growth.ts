/** The types package lacks these. */
interface ChatLog {
  readonly rendered: boolean;
  readonly isAtBottom: boolean;
  scrollBottom(): Promise<void>;
}

const growth = new ResizeObserver(() => {
  for (const log of [ui.chat, ui.chat.popout] as unknown[] as (ChatLog | undefined)[])
    if (log?.rendered && log.isAtBottom) void log.scrollBottom();
});

/** Core scrolls to a new message, but not after one that grows, which would leave its buttons out of sight. */
export function followGrowth(message: HTMLElement): void {
  growth.observe(message);
}
