// anywidget takes a script as one text, from which "./dom.js" leads nowhere. So each module gets
// an address of its own. `sources` has them by name: imports first, and the widget's own last.
export function widget(sources) {
  const addresses = {};
  let last;
  for (const [name, source] of Object.entries(sources)) {
    const linked = source.replace(/from "\.\/(.+?)"/g, (_, used) => `from "${addresses[used]}"`);
    // Widgets on one page share their modules, which are then compiled once.
    last = addresses[name] = (globalThis.ludographModules ??= {})[linked] ??=
      URL.createObjectURL(new Blob([linked], { type: "text/javascript" }));
  }
  return { render: async (context) => (await import(last)).render(context) };
}
