interface RowView {
  readonly id: string;
  readonly teams?: unknown;
}

interface Group {
  readonly row: RowView;
  readonly members?: readonly RowView[];
}

/** Remembers the rows on the page, so that a large fight redraws only those that have changed. */
export class DrawnRows {
  /** Each row's view as JSON, by the id of its element. */
  #drawn = new Map<string, string>();
  #coming = new Map<string, string>();
  #board?: HTMLElement;
  // A module that adds to each row at every render counts on getting a clean one.
  readonly #outsideChanges = new MutationObserver((records) => this.#forget(records));

  /** The rows for the template, where one that is on the page already is only a mark of its place. */
  changes(tracker: string, groups: readonly object[]): object[] {
    this.#forget(this.#outsideChanges.takeRecords());
    this.#coming = new Map();
    const viewOrMarker = (row: RowView, member: boolean): object => {
      const view = { ...row, member };
      const element = `${tracker}-${row.id}`;
      const json = JSON.stringify(view);
      // A select must be put back when its change is refused.
      if (!row.teams) this.#coming.set(element, json);
      return this.#board?.isConnected && this.#drawn.get(element) === json ? { kept: element } : view;
    };
    return (groups as Group[]).flatMap(({ row, members = [] }) => [
      viewOrMarker(row, false),
      ...members.map((one) => viewOrMarker(one, true)),
    ]);
  }

  /** Call once the last `changes` are on the page. */
  drawnOn(board: HTMLElement): void {
    [this.#board, this.#drawn, this.#coming] = [board, this.#coming, new Map<string, string>()];
    this.#outsideChanges.disconnect();
    this.#outsideChanges.observe(board, { subtree: true, childList: true, attributes: true, characterData: true });
  }

  #forget(records: readonly MutationRecord[]): void {
    for (const { target } of records) {
      const row = ("closest" in target ? (target as Element) : target.parentElement)?.closest("[data-fighters]");
      if (row) this.#drawn.delete(row.id);
      else this.#drawn.clear();
    }
  }
}
