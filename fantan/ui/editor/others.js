// The editor's other players: how many cards each has, and what each passed on.
import { cardName } from "../board/card-names.js";
import { withCards } from "../board/cards.js";
import { changed, div, fill, group, h, keep, set } from "../core/dom.js";
import { button, row, smallPrint } from "../core/forms.js";

/** @param {Send} edit */
export function createOthers(edit) {
  const title = h("summary");
  const order = smallPrint();
  const seats = div("ft-tiled");
  const sum = h("p", { class: "ft-if-any ft-count-sum", role: "status" });
  const even = button("", () => edit("even"));
  const el = h(
    "details",
    {},
    title,
    div("ft-column ft-other-players", order, seats, row(sum, even)),
  );
  /** @type {Record<number, ReturnType<typeof createOther>>} */
  const made = {};

  /** @param {State.OthersState | null} others @param {Record<string, string>} words */
  function draw(others, words) {
    el.hidden = !others;
    if (!others) return;
    fill(title, words.others);
    fill(order, words.order, " ", others.note);
    // Whatever has been set here stays in sight, since it changes the answer.
    const isSet =
      !others.isEven || others.seats.some(({ passes }) => passes.some((p) => p.pressed));
    if (changed(el, isSet) && isSet) el.open = true;
    keep(
      seats,
      others.seats,
      ({ seat }) => `${seat}`,
      ({ seat }) => (made[seat] = createOther(seat, edit)).el,
      (_, other) => made[other.seat].draw(other, words),
    );
    fill(sum, others.sum);
    fill(even, words.even);
    set(even, { "aria-disabled": others.isEven || null });
  }
  return { el, draw };
}

/** @param {number} seat @param {Send} edit */
function createOther(seat, edit) {
  /** @param {string} sign @param {number} by */
  const step = (sign, by) =>
    button(sign, () => edit("count", { seat, by }), { "data-repeats": true });
  const [name, fewer, count, more] = [h("b"), step("−", -1), h("output"), step("+", 1)];
  const caption = h("span", { class: "ft-small" });
  const passes = group("ft-wrap ft-passes", "");
  const head = div("ft-beside", name, fewer, count, more);

  /** @param {State.OtherState} other @param {Record<string, string>} words */
  function draw(other, words) {
    fill(name, other.name);
    if (count.value !== other.count) count.value = other.count;
    set(fewer, { "aria-label": other.fewer });
    set(more, { "aria-label": other.more });
    fill(caption, other.passes.length > 0 && words.passed);
    set(passes, { "aria-label": other.passLabel });
    keep(
      passes,
      other.passes,
      ({ card }) => card,
      // With a label of its own, the tick that is drawn on it is not read out as its name.
      ({ card }) =>
        button(withCards([{ card }]), () => edit("pass", { seat, card }), {
          "aria-label": cardName(card),
        }),
      (toggle, { pressed }) => set(toggle, { "aria-pressed": pressed }),
    );
  }
  return { el: div("ft-well ft-column ft-other", head, caption, passes), draw };
}
