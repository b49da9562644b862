// Stars, earned and not yet earned.
import { counted, h, spokenAs } from "../core/dom.js";

/** @param {number} earned */
export function stars(earned) {
  const three = [1, 2, 3].map((place) => h("i", { "data-earned": place <= earned }));
  return h("span", { class: "ft-stars", ...spokenAs(`${counted(earned, "star")} of 3`) }, ...three);
}
