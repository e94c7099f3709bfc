// Shows the rows of the typed members. The address and the links keep the names, and the history
// keeps the place in the table.
"use strict";

const input = /** @type {HTMLInputElement} */ (document.querySelector("#find"));
const nobody = /** @type {HTMLElement} */ (document.querySelector("#nobody"));
const box = /** @type {HTMLElement} */ (document.querySelector(".scrolls"));
const rows = [...(document.querySelector("tbody")?.rows ?? [])];

/**
 * The words of a name, each after a space.
 * @param {string} name
 */
function words(name) {
  const found = name.normalize().toLowerCase().match(/[^\s\p{P}]+/gu) ?? [];
  return found.map((word) => ` ${word}`).join("");
}

/**
 * The rows that have `typed` as whole words, or else as the start of one.
 * @param {string} typed
 */
function rowsOf(typed) {
  /** @param {string} part */
  const having = (part) => rows.filter((row) => `${words(row.cells[0].title)} `.includes(part));
  const whole = having(`${typed} `);
  return whole.length > 0 ? whole : having(typed);
}

function showMatches() {
  const names = input.value.split(",").map(words).filter(Boolean);
  const shown = new Set(names.length > 0 ? names.flatMap(rowsOf) : rows);
  for (const row of rows) {
    row.hidden = !shown.has(row);
  }
  nobody.hidden = names.length === 0 || shown.size > 0;

  const address = new URL(location.href);
  address.search = input.value && String(new URLSearchParams({ member: input.value }));
  history.replaceState(history.state, "", address);
  for (const link of document.querySelectorAll("a")) {
    link.search = address.search;
  }
}

// Older bookmarks have the names after a `#`.
const asked = new URLSearchParams(location.search || location.hash.slice(1));
input.value = asked.get("member") ?? "";
input.hidden = false;
input.addEventListener("input", showMatches);
showMatches();

// A browser restores the place in the page, but not that in a box.
box.scrollTo(history.state ?? {});
addEventListener("click", () => {
  history.replaceState({ left: box.scrollLeft, top: box.scrollTop }, "");
});
