// The class's links. Their state is from links.py.
import { createBookmark } from "./bookmark.js";
import { changed, div, fill, h, set } from "../../core/dom.js";
import {
  bigCode,
  button,
  choice,
  copyable,
  folded,
  labelled,
  row,
  smallPrint,
  tick,
} from "../../core/forms.js";
import { askFor, teacherColumn, linkOut, panel, stack, viewNote } from "../panels.js";
import { copyButton } from "../../core/copy-and-save.js";
import { createHandIn } from "./hand-in.js";
import { keepingTyped } from "../rebuilds.js";
import { createScreen } from "../screen.js";
import { buttonClass, drawButtons } from "../../core/theme.js";
import { widget } from "../../core/widget.js";
import { say } from "../../core/words.js";

/** @type {Record<string, () => [string, string]>} a label and an example for each address */
const ADDRESSES = {
  repository: () => [
    say("Address of a public copy of fantan, such as yours on GitHub"),
    "https://github.com/OWNER/NAME",
  ],
  site: () => [say("Address of the site"), "https://school.example/fantan/"],
  hub: () => [say("Address of the hub"), "https://hub.school.example/"],
};

const picked = viewNote("way");

export default widget((page) => {
  const { el, tap, tell } = page;
  const screen = createScreen();
  const bookmark = createBookmark();
  const sharing = createSharing(tap, screen.show, bookmark);
  el.append(teacherColumn(sharing.el), screen.el);
  tell("page", { page: location.origin + location.pathname });

  return keepingTyped(page, sharing.draw);
});

/**
 * @param {Send} tap
 * @param {(title: string, content: Node) => void} project
 * @param {ReturnType<typeof createBookmark>} bookmark
 */
function createSharing(tap, project, bookmark) {
  const tabs = row();
  const asking = askFor("", say("Use this address"), send);
  const address = asking.box;
  const branch = createBranch(tap);
  const result = div("ft-wrap ft-well ft-link");
  const badge = h("details");
  const others = folded(say("Other ways in"), stack(tabs, asking.el, branch.el, badge));
  const wishes = createWishes(tap);
  const handIn = createHandIn(tap);
  const folds = h("div", {}, handIn.el, wishes.el, bookmark.el, others);
  const el = panel(say("Your class link"), result, folds);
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
    const { made, ways } = state;
    const sure = ways.filter(({ link, is_guess }) => link && !is_guess);
    const unlimited = sure.find(({ needs }) => needs !== "repository");
    way = ways.find(({ key }) => key === picked.read()) ?? unlimited ?? ways[0];
    wishes.draw(state.wishes, Boolean(way.link));
    handIn.draw(state.form, state.refusal.form);
    bookmark.draw(state, sure.includes(way) ? way : sure[0]);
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
    const [label, placeholder] = ADDRESSES[way.needs]();
    fill(asking.caption, label);
    set(address, { placeholder });
    asking.refuse(state.refusal[way.needs]);

    const spare = way.needs === "repository" ? unlimited : undefined;
    const show = button(say("Show on the projector"), () =>
      project("Fan Tan", invitation(made, way, spare)),
    );
    if (changed(result, [way, made, spare]))
      fill(result, ...(way.link ? linkParts(way, show) : [noLink(way, show)]));
    const isStale = way.link && state.refusal[way.needs]; // it is the last address's
    result.hidden = Boolean(isStale);
    const repository = way.needs === "repository" && !isStale ? state.repository : null;
    branch.draw(repository, state.refusal.branch);
    badge.hidden = !repository;
    if (repository && changed(badge, repository.badge)) {
      const copy = row(copyButton(say("Copy the Markdown"), repository.badge));
      const summary = h("summary", {}, say("A badge for the repository's README"));
      fill(badge, summary, stack(copyable(repository.badge), copy));
    }
  }
  return { el, draw };
}

