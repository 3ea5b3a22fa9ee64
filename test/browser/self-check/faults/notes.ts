export const FAULTS = {
  notes: `
    const toggle = DOMTokenList.prototype.toggle;
    patch(DOMTokenList.prototype, "toggle", function (name, on) {
      return !this.contains("tempo-notes") && toggle.call(this, name, on);
    })`,
  secrets: `patch(foundry.applications.sheets.ItemSheetV2.prototype, "_onRevealSecret", () => {})`,
};
