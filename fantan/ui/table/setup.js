// The set-up panel. The form is filled in here, and Python judges it when it is sent.
import { avatar } from "../board/seats.js";
import { div, fill, find, group, h, set } from "../core/dom.js";
import {
  button,
  choice,
  codeBox,
  field,
  fileButton,
  folded,
  inBase64,
  labelled,
  numberField,
  row,
  smallPrint,
  submitButton,
  tick,
} from "../core/forms.js";

const WARNING = "Deal ends the game that you are playing. Opening a saved hand only pauses it.";
const OPTIONS = {
  ace_high: "Aces go after kings",
  honour_system: "Honour system: a pass is not checked",
};
const FINE_PRINT = {
  extra_chip: "Shorter hands ante one more",
  hold_back_bars: "Who holds back cannot win",
};
const LENGTHS = {
  0: "One hand",
  1: "Match of 1 round",
  2: "Match of 2 rounds",
  3: "Match of 3 rounds",
  5: "Match of 5 rounds",
  10: "Match of 10 rounds",
  null: "To over half the chips",
};

/** @param {State.SetUpForm} blank @param {State.TableState} table @param {Send} tap */
export function setUpPanel(blank, { mostBytes, isUnderWay }, tap) {
  const form = structuredClone(blank);
  const code = codeBox({ placeholder: "Empty for a fresh deal" });
  const length = choice(LENGTHS, `${form.rounds}`, (value) => (form.rounds = JSON.parse(value)));

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const { players, rules, rounds, chips } = form;
    const seats = form.seats.slice(0, players);
    const names = seats.map((_, seat) => form.names[seat] ?? "");
    tap("deal", { seats, names, rules, rounds, chips, code: code.value });
  }

  const back = button("Back", () => tap("close_set_up"));
  const buttons = row(back, submitButton("Deal", { primary: true }));
  const deal = section(
    "Deal",
    labelled("How long?", length),
    labelled("Deal code", code),
    loader(mostBytes, tap),
  );
  return h(
    "form",
    { class: "ft-column ft-set-up", novalidate: true, onsubmit },
    div("ft-beside ft-felt", h("h2", { tabindex: -1 }, "New game"), buttons),
    isUnderWay && h("p", { class: "ft-panel" }, WARNING),
    div("ft-sections", players(form), rules(form), deal),
  );
}

/** @param {string} title @param {HTMLElement[]} parts */
function section(title, ...parts) {
  return group("ft-panel", title, h("p", { class: "ft-label" }, title), ...parts);
}

/** @param {string} group @param {boolean} checked @param {() => void} onchange @param {Child[]} label */
function radio(group, checked, onchange, ...label) {
  const input = h("input", { type: "radio", name: group, checked, onchange });
  return h("label", { class: "ft-radio" }, input, ...label);
}

/** @param {string} kind */
function isPerson(kind) {
  return kind === "person";
}

/** @param {State.SetUpForm} form */
function players(form) {
  const rows = form.seats.map((kind, seat) => {
    const name = h("input", {
      class: "ft-input",
      "aria-label": `Name of player ${seat + 1}`,
      autocomplete: "off",
    });
    set(name, { value: form.names[seat], maxlength: form.longestName });
    set(name, { oninput: () => (form.names[seat] = name.value) });
    const who = choice(form.kinds, kind, (value) => {
      form.seats[seat] = value;
      showUsualNames();
    });
    set(who, { "aria-label": `Player ${seat + 1}` });
    return h("div", { class: "ft-seat-row", "data-seat": seat }, avatar(`${seat + 1}`), name, who);
  });
  /** @param {number} count */
  function seat(count) {
    form.players = count;
    rows.forEach((line, place) => (line.hidden = place >= count));
    showUsualNames();
  }
  function showUsualNames() {
    const { alone, people, bots, functions } = form.usualNames;
    const isShared = form.seats.slice(0, form.players).filter(isPerson).length > 1;
    rows.forEach((line, place) => {
      const person = isShared ? people[place] : alone;
      const kind = form.seats[place];
      const usual = isPerson(kind) ? person : (functions[kind] ?? bots[place]);
      find(line, "input")?.setAttribute("placeholder", usual);
    });
  }
  seat(form.players);
  const counts = form.seats.map((_, place) => place + 1).filter((count) => count >= form.fewest);
  const picks = counts.map((count) =>
    radio("players", count === form.players, () => seat(count), `${count}`),
  );
  const sharing = smallPrint("People take turns on this device.");
  return section(
    "Players",
    h("div", { class: "ft-counts", role: "radiogroup", "aria-label": "How many" }, ...picks),
    ...rows,
    sharing,
  );
}

