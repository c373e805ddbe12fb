/** Starts each `Island` of the page with the function of its name. */
export function startIslands(kinds: Record<string, (props: never, root: HTMLElement) => void>): void {
  for (const root of document.querySelectorAll<HTMLElement>("[data-island]")) {
    kinds[root.dataset.island ?? ""]?.(JSON.parse(root.dataset.props ?? "{}") as never, root);
  }
}
