import type { ChallengeRequest } from "../../../features/duel/challenge.ts";
import { requestFromHandler } from "../../fight/connection.ts";

export const HANDLER = "challenges";

export function send(body: ChallengeRequest): Promise<void> {
  return requestFromHandler(HANDLER, body);
}
