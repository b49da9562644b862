// The learner's own date, and the way into its deal. Its state is from offer.py.
import { cardBack, fanned } from "../board/cards.js";
import { div, h } from "../core/dom.js";
import { row, smallPrint } from "../core/forms.js";
import { drawButtons } from "../core/theme.js";
import { language } from "../core/words.js";

/** As in "2027-01-31", by the clock on the learner's wall. */
export function localDate() {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => `${part}`.padStart(2, "0")).join("-");
}

/** @param {string} day */
export function dayInWords(day) {
  const noon = new Date(`${day}T12:00`);
  return noon.toLocaleDateString(language(), { weekday: "long", day: "numeric", month: "long" });
}

/** @param {State.DailyOffer} state @param {Send} tap */
export function offer({ title, day, text, buttons }, tap) {
  const ways = row();
  drawButtons(ways, buttons, tap);
  return h(
    "section",
    { class: "ft-panel ft-daily" },
    div("ft-daily-cards", ...fanned(Array.from({ length: 3 }, cardBack))),
    h("div", {}, h("h2", { class: "ft-title" }, title), smallPrint(day && dayInWords(day))),
    h("p", {}, text),
    ways,
  );
}