/** What the link sets on each learner's device. @param {Send} tap */
function createWishes(tap) {
  const language = choice({}, "", (text) => tap("set", { field: "language", text }));
  const aloud = tick(say("The link turns on Read aloud"), false, (isOn) =>
    tap("set", { field: "aloud", text: isOn ? "on" : "" }),
  );
  const opensIn = labelled(say("The link opens in"), language);
  const el = folded(
    say("Language and reading aloud"),
    div("ft-wrap ft-link-wishes", opensIn, aloud.el),
  );

  /** @param {State.WishesState} wishes @param {boolean} hasLink */
  function draw(wishes, hasLink) {
    el.hidden = !hasLink;
    const names = { "": say("Each device's own language"), ...wishes.languages };
    if (changed(language, names)) fill(language, ...choice(names, "").options);
    language.value = wishes.language;
    aloud.box.checked = wishes.aloud;
  }
  return { el, draw };
}

/** Says which branch the link opens, and takes another. @param {Send} tap */
function createBranch(tap) {
  const guessed = say(
    "That address does not show where the name of its branch ends, so this is a guess. If it is wrong, type the right name here.",
  );
  const doubt = h("p", { class: "ft-notice ft-warning", role: "status" }, guessed);
  const send = (/** @type {string} */ text) => tap("set", { field: "branch", text });
  const asking = askFor(
    say("Branch"),
    say("Use this branch"),
    send,
    say("Empty for the default branch"),
  );
  const el = folded("", stack(doubt, asking.el));

  /** @param {State.RepositoryState | null} repository @param {string | undefined} refused */
  function draw(repository, refused) {
    el.hidden = !repository;
    asking.refuse(refused);
    if (!repository || !changed(el, repository)) return;
    const { branch, isGuess } = repository;
    asking.box.value = branch;
    const opens = branch
      ? say("The link opens the branch “{branch}”", { branch })
      : say("The link opens the default branch");
    fill(el.children[0], opens);
    doubt.hidden = !isGuess;
    el.open ||= isGuess;
  }
  return { el, draw };
}

/** @param {State.WayState} way @param {HTMLElement} show */
function linkParts(way, show) {
  const share = linkOut(way.share, say("Share to Google Classroom"), buttonClass());
  const buttons = row(copyButton(say("Copy the link"), way.link, true), show, share);
  const about = h("p", {}, say("Learners scan it or tap it. It is the same link every week."));
  return [qr(way), stack(about, buttons, linkOut(way.link, way.link), smallPrint(way.about))];
}

/** @param {State.WayState} way @param {HTMLElement} show */
function noLink(way, show) {
  const advice = [
    say(
      "A link needs an address, which goes in the box below. For Binder, use that of the web page where you found fantan.",
    ),
    say("If fantan is on each computer already, the class code is all that learners need."),
    say("No address? Send this request to whoever gave you fantan, or to your IT helper."),
  ];
  const request = say(
    "I would like to use fantan with a class. Please put a copy of it in a public GitHub repository, or publish it as a static site, and send me the address. The steps are in docs/running.md, in the fantan folder.",
  );
  return stack(
    ...[way.about, ...advice].map((text) => smallPrint(text)),
    copyable(request),
    row(copyButton(say("Copy the request"), request), show),
  );
}

/** @param {State.WayState} way */
function qr(way) {
  return h("img", {
    class: "ft-qr",
    src: way.qr,
    alt: say("QR code of the {way} link", { way: way.title }),
  });
}

/** What the class sees on the wall. @param {State.InvitationState} made @param {State.WayState} way @param {State.WayState} [spare] */
function invitation({ code, isTypable, steps }, way, spare) {
  const list = h("ol", {}, ...[way.joining, ...steps].map((step) => h("li", {}, step)));
  const caption =
    spare && h("figcaption", {}, h("strong", {}, say("Not starting? Use this one.")), spare.typed);
  const fallback = spare && h("figure", { class: "ft-beside ft-spare" }, qr(spare), caption);
  return div(
    "ft-wrap ft-invitation",
    way.link && h("figure", {}, qr(way), h("figcaption", {}, way.typed)),
    h(
      "div",
      {},
      (isTypable || !way.link) && h("p", {}, say("Class code"), bigCode(code)),
      list,
      fallback,
    ),
  );
}
