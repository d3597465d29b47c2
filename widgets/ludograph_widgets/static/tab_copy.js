// Reloading a Voila page starts a new kernel, so the tab keeps each board's game and hands it back.

const opened = new Set();

// Keeps the game from now on. Returns the message that brings back a kept or a linked game, if any.
export function keepInTab(model) {
  const { key, home } = model.get("view");
  const code = home && new URLSearchParams(location.hash.slice(1)).get("game");
  const name = key && document.body.dataset.voila && `ludograph ${location.pathname} ${key} ${code || ""}`;
  if (home) addEventListener("hashchange", () => location.hash.includes("game=") && location.reload());

  function storage(use) {
    try {
      return name ? use(sessionStorage) : null;
    } catch {
      return null; // storage is full or switched off: play goes on without it
    }
  }

  function state() {
    const view = model.get("view");
    const seats = view.seats.map(({ chosen }) => chosen);
    return JSON.stringify({ game: model.get("saved_game"), moves: view.moves, cursor: view.cursor, seats });
  }

  // The state that a page opens with must not replace the one that is being restored.
  let opening = state();
  model.on("change:view change:saved_game", () => {
    if (!model.get("view").key || state() === opening) return;
    opening = null;
    storage((store) => store.setItem(name, state()));
  });
  if (opened.has(name)) return null;
  opened.add(name);
  const kept = storage((store) => store.getItem(name));
  return kept ? { do: "restore", ...JSON.parse(kept) } : code && { do: "open_link", code };
}
