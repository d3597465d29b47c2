// Voila ends a closing page's kernel only once its own scripts have loaded. Until then, this does.
addEventListener("pagehide", () => {
  if (globalThis.jupyterapp?.widgetManager) return;
  const { baseUrl, kernelId } = JSON.parse(document.getElementById("jupyter-config-data").textContent);
  const form = new URLSearchParams({ _xsrf: document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] });
  navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId}`, form);
});

// Voila sets this as it starts, just before the outputs look for their widgets.
Object.defineProperty(globalThis, "jupyterapp", {
  configurable: true,
  set(app) {
    Object.defineProperty(globalThis, "jupyterapp", { value: app, writable: true });
    const manager = app.widgetManager;
    document.getElementById("lg-no-kernel").hidden = Boolean(manager);
    if (!manager) return;
    // ipywidgets looks for two seconds. If the browser is busy as they end, it gives up without a
    // last look, and says "model not found" of a widget that has arrived.
    const find = manager.get_model.bind(manager);
    manager.get_model = (id) => find(id).catch((error) => (manager.has_model(id) ? find(id) : Promise.reject(error)));
  },
});
