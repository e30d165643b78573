// @ts-check
// Draws the grids of a failure, which the page holds as text.
"use strict";

/** @typedef {{symbol: string, mark: string}} Cell */

const SIDE = 20;
const HEXAGON_PITCH = 18;
const TINTS = 6;

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @param {HTMLElement} grid
 * @returns {Cell[][]}
 */
function cellsOf(grid) {
  const isLayout = (/** @type {string} */ symbol) => symbol === " " && grid.matches(".hexagons, .numbers");
  /** @type {Cell[][]} */
  const rows = [[]];
  for (const node of grid.childNodes) {
    const text = node.textContent ?? "";
    if (node instanceof Element) {
      rows[rows.length - 1].push({ symbol: text, mark: { mark: "differs", ins: "missing" }[node.localName] ?? "" });
      continue;
    }
    for (const symbol of text) {
      if (symbol === "\n") rows.push([]);
      else if (!isLayout(symbol)) rows[rows.length - 1].push({ symbol, mark: "" });
    }
  }
  return rows;
}

/** Gives a symbol's class. It keeps its tint from one picture to the next, unless another has taken it. */
function newPalette() {
  /** @type {Map<string, number>} */
  const tints = new Map();
  return (/** @type {string} */ symbol) => {
    if (symbol === " " || symbol === ".") return "";
    if (!tints.has(symbol) && tints.size < TINTS) {
      let tint = symbol.charCodeAt(symbol.length - 1) % TINTS;
      while ([...tints.values()].includes(tint)) tint = (tint + 1) % TINTS;
      tints.set(symbol, tint);
    }
    return tints.has(symbol) ? `tint${tints.get(symbol)}` : "";
  };
}

/** @param {string} symbol  A digit has the colour that the ARC data sets give it. */
function digitTint(symbol) {
  return /^\d$/.test(symbol) ? `digit digit${symbol}` : "";
}

/**
 * A bar along each edge that belongs to a symbol, in its tint and with its name.
 * @param {DOMStringMap} owners
 * @param {(row: number, column: number) => number[]} centre
 * @param {number} lastRow
 * @param {number} lastColumn
 * @param {(symbol: string) => string} tintOf
 */
function edgeBars(owners, centre, lastRow, lastColumn, tintOf) {
  const ends = {
    left: [centre(0, -0.9), centre(lastRow, -0.9), [-14, 0]],
    right: [centre(0, lastColumn + 0.9), centre(lastRow, lastColumn + 0.9), [14, 0]],
    top: [centre(-1, 0.2), centre(-1, lastColumn + 0.5), [0, -11]],
    bottom: [centre(lastRow + 1, -0.5), centre(lastRow + 1, lastColumn - 0.2), [0, 11]],
  };
  return Object.entries(ends).flatMap(([side, [from, to, outwards]]) => {
    const symbol = owners[side];
    if (symbol === undefined) return [];
    // Near the start, which is in sight before a large board is scrolled.
    const share = Math.min(0.5, 60 / Math.hypot(to[0] - from[0], to[1] - from[1]));
    const [x, y] = [0, 1].map((axis) => from[axis] + share * (to[axis] - from[axis]) + outwards[axis]);
    return [
      svg("polyline", { class: `edge ${side} ${tintOf(symbol)}`, points: `${from} ${to}` }),
      svg("text", { class: "edge-label", x, y }, symbol),
    ];
  });
}

/**
 * @param {HTMLElement} grid
 * @param {(symbol: string) => string} tintOf
 */
function drawGrid(grid, tintOf) {
  const rows = cellsOf(grid);
  const hexagons = grid.classList.contains("hexagons");
  const lastRow = rows.length - 1;
  const lastColumn = Math.max(...rows.map((row) => row.length)) - 1;
  const centre = (/** @type {number} */ row, /** @type {number} */ column) =>
    hexagons ? [(column + row / 2) * SIDE, row * HEXAGON_PITCH] : [column * SIDE, row * SIDE];

  const shapes = rows.flatMap((cells, row) =>
    cells.map(({ symbol, mark }, column) => {
      const outline = hexagons
        ? svg("polygon", { points: "0,-12 10,-6 10,6 0,12 -10,6 -10,-6" })
        : svg("rect", { x: -10, y: -10, width: SIDE, height: SIDE });
      const squeeze = symbol.length > 2 ? { textLength: 17, lengthAdjust: "spacingAndGlyphs" } : {};
      const label = symbol === " " ? [] : [svg("text", { ...squeeze }, symbol)];
      const place = `translate(${centre(row, column)})`;
      return { mark, shape: svg("g", { class: `${tintOf(symbol)} ${mark}`, transform: place }, outline, ...label) };
    }),
  );
  // Marked cells come last, so that no neighbour covers their outlines.
  shapes.sort((left, right) => Number(left.mark !== "") - Number(right.mark !== ""));

  const bars = edgeBars(grid.dataset, centre, lastRow, lastColumn, tintOf);
  const margin = bars.length > 0 ? 38 : 14;
  const [width, height] = centre(lastRow, lastColumn).map((far) => far + 2 * margin);
  const title = grid.closest("figure")?.querySelector("figcaption")?.textContent?.trim() ?? "";
  // Colours tell numbers apart, so their cells may be smaller, and three large grids fit side by side.
  const scale = width < 180 ? 1.4 : grid.matches(".numbers") ? Math.min(0.9, 330 / width) : 0.9;
  const frame = { viewBox: `${-margin} ${-margin} ${width} ${height}`, width: width * scale };
  const scroller = Object.assign(document.createElement("div"), { className: "scroll" });
  scroller.append(svg("svg", { role: "img", "aria-label": title, ...frame }, ...bars, ...shapes.map((one) => one.shape)));
  grid.replaceWith(scroller);
}

/** @param {Element} picture */
function drawPicture(picture) {
  const tintOf = newPalette();
  for (const grid of picture.querySelectorAll("pre.grid")) {
    drawGrid(/** @type {HTMLElement} */ (grid), grid.matches(".numbers") ? digitTint : tintOf);
  }
}
