// Chooses a position for the projector. Its state is from teaching/projector.py.
import { changed, fill, h } from "../core/dom.js";
import { button, choice, createRefusal, labelled, row, textBox } from "../core/forms.js";
import { desk, deskForm, viewNote } from "./desk.js";
import { createSlides } from "./screen.js";
import { widget } from "../core/widget.js";

/** @typedef {{ slide: import("./screen.js").Slide | null, deals: number, refusal: string }} State */

export default widget((page) => {
  const { el, tap } = page;
  const slides = createSlides(page);
  const refusal = createRefusal();
  const table = Object.assign(textBox({ placeholder: "Empty, or like 5s-9s 7h" }), {
    value: "6s-10s 6h-8h 3d-9d",
  });
  const hand = Object.assign(textBox({ placeholder: "Like 4s 8h kd" }), {
    value: "5s ks 4h jh ad kd 6c 7c qc",
  });
  const moves = textBox({ placeholder: "Like 8s pass 6d" });
  const players = choice(
    Object.fromEntries([3, 4, 5, 6, 7, 8].map((count) => [count, `${count}`])),
    "4",
    () => {},
  );
  for (const [name, box] of Object.entries({ table, hand, moves, players })) {
    const note = viewNote(`position:${name}`);
    box.value = note.read() ?? box.value;
    box.addEventListener("input", () => note.write(box.value));
  }
  const send = () =>
    tap("typed", {
      table: table.value,
      hand: hand.value,
      moves: moves.value,
      players: Number(players.value),
    });
  const deals = h("div", { class: "ft-panel" });
  const typed = deskForm(
    send,
    labelled("On the table", table),
    labelled("In your hand", hand),
    labelled("Last turns, if they matter", moves),
    labelled("Players", players),
    refusal.el,
    row(h("button", { class: "ft-button ft-primary" }, "Show this position")),
  );
  const help = h(
    "p",
    { class: "ft-small" },
    "Write a card as 7s, 10h, qd or ace of clubs, and a run as 5s-9s.",
  );
  el.append(
    desk(deals, h("div", { class: "ft-panel" }, h("h3", {}, "Type a position"), help, typed)),
    slides.el,
  );

  return (/** @type {State} */ state) => {
    deals.hidden = !state.deals;
    if (changed(deals, state.deals)) {
      const games = Array.from({ length: state.deals }, (_, deal) =>
        button(`Show deal ${deal + 1}`, () => tap("deal", { deal })),
      );
      fill(
        deals,
        h("h3", {}, "Your class's deals"),
        h("p", {}, "Go through a deal together, one choice at a time."),
        row(...games),
      );
    }
    refusal.say(state.refusal);
    slides.draw(state.slide);
  };
});
