// The buttons and menus under a board. Each part is built once, and returns what updates it.

import { button, element, say } from "./dom.js";
import { swatchRow } from "./swatches.js";

// A labelled menu. Its options are [value, words] pairs, and are rebuilt only when they change.
export function menu(parent, label, onChoice, spoken = label) {
  const select = element(element(parent, "label", {}, `${label} `), "select", { "aria-label": spoken });
  select.addEventListener("change", () => onChoice(select.value));
  let offered;
  return (options, chosen) => {
    select.parentNode.hidden = !options.length;
    if (`${options}` !== offered) select.replaceChildren(...options.map(([value, words]) => new Option(words, value)));
    offered = `${options}`;
    if (chosen !== undefined) select.value = chosen;
  };
}

function seatMenus(box, send) {
  const seat = (player) => menu(box, player, (k) => send({ do: "seat", player, choice: +k }), `${player} is played by`);
  let seated, menus;
  return (seats) => {
    const players = seats.map(({ player }) => player);
    if (`${players}` !== seated) {
      box.replaceChildren();
      [seated, menus] = [`${players}`, players.map(seat)];
    }
    seats.forEach(({ options, chosen }, k) => menus[k]([...options.entries()], chosen));
  };
}

export function playControls(parent, send) {
  function act(group, label, message, key, icon) {
    const made = button(group, label, () => send(message), key);
    if (icon) made.dataset.icon = icon;
    return made;
  }
  const box = element(parent, "div");
  const row = element(box, "div", { class: "lg-row" });
  const swatches = swatchRow(row, (colour) => send({ do: "colour", colour }));
  const moves = element(row, "div", { class: "lg-group" });
  const skip = act(moves, "Skip", { do: "skip" }, "s");
  const undo = act(moves, "Undo", { do: "undo" }, "u", "undo");
  const redo = act(moves, "Redo", { do: "redo" }, "r", "redo");
  const restart = act(moves, "Restart", { do: "restart" }, "", "restart");
  const playOn = act(moves, "Play on from here", { do: "play_on" });
  playOn.classList.add("lg-primary");
  const help = element(row, "div", { class: "lg-group lg-help" });
  const hint = act(help, "Hint", { do: "ask_hint" }, "h", "hint");
  const verdict = act(help, "Who wins?", { do: "verdict" }, "w", "verdict");
  const lower = element(box, "div", { class: "lg-row lg-lower" });
  // The rare controls, which the tools fold away.
  const rare = element(box, "div", { class: "lg-row lg-lower" });
  const alwaysHint = act(rare, "Always hint", { do: "always_hint" });
  const history = element(rare, "label", { class: "lg-history" });
  const counter = element(history, "span");
  const slider = element(history, "input", { type: "range", min: 0 });
  slider.addEventListener("input", () => send({ do: "go_to", cursor: +slider.value }));
  const seats = element(rare, "div", { class: "lg-group" });
  const showSeats = seatMenus(seats, send);
  const keepInView = (part, wanted) => part.parentNode === (wanted ? lower : rare) || (wanted ? lower : rare).append(part);
  let rules;

  function update(view) {
    box.hidden = rare.hidden = Boolean(view.setup);
    swatches.update(view.colours, view.swatches, !view.needsColour);
    // Once a game has offered a skip the button stays, so that the row does not jump.
    skip.hidden = !view.canSkip && (skip.hidden || view.summary !== rules);
    rules = view.summary;
    const [lit, values] = view.skipHint;
    Object.assign(skip, { ariaDisabled: !view.canSkip, title: values || "Skip (s)" });
    skip.classList.toggle("lg-lit", Boolean(lit));
    say(skip, lit ? "★ Skip" : "Skip");
    say(undo, view.replaying ? "Back" : "Undo");
    say(redo, view.replaying ? "Next" : "Redo");
    for (const each of [undo, redo]) each.classList.toggle("lg-icon-only", !view.replaying);
    undo.ariaDisabled = view.cursor === 0;
    redo.ariaDisabled = view.cursor === view.length;
    restart.ariaDisabled = view.length === 0;
    playOn.hidden = !view.paused;
    [hint, alwaysHint, verdict].forEach((each, k) => Object.assign(each, { hidden: !view.asked.length, ariaPressed: view.asked[k] }));
    keepInView(history, view.replaying);
    keepInView(seats, view.home);
    say(counter, `Move ${view.cursor} of ${view.length}`);
    Object.assign(slider, { max: view.length, value: view.cursor });
    showSeats(view.seats);
  }

  function press(key, projecting) {
    // A lecturer's clicker sends the page keys.
    const keys = { s: skip, u: undo, r: redo, h: hint, w: verdict, ...(projecting && { PageUp: undo, PageDown: redo }) };
    if (/^[1-9]$/.test(key)) swatches.pick(+key);
    else if (keys[key]?.offsetParent) keys[key].click();
    else return false;
    return true;
  }
  return { update, press, colour: swatches.colour, folded: { rare, beside: help } };
}

export function setupBar(parent, send) {
  const box = element(parent, "div", { class: "lg-row" });
  const menus = element(box, "div", { class: "lg-group" });
  const showMarks = menu(menus, "Place", (choice) => send({ do: "setup_mark", choice }));
  const showPlayers = menu(menus, "To move", (choice) => send({ do: "setup_first", choice }));
  const ends = element(box, "div", { class: "lg-group" });
  button(ends, "Clear", () => send({ do: "setup_clear" }));
  button(ends, "Cancel", () => send({ do: "setup_cancel" }));
  button(ends, "Play from here", () => send({ do: "setup_done" })).classList.add("lg-primary");
  const options = (names = []) => names.map((name) => [name, name]);
  return (setup) => {
    box.hidden = !setup;
    showMarks(options(setup?.marks));
    showPlayers(options(setup?.players), setup?.first);
  };
}
