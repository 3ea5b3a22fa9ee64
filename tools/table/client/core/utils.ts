import {
  deepClone,
  escapeHTML,
  expandObject,
  getProperty,
  isPlain,
  randomID,
  setProperty,
} from "../../shared/objects.ts";
import { Collection } from "./collection.ts";
import { cleanHTML, h } from "./dom.ts";

function debounce<A extends unknown[]>(callback: (...args: A) => unknown, delay: number): (...args: A) => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return function (this: unknown, ...args) {
    clearTimeout(timer);
    timer = setTimeout(() => void callback.apply(this, args), delay);
  };
}

function saveDataToFile(data: BlobPart, type: string, filename: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  h("a", { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 1000);
}

export const utils = {
  Collection,
  cleanHTML,
  debounce,
  deepClone,
  escapeHTML,
  expandObject,
  getProperty,
  hasProperty: (object: unknown, path: string): boolean => getProperty(object, path) !== undefined,
  isEmpty: (value: unknown): boolean =>
    isPlain(value) || Array.isArray(value) ? Object.keys(value).length === 0 : value === undefined || value === null,
  randomID,
  saveDataToFile,
  setProperty,
};
