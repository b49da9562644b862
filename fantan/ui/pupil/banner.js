// A learner's class: joining it, the steps, and the result code. Its state is from class_page.py.
import { changed, div, fill, group, h, keep, set, spokenAs } from "../core/dom.js";
import {
  button,
  codeBox,
  codeForm,
  createRefusal,
  linkButton,
  submitButton,
} from "../core/forms.js";
import { drawEnding } from "../lesson/ending.js";
import { tabNote, takeFromLink } from "../core/linked.js";
import { widget } from "../core/widget.js";
import { say } from "../core/words.js";

const linkedClass = tabNote("class");

export default widget(({ el, tap, tell, signal }) => {
  const typed = codeBox({ "aria-label": say("Class code"), placeholder: "C123-4567" });
  const refusal = createRefusal();
  const leave = button(say("Leave this class"), () => byHand("leave"));
  const join = submitButton(say("Join"), { primary: true });
  const asking = h(
    "div",
    { class: "ft-column ft-well ft-class-form", hidden: true },
    h("b", {}, say("Type the code that your teacher shows you.")),
    codeForm(typed, () => byHand("join"), join, leave),
    refusal.el,
  );
  const toggle = button("", () => ask(Boolean(asking.hidden), true), {
    class: "ft-bare ft-class-toggle",
  });
  const onward = div("ft-class-onward");
  const steps = group("ft-wrap ft-class-steps", say("Steps"));
  const bar = div("ft-wrap ft-class-bar", onward, steps, toggle);
  const ending = h("div", { class: "ft-panel ft-column ft-ending ft-class-ending", tabindex: -1 });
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

  /** @type {State.BannerState | undefined} */
  let before;

  /** What the learner does outweighs what the link said. @param {string} action */
  function byHand(action) {
    linkedClass.forget();
    tap(action, { code: typed.value });
  }

  /** @param {boolean} open */
  function ask(open, focus = false) {
    asking.hidden = !open;
    set(toggle, { "aria-expanded": open });
    if (open && focus) typed.focus();
  }

  return (/** @type {State.BannerState} */ state) => {
    // The link's code is kept until it has been used, in case this kernel never answers.
    const linked = linkedClass.read();
    if (linked === state.code || (before && before.code !== state.code)) linkedClass.forget();
    else if (linked && !before) tell("join", { code: linked });
    const step = state.steps && takeFromLink("step");
    if (step) tell("step", { step: Number(step) });

    if (state.refusal) ask(true);
    else if (before?.code !== state.code || before?.refusal) {
      ask(false);
      typed.value = "";
    }
    fill(
      toggle,
      state.code ? say("Class {code}", { code: state.code }) : say("I have a class code"),
    );
    refusal.show(state.refusal);
    leave.hidden = !state.code;

    const way = state.onward;
    if (changed(onward, way ?? null))
      fill(onward, way && h("b", {}, way.text), way && onwardLink(way));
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

/** @param {State.WayOnState} way */
function onwardLink({ label, link, step, isNext }) {
  // A link within the course has no query to carry the step, and JupyterLab keeps the click itself.
  const passOn = () => step !== null && tabNote("step").write(`${step}`);
  return linkButton(label, link, { primary: isNext, onpointerdown: passOn, onkeydown: passOn });
}

/** @param {HTMLElement} row @param {State.ClassStepState[]} steps @param {(step: number) => void} open */
function drawSteps(row, steps, open) {
  row.hidden = !steps.length;
  keep(
    row,
    [...steps.entries()],
    ([place]) => `${place}`,
    () => button("", () => {}),
    (element, [place, { label, done, isCurrent }]) => {
      const onclick = () => isCurrent || open(place);
      set(element, { "aria-current": isCurrent ? "step" : null, "data-done": done, onclick });
      const number = place + 1;
      const about = spokenAs(
        done ? say("done", { context: "step" }) : say("step {number}", { number }),
      );
      fill(element, h("i", about, done ? "✓" : `${number}`), label);
    },
  );
}
