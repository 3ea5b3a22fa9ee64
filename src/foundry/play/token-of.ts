/** The token that an actor acts through: the one that this user has selected, else any on this scene, else any at all. */
export function tokenOf(actor: Actor): TokenDocument | undefined {
  if (actor.token) return actor.token;
  const scenes = [game.scenes.current ?? [], game.scenes.contents].flat();
  const tokens = scenes.flatMap((scene) => scene.tokens.filter((one) => one.actorLink && one.actorId === actor.id));
  return tokens.find(isSelected) ?? tokens[0];
}

export function isSelected(token: TokenDocument | null | undefined): boolean {
  return token?.object?.controlled === true;
}

export function selectedTokens(): TokenDocument[] {
  return canvas.ready ? canvas.tokens!.controlled.map(({ document }) => document) : [];
}

export function selectedFencers(): TokenDocument[] {
  return selectedTokens().filter(({ actor }) => actor?.type === "fencer");
}
