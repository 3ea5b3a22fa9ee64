import { createRequire } from "node:module";
import type { Game, State } from "boardgame.io";
import type * as Internal from "boardgame.io/internal";

interface Health {
  readonly left: number[];
}

/** The least that could be called a duel: a roll to hit, a roll to stop it, and 4d6. */
const SWORDPLAY: Game<Health> = {
  seed: 1,
  turn: { maxMoves: 1 },
  setup: () => ({ left: [36, 36] }),
  endIf: ({ G }) => Math.min(...G.left) <= 0 || undefined,
  moves: {
    strike({ G, ctx, random }) {
      const lands = random.D20() <= 12 && random.D20() > 10;
      if (lands) G.left[ctx.currentPlayer === "0" ? 1 : 0]! -= random.D6(4).reduce((sum, die) => sum + die);
    },
  },
};

/** A function that makes some moves through boardgame.io's reducer, and says how many. */
export function peerMoves(): () => number {
  // Outside production it checks every move, which would flatter us.
  Object.assign(process.env, { NODE_ENV: "production" });
  const { CreateGameReducer, InitializeGame } = createRequire(import.meta.url)(
    "boardgame.io/internal",
  ) as typeof Internal;
  const reducer = CreateGameReducer({ game: SWORDPLAY });
  return () => {
    let state: State = InitializeGame({ game: SWORDPLAY, numPlayers: 2 });
    let moves = 0;
    for (; !state.ctx.gameover; moves++) {
      const payload = { type: "strike", args: [], playerID: state.ctx.currentPlayer, credentials: undefined };
      state = reducer(state, { type: "MAKE_MOVE", payload });
    }
    return moves;
  };
}
