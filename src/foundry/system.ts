export const SYSTEM = "tempo-fencing";

export function assetPath(path: string): string {
  return `systems/${SYSTEM}/assets/${path}`;
}

export function iconPath(name: string): string {
  return assetPath(`icons/${name}.svg`);
}

export function templatePath(name: string): string {
  return `systems/${SYSTEM}/templates/${name}.hbs`;
}
