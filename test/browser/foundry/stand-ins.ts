// Stand-ins for modules, which do what their source does with the calls that we make.

/** theripper93/autoanimations 7.0.0: `system-support/external.js`, `system-handlers/findAnimation.js` and the stock menus. */
export const AUTOMATED_ANIMATIONS = `{
  id: "autoanimations",
  install() {
    const labels = "dagger greataxe greatclub greatsword handaxe sword mace maul spear rapier unarmedstrike crossbow bow"
      .split(" ").sort((a, b) => b.length - a.length);
    const labelIn = (name) => labels.find((label) => name.replace(/\\s+/g, "").toLowerCase().includes(label));
    globalThis.animated = [];
    globalThis.AutomatedAnimations = {
      async playAnimation(token, item, { targets = [...game.user.targets], hitTargets = [], playOnMiss, extraNames = [] } = {}) {
        if (globalThis.animationFault) throw new Error(animationFault);
        const label = item && [item.name, ...extraNames].map(labelIn).find(Boolean);
        if (!label) return false;
        const hit = hitTargets.map(({ id }) => id);
        for (const target of targets)
          animated.push([token.document.name, label, target.document.name, !playOnMiss || hit.includes(target.id)]);
      },
    };
  },
}`;

/** fantasycalendar/FoundryVTT-ItemPiles 85ab971: `module.js`, `addSystemIntegration` and `helpers/transaction.js`. */
export const ITEM_PILES = `{
  id: "item-piles",
  install() {
    const { getProperty, setProperty } = foundry.utils;
    const need = (holds, what) => { if (!holds) throw new Error("Item Piles: bad " + what); };
    const hasStrings = (object, ...keys) => keys.every((key) => typeof object[key] === "string");
    let offered, system;
    const isStackable = ({ type }) =>
      getProperty({ system: new CONFIG.Item.dataModels[type]({}).toObject() }, system.ITEM_QUANTITY_ATTRIBUTE) !== undefined;
    const quantityOf = (item) => (isStackable(item) ? getProperty(item, system.ITEM_QUANTITY_ATTRIBUTE) : 1);
    const API = {
      addSystemIntegration(data) {
        need(hasStrings(data, "VERSION", "ACTOR_CLASS_TYPE", "ITEM_QUANTITY_ATTRIBUTE", "ITEM_PRICE_ATTRIBUTE"), "setting");
        need(data.ITEM_FILTERS.every((filter) => hasStrings(filter, "path", "filters")), "filter");
        need(typeof data.ITEM_TRANSFORMER({}) === "object", "transformer");
        for (const coin of data.CURRENCIES) {
          need(hasStrings(coin, "name", "abbreviation", "img") && hasStrings(coin.data, "path"), "currency");
          need(typeof coin.primary === "boolean" && typeof coin.exchangeRate === "number", "currency");
        }
        offered = data;
      },
      isItemPileLootable: (token) => getProperty(token.actor.flags, "item-piles.data.enabled"),
    };
    // What the module's windows do with the settings.
    const windows = {
      createPile: (name) => Actor.create({ name, type: system.ACTOR_CLASS_TYPE, flags: { "item-piles": { data: { enabled: true } } } }),
      wares: (actor) => actor.items.filter((item) =>
        !system.ITEM_FILTERS.some(({ path, filters }) => filters.split(",").includes(getProperty(item, path)))),
      async buy(buyer, seller, item, count = 1) {
        const [{ data: { path }, abbreviation }] = system.CURRENCIES;
        const cost = count * getProperty(item.toObject(), system.ITEM_PRICE_ATTRIBUTE);
        const data = await system.ITEM_TRANSFORMER(item.toObject());
        const isAlike = (own) => system.ITEM_SIMILARITIES.every((key) => getProperty(own, key) === getProperty(data, key));
        const stack = isStackable(data) && buyer.items.find(isAlike);
        setProperty(data, system.ITEM_QUANTITY_ATTRIBUTE, count);
        if (stack) await stack.update({ [system.ITEM_QUANTITY_ATTRIBUTE]: quantityOf(stack) + count });
        else await buyer.createEmbeddedDocuments("Item", [data]);
        const left = quantityOf(item) - count;
        await (left > 0 ? item.update({ [system.ITEM_QUANTITY_ATTRIBUTE]: left }) : item.delete());
        for (const [actor, gain] of [[buyer, -cost], [seller, cost]]) await actor.update({ [path]: getProperty(actor, path) + gain });
        return abbreviation.replace("{#}", cost);
      },
    };
    Hooks.once("init", () => (game.itempiles = { API }));
    Hooks.once("ready", () => setTimeout(() => {
      Hooks.callAll("item-piles-ready");
      // Settings that come any later are not applied.
      setTimeout(() => (globalThis.piles = (system = offered) && { ...windows, system }), 500);
    }, 100));
  },
}`;
