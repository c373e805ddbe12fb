/** Runs in the page. What is wrong with the board's tiles, as they are laid out. */
export function misshapenTiles() {
  const stage = document.querySelector(".stage").getBoundingClientRect();
  const tiles = [...document.querySelectorAll(".stage .tile:not(.fixed)")];
  const faults = tiles.flatMap((tile) => {
    const { width, height, top, right, bottom, left } = tile.getBoundingClientRect();
    const letter = tile.textContent && tile.querySelector("text").getBoundingClientRect().height / height;
    return [
      width < 20 && "tiny",
      Math.abs(width - height) > 1 && "not square",
      Math.min(top - stage.top, left - stage.left, stage.right - right, stage.bottom - bottom) < -1 && "outside",
      tile.textContent && (letter < 0.4 || letter > 0.9) && "letter out of scale",
    ];
  });
  return tiles.length > 0 ? [...new Set(faults.filter(Boolean))] : ["none"];
}
