// The table's own code reaches these as a system does: as globals, which main.ts installs.
declare const game: import("./game.ts").Game;
declare const ui: import("./interface.ts").Interface;
declare const canvas: import("./canvas/canvas.ts").Canvas;
declare const CONFIG: import("./config.ts").Config;
