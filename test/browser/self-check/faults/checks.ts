export const FAULTS = {
  links: `patch(CONFIG.TextEditor, "enrichers", [])`,
  groupCheck: `patch(ChatMessage.prototype, "update", async () => undefined)`,
};
