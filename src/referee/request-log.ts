import type { Text } from "../core/text.ts";

const MOST_KEPT = 500;

/** What has come of a request at this tab. */
export interface RequestRecord {
  underWay: boolean;
  /** How often carrying it out has thrown. */
  failures: number;
  /** A request that was refused once stays refused, so that a late copy cannot do what its sender was told was not done. */
  refusal?: Text;
}

/** The latest requests by id. Each arrives again and again until it is answered. */
export class RequestLog {
  readonly #records = new Map<string, RequestRecord>();

  recordOf(id: string): RequestRecord {
    let record = this.#records.get(id);
    if (!record) this.#records.set(id, (record = { underWay: false, failures: 0 }));
    if (this.#records.size > MOST_KEPT) this.#records.delete(this.#records.keys().next().value!);
    return record;
  }
}
