import type { ClientDocument, DocumentClass } from "../documents/document.ts";
import type { ApplicationV2 } from "./application.ts";

type SheetClass = new (options: { document: ClientDocument }) => ApplicationV2;

const registered: { documentName: string; sheetClass: SheetClass; types?: string[] }[] = [];

export class DocumentSheetConfig {
  static registerSheet(
    { documentName }: DocumentClass,
    _scope: string,
    sheetClass: SheetClass,
    { types, makeDefault }: { types?: string[]; makeDefault?: boolean } = {},
  ): void {
    registered[makeDefault ? "unshift" : "push"]({ documentName, sheetClass, types });
  }
}

export function sheetClassFor({ documentName, type = "" }: ClientDocument): SheetClass | undefined {
  return registered.find((entry) => entry.documentName === documentName && (entry.types?.includes(type) ?? true))
    ?.sheetClass;
}
