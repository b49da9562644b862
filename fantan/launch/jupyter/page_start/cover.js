// Covers the page from its first moment until there is a lesson to see, or says why there is none.
// This is ECMAScript 5, so that a browser which is too old can still be told so.
(function () {
  var LONG = 45000; // ms, after which a load may well have stalled
  // A lesson, a question from Jupyter, or a JupyterLab that our extension has no more plans for.
  var WORTH_SEEING =
    "[data-fantan-run], .ft-widget, .jp-Dialog, html:not([data-fantan-opening]) .jp-LabShell";

  var sent = /** @type {Element} */ (document.getElementById("fantan-words"));
  var translations = JSON.parse(sent.textContent || "");
  var language = wantedLanguage();

  var cover = add(document.documentElement, "div", "fantan-cover");
  cover.setAttribute("lang", language);
  var cards = add(cover, "div", "fantan-cover-cards");
  cards.setAttribute("aria-hidden", "true");
  ["6", "7", "8"].forEach(function (rank) {
    add(cards, "span", "").textContent = rank + "\n\u2665\ufe0e";
  });
  var words = add(cover, "div", "");
  words.setAttribute("role", "status");

  /** As in ui/core/language.js, which an old browser cannot read. */
  function wantedLanguage() {
    var wishes = (navigator.languages || [navigator.language]).slice();
    try {
      wishes.unshift(localStorage.getItem("fantan:language") || "");
    } catch (_refused) {}
    wishes.unshift((/[?&]language=([\w-]+)/.exec(location.search) || ["", ""])[1]);
    for (var at = 0; at < wishes.length; at++) {
      var tag = translations.hasOwnProperty(wishes[at]) ? wishes[at] : wishes[at].split("-")[0];
      if (translations.hasOwnProperty(tag)) return tag;
    }
    return "en";
  }

  /** @param {string} text @returns {string} */
  function say(text) {
    return (translations[language].labels[text] || [text])[0];
  }

  /** @param {Element} parent @param {string} tag @param {string} className */
  function add(parent, tag, className) {
    var child = parent.appendChild(document.createElement(tag));
    child.className = className;
    return child;
  }

  /** @param {string[]} lines @param {string} [label] @param {() => void} [onTap] */
  function show(lines, label, onTap) {
    words.textContent = "";
    lines.forEach(function (line) {
      add(words, "p", "").textContent = line;
    });
    if (!label || !onTap) return;
    var button = add(words, "button", "");
    button.textContent = label;
    button.onclick = onTap;
  }

  function uncover() {
    document.documentElement.removeChild(cover);
  }

  function reload() {
    location.reload();
  }

  /** Each test is of the last thing that one browser learnt: Safari, Chrome, then Firefox. */
  function isNewEnough() {
    try {
      return (
        new RegExp("(?<=7)").test("7") &&
        CSS.supports("width", "calc(sin(1deg) * 1px)") &&
        CSS.supports("selector(:has(a))")
      );
    } catch (_unknown) {
      return false;
    }
  }

  function offerAnotherTry() {
    var lines = [say("The cards did not arrive."), say("Check that you are online.")];
    show(lines, say("Try again"), reload);
  }

  /** The lesson may yet do without this script. @param {Event} event */
  function onError(event) {
    if (event.target instanceof HTMLScriptElement) offerAnotherTry();
  }

  function stopWaiting() {
    clearInterval(watch);
    clearTimeout(patience);
    removeEventListener("error", onError, true);
  }

  /** The page cannot go on, so the cover stays, or comes back. */
  function onFailedDownload() {
    stopWaiting();
    language = wantedLanguage();
    cover.setAttribute("lang", language);
    cover.className += " fantan-cover-still";
    words.setAttribute("role", "alert");
    document.documentElement.appendChild(cover);
    document.body.setAttribute("inert", "");
    offerAnotherTry();
  }

  if (!isNewEnough()) {
    var needs = say("It needs Safari 16.4, Chrome 111 or Firefox 121, or a newer one.");
    var advice = say("Ask a grown-up to update it, or use another device.");
    cover.className += " fantan-cover-still";
    show([say("This browser is too old for Fan Tan."), advice, needs], say("Try anyway"), uncover);
    return;
  }

  show([say("Getting the cards ready\u2026")]);
  addEventListener("error", onError, true);
  addEventListener("fantan:download-failed", onFailedDownload, { once: true });
  var patience = setTimeout(function () {
    var lines = [say("Still getting the cards ready\u2026"), say("You can wait, or try again.")];
    show(lines, say("Try again"), reload);
  }, LONG);
  var watch = setInterval(function () {
    if (!document.querySelector(WORTH_SEEING)) return;
    stopWaiting();
    uncover();
  }, 50);
})();
