// Runs at the start of each of our own pages: see launch/page_start.py.
import { set } from "../core/dom.js";
import { chooseLanguage, wantedLanguage, watchLanguage } from "../core/language.js";
import { startReader } from "./reader.js";
import { setWish, wish } from "./wishes.js";

const root = document.documentElement;
const words = JSON.parse(document.getElementById("fantan-words")?.textContent ?? "");
const offered = Object.keys(words);

// A class link's wishes leave the address, or a reload would undo what has been chosen since.
const address = new URL(location.href);
const linked = address.searchParams.get("language") ?? "";
if (offered.includes(linked)) chooseLanguage(linked);
if (address.searchParams.has("aloud") && !wish("aloud")) setWish("aloud", "by-link");
for (const name of ["language", "aloud"]) address.searchParams.delete(name);
if (/[?&](language|aloud)\b/.test(location.search))
  history.replaceState(history.state, "", address);

const markPage = () => set(root, { lang: wantedLanguage(offered) });
watchLanguage(markPage, new AbortController().signal);
// JupyterLab writes the language of its menus there as it starts.
new MutationObserver(markPage).observe(root, { attributeFilter: ["lang"] });
markPage();
startReader(words);
