export const FAULTS = {
  recipients: `
    const emit = game.socket.emit;
    patch(game.socket, "emit", (channel, message) => emit(channel, message))`,
};
