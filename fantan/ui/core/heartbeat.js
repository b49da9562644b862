// Notices that the kernel behind a widget is gone, and reconnects once it can be reached again.
//
// It asks the server, not the kernel. A busy kernel would not answer, and an idle one that was
// asked every second would never be culled, which a shared host relies on.

const BEAT = 1500;
const PATIENCE = 4000; // for a tap that an idle kernel does not answer
const ENDINGS = ["restarting", "autorestarting", "terminating", "dead"];
const PULSE = Symbol.for("fantan.pulse");

/**
 * Calls `report` with whether the kernel is gone, at each beat.
 * @param {any} kernel the front end's connection, where it shows one
 * @param {object} widget
 * @param {() => boolean} widget.isWaiting whether a tap is unanswered
 * @param {(gone: boolean) => void} widget.report
 * @param {() => void} widget.onReconnect the connection was lost, and is back
 * @returns {() => void} stops watching
 */
export function watchKernel(kernel, { isWaiting, report, onReconnect }) {
  let ended = false;
  let ignored = 0;
  const end = () => report((ended = true));
  const onStatus = () => {
    ignored = 0;
    if (ENDINGS.includes(kernel.status)) end();
  };
  /** @param {unknown} _ @param {any} message */
  const onMessage = (_, message) => message.header.msg_type === "shutdown_reply" && end();
  const onConnection = () => kernel.connectionStatus === "connected" && onReconnect();
  kernel?.connectionStatusChanged?.connect(onConnection);
  kernel?.statusChanged?.connect(onStatus);
  kernel?.iopubMessage?.connect(onMessage);

  isUnreachable(kernel); // while the server is sure to be there, so that its going can be told
  const timer = setInterval(() => {
    ignored = isWaiting() && kernel?.status !== "busy" ? ignored + BEAT / 3 : 0;
    report(ended || Boolean(kernel?.isDisposed) || ignored >= PATIENCE || isUnreachable(kernel));
  }, BEAT / 3);

  return () => {
    clearInterval(timer);
    kernel?.connectionStatusChanged?.disconnect(onConnection);
    kernel?.statusChanged?.disconnect(onStatus);
    kernel?.iopubMessage?.disconnect(onMessage);
  };
}

/**
 * Whether the server has twice failed to find a kernel that it once knew. JupyterLite has no
 * server, so it never knew one. All the widgets of a page share one pulse.
 * @param {any} kernel
 */
function isUnreachable(kernel) {
  if (!kernel?.serverSettings) return false;
  const pulse = (kernel[PULSE] ??= { due: 0, known: false, misses: 0 });
  if (Date.now() >= pulse.due && (pulse.known ? !document.hidden : pulse.misses < 2)) {
    pulse.due = Infinity;
    isListed(kernel).then((listed) => {
      if (listed && (pulse.misses || kernel.connectionStatus === "disconnected")) reconnect(kernel);
      pulse.known ||= listed;
      pulse.misses = listed ? 0 : pulse.misses + 1;
      pulse.due = Date.now() + (listed ? BEAT : 0);
    });
  }
  return pulse.known && pulse.misses >= 2;
}

/**
 * Left alone, Jupyter waits 10 to 30 seconds after a try that found no network.
 * @param {any} kernel
 */
function reconnect(kernel) {
  if (!kernel.isDisposed && kernel.connectionStatus !== "connected")
    kernel.reconnect().catch(console.warn);
}

/** @param {any} kernel @returns {Promise<boolean>} */
function isListed({ id, serverSettings: { baseUrl, token } }) {
  const address = `${baseUrl.replace(/\/?$/, "/")}api/kernels/${id}?no_track_activity=1`;
  const headers = new Headers(token ? { Authorization: `token ${token}` } : {});
  return fetch(address, { headers, cache: "no-store", signal: AbortSignal.timeout(10_000) }).then(
    (response) => response.ok,
    () => false,
  );
}
