// ipywidgets and anywidget each give a widget two seconds, which a slow browser can miss.

const WIDGET = "application/vnd.jupyter.widget-view+json";
const MISSED = "Error displaying widget: model not found";
const WATCH_MS = 60000;

// A widget whose script loaded late is drawn, but anywidget then drops all its kernel's messages.
export async function hearKernel(proxy) {
  const model = proxy.set?.({}); // which changes nothing, and returns the model behind the proxy
  try {
    await model?._handle_comm_msg({ content: { data: {} } });
  } catch {
    if (!model.comm) return;
    const plainWidget = Object.getPrototypeOf(Object.getPrototypeOf(model));
    model.comm.on_msg(plainWidget._handle_comm_msg.bind(model));
    // What was dropped may be its first picture.
    await new Promise((done) => {
      const status = ({ content }) => content.execution_state === "idle" && done();
      model.comm.send({ method: "request_state" }, { iopub: { status } });
    });
    await model.state_change;
  }
}

// If the browser is busy as an output's time ends, ipywidgets gives up without a last look for its
// widget. The site's template adds that look. In JupyterLab no script of ours runs soon enough, so
// the output is shown again.
export function redrawMissed(manager) {
  const cells = manager.context?.model.cells;
  if (!cells) return;
  const redrawn = new Set();
  const timer = setInterval(() => {
    for (const shown of document.querySelectorAll(".jp-Cell .jp-OutputArea-output.jupyter-widgets")) {
      if (shown.firstChild?.nodeValue !== MISSED) continue;
      const row = shown.closest(".jp-OutputArea-child");
      const cell = cells.get(+shown.closest(".jp-Cell").dataset.windowedListIndex);
      const output = cell?.outputs?.get([...row.parentElement.children].indexOf(row));
      if (!output || redrawn.has(output) || !manager.has_model(output.data[WIDGET]?.model_id)) continue;
      redrawn.add(output);
      output.setData({});
    }
  }, 500);
  setTimeout(() => clearInterval(timer), WATCH_MS);
}
