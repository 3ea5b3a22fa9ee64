/**
 * A one-on-one Tempo duel solved at every hit point total, written from the rule text and sharing no code with the
 * product. It leaves out close quarters, holds on weapons and Fate. Nobody holds once their foe has held or acted.
 */
export interface Strike {
  id: string;
  rating: number;
  dice: number;
  /** The guard that goes with it, and that guard's rating. */
  guard: [string, number];
  /** A cut or a thrust, which can be a counter. */
  basic?: boolean;
}

export interface Duellist {
  hp: number;
  /** The damage modifier, less the foe's soak. */
  bonus?: number;
  strikes: Strike[];
  guard: [string, number];
  allOut?: [string, number];
  ripostes?: string[];
}

/** A fighter who can still defend with their action, or the strike that they spent it on. */
export type Posture = "ready" | "held" | Strike;

export interface Moment {
  who: number;
  leader: number;
  hp: number[];
  /** Of the one who is, or is about to be, attacked. */
  posture: Posture;
  /** Present when `who` is defending. */
  strike?: Strike;
  roll?: number;
}

/** Names the option that a fighter takes, or nothing to leave them to play perfectly. */
export type Strategy = (moment: Moment) => string | undefined;

const top = (rating) => Math.max(1, Math.min(18, rating));

function spread(dice) {
  let ways = [1];
  for (let die = 0; die < dice; die++) {
    const next = Array(ways.length + 6).fill(0);
    ways.forEach((share, total) => [1, 2, 3, 4, 5, 6].forEach((face) => (next[total + face] += share / 6)));
    ways = next;
  }
  return ways;
}

