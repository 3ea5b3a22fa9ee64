import { type Data, getProperty } from "../../shared/objects.ts";
import type { Collection } from "../core/collection.ts";
import { CONST } from "../core/constants.ts";
import { isV14 } from "../core/strict.ts";
import { directoryFields, EmbeddedField, field } from "../data/document-fields.ts";
import { type DataField, SchemaField } from "../data/fields.ts";
import { ClientDocument, type DescendantChange } from "./document.ts";
import { DEFAULT_LEVEL } from "./level.ts";
import type { Wall } from "./simple.ts";
import type { TokenDocument } from "./token.ts";

type Dimensions = Record<"width" | "height" | "sceneX" | "sceneY" | "sceneWidth" | "sceneHeight" | "size", number>;

export class Scene extends ClientDocument {
  static override documentName = "Scene" as const;
  declare active: boolean;
  declare width: number;
  declare height: number;
  declare padding: number;
  declare grid: { type: number; size: number; sizeX: number; sizeY: number; distance: number; units: string };
  declare tokens: Collection<TokenDocument>;
  declare walls: Collection<Wall>;

  static override defineSchema(): Record<string, DataField> {
    const { type = 1, distance = 1, units = "" } = game.system.grid ?? {};
    const grid = new SchemaField({
      type: field.number(Number(type)),
      size: field.number(100),
      distance: field.number(Number(distance)),
      units: field.text(units),
      color: field.text("#000000"),
      alpha: field.number(0.2),
    });
    // V14 drops a `background` that it is given: the picture belongs to a level.
    const picture: Record<string, DataField> = isV14()
      ? { levels: new EmbeddedField("Level") }
      : { background: new SchemaField({ src: field.path() }), backgroundColor: field.text("#999999") };
    return {
      ...directoryFields(),
      ...picture,
      active: field.flag(),
      navigation: field.flag(true),
      tokenVision: field.flag(true),
      width: field.number(4000),
      height: field.number(3000),
      padding: field.number(0.25),
      grid,
      tokens: new EmbeddedField("Token"),
      walls: new EmbeddedField("Wall"),
    };
  }

  get isView(): boolean {
    return this === canvas.scene;
  }

  get _picture(): string | undefined {
    return getProperty(this._source, isV14() ? "levels.0.background.src" : "background.src") as string | undefined;
  }

  /** Padding surrounds the picture in whole squares, and token positions count from its outer corner. */
  get dimensions(): Dimensions {
    const { size } = this.grid;
    const margin = (length: number): number => Math.ceil((length * this.padding) / size) * size;
    const [sceneX, sceneY] = [margin(this.width), margin(this.height)];
    const outer = { width: this.width + 2 * sceneX, height: this.height + 2 * sceneY };
    return { ...outer, sceneX, sceneY, sceneWidth: this.width, sceneHeight: this.height, size };
  }

  override prepareBaseData(): void {
    const { type, size } = this.grid;
    const { GRIDLESS, SQUARE } = CONST.GRID_TYPES;
    const shape = { isGridless: type === GRIDLESS, isSquare: type === SQUARE, isHexagonal: type > SQUARE };
    const long = (2 * size) / Math.sqrt(3);
    const sizes = { sizeX: type >= 4 ? long : size, sizeY: type === 2 || type === 3 ? long : size };
    Object.assign(this.grid, shape, sizes, { diagonals: game.system.grid?.diagonals ?? 0 });
    Object.defineProperty(this.grid, "getCenterPoint", { value: this._centreOfHex.bind(this), configurable: true });
    if (isV14()) Object.defineProperty(this, "moveTokens", { value: this._moveTokens.bind(this), configurable: true });
  }

  /** Types 2 and 3 lie in rows, 4 and 5 in columns. The odd or the even lines are shifted by half a hex. */
  _centreOfHex({ i, j }: { i: number; j: number }): { x: number; y: number } {
    const { type, size } = this.grid;
    const [line, index] = type < 4 ? [i, j] : [j, i];
    const along = (index + (line % 2 === type % 2 ? 0 : 0.5)) * size;
    const across = (line * size * Math.sqrt(3)) / 2;
    return type < 4 ? { x: along, y: across } : { x: across, y: along };
  }

  private async _moveTokens(
    movement: Record<string, { waypoints: Data[] }>,
    options: Data = {},
  ): Promise<Record<string, boolean>> {
    const updates = Object.entries(movement).map(([_id, { waypoints }]) => {
      const { x, y } = waypoints.at(-1)!;
      return { _id, x, y };
    });
    const moved = new Set(
      (await this.updateEmbeddedDocuments("Token", updates, { ...options, movement })).map(({ id }) => id),
    );
    return Object.fromEntries(updates.map(({ _id }) => [_id, moved.has(_id)]));
  }

  async activate(): Promise<this | undefined> {
    return this.active ? this : this.update({ active: true });
  }

  async view(): Promise<this> {
    await canvas.draw(this);
    return this;
  }

  override async _preCreate(data: Data): Promise<void> {
    if (isV14() && !data.levels) this.updateSource({ levels: [{ _id: DEFAULT_LEVEL, name: "Level" }] });
    if (!("active" in data) && !game.scenes.active) this.updateSource({ active: true });
  }
  override _onCreate(): void {
    if (this.active) void this.view();
  }
  override _onUpdate(changed: Data): void {
    if (changed.active || (this.isView && !("active" in changed))) void this.view();
  }
  override _onDelete(): void {
    if (this.isView) void canvas.draw(game.scenes.active ?? null);
  }

  /** Whoever deletes tokens also takes them out of combat. */
  override _onDeleteDescendantDocuments(...[, collection, , ids, , userId]: DescendantChange): void {
    if (collection !== "tokens" || userId !== game.userId) return;
    for (const combat of game.combats) {
      const gone = combat.combatants.filter(({ sceneId, tokenId }) => sceneId === this.id && ids.includes(tokenId));
      void combat.deleteEmbeddedDocuments(
        "Combatant",
        gone.map(({ id }) => id ?? ""),
      );
    }
  }
}
