// The class code and its links. Their state is from teaching/links.py.
import { createBookmark, createOffer } from "./bookmark.js";
import { createMaker } from "./maker.js";
import { changed, fill, h, set } from "../core/dom.js";
import { button, createRefusal, labelled, row, textBox } from "../core/forms.js";
import { desk, deskForm, stack, viewNote } from "./desk.js";
import { copyButton } from "../core/copy-and-save.js";
import { createScreen } from "./screen.js";
import { drawButtons } from "../core/theme.js";
import { widget } from "../core/widget.js";

/**
 * @typedef {{ name: string, label: string, value: string, options: Record<string, string> }} Field
 * @typedef {{ code: string, about: string, lessons: number, deals: number }} Made
 * @typedef {{ key: string, title: string, about: string, link: string, qr: string, needs: string, address: string, is_guess: boolean, bookmark: string }} Way
 * @typedef {import("../core/widget.js").Send} Send
 * @typedef {object} State
 * @property {Field[]} fields
 * @property {Made | null} made
 * @property {Way[]} ways
 * @property {{ branch: string, isGuess: boolean, badge: string } | null} repository
 * @property {{ text: string, changes: Record<string, [string, string]> } | null} offer
 * @property {string} browserKey
 * @property {Record<string, string>} refusal
 */

/** @type {Record<string, [string, string]>} a label and an example for each address */
const ADDRESSES = {
  repository: [
    "Address of a public copy of fantan, such as yours on GitHub",
    "https://github.com/OWNER/NAME",
  ],
  site: ["Address of the site", "https://school.example/fantan/"],
  hub: ["Address of the hub", "https://hub.school.example/"],
};

const picked = viewNote("way");

export default widget(({ el, tap, tell }) => {
  const screen = createScreen();
  const offer = createOffer(tap, tell);
  const maker = createMaker(tap);
  const bookmark = createBookmark();
  const sharing = createSharing(tap, screen.show, bookmark.draw);
  el.append(desk(offer.el, maker.el, sharing.el, bookmark.el), screen.el);
  tell("page", { page: location.origin + location.pathname });

  return (/** @type {State} */ state) => {
    offer.draw(state);
    maker.draw(state);
    sharing.draw(state);
  };
});

/**
 * @param {Send} tap
 * @param {(title: string, content: Node) => void} project
 * @param {(state: State, way: Way | undefined) => void} onWay
 */
function createSharing(tap, project, onWay) {
  const tabs = row();
  const about = h("p");
  const address = textBox();
  const addressField = labelled("", address);
  const refusal = createRefusal();
  const use = h("button", {}, "Use this address");
  const branch = createBranch(tap);
  const result = h("div", { class: "ft-link" });
  const badge = h("details");
  const el = h(
    "div",
    { class: "ft-panel" },
    h("h3", {}, "How will your class get in?"),
    tabs,
    about,
    deskForm(send, addressField, use, refusal.el),
    branch.el,
    result,
    badge,
  );
  /** @type {Way} */
  let way;
  let isSent = false;

  function send() {
    isSent = true;
    tap("set", { field: way.needs, text: address.value });
  }

  /** @param {State} state */
  function draw(state) {
    const { made, ways } = state;
    el.hidden = !made;
    if (!made) return onWay(state, undefined);
    const sure = ways.filter(({ link, is_guess }) => link && !is_guess);
    const unlimited = sure.find(({ needs }) => needs !== "repository");
    way = ways.find(({ key }) => key === picked.read()) ?? unlimited ?? ways[0];
    onWay(state, sure.includes(way) ? way : sure[0]);
    drawButtons(
      tabs,
      ways.map(({ key, title }) => ({ action: key, label: title, pressed: key === way.key })),
      (key) => {
        picked.write(key);
        draw(state);
      },
    );
    fill(about, way.about);
    const isTaken = isSent && !state.refusal[way.needs]; // and so tidied, and rid of any password
    if (changed(address, [way.needs, way.address]) || isTaken) address.value = way.address;
    isSent = false;
    set(use, { class: way.link ? "ft-button" : "ft-button ft-primary" });
    const [label, placeholder] = ADDRESSES[way.needs];
    fill(addressField.children[0], label);
    set(address, { placeholder });
    refusal.say(state.refusal[way.needs]);

    const spare = way.needs === "repository" ? unlimited : undefined;
    const show = button("Show on the projector", () =>
      project("Fan Tan", invitation(made, way, spare)),
    );
    if (changed(result, [way, made, spare]))
      fill(result, ...(way.link ? linkParts(way, show) : [noLink(show)]));
    result.hidden = Boolean(way.link && state.refusal[way.needs]); // it is the last address's
    const repository = way.needs === "repository" && !result.hidden ? state.repository : null;
    branch.draw(repository, state.refusal.branch);
    badge.hidden = !repository;
    if (repository && changed(badge, repository.badge)) {
      fill(
        badge,
        h("summary", {}, "A badge for the repository's README"),
        stack(
          h("code", {}, repository.badge),
          row(copyButton("Copy the Markdown", repository.badge)),
        ),
      );
    }
  }
  return { el, draw };
}

