import { baseFields, field } from "../data/document-fields.ts";
import { type DataField, SchemaField } from "../data/fields.ts";
import { ClientDocument } from "./document.ts";
import type { Scene } from "./scene.ts";

export const DEFAULT_LEVEL = "defaultLevel0000";

/** From V14, a floor of a scene. It holds the picture. */
export class Level extends ClientDocument {
  static override documentName = "Level" as const;
  declare readonly parent: Scene | null;

  static override defineSchema(): Record<string, DataField> {
    const background = new SchemaField({ src: field.path(), color: field.text("#999999") });
    return { ...baseFields(), name: field.name(), background };
  }

  override _onUpdate(): void {
    if (this.parent?.isView) void this.parent.view();
  }
}
