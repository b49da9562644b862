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
import { say } from "../core/words.js";

/**
 * What has been filled in so far. It outlasts a change of language.
 * @typedef {{ form?: State.SetUpForm, code?: string, pasted?: string, unfolded?: boolean[] }} Draft
 * @typedef {State.NamedRules["rules"]} RuleFields
 */

const TWO_PEOPLE = 2;

const options = () => ({
  pip_scoring: say("Cards left in your hand count against you (pips)"),
  play_on: say("We play on for second and third place"),
  ace_high: say("Aces go after kings"),
  honour_system: say("Honour system: a pass is not checked"),
});
const finePrint = () => ({
  extra_chip: say("Shorter hands ante one more"),
  hold_back_bars: say("Who holds back cannot win"),
});
/** @param {number} count */
const matchOf = (count) => say("Match of 1 round", "Match of {count} rounds", { count });
const lengths = () => ({
  0: say("One hand"),
  ...Object.fromEntries([1, 2, 3, 5, 10].map((count) => [count, matchOf(count)])),
  null: say("To over half the chips"),
});

/** @param {State.SetUpForm} blank @param {State.TableState} table @param {Send} tap @param {Draft} draft */
export function setUpPanel(blank, { mostBytes, isUnderWay }, tap, draft) {
  const { usualNames, kinds, named, stakes } = blank;
  const form = { ...structuredClone(draft.form ?? blank), usualNames, kinds, named, stakes };
  draft.form = form;
  const code = codeBox({ placeholder: say("Empty for a fresh deal"), value: draft.code });
  code.oninput = () => (draft.code = code.value);
  const length = choice(lengths(), `${form.rounds}`, (value) => (form.rounds = JSON.parse(value)));

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const { players, rules, rounds, chips, followsScore, anyDeal } = form;
    const seats = form.seats.slice(0, players);
    const names = seats.map((_, seat) => form.names[seat] ?? "");
    tap("deal", { seats, names, rules, rounds, chips, followsScore, anyDeal, code: code.value });
  }

  const back = button(say("Back"), () => tap("close_set_up"));
  const buttons = row(back, submitButton(say("Deal", { context: "button" }), { primary: true }));
  const deal = section(
    say("Deal", { context: "heading" }),
    labelled(say("How long?"), length),
    tick(say("Any deal, even one that cannot be won"), form.anyDeal, (on) => (form.anyDeal = on))
      .el,
    labelled(say("Deal code"), code),
    loader(mostBytes, tap, draft),
  );
  const warning = say(
    "Deal ends the game that you are playing. Opening a saved hand only pauses it.",
  );
  const panel = h(
    "form",
    { class: "ft-column ft-set-up", novalidate: true, onsubmit },
    div("ft-beside ft-felt", h("h2", { tabindex: -1 }, say("New game")), buttons),
    isUnderWay && h("p", { class: "ft-panel" }, warning),
    div("ft-sections", players(form), rules(form), deal),
  );
  const folds = [...panel.querySelectorAll("details")];
  folds.forEach((fold, place) => {
    fold.open = draft.unfolded?.[place] ?? false;
    fold.ontoggle = () => (draft.unfolded = folds.map(({ open }) => open));
  });
  return panel;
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
  const label = say("Choose the bots for me, by how I am doing");
  const following = tick(label, form.followsScore, (on) => (form.followsScore = on));
  const third = h("p", { class: "ft-if-any ft-small", role: "status" });
  const rows = form.seats.map((kind, seat) => {
    const name = h("input", {
      class: "ft-input",
      "aria-label": say("Name of player {number}", { number: seat + 1 }),
      autocomplete: "off",
    });
    set(name, { value: form.names[seat], maxlength: form.longestName });
    set(name, { oninput: () => (form.names[seat] = name.value) });
    const who = choice(form.kinds, kind, (value) => {
      form.seats[seat] = value;
      following.box.checked = form.followsScore = false; // or the choice would be overruled
      showUsualNames();
    });
    set(who, { "aria-label": say("Player {number}", { number: seat + 1 }) });
    return h("div", { class: "ft-seat-row", "data-seat": seat }, avatar(`${seat + 1}`), name, who);
  });
  /** @param {number} count */
  function seat(count) {
    form.players = count;
    fill(third);
    rows.forEach((line, place) => (line.hidden = place >= count));
    showUsualNames();
  }
  function seatTwoPeople() {
    const bot = form.seats.findLast((kind) => !isPerson(kind)) ?? Object.keys(form.kinds)[1];
    ["person", "person", isPerson(form.seats[2]) ? bot : form.seats[2]].forEach((kind, place) => {
      Object.assign(find(rows[place], "select") ?? {}, { value: (form.seats[place] = kind) });
    });
    following.box.checked = form.followsScore = false;
    seat(form.fewest);
    fill(third, say("The game needs three players, so a bot joins the two of you."));
  }
  function showUsualNames() {
    const { alone, people, characters, bots, functions } = form.usualNames;
    const isShared = form.seats.slice(0, form.players).filter(isPerson).length > 1;
    rows.forEach((line, place) => {
      const person = isShared ? people[place] : alone;
      const kind = form.seats[place];
      const alike = form.seats.slice(0, place).filter((other) => other === kind).length;
      const name = characters[kind]?.[alike] ?? bots[place];
      const bot = functions[kind] ?? (isShared ? say("Bot {name}", { name }) : name);
      const usual = isPerson(kind) ? person : bot;
      find(line, "input")?.setAttribute("placeholder", usual);
    });
  }
  seat(form.players);
  const counts = form.seats.map((_, place) => place + 1).filter((count) => count >= form.fewest);
  const picks = counts.map((count) =>
    radio("players", count === form.players, () => seat(count), `${count}`),
  );
  picks.unshift(radio("players", false, seatTwoPeople, `${TWO_PEOPLE}`));
  const sharing = smallPrint(say("People take turns on this device."));
  return section(
    say("Players"),
    h("div", { class: "ft-counts", role: "radiogroup", "aria-label": say("How many") }, ...picks),
    third,
    ...rows,
    following.el,
    sharing,
  );
}

