// The one way for a widget to write to its Python.

/**
 * A plain page gives up its kernel as the reader leaves, but lives on until the next page has come.
 * Nobody is left to tell then, and heartbeat.js shows that the page has stopped.
 * @param {any} model
 * @param {object} message
 */
export function sendToPython(model, message) {
  if (!model.widget_manager?.kernel?.isDisposed) model.send(message);
}
