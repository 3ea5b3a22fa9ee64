import type { Sound } from "../../../src/features/sound-and-motion/sounds.ts";
import { bandPass, contact, faded, mix, type Mode, noise, ring, type Signal, withPeak } from "./signal.ts";

/** The speed of sound along a steel bar, in metres a second. */
const STEEL = 5100;
/** A thin blade hardly moves the air below this band. */
const RADIATED = { from: 1200, to: 11_000 };

/** The hand or the floor stills every mode, at this rate a second. */
const GRIP = 6;

/** A free bar's nth bending mode, by Euler and Bernoulli: 1, 2.76, 5.40, 8.93 times the first. Sizes are in metres. */
export function barMode(n: number, length: number, thickness: number): number {
  const root = n === 1 ? 3.011 : 2 * n + 1;
  return (Math.PI * STEEL * thickness * root ** 2) / (8 * Math.sqrt(12) * length ** 2);
}

/** A blade bends across its flat and across its edge. `loss` is the share of each swing that it loses. */
function blade(length: number, thickness: number, width: number, loss: number): Mode[] {
  const struckAt = 0.37;
  return [thickness, width].flatMap((depth) =>
    Array.from({ length: 40 }, (_, index) => index + 1).flatMap((n) => {
      const hertz = barMode(n, length, depth);
      const gain = Math.sin((n + 0.5) * Math.PI * struckAt - Math.PI / 4) * Math.min(1, (hertz / 2500) ** 2);
      return hertz > RADIATED.from && hertz < RADIATED.to
        ? { hertz, gain, decay: 1 / (GRIP + Math.PI * hertz * loss) }
        : [];
    }),
  );
}

/** Something soft and heavy: a few low modes that die at once, and the slap of cloth. */
function thud(hertz: number, decay: number, slap: number): Signal {
  const modes = [1, 1.7, 2.6, 3.9].map((ratio) => ({ hertz: hertz * ratio, decay: decay / ratio, gain: 1 }));
  const cloth = noise(0.2, (time) => Math.exp(-time / 0.022));
  const muffled = (signal: Signal): Signal => bandPass(signal, () => 1100, 1);
  return faded(mix(0.4, [0, 1, ring(contact(0.002), modes, 0.4)], [0, slap, muffled(muffled(cloth))]));
}

/** Two blades meet, bounce once, and slide apart. */
function steel(): Signal {
  const blades = [...blade(0.94, 0.005, 0.019, 0.0005), ...blade(0.81, 0.0055, 0.024, 0.0006)];
  const slide = noise(0.1, (time) => Math.sin((Math.PI * time) / 0.1));
  const force = mix(0.12, [0, 1, contact(0.00016)], [0.011, 0.35, contact(0.00019)], [0.012, 0.03, slide]);
  return ring(force, blades, 0.6);
}

/** A swung rod sheds eddies at 0.2 times its speed over its thickness, with a pressure that goes as the speed cubed. */
function miss(): Signal {
  const [seconds, fastest, thickness] = [0.32, 30, 0.005];
  const swing = (time: number): number => Math.sin(Math.PI * (time / seconds) ** 0.8);
  const pitch = (time: number): number => (0.2 * fastest * (0.3 + 0.7 * swing(time))) / thickness;
  const air = noise(seconds, (time) => swing(time) ** 3);
  return bandPass(bandPass(air, pitch, 3), pitch, 2);
}

/** The knees, then the body, and the dropped sword bouncing. */
function fall(): Signal {
  const clatter = ring(contact(0.0003), blade(0.94, 0.005, 0.019, 0.003), 0.3);
  return mix(
    0.8,
    [0, 0.55, thud(105, 0.04, 0.3)],
    [0.17, 1, thud(78, 0.075, 0.35)],
    [0.3, 0.26, clatter],
    [0.43, 0.15, clatter],
    [0.51, 0.08, clatter],
  );
}

/** Two chime bars a fifth apart, under a soft mallet. */
function cue(): Signal {
  const chime = (hertz: number): Signal => {
    const modes = [1, 2.756].map((ratio) => ({ hertz: hertz * ratio, decay: 0.12 / ratio, gain: 1 / ratio }));
    return ring(contact(0.0006), modes, 0.65);
  };
  return mix(0.65, [0, 0.8, chime(659)], [0.12, 1, chime(988)]);
}

/** Each with its peak, where 1 is full scale. The ear is dull to low notes, so thuds get more. */
const RECIPES: Readonly<Record<Sound, readonly [make: () => Signal, peak: number]>> = {
  steel: [steel, 0.22],
  miss: [miss, 0.12],
  hit: [() => thud(135, 0.045, 0.6), 0.3],
  fall: [fall, 0.3],
  cue: [cue, 0.12],
};

export function synthesise(sound: Sound): Signal {
  const [make, peak] = RECIPES[sound];
  return withPeak(faded(make()), peak);
}
