// Starts a kernel's scripts and styles on the page. It can import nothing: it is what links them.

// Returns the function that renders a widget by its script's name.
export async function start(library) {
  const sources = library.get("sources");
  const addresses = {};
  // In a script that came as text, "./dom.js" leads nowhere. So each module gets an address.
  function address(name) {
    if (addresses[name]) return addresses[name];
    const linked = sources[name].replace(/from "\.\/(.+?)"/g, (_, used) => `from "${address(used)}"`);
    // Notebooks on one page share their modules, which are then compiled once.
    return (addresses[name] = (globalThis.ludographModules ??= {})[linked] ??=
      URL.createObjectURL(new Blob([linked], { type: "text/javascript" })));
  }

  const style = document.getElementById("lg-style") ?? document.head.appendChild(document.createElement("style"));
  Object.assign(style, { id: "lg-style", textContent: library.get("style") });

  const helpers = ["connection.js", "slow_browser.js", "run_all.js", "guide.js"].map((name) => import(address(name)));
  const [{ watch }, { hearKernel, redrawMissed }, { returnToTop }, { guides }] = await Promise.all(helpers);
  const views = new Set();
  const guideAround = guides(library);
  let first = true;
  watch(library, views);
  redrawMissed(library.widget_manager);

  return async (entry, context) => {
    await hearKernel(context.model);
    const cleanUp = entry ? await (await import(address(entry))).render(context) : null;
    views.add(context.el);
    context.el.dispatchEvent(new Event("lg-drawn")); // the static site waits for it
    guideAround(context.el);
    if (first) returnToTop(context.el);
    first = false;
    return () => {
      views.delete(context.el);
      cleanUp?.();
    };
  };
}
