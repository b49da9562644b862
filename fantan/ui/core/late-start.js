// Keeps a widget listening when its script was slow to start.
//
// anywidget 0.11 gives a script two seconds, and after that drops every message from Python, though
// it still draws the widget. Our extension stops that clock (clock.js). This is for front ends
// without the extension, and does nothing unless messages are being dropped.

const EMPTY_MESSAGE = { content: { data: {} } };

/**
 * A widget's `initialize`.
 * @param {{ model: any }} context
 */
export function listenHoweverLate({ model }) {
  const whole = model.set({}); // Backbone answers with the model behind anywidget's stand-in
  whole?._handle_comm_msg?.(EMPTY_MESSAGE).catch(() => {
    const ipywidgets = Object.getPrototypeOf(whole.constructor).prototype;
    whole.comm?.on_msg(ipywidgets._handle_comm_msg.bind(whole));
    whole.comm?.send({ method: "request_state" }); // for what has been dropped already
  });
}
