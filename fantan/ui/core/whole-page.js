// Runs at the start of each of our own pages: see launch/page_start.py.
import { set } from "./dom.js";
import { wantedLanguage, watchLanguage } from "./language.js";
import { showWantedLanguage } from "./page-language.js";

const root = document.documentElement;
const words = JSON.parse(document.getElementById("fantan-words")?.textContent ?? "");
const offered = Object.keys(words);
const { signal } = new AbortController(); // for as long as the page is open

const markPage = () => set(root, { lang: wantedLanguage(offered) });
watchLanguage(markPage, signal);
// JupyterLab writes the language of its menus there as it starts.
new MutationObserver(markPage).observe(root, { attributeFilter: ["lang"] });
markPage();
showWantedLanguage(offered, signal);
