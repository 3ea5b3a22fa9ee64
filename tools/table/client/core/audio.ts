interface Request {
  src: string;
  volume?: number;
  channel?: string;
}

/** Foundry's interface volume, until a user changes it. */
const VOLUME = 0.5;

/** `game.audio`. A browser allows no sound before the first click or key. */
export class AudioHelper {
  /** All that has been asked for, for tests. */
  _played: Request[] = [];

  get locked(): boolean {
    return !navigator.userActivation.hasBeenActive;
  }

  static async play(request: Request, toEveryone = false): Promise<{ failed: boolean }> {
    if (toEveryone) throw new Error("The practice table plays sounds only at the seat that asks.");
    game.audio._played.push(request);
    const audio = Object.assign(new Audio(request.src), { volume: VOLUME * (request.volume ?? 1) });
    await audio.play().catch(() => {});
    return { failed: audio.error !== null };
  }
}
