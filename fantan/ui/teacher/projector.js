// Chooses a position for the projector. Its state is from projector.py.
import { changed, fill, h } from "../core/dom.js";
import {
  button,
  choice,
  createRefusal,
  form,
  labelled,
  row,
  smallPrint,
  submitButton,
  textBox,
} from "../core/forms.js";
import { desk, panel, viewNote } from "./desk.js";
import { createSlides } from "./screen.js";
import { widget } from "../core/widget.js";

const PLAYERS = ["3", "4", "5", "6", "7", "8"];

export default widget((page) => {
  const { el, tap } = page;
  const slides = createSlides(page);
  const refusal = createRefusal();
  const table = textBox({ placeholder: "Empty, or like 5s-9s 7h", value: "6s-10s 6h-8h 3d-9d" });
  const hand = textBox({ placeholder: "Like 4s 8h kd", value: "5s ks 4h jh ad kd 6c 7c qc" });
  const moves = textBox({ placeholder: "Like 8s pass 6d" });
  const players = choice(Object.fromEntries(PLAYERS.map((count) => [count, count])), "4");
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
  const buttons = row();
  const advice = h("p", {}, "Go through a deal together, one choice at a time.");
  const deals = panel("Your class's deals", advice, buttons);
  const typed = form(
    "ft-wrap ft-desk-form",
    send,
    labelled("On the table", table),
    labelled("In your hand", hand),
    labelled("Last turns, if they matter", moves),
    labelled("Players", players),
    refusal.el,
    row(submitButton("Show this position", { primary: true })),
  );
  const help = smallPrint("Write a card as 7s, 10h, qd or ace of clubs, and a run as 5s-9s.");
  el.append(desk(deals, panel("Type a position", help, typed)), slides.el);

  return (/** @type {State.ProjectorState} */ state) => {
    deals.hidden = !state.deals;
    if (changed(deals, state.deals)) {
      const games = Array.from({ length: state.deals }, (_, deal) =>
        button(`Show deal ${deal + 1}`, () => tap("deal", { deal })),
      );
      fill(buttons, ...games);
    }
    refusal.say(state.refusal);
    slides.draw(state.slide);
  };
});
