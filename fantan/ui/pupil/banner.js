// A learner's class: joining it, the steps, and the result code. Its state is from class_page.py.
import { changed, fill, h, keep, set } from "../core/dom.js";
import { drawEnding } from "../lesson/ending.js";
import { tabNote, takeFromLink } from "../core/linked.js";
import { widget } from "../core/widget.js";

/**
 * @typedef {{ label: string, done: boolean, isCurrent: boolean }} Step
 * @typedef {object} State
 * @property {string | null} code
 * @property {string} refusal
 * @property {{ text: string, label: string, link: string, step: number | null, isNext: boolean }} [onward] on the map
 * @property {Step[]} [steps] over the check
 * @property {State.EndingState | null} [ending]
 */

const FROM_LINK = "fantan:class";

export default widget(({ el, tap, tell, signal }) => {
  const typed = h("input", {
    class: "ft-input",
    "aria-label": "Class code",
    placeholder: "C123-4567",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const refusal = h("p", { class: "ft-error", role: "alert" });
  const leave = h(
    "button",
    { type: "button", class: "ft-button", onclick: () => byHand("leave") },
    "Leave this class",
  );
  const form = h(
    "form",
    { class: "ft-buttons", onsubmit },
    typed,
    h("button", { class: "ft-button ft-primary" }, "Join"),
    leave,
  );
  const asking = h(
    "div",
    { class: "ft-class-form", hidden: true },
    h("b", {}, "Type the code that your teacher shows you."),
    form,
    refusal,
  );
  const toggle = h("button", {
    type: "button",
    class: "ft-class-toggle",
    onclick: () => ask(Boolean(asking.hidden), true),
  });
  const onward = h("div", { class: "ft-class-onward" });
  const steps = h("div", { class: "ft-class-steps", role: "group", "aria-label": "Steps" });
  const bar = h("div", { class: "ft-class-bar" }, onward, steps, toggle);
  const ending = h("div", { class: "ft-panel ft-ending ft-class-ending", tabindex: -1 });
  el.append(bar, asking, ending);

  // The table is another widget, which comes a moment later and needs the whole window.
  /** @type {Element | null | undefined} */
  let table;
  const watcher = new ResizeObserver(() => {
    const path = el.closest(".widget-vbox");
    const showing = path?.querySelector(".ft-table");
    if (path && table === undefined) watcher.observe(path);
    if (showing && showing !== table) bar.scrollIntoView({ block: "start" });
    table = path ? showing : undefined;
  });
  watcher.observe(bar);
  signal.addEventListener("abort", () => watcher.disconnect());

  /** @type {State | undefined} */
  let before;

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    if (typed.value.trim()) byHand("join");
    else typed.focus();
  }

  /** What the learner does outweighs what the link said. @param {string} action */
  function byHand(action) {
    takeFromLink("class");
    tap(action, { code: typed.value });
  }

  /** @param {boolean} open */
  function ask(open, focus = false) {
    asking.hidden = !open;
    set(toggle, { "aria-expanded": open });
    if (open && focus) typed.focus();
  }

  return (/** @type {State} */ state) => {
    // The link's code is kept until it has been used, in case this kernel never answers.
    const linked = sessionStorage.getItem(FROM_LINK);
    if (linked === state.code || (before && before.code !== state.code)) takeFromLink("class");
    else if (linked && !before) tell("join", { code: linked });
    const step = state.steps && takeFromLink("step");
    if (step) tell("step", { step: Number(step) });

    if (state.refusal) ask(true);
    else if (before?.code !== state.code || before?.refusal) {
      ask(false);
      typed.value = "";
    }
    set(bar, { "data-joined": Boolean(state.code) });
    fill(toggle, state.code ? `Class ${state.code}` : "I have a class code");
    fill(refusal, state.refusal);
    refusal.hidden = !state.refusal;
    leave.hidden = !state.code;

    const way = state.onward;
    if (changed(onward, way ?? null))
      fill(
        onward,
        way && h("b", {}, way.text),
        way &&
          h(
            "a",
            {
              class: way.isNext ? "ft-button ft-primary" : "ft-button",
              href: way.link,
              // JupyterLab keeps the click itself.
              onpointerdown: () => passOn(way.step),
              onkeydown: () => passOn(way.step),
            },
            way.label,
          ),
      );
    drawSteps(steps, state.steps ?? [], (step) => tap("step", { step }));
    ending.hidden = !state.ending;
    if (state.ending) drawEnding(ending, state.ending, false);

    const [was, is] = [before, state].map((each) =>
      each?.steps?.findIndex((step) => step.isCurrent),
    );
    if (was !== undefined && is !== undefined && was !== is) {
      bar.scrollIntoView({ block: "nearest" });
      (state.ending ? ending : /** @type {HTMLElement} */ (steps.children[is])).focus({
        preventScroll: true,
      });
    }
    before = state;
  };
});

/** A link within the course has no query to carry the step. @param {number | null} step */
function passOn(step) {
  if (step !== null) tabNote("step").write(`${step}`);
}

/** @param {HTMLElement} row @param {Step[]} steps @param {(step: number) => void} open */
function drawSteps(row, steps, open) {
  row.hidden = !steps.length;
  keep(
    row,
    steps.map((step, place) => ({ ...step, place })),
    ({ label }) => label,
    () => h("button", { type: "button", class: "ft-button" }),
    (button, { label, done, isCurrent, place }) => {
      set(button, {
        "aria-current": isCurrent ? "step" : null,
        "data-done": done,
        onclick: () => isCurrent || open(place),
      });
      fill(
        button,
        h(
          "i",
          { role: "img", "aria-label": done ? "done" : `step ${place + 1}` },
          done ? "✓" : `${place + 1}`,
        ),
        label,
      );
    },
  );
}