/** Says which branch the link opens, and takes another. @param {Send} tap */
function createBranch(tap) {
  const summary = h("summary");
  const doubt = h("p", { class: "ft-warning", role: "status" });
  const name = textBox({ placeholder: "Empty for the default branch" });
  const refusal = createRefusal();
  const asking = deskForm(
    () => tap("set", { field: "branch", text: name.value }),
    labelled("Branch", name),
    h("button", { class: "ft-button" }, "Use this branch"),
    refusal.el,
  );
  const el = h("details", {}, summary, stack(doubt, asking));

  /** @param {State["repository"]} repository @param {string | undefined} refused */
  function draw(repository, refused) {
    el.hidden = !repository;
    refusal.say(refused);
    if (!repository || !changed(el, repository)) return;
    const { branch, isGuess } = repository;
    name.value = branch;
    fill(
      summary,
      branch ? `The link opens the branch “${branch}”` : "The link opens the default branch",
    );
    doubt.hidden = !isGuess;
    el.open ||= isGuess;
    fill(
      doubt,
      isGuess &&
        "That address does not show where the name of its branch ends, so this is a guess. " +
          "If it is wrong, type the right name here.",
    );
  }
  return { el, draw };
}

/** @param {Way} way @param {HTMLElement} show */
function linkParts(way, show) {
  const link = h("a", { href: way.link, target: "_blank", rel: "noopener noreferrer" }, way.link);
  const note = h(
    "p",
    { class: "ft-small" },
    "The link carries the class code, so nobody has to type it.",
  );
  return [qr(way), stack(link, row(copyButton("Copy the link", way.link, true), show), note)];
}

/** @param {HTMLElement} show */
function noLink(show) {
  const advice = [
    "A link needs an address. Use that of the web page where you found fantan.",
    "No address? Send the request below to whoever gave you fantan, or to your IT helper.",
    "If fantan is on each computer already, the class code is all that learners need.",
  ];
  const request =
    "I would like to use fantan with a class. Please put a copy of it in a public GitHub " +
    "repository, or publish it as a static site, and send me the address. " +
    "The steps are in docs/running.md, in the fantan folder.";
  return stack(
    ...advice.map((text) => h("p", { class: "ft-small" }, text)),
    h("code", {}, request),
    row(copyButton("Copy the request", request), show),
  );
}

/** @param {Way} way */
function qr(way) {
  return h("img", { class: "ft-qr", src: way.qr, alt: `QR code of the ${way.title} link` });
}

/** What the class sees on the wall. @param {Made} made @param {Way} way @param {Way} [spare] */
function invitation({ code, lessons, deals }, way, spare) {
  const linked =
    way.key === "site" ? "Scan, or type the address and the code." : "Scan, or tap the class link.";
  const joining = way.link ? linked : "Open Fan Tan. Tap “I have a class code”.";
  const steps = [
    joining,
    `Do lessons 1 to ${lessons}.`,
    deals ? "Play the class game, then do the check." : "Do the check.",
    "Give your code to your teacher.",
  ];
  // Of a site's link, only the part before the class code is worth typing.
  const typed = (/** @type {Way} */ { key, address, link }) =>
    (key === "site" ? address : link).replace(/^https:\/\//, "");
  return h(
    "div",
    { class: "ft-invitation" },
    way.link && h("figure", {}, qr(way), h("figcaption", {}, typed(way))),
    h(
      "div",
      {},
      h("p", {}, "Class code", h("b", {}, code)),
      h("ol", {}, ...steps.map((step) => h("li", {}, step))),
      spare &&
        h(
          "figure",
          { class: "ft-spare" },
          qr(spare),
          h("figcaption", {}, h("strong", {}, "Not starting? Use this one."), typed(spare)),
        ),
    ),
  );
}
