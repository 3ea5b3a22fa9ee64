/** For each check, a script that breaks what it checks. `patch(object, key, value)` is undone afterwards. */
export const FAULTS = {
  names: `patch(foundry.utils, "saveDataToFile", undefined)`,
  classes: `patch(CONFIG.ui, "combat", foundry.applications.sidebar.tabs.CombatTracker)`,
  rollSettings: `
    const get = game.settings.get.bind(game.settings);
    patch(game.settings, "get", (space, key) => (key === "diceConfiguration" ? { d20: { by: "hand" } } : get(space, key)))`,
  dice: `patch(Roll, "fromData", () => ({ total: 0 }))`,
  newFencer: `hook("preCreateActor", (actor) => void actor.updateSource({ prototypeToken: { lockRotation: false } }))`,
  statuses: `hook("preCreateActiveEffect", () => false)`,
  storedHtml: `hook("preCreateJournalEntry", (journal) =>
    void journal.updateSource({ pages: [{ _id: journal.pages.contents[0].id, text: { content: "<div>c</div>" } }] }))`,
  messageUpdate: `hook("preUpdateChatMessage", (_message, changes) => void delete changes.speaker)`,
  moveToken: `silence("moveToken")`,
  combatants: `hook("preUpdateCombatant", () => false)`,
  packs: `patch(game.packs.contents[0], "getDocuments", async () => [])`,
  adventure: `patch(Adventure.prototype, "importContent", async () => ({}))`,
  sheets: `hook("preUpdateActor", () => false)`,
  dialogs: `patch(foundry.applications.api.DialogV2, "wait", async () => null)`,
  notifications: `
    const info = ui.notifications.info.bind(ui.notifications);
    patch(ui.notifications, "info", (text) => info(foundry.utils.escapeHTML(text)))`,
  sidebar: `silence("renderActorDirectory"); document.querySelector("#actors .tempo-directory-tools").remove()`,
  tokenDrawing: `patch(CONFIG.Token.objectClass.prototype, "_applyRenderFlags", () => {})`,
  senderId: `
    const on = game.socket.on;
    patch(game.socket, "on", (channel, listener) => on(channel, (payload) => listener(payload)))`,
  userConnected: `
    const player = game.users.find(({ active, isGM }) => active && !isGM);
    Hooks.callAll("userConnected", player, false);
    undo(() => Hooks.callAll("userConnected", player, true))`,
  playerWrite: `
    const emit = game.socket.emit;
    patch(game.socket, "emit", async (channel, message) => {
      if (message.order) await game.combats.get(message.order.combat).setFlag("tempo-fencing", "probe", true);
      emit(channel, message);
    })`,
  playerClick: `hook("preUpdateActor", (actor, changes) => !changes.ownership)`,
  tracker: `patch(CONFIG.ui.combat.prototype, "_onRender", foundry.applications.sidebar.tabs.CombatTracker.prototype._onRender)`,
  ownership: `patch(Actor.prototype, "testUserPermission", () => true)`,
  dragData: `patch(Item.prototype, "toDragData", () => ({ uuid: game.user.uuid }))`,
  unchangedUpdate: `
    const { update } = Combat.prototype;
    patch(Combat.prototype, "update", function (changes) { return update.call(this, changes); })`,
  journalPage: `hook("renderJournalEntrySheet", (sheet, element) => element.replaceChildren())`,
  styles: `for (const sheet of document.styleSheets) ((sheet.disabled = true), undo(() => (sheet.disabled = false)))`,
  targets: `silence("targetToken")`,
  dock: `const dock = document.getElementById("ui-bottom"); dock.id = "elsewhere"; undo(() => (dock.id = "ui-bottom"))`,
  keys: `patch(game.keybindings, "_handle", () => {})`,
  fight: `silence("renderChatMessageHTML"); patch(CONFIG.ChatMessage.documentClass.prototype, "renderHTML", ChatMessage.prototype.renderHTML)`,
};
