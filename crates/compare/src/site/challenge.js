// What a challenge's page does beyond its HTML, which reads well without it. Above all, it sets two
// sources side by side.
"use strict";

const entries = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".entry")]);

/**
 * Adds an option for each solution, under its approach.
 * @param {HTMLSelectElement} select
 */
function addOptions(select) {
  for (const approach of new Set(entries.map((entry) => entry.dataset.approach))) {
    const group = document.createElement("optgroup");
    group.label = approach || "no approach";
    const members = entries.filter((entry) => entry.dataset.approach === approach);
    group.append(...members.map((entry) => new Option(entry.dataset.label, entry.id)));
    select.append(group);
  }
}

/**
 * Copies the chosen source from its entry, so that the file need not hold it twice.
 * @param {HTMLSelectElement} select
 */
function showChosen(select) {
  const entry = /** @type {HTMLElement} */ (document.getElementById(select.value));
  const source = /** @type {Element} */ (entry.querySelector(".source"));
  const heading = document.createElement("h3");
  heading.textContent = entry.dataset.approach ?? "";
  select.nextElementSibling?.replaceChildren(heading, source.cloneNode(true));
}

/** Not every browser unfolds the entry that the address names. */
function unfoldTarget() {
  const target = document.getElementById(decodeURIComponent(location.hash.slice(1)));
  const folded = target?.closest("details:not([open])");
  folded?.setAttribute("open", "");
  folded?.scrollIntoView();
}

for (const select of document.querySelectorAll("select")) {
  addOptions(select);
  select.value = `of-${select.dataset.first}`;
  select.addEventListener("change", () => showChosen(select));
  showChosen(select);
}
for (const element of document.querySelectorAll(".needs-script")) {
  element.removeAttribute("hidden");
}

// A card has little room, which a long opening comment must not fill.
for (const source of document.querySelectorAll(".card .source")) {
  const firstCode = source.querySelector(".keyword")?.parentElement;
  if (firstCode && firstCode.offsetTop > source.clientHeight / 3) {
    source.scrollTop = firstCode.offsetTop;
  }
}

// The index's filter is in the address, and goes back with the reader.
const home = document.querySelector("#home");
if (home instanceof HTMLAnchorElement) {
  home.search = location.search;
}

addEventListener("hashchange", unfoldTarget);
unfoldTarget();
