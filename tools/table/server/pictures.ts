function icon(shapes: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64" fill="#e9e2d0" stroke="#2b2620" stroke-width="2" stroke-linejoin="round">${shapes}</svg>`;
}

const HALL = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1000 700">
<defs><pattern id="boards" width="400" height="50" patternUnits="userSpaceOnUse">
<rect width="400" height="50" fill="#80623f"/><path d="M0 0h260v25H0zM90 25h170v25H90z" fill="#876945"/>
<path d="M260 25h140v25H260zM0 25h90v25H0z" fill="#795c3b"/>
<path d="M0 .5h400M0 25.5h400M260 0v25M.5 0v25M90 25v25M260 25v25" stroke="#5d462c" opacity=".6"/></pattern>
<radialGradient id="dusk" r=".75"><stop offset=".4" stop-opacity="0"/><stop offset="1" stop-opacity=".55"/></radialGradient></defs>
<rect width="1000" height="700" fill="url(#boards)"/>
<g fill="none" stroke="#eadfc4" opacity=".4" stroke-width="2"><circle cx="500" cy="350" r="250"/>
<circle cx="500" cy="350" r="242" stroke-width="1"/><path d="M500 100l250 250-250 250-250-250zM323 173h354v354H323z"/></g>
<rect width="1000" height="700" fill="url(#dusk)"/><rect width="1000" height="700" fill="none" stroke="#33291f" stroke-width="24"/></svg>`;

/** Our own drawings, at the paths of the Foundry icons that documents use by default. */
export const PICTURES: Record<string, string> = {
  "/practice-table/hall.svg": HALL,
  "/icons/svg/mystery-man.svg": icon('<path d="M10 58c0-26 44-26 44 0z"/><circle cx="32" cy="22" r="13"/>'),
  "/icons/svg/item-bag.svg": icon('<path d="M22 8h20l-5 12c24 16 20 38-5 38S3 36 27 20z"/>'),
  "/icons/svg/dice-target.svg": icon('<path d="M32 5l24 14v26L32 59 8 45V19z"/><path d="M32 18l14 24H18z"/>'),
  "/icons/svg/aura.svg": icon('<circle cx="32" cy="32" r="24"/><circle cx="32" cy="32" r="12"/>'),
  "/icons/svg/skull.svg": icon(
    '<path d="M20 58V46C0 34 10 6 32 6s32 28 12 40v12z"/><g fill="#2b2620"><circle cx="23" cy="30" r="5"/><circle cx="41" cy="30" r="5"/></g>',
  ),
};
