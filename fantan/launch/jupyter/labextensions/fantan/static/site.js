// What JupyterLite needs beside the lessons' own plugin.

import { browserCopy } from "./kernels.js";
import { SERVICE_WORKER } from "./offline.js";
import { patch } from "./patch.js";
import { dropUnchangedCopies } from "./saved-lessons.js";

const NARROW = "(max-width: 1000px)"; // too narrow for a notebook with the file browser beside it

/** @param {(name: string) => Promise<any>} shared Gets one of JupyterLite's own modules. */
export async function makePlugin(shared) {
  const [{ PageConfig }, { IDefaultDrive }, { ServiceWorkerManager }, { IKernelClient }] =
    await Promise.all(
      [
        "@jupyterlab/coreutils",
        "@jupyterlab/services",
        "@jupyterlite/apputils",
        "@jupyterlite/services",
      ].map(shared),
    );

  // One service worker serves every build. JupyterLite would start its own, and remove ours.
  patch(ServiceWorkerManager.prototype, "_initialize", (start) => start(SERVICE_WORKER));
  patch(ServiceWorkerManager.prototype, "_unregisterOldServiceWorkers", () => {});

  /** No notebook opens until this is done. @type {(app: any, drive: any, kernels: any) => any} */
  function activate(app, drive, kernels) {
    kernels.changed.connect(reportFailedStart);
    // JupyterLite's own interrupt only drops the cells that wait, and leaves a loop running.
    patch(kernels, "interrupt", async (interrupt, id) => {
      const panel = app.shell.currentWidget;
      const isLessons =
        panel?.node.dataset.fantanRun && panel.sessionContext.session?.kernel?.id === id;
      return isLessons ? panel.node.dispatchEvent(new Event("fantan:interrupt")) : interrupt(id);
    });
    if (matchMedia(NARROW).matches) closeFileBrowser(app);
    app.shell.currentChanged.connect(announceStorage);
    const lessons = Object.keys(JSON.parse(PageConfig.getOption("fantanLessons")));
    return dropUnchangedCopies(drive, lessons).catch(console.warn);
  }

  return {
    id: "fantan:site",
    description: "Keeps a static Fan Tan site whole, with or without a network.",
    autoStart: true,
    requires: [IDefaultDrive, IKernelClient],
    activate,
  };
}

/** JupyterLite opens it beside the first notebook of each visit. @param {any} app */
function closeFileBrowser({ commands, shell }) {
  /** @param {unknown} _ @param {{ id: string, result: Promise<unknown> }} command */
  function onCommand(_, { id, result }) {
    if (id !== "docmanager:show-in-file-browser") return;
    commands.commandExecuted.disconnect(onCommand);
    result.then(() => shell.collapseLeft());
  }
  commands.commandExecuted.connect(onCommand);
}

/** @param {unknown} _ @param {{ newValue?: any }} change */
function reportFailedStart(_, { newValue: kernel }) {
  kernel?.ready.catch(() => {
    if (!kernel.isDisposed) dispatchEvent(new Event("fantan:download-failed"));
  });
}

/**
 * A notebook opened from the file browser has its own Python, as on a server. Browsers tell only
 * other tabs of what it stores, so the notebook that comes back into view is told here.
 */
function announceStorage() {
  for (const [key, newValue] of browserCopy()) {
    dispatchEvent(new StorageEvent("storage", { key, newValue }));
  }
}
