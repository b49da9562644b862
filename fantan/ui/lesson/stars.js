// Stars, earned and not yet earned.
import { h, spokenAs } from "../core/dom.js";
import { say } from "../core/words.js";

/** @param {number} earned */
export function stars(earned) {
  const three = [1, 2, 3].map((place) => h("i", { "data-earned": place <= earned }));
  const label = say("{count} star of 3", "{count} stars of 3", { count: earned });
  return h("span", { class: "ft-stars", ...spokenAs(label) }, ...three);
}
