import type { Petition } from "../../../duel/challenge.ts";
import { petition } from "../../fight/connection.ts";

export const DESK = "challenges";

export function send(body: Petition): Promise<void> {
  return petition(DESK, body);
}
