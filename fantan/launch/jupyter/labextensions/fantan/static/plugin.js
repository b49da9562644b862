// Wires the lessons into JupyterLab. Its objects are typed `any`: their types would need npm.

import { START_PAGE } from "./bar.js";
import { inView, isFolded, keepCalm } from "./calm.js";
import { Lesson } from "./lesson.js";
import { followHistory, followLinks, noteLinks } from "./links.js";
import { keepTitle } from "./title.js";
import { Trust } from "./trust.js";

const ID = "fantan:lessons";

/**
 * @typedef {object} Lab What the rest of the extension needs of JupyterLab.
 * @property {any} app
 * @property {any} documents The document manager.
 * @property {Trust} trust
 * @property {boolean} isSite Whether this is JupyterLite, with no server behind it.
 * @property {() => void} nameTab
 * @property {any} CodeCell
 * @property {any} Dialog
 * @property {any} PathExt
 * @property {any} Signal
 */

/** @param {(name: string) => Promise<any>} shared Gets one of JupyterLab's own modules. */
export async function makePlugin(shared) {
  const names = ["apputils", "cells", "coreutils", "docmanager", "rendermime", "settingregistry"];
  const [apputils, cells, coreutils, docmanager, rendermime, settingregistry] = await Promise.all(
    names.map((name) => shared(`@jupyterlab/${name}`)),
  );
  const { Signal } = await shared("@lumino/signaling");
  /** @param {string} name */
  const option = (name) => coreutils.PageConfig.getOption(name);

  const isSite = Boolean(option("fantanSite"));
  const address = new URL(location.href);
  if (isSite && !address.searchParams.has("path")) {
    address.searchParams.set("path", START_PAGE); // so a site's own address is the class link
    history.replaceState(null, "", address);
  }

  /** @type {(app: any, documents: any, settings: any, renderers: any) => void} */
  function activate(app, documents, settings, renderers) {
    /** @type {Lab} */
    const lab = {
      app,
      documents,
      isSite,
      trust: new Trust(JSON.parse(option("fantanLessons") || "{}"), () => settings.load(ID)),
      nameTab: keepTitle(() => (isFolded(inView(lab)) ? inView(lab).node : undefined)),
      CodeCell: cells.CodeCell,
      Dialog: apputils.Dialog,
      PathExt: coreutils.PathExt,
      Signal,
    };
    // The page's cover stays over JupyterLab's menus until we know whether this is a lesson.
    const root = document.documentElement;
    root.toggleAttribute("data-fantan-opening", /\.ipynb\b/.test(address.href));
    keepCalm(lab);
    followHistory(lab);
    noteLinks(renderers);
    app.docRegistry.addWidgetExtension("Notebook", {
      /** @param {any} panel */
      createNew(panel) {
        followLinks(lab, panel);
        panel.context.ready.then(() => {
          const isLesson = !panel.isDisposed && panel.model.getMetadata("fantan");
          if (isLesson) new Lesson(lab, panel).start();
          else root.removeAttribute("data-fantan-opening");
        });
      },
    });
  }

  return {
    id: ID,
    description: "Opens Fan Tan lessons running, as calm pages.",
    autoStart: true,
    requires: [docmanager.IDocumentManager, settingregistry.ISettingRegistry],
    optional: [rendermime.IRenderMimeRegistry],
    activate,
  };
}
