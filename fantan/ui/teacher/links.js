// The class's links. Their state is from links.py.
import { createBookmark } from "./bookmark.js";
import { changed, div, fill, h, set } from "../core/dom.js";
import { bigCode, button, copyable, folded, row, smallPrint } from "../core/forms.js";
import { askFor, desk, linkOut, panel, stack, viewNote } from "./desk.js";
import { copyButton } from "../core/copy-and-save.js";
import { createScreen } from "./screen.js";
import { buttonClass, drawButtons } from "../core/theme.js";
import { widget } from "../core/widget.js";

/** @type {Record<string, [string, string]>} a label and an example for each address */
const ADDRESSES = {
  repository: [
    "Address of a public copy of fantan, such as yours on GitHub",
    "https://github.com/OWNER/NAME",
  ],
  site: ["Address of the site", "https://school.example/fantan/"],
  hub: ["Address of the hub", "https://hub.school.example/"],
};

const GUESSED =
  "That address does not show where the name of its branch ends, so this is a guess. " +
  "If it is wrong, type the right name here.";

const picked = viewNote("way");

export default widget(({ el, tap, tell }) => {
  const screen = createScreen();
  const bookmark = createBookmark();
  const sharing = createSharing(tap, screen.show, bookmark.draw);
  el.append(desk(sharing.el, bookmark.el), screen.el);
  tell("page", { page: location.origin + location.pathname });

  return sharing.draw;
});

/**
 * @param {Send} tap
 * @param {(title: string, content: Node) => void} project
 * @param {(state: State.ClassLinksState, way: State.WayState | undefined) => void} onWay
 */
function createSharing(tap, project, onWay) {
  const tabs = row();
  const asking = askFor("", "Use this address", send);
  const address = asking.box;
  const branch = createBranch(tap);
  const result = div("ft-wrap ft-well ft-link");
  const badge = h("details");
  const others = folded("", stack(tabs, asking.el, branch.el, badge));
  const el = panel("", result, others);
  /** @type {State.WayState} */
  let way;
  let isSent = false;

  /** @param {string} text */
  function send(text) {
    isSent = true;
    tap("set", { field: way.needs, text });
  }

  /** @param {State.ClassLinksState} state */
  function draw(state) {
    const { words, made, ways } = state;
    fill(el.children[0], words.title);
    fill(others.children[0], words.otherWays);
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
    if (changed(others, !way.link)) others.open = !way.link || isSent || Boolean(picked.read());
    const isTaken = isSent && !state.refusal[way.needs]; // and so tidied, and rid of any password
    if (changed(address, [way.needs, way.address]) || isTaken) address.value = way.address;
    isSent = false;
    set(asking.submit, { class: buttonClass(!way.link) });
    const [label, placeholder] = ADDRESSES[way.needs];
    fill(asking.caption, label);
    set(address, { placeholder });
    asking.refuse(state.refusal[way.needs]);

    const spare = way.needs === "repository" ? unlimited : undefined;
    const show = button("Show on the projector", () =>
      project("Fan Tan", invitation(made, way, spare)),
    );
    if (changed(result, [way, made, spare]))
      fill(result, ...(way.link ? linkParts(words, way, show) : [noLink(words, way, show)]));
    const isStale = way.link && state.refusal[way.needs]; // it is the last address's
    result.hidden = Boolean(isStale);
    const repository = way.needs === "repository" && !isStale ? state.repository : null;
    branch.draw(repository, state.refusal.branch);
    badge.hidden = !repository;
    if (repository && changed(badge, repository.badge)) {
      const copy = row(copyButton("Copy the Markdown", repository.badge));
      const summary = h("summary", {}, "A badge for the repository's README");
      fill(badge, summary, stack(copyable(repository.badge), copy));
    }
  }
  return { el, draw };
}

/** Says which branch the link opens, and takes another. @param {Send} tap */
function createBranch(tap) {
  const doubt = h("p", { class: "ft-notice ft-warning", role: "status" }, GUESSED);
  const send = (/** @type {string} */ text) => tap("set", { field: "branch", text });
  const asking = askFor("Branch", "Use this branch", send, "Empty for the default branch");
  const el = folded("", stack(doubt, asking.el));

  /** @param {State.RepositoryState | null} repository @param {string | undefined} refused */
  function draw(repository, refused) {
    el.hidden = !repository;
    asking.refuse(refused);
    if (!repository || !changed(el, repository)) return;
    const { branch, isGuess } = repository;
    asking.box.value = branch;
    const opens = branch
      ? `The link opens the branch “${branch}”`
      : "The link opens the default branch";
    fill(el.children[0], opens);
    doubt.hidden = !isGuess;
    el.open ||= isGuess;
  }
  return { el, draw };
}

/** @param {State.LinkWords} words @param {State.WayState} way @param {HTMLElement} show */
function linkParts(words, way, show) {
  const buttons = row(copyButton("Copy the link", way.link, true), show);
  const about = h("p", {}, words.carriesCode);
  return [qr(way), stack(about, buttons, linkOut(way.link, way.link), smallPrint(way.about))];
}

/** @param {State.LinkWords} words @param {State.WayState} way @param {HTMLElement} show */
function noLink({ noLink: advice, request }, way, show) {
  return stack(
    ...[way.about, ...advice].map((text) => smallPrint(text)),
    copyable(request),
    row(copyButton("Copy the request", request), show),
  );
}

/** @param {State.WayState} way */
function qr(way) {
  return h("img", { class: "ft-qr", src: way.qr, alt: `QR code of the ${way.title} link` });
}

/** What the class sees on the wall. @param {State.InvitationState} made @param {State.WayState} way @param {State.WayState} [spare] */
function invitation({ code, isTypable, steps }, way, spare) {
  const list = h("ol", {}, ...[way.joining, ...steps].map((step) => h("li", {}, step)));
  const caption =
    spare && h("figcaption", {}, h("strong", {}, "Not starting? Use this one."), spare.typed);
  const fallback = spare && h("figure", { class: "ft-beside ft-spare" }, qr(spare), caption);
  return div(
    "ft-wrap ft-invitation",
    way.link && h("figure", {}, qr(way), h("figcaption", {}, way.typed)),
    h(
      "div",
      {},
      (isTypable || !way.link) && h("p", {}, "Class code", bigCode(code)),
      list,
      fallback,
    ),
  );
}
