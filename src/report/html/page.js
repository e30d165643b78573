// @ts-check
// Sorts, filters and unfolds what the page already holds. Each row of a table is its own <tbody>.
"use strict";

document.documentElement.classList.add("scripted");

/** @param {HTMLTableCellElement} heading */
function sortBy(heading) {
  const table = /** @type {HTMLTableElement} */ (heading.closest("table"));
  const direction = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  table.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");

  const collator = new Intl.Collator(undefined, { numeric: true });
  const rows = Array.from(table.tBodies, (body) => {
    const cell = body.rows[0].cells[heading.cellIndex];
    return { body, key: cell.dataset.key ?? cell.textContent ?? "" };
  });
  rows.sort((left, right) => direction * collator.compare(left.key, right.key));
  for (const { body } of rows) table.append(body);
}

/** @param {HTMLTableSectionElement} body */
function unfold(body) {
  body.querySelector(".unfold")?.setAttribute("aria-expanded", String(body.classList.toggle("open")));
}

/**
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
function all(selector) {
  return Array.from(document.querySelectorAll(selector));
}

/** @param {string} id */
function valueOf(id) {
  return /** @type {HTMLInputElement} */ (document.getElementById(id)).value;
}

function filter() {
  const words = valueOf("search").toLowerCase().split(/\s+/).filter(Boolean);
  const language = valueOf("language");
  const filtering = words.length > 0 || language !== "";

  for (const body of all("tbody")) {
    const cells = Array.from(body.children[0].children, (cell) => cell.textContent);
    const text = [...cells, body.dataset.file].join(" ").toLowerCase();
    const otherLanguage = language !== "" && body.dataset.language !== language;
    body.hidden = otherLanguage || !words.every((word) => text.includes(word));
  }
  for (const bar of all(".chart li")) {
    bar.classList.toggle("muted", language !== "" && bar.dataset.language !== language);
  }
  for (const group of all("section, .board, .rest")) {
    group.hidden = filtering && !group.querySelector("tbody:not([hidden])");
    if (filtering && group instanceof HTMLDetailsElement) group.open = true;
  }
  all("#no-match")[0].hidden = !filtering || all("section:not([hidden])").length > 0;
}

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  const heading = target.closest("th");
  const answer = target.closest("tr:not(.more)")?.closest("tbody[data-file]");
  if (heading) sortBy(heading);
  if (answer instanceof HTMLTableSectionElement) unfold(answer);
});
document.addEventListener("input", filter);
document.addEventListener("change", filter);
// A browser may restore the filters when the reader comes back to the page.
window.addEventListener("pageshow", filter);
