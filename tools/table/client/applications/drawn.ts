import { type Child, redraw } from "../core/dom.ts";
import { ApplicationV2 } from "./application.ts";

/** The table's own windows and panels build their elements directly, with no templates. */
export abstract class DrawnApplication extends ApplicationV2 {
  protected abstract draw(): Child[] | Promise<Child[]>;

  override async _renderHTML(): Promise<Child[]> {
    return this.draw();
  }

  override _replaceHTML(children: unknown, content: HTMLElement): void {
    redraw(content, ...(children as Child[]));
  }
}
