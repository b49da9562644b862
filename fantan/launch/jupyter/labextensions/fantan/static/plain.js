// Wires the lessons into Voilà.

import { nameStrip, offerRedraw } from "./bar.js";
import { keepTitle } from "./title.js";

export function makePlugin() {
  return {
    id: "fantan:plain-pages",
    description: "Draws a Fan Tan page once its widgets have arrived.",
    autoStart: true,
    activate,
  };
}

/**
 * Voilà draws the outputs once every plugin is active. Left alone, it would do so while the widgets'
 * states were still on their way, look for each for two seconds, and say "model not found".
 * @param {any} app
 */
async function activate(app) {
  document.querySelectorAll(".fantan-bar").forEach(nameStrip);
  keepTitle(() => document.body)();
  const manager = await app.widgetManagerPromise.promise;
  if (!manager.restoredStatus) await new Promise((done) => manager.restored.connect(done));
  offerRedraw(document.body);
  app.started.then(() => (document.body.dataset.fantanRun = "done"));
}
