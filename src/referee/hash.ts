import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";

/** A library, since `crypto.subtle` is missing on servers without HTTPS. */
export function hashOf(text: string): string {
  return bytesToHex(sha256(text));
}

/** The same for every referee, so that a card posted twice is one card. */
export function cardId(combat: string, key: string | number): string {
  return hashOf(`${combat} ${key}`).slice(0, 16);
}