/** @param {State.SetUpForm} form */
function rules(form) {
  const kept = [...Object.keys(options()), "extra_chip"];
  const [{ rules: plain }] = form.named;
  /** The options that a rule set leaves open. Badam Satti has pips. @param {RuleFields} named */
  const openIn = (named) => kept.filter((key) => named[key] === plain[key]);
  /** @param {RuleFields} named */
  const isChosen = (named) =>
    Object.keys(named).every(
      (key) => openIn(named).includes(key) || named[key] === form.rules[key],
    );
  const ticks = (/** @type {Record<string, string>} */ labels) =>
    Object.entries(labels).map(
      ([key, label]) => tick(label, Boolean(form.rules[key]), (value) => change(key, value)).el,
    );
  const switches = div("", ...ticks(options()));
  const stakes = div("ft-column ft-stack");
  const picks = form.named.map(({ name, about, rules: named }) => {
    const choose = () => {
      const old = form.named.find((each) => isChosen(each.rules))?.rules ?? plain;
      const own = openIn(named).filter((key) => openIn(old).includes(key));
      form.rules = { ...named, ...Object.fromEntries(own.map((key) => [key, form.rules[key]])) };
      fill(switches, ...ticks(options()));
      drawStakes();
    };
    const title = h("b", {}, name);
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
    const sevens = { "": say("Any seven"), "7♠": "7♠", "7♥": "7♥", "7♦": "7♦", "7♣": "7♣" };
    const first = choice(sevens, `${form.rules.first_card ?? ""}`, (card) =>
      change("first_card", card || null),
    );
    const fields = Object.fromEntries(
      Object.entries(form.stakes).map(([key, label]) => [key, stakeField(key, label)]),
    );
    emptyUnevenAnteOnEdit(fields);
    fill(
      stakes,
      field(say("First card"), first),
      numberField(say("Chips for each player"), form.chips, (chips) => (form.chips = chips)),
      ...Object.values(fields),
      ...ticks(finePrint()),
    );
  }

  /**
   * One that came with the rule set would override the ante that was just typed.
   * @param {Record<string, HTMLElement>} fields
   */
  function emptyUnevenAnteOnEdit({ ante, uneven_ante: uneven }) {
    const box = /** @type {HTMLInputElement} */ (find(uneven, "input"));
    box.placeholder = say("Same", { context: "ante" });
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
    { class: "ft-column ft-stack", role: "radiogroup", "aria-label": say("Rule set") },
    ...picks,
  );
  const own = folded(say("Your own rules and stakes"), stakes);
  return section(say("Rules"), named, h("div", {}, switches, own));
}

/** @param {number} mostBytes @param {Send} tap @param {Draft} draft */
function loader(mostBytes, tap, draft) {
  const most = mostBytes + 1; // one byte too many is enough for Python to refuse it
  const text = h("textarea", {
    class: "ft-input",
    rows: 3,
    placeholder: say("Or paste it here"),
    "aria-label": say("Text of a saved hand"),
  });
  text.value = draft.pasted ?? "";
  text.oninput = () => (draft.pasted = text.value);
  const choose = fileButton(say("Choose a file"), async (chosen) => {
    // A file that cannot be read goes as an empty one, which Python refuses in plain words.
    tap("load", { file: await inBase64(chosen.slice(0, most)).catch(() => "") });
  });
  const open = button(say("Open the pasted hand"), () =>
    tap("load", { text: text.value.slice(0, most) }),
  );
  return folded(say("Open a saved hand"), div("ft-column ft-stack", ...choose, text, open));
}
