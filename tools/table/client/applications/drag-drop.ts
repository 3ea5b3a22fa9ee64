interface DragDropConfig {
  dragSelector?: string | null;
  dropSelector?: string | null;
  permissions?: Partial<Record<"dragstart" | "drop", (selector: string) => boolean>>;
  callbacks?: Partial<Record<"dragstart" | "dragover" | "drop", (event: DragEvent) => unknown>>;
}

export class DragDrop {
  static readonly implementation = DragDrop;

  constructor(readonly config: DragDropConfig = {}) {}

  /** Replaces the listeners of an earlier call, so it may follow every render. */
  bind(root: HTMLElement): this {
    const { dragSelector, dropSelector, permissions = {}, callbacks = {} } = this.config;
    const canDrag = permissions.dragstart?.(dragSelector ?? "") ?? true;
    for (const element of dragSelector ? root.querySelectorAll<HTMLElement>(dragSelector) : []) {
      element.draggable = canDrag;
      element.ondragstart = canDrag ? (event) => void callbacks.dragstart?.(event) : null;
    }
    const canDrop = permissions.drop?.(dropSelector ?? "") ?? true;
    const isWhole = !dropSelector || root.matches(dropSelector);
    for (const element of isWhole ? [root] : root.querySelectorAll<HTMLElement>(dropSelector)) {
      for (const type of ["dragover", "drop"] as const) {
        element[`on${type}`] = (event) => {
          if (canDrop || type === "drop") event.preventDefault();
          if (canDrop) callbacks[type]?.(event);
        };
      }
    }
    return this;
  }
}
