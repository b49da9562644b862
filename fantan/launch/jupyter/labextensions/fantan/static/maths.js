// Jupyter fetches and starts MathJax, over a megabyte, for any text at all. No lesson needs it.

import { patch } from "./patch.js";

const MAY_BE_MATHS = /[$\\]/;

/** @param {(name: string) => Promise<any>} shared Gets one of JupyterLab's own modules. */
export async function makePlugin(shared) {
  const { ILatexTypesetter } = await shared("@jupyterlab/rendermime");
  return {
    id: "fantan:maths",
    description: "Loads MathJax only for text that may have a formula in it.",
    autoStart: true,
    requires: [ILatexTypesetter],
    /** @type {(app: unknown, typesetter: any) => void} */
    activate(_app, typesetter) {
      patch(typesetter, "typeset", (typeset, node) =>
        MAY_BE_MATHS.test(node.textContent) ? typeset(node) : Promise.resolve(),
      );
    },
  };
}