/** @param {State.SetUpForm} form */
function rules(form) {
  const kept = [...Object.keys(OPTIONS), "extra_chip"];
  const isChosen = (/** @type {State.NamedRules["rules"]} */ named) =>
    Object.keys(named).every((key) => kept.includes(key) || named[key] === form.rules[key]);
  const ticks = (/** @type {Record<string, string>} */ labels) =>
    Object.entries(labels).map(
      ([key, label]) => tick(label, Boolean(form.rules[key]), (value) => change(key, value)).el,
    );
  const stakes = div("ft-column ft-stack");
  const picks = form.named.map(({ name, about, rules: named }) => {
    const choose = () => {
      form.rules = { ...named, ...Object.fromEntries(kept.map((key) => [key, form.rules[key]])) };
      drawStakes();
    };
    const title = h("b", {}, name.replaceAll("-", " "));
    return radio("rules", isChosen(named), choose, title, " ", h("small", {}, about));
  });

  /** @param {string} key @param {number | boolean | string | null} value */
  function change(key, value) {
    form.rules[key] = value;
    picks.forEach((pick, place) =>
      Object.assign(find(pick, "input") ?? {}, { checked: isChosen(form.named[place].rules) }),
    );
  }

  /** @param {string} key @param {string} label */
  function stakeField(key, label) {
    const chips = /** @type {number | null} */ (form.rules[key]);
    return numberField(label, chips, (value) => change(key, value));
  }

  function drawStakes() {
    const sevens = { "": "Any seven", "7♠": "7♠", "7♥": "7♥", "7♦": "7♦", "7♣": "7♣" };
    const first = choice(sevens, `${form.rules.first_card ?? ""}`, (card) =>
      change("first_card", card || null),
    );
    const fields = Object.fromEntries(
      Object.entries(form.stakes).map(([key, label]) => [key, stakeField(key, label)]),
    );
    emptyUnevenAnteOnEdit(fields);
    fill(
      stakes,
      field("First card", first),
      numberField("Chips for each player", form.chips, (chips) => (form.chips = chips)),
      ...Object.values(fields),
      ...ticks(FINE_PRINT),
    );
  }

  /**
   * One that came with the rule set would override the ante that was just typed.
   * @param {Record<string, HTMLElement>} fields
   */
  function emptyUnevenAnteOnEdit({ ante, uneven_ante: uneven }) {
    const box = /** @type {HTMLInputElement} */ (find(uneven, "input"));
    box.placeholder = "Same";
    let isTyped = false;
    uneven.addEventListener("input", () => (isTyped = true));
    ante.addEventListener("input", () => {
      if (isTyped) return;
      box.value = "";
      change("uneven_ante", null);
    });
  }
  drawStakes();
  const named = h(
    "div",
    { class: "ft-column ft-stack", role: "radiogroup", "aria-label": "Rule set" },
    ...picks,
  );
  const own = folded("Your own rules and stakes", stakes);
  return section("Rules", named, h("div", {}, ...ticks(OPTIONS), own));
}

/** @param {number} mostBytes @param {Send} tap */
function loader(mostBytes, tap) {
  const most = mostBytes + 1; // one byte too many is enough for Python to refuse it
  const text = h("textarea", {
    class: "ft-input",
    rows: 3,
    placeholder: "Or paste it here",
    "aria-label": "Text of a saved hand",
  });
  const choose = fileButton("Choose a file", async (chosen) => {
    // A file that cannot be read goes as an empty one, which Python refuses in plain words.
    tap("load", { file: await inBase64(chosen.slice(0, most)).catch(() => "") });
  });
  const open = button("Open the pasted hand", () =>
    tap("load", { text: text.value.slice(0, most) }),
  );
  return folded("Open a saved hand", div("ft-column ft-stack", ...choose, text, open));
}