/** The first fighter's chance to win, with a draw as half, when they lead and when they trail. */
export function solveDuel(pair: [Duellist, Duellist], strategy?: Strategy): [number, number] {
  const cells = new Map();
  const spreads = Array.from({ length: 8 }, (_, dice) => spread(dice));

  function cellAt(hp) {
    const key = hp[0] * 1000 + hp[1];
    if (!cells.has(key)) solveCell(hp, key);
    return cells.get(key);
  }

  function solveCell(hp, key) {
    const over = hp[0] === 0 || hp[1] === 0;
    const ending = (1 + Math.sign(hp[0]) - Math.sign(hp[1])) / 2;
    let rounds = over ? [ending, ending] : [...cellAt([hp[0] - 1, hp[1]]).rounds()];
    let fresh = new Map();
    const lasting = new Map();
    const memo = (store, name, work) => store.get(name) ?? store.set(name, work()).get(name);

    const pick = (moment, options) => {
      const name = () =>
        `${moment.who} ${moment.leader} ${moment.posture.id ?? moment.posture} ${moment.strike?.id} ${moment.roll}`;
      const taken = strategy && memo(lasting, name(), () => strategy({ ...moment, hp }) ?? "");
      if (!taken) return Math[moment.who === 0 ? "max" : "min"](...Object.values<number>(options));
      if (!(taken in options)) throw new Error(`"${taken}" is not among ${Object.keys(options).join(", ")}`);
      return options[taken];
    };

    /** The mean of `then` over the damage of a hit by `by`. */
    const hit = (by, strike, name, then) => {
      const bonus = pair[by].bonus ?? 0;
      const mean = (soaked) =>
        spreads[strike.dice].reduce((sum, share, total) => {
          const left = hp.with(1 - by, Math.max(0, hp[1 - by] - Math.max(0, total + bonus)));
          return share && (left[1 - by] === hp[1 - by]) === soaked ? sum + share * then(cellAt(left)) : sum;
        }, 0);
      const full = `hit ${by} ${strike.dice} ${name}`;
      return memo(fresh, full, () => memo(lasting, full, () => mean(false)) + mean(true));
    };
    const hitAndEnd = (by, strike) => hit(by, strike, "end", (cell) => cell.rounds()[by]);

    /** A defence against this roll. `then` gives what follows a success, from who leads and the defence roll. */
    const rolled = (by, strike, roll, success, rating, leader, then) => {
      let sum = (20 - top(rating)) * (success ? hitAndEnd(by, strike) : rounds[leader]);
      for (let face = 1; face <= top(rating); face++) {
        sum += then(face > roll ? 1 - by : success && roll > face ? by : leader, face);
      }
      return sum / 20;
    };
    const ends = (leader) => rounds[leader];

    const meetCounter = (by, strike, roll, success, guard, leader) =>
      Math[by === 0 ? "min" : "max"](
        rolled(by, strike, roll, success, guard, leader, ends),
        success ? hitAndEnd(by, strike) : rounds[leader],
      );
    const counter = (by, strike, modifier, guard, leader) =>
      memo(fresh, `counter ${by} ${strike.id} ${modifier} ${guard} ${leader}`, () => {
        let sum = 0;
        for (let roll = 1; roll <= 20; roll++) {
          sum += meetCounter(by, strike, roll, roll <= top(strike.rating + modifier), guard, leader);
        }
        return sum / 20;
      });

    const answers = (by, strike, posture, leader, roll) => {
      const who = 1 - by;
      const { guard, allOut, ripostes = [], strikes } = pair[who];
      const success = roll <= top(strike.rating);
      const defend = (rating, then) => rolled(by, strike, roll, success, rating, leader, then);
      const goesOn = (cell, first) => (posture === "ready" ? cell.phase(who, strike, first) : cell.rounds()[first]);
      const name = `${posture === "ready" && strike.id}`;
      const decline = success ? hit(by, strike, name, (cell) => goesOn(cell, by)) : goesOn(self, leader);
      if (typeof posture === "object") return { decline, [posture.guard[0]]: defend(posture.guard[1], ends) };
      const options = { decline, [guard[0]]: defend(guard[1], ends) };
      if (allOut) options[allOut[0]] = defend(allOut[1], ends);
      const theirs = strike.guard[1];
      for (const back of strikes.filter(({ basic }) => basic)) {
        const stop = (cell) => cell.counter(who, back, 0, theirs, who);
        const carried = (face) =>
          memo(fresh, `carried ${who} ${back.id} ${theirs} ${face}`, () =>
            meetCounter(who, back, face, true, theirs, who),
          );
        const kinds = {
          "parry-riposte": () => defend(guard[1], (first) => counter(who, back, -2, theirs, first)),
          "strike-parry": () => defend(guard[1], (first, face) => (face > roll ? carried(face) : rounds[first])),
          "stopping-blow": () => (success ? hit(by, strike, `stop ${back.id} ${theirs}`, stop) : stop(self)),
        };
        for (const kind of ripostes) options[`${guard[0]}+${kind} ${back.id}`] = kinds[kind]();
      }
      return options;
    };

    const phase = (who, posture, leader) => {
      if (over) return ending;
      return memo(fresh, `phase ${who} ${posture.id ?? posture} ${leader}`, () => {
        const options: any = posture === "ready" ? { hold: phase(1 - who, "held", leader) } : {};
        for (const strike of pair[who].strikes) {
          options[strike.id] = 0;
          for (let roll = 1; roll <= 20; roll++) {
            const moment = { who: 1 - who, leader, posture, strike, roll };
            options[strike.id] += pick(moment, answers(who, strike, posture, leader, roll)) / 20;
          }
        }
        return pick({ who, leader, posture }, options);
      });
    };

    const self = { rounds: () => rounds, phase, counter };
    cells.set(key, self);
    // A round leads back to the same hit points, so this looks for a fixed point, by Broyden's method.
    const inverse = [
      [1, 0],
      [0, 1],
    ];
    const dot = (a, b) => a[0] * b[0] + a[1] * b[1];
    const error = () => [0, 1].map((leader) => rounds[leader] - phase(leader, "ready", leader));
    for (let off = error(); Math.hypot(...off) > 1e-7;) {
      const step = inverse.map((row) => -dot(row, off));
      [rounds, fresh] = [rounds.map((worth, leader) => worth + step[leader]), new Map()];
      const change = error().map((now, leader) => now - off[leader]);
      inverse.forEach((row, leader) => {
        const miss = (step[leader] - dot(row, change)) / dot(change, change);
        [row[0], row[1]] = [row[0] + miss * change[0], row[1] + miss * change[1]];
      });
      off = error();
    }
  }

  return cellAt(pair.map(({ hp }) => hp)).rounds();
}
