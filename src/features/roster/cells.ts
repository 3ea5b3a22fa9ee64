import { readValue } from "../../core/fields.ts";
import { Refusal, say, type Text } from "../../core/text.ts";
import type { ValueColumn } from "./columns.ts";
import { aliasesOf, Glossary, type Languages, namesOf, tidy, type Translate } from "./spelling.ts";

/** `header` is what errors call the column. `warn` takes what does not stop the row. */
export type CellReader = (cell: string, header: string, warn?: (text: Text) => void) => unknown;

/** "1.200" is twelve hundred in one country, and little more than one in the next. */
const GROUPED = /^[+-]?[1-9]\d{0,2}[.,' ]\d{3}$/;
/** As a spreadsheet writes the numbers of a column in that format. */
const SCIENTIFIC = /^-?\d(?:\.\d+)?E[+-]\d\d$/i;

/** A dash is how people write that a cell does not apply. */
export function isBlank(cell: string): boolean {
  return /^[\s\-–—]*$/.test(cell);
}

function pickerOf(glossary: Glossary<unknown>, labels: readonly string[]): CellReader {
  return (cell, header) => {
    // Punctuation is ignored in words, but "-1" is not the "1" that means yes.
    const [found] = /^[-−]\d/.test(cell) ? [] : glossary.find(cell);
    if (found !== undefined) return found;
    throw new Refusal(say("invalid.choice", { field: header, value: cell.slice(0, 40), choices: labels.join(", ") }));
  };
}

export function cellReader({ id, field, words }: Omit<ValueColumn, "label">, languages: Languages): CellReader {
  const [own] = languages;
  switch (field.type) {
    case "flag": {
      const glossary = new Glossary<boolean>()
        .add(true, "true", "1", "x", ...namesOf(languages, "roster.yes"), ...aliasesOf(languages, "yes"))
        .add(false, "false", "0", ...namesOf(languages, "roster.no"), ...aliasesOf(languages, "no"));
      return pickerOf(glossary, [own("roster.yes")!, own("roster.no")!]);
    }
    case "choice": {
      const glossary = new Glossary<string>();
      for (const one of field.choices)
        glossary.add(one, one, ...namesOf(languages, `${words}.choice.${one}`), ...aliasesOf(languages, one));
      return pickerOf(
        glossary,
        field.choices.map((one) => own(`${words}.choice.${one}`) ?? one),
      );
    }
    case "whole":
    case "decimal":
      return (cell, header) => {
        const typed = tidy(cell).replace(/[０-９＋－．]/g, (wide) => wide.normalize("NFKC"));
        if (field.type === "whole" && GROUPED.test(typed))
          throw new Refusal(say("roster.error.thousands", { field: header, value: typed }));
        if (SCIENTIFIC.test(typed)) return readValue(field, String(Number(typed)), header);
        // A hit die is written "d8".
        return readValue(field, id.endsWith("Die") ? typed.replace(/^1?d(?=\d)/i, "") : typed, header);
      };
    default:
      return (cell, header) => {
        if (cell.includes("\ufffd")) throw new Refusal(say("roster.error.garbled", { value: cell.slice(0, 40) }));
        return readValue(field, tidy(cell), header);
      };
  }
}

export function writeCell({ field, words }: ValueColumn, value: unknown, translate: Translate): string | number {
  if (field.type === "flag") return translate(value ? "roster.yes" : "roster.no")!;
  if (field.type === "choice") return translate(`${words}.choice.${value as string}`) ?? (value as string);
  return Array.isArray(value) ? value.join(", ") : (value as string | number);
}
