// The row of markers above an exercise: buttons with stars in a lesson, plain dots in a check.
import { changed, fill, h, keep, set, spokenAs } from "../core/dom.js";
import { stars } from "./stars.js";
import { say } from "../core/words.js";

/**
 * @param {HTMLElement} row
 * @param {State.ExerciseState} state
 * @param {(at: number) => void} open
 */
export function drawMarkers(row, { markers, at, canRoam }, open) {
  const progress = spokenAs(
    say("Exercise {number} of {total}", { number: at + 1, total: markers.length }),
  );
  set(row, canRoam ? { role: "group", "aria-label": say("Exercises") } : progress);
  keep(
    row,
    markers.map((marker, place) => ({ ...marker, place })),
    ({ place }) => `${place}`,
    ({ place }) =>
      canRoam
        ? h("button", { type: "button", class: "ft-marker", onclick: () => open(place) })
        : h("i", { class: "ft-dot" }),
    (mark, { done, stars: earned, place }) => {
      set(mark, { "data-done": done, "aria-current": place === at ? "step" : null });
      if (canRoam && changed(mark, [done, earned]))
        fill(
          mark,
          `${place + 1}`,
          done && !earned ? h("small", {}, say("done", { context: "exercise" })) : stars(earned),
        );
    },
  );
}
