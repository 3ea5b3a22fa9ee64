import type { Data } from "../../shared/objects.ts";
import { h, iconButton } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";

const TABS = {
  chat: { icon: "comments", label: "Chat" },
  combat: { icon: "shield-halved", label: "Combat" },
  actors: { icon: "user", label: "Actors" },
  items: { icon: "suitcase", label: "Items" },
  journal: { icon: "book-open", label: "Journal" },
  compendium: { icon: "book-atlas", label: "Compendia" },
  settings: { icon: "gears", label: "Settings" },
};
export type TabName = keyof typeof TABS;

/** The default options of the application that fills a tab. */
export function tabOptions(id: TabName): Data {
  return {
    id,
    tag: "section",
    classes: ["tab", "sidebar-tab", `${id}-sidebar`],
    window: { frame: false, positioned: false },
  };
}

function popOut(event: Event): void {
  event.preventDefault();
  void ui.combat.renderPopout();
}

export class Sidebar {
  tabGroups = { primary: "chat" };
  expanded = true;
  element = h(
    "aside",
    { id: "sidebar", "aria-label": "Sidebar" },
    h(
      "nav",
      { id: "sidebar-tabs", "aria-label": "Sidebar tabs" },
      ...Object.entries(TABS).map(([tab, { icon, label }]) =>
        iconButton(icon, label, {
          "data-tab": tab,
          onclick: () => (this.changeTab(tab, "primary"), this.expand()),
          oncontextmenu: tab === "combat" && popOut,
        }),
      ),
      iconButton("caret-right", "Show the sidebar", { id: "sidebar-toggle", onclick: () => this.toggleExpanded() }),
    ),
    h("div", { id: "sidebar-content" }, ...Object.keys(TABS).map((id) => h("section", { id }))),
  );

  changeTab(tab: string, group: string): void {
    if (!(tab in TABS) || group !== "primary")
      throw new Error(`No matching tab element found for group "${group}" and tab "${tab}"`);
    this.tabGroups.primary = tab;
    this._refresh();
    Hooks.callAll("changeSidebarTab", ui[tab as TabName]);
  }
  expand(): void {
    this.toggleExpanded(true);
  }
  collapse(): void {
    this.toggleExpanded(false);
  }
  toggleExpanded(expanded = !this.expanded): void {
    if (expanded === this.expanded) return;
    this.expanded = expanded;
    this._refresh();
    Hooks.callAll("collapseSidebar", this, !expanded);
  }

  _shows(tab: string): boolean {
    return this.expanded && this.tabGroups.primary === tab;
  }

  /** Marks a tab that has news, until it is looked at. */
  _flag(tab: TabName): void {
    if (!this._shows(tab)) this.element.querySelector(`#sidebar-tabs [data-tab=${tab}]`)?.classList.add("news");
  }

  _refresh(): void {
    this.element.classList.toggle("collapsed", !this.expanded);
    this.element.querySelector("#sidebar-toggle")?.setAttribute("aria-expanded", String(this.expanded));
    for (const tab of Object.keys(TABS)) {
      const control = this.element.querySelector(`#sidebar-tabs [data-tab=${tab}]`);
      control?.setAttribute("aria-pressed", String(this._shows(tab)));
      if (this._shows(tab)) control?.classList.remove("news");
      document.getElementById(tab)?.classList.toggle("active", this.tabGroups.primary === tab);
    }
  }
}
