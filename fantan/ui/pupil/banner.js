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

const [linkedClass, linkedForm] = [tabNote("class"), tabNote("form")];
const doneWeek = tabNote("week");

export default widget(({ el, tap, tell, signal }) => {
  const typed = codeBox({ "aria-label": say("Class code"), placeholder: "G123-4567" });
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
  const weeks = group("ft-wrap ft-class-weeks", say("Other weeks"));
  const title = h("b", { class: "ft-if-any ft-class-title" });
  const bar = div("ft-wrap ft-class-bar", title, onward, steps, toggle, weeks);
  const ending = h("div", { class: "ft-panel ft-column ft-ending ft-class-ending", tabindex: -1 });
  el.append(bar, asking, ending);
  ending.addEventListener("click", ({ target }) => {
    if (/** @type {Element} */ (target).closest("[data-hands-in]")) tell("handed_in");
  });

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

  /** @param {string} action */
  function byHand(action) {
    tap(action, { code: typed.value });
  }

  /** @param {boolean} open */
  function ask(open, focus = false) {
    asking.hidden = !open;
    set(toggle, { "aria-expanded": open });
    if (open && focus) typed.focus();
  }

  return (/** @type {State.BannerState} */ state) => {
    // The link's code is kept until this kernel has answered, in case it never does.
    const linked = linkedClass.read();
    if (before) [linkedClass, linkedForm].forEach((note) => note.forget());
    else if (linked) tell("join", { code: linked, form: linkedForm.read() });
    // A week that is done gives way to the next, but not on a reload of its own page.
    if (state.steps && !before && doneWeek.read()) tell("week", { name: doneWeek.read() });
    else doneWeek.write(state.doneWeek ?? "");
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
    fill(title, state.title ?? way?.title);
    weeks.hidden = !state.weeks?.length;
    if (changed(weeks, state.weeks ?? null))
      fill(weeks, ...(state.weeks ?? []).map((week) => weekButton(week, way?.link ?? "", tap)));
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

/** One that is done leads to its code. @param {State.WeekState} week @param {string} link @param {Send} tap */
function weekButton({ name, title, doneAt }, link, tap) {
  if (doneAt === null) return button(title, () => tap("week", { name }));
  const passOn = () => (doneWeek.write(name), tabNote("step").write(`${doneAt}`));
  const tick = h("i", spokenAs(say("done", { context: "step" })), "✓");
  return linkButton([tick, " ", title], link, { onpointerdown: passOn, onkeydown: passOn });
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
