/** Foundry opens every link that reaches the document in a new tab, and lets only marked elements be dragged. */
export function activatePageListeners(): void {
  document.addEventListener("click", (event) => {
    const link = (event.target as Element).closest<HTMLAnchorElement>("a[href]:not([data-link], .entry-name)");
    if (!link) return;
    event.preventDefault();
    if (link.getAttribute("href") === "#") console.error(`Foundry would open the game again for ${link.outerHTML}`);
    else open(link.href, "_blank", "noopener");
  });
  document.addEventListener("dragstart", (event) => {
    if (!(event.target as Element).matches?.('[draggable="true"], [data-link]')) event.preventDefault();
  });
}
