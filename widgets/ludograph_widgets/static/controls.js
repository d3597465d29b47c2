// The buttons and menus under a board, for play and for set-up.

import { button, element, say } from "./dom.js";

// A labelled menu. Its options are [value, words] pairs, and are rebuilt only when they change.
export class Menu {
  constructor(parent, label, onChoice, spoken = label) {
    this.box = element(parent, "label", {}, `${label} `);
    this.select = element(this.box, "select", { "aria-label": spoken });
    this.select.addEventListener("change", () => onChoice(this.select.value));
  }

  offer(options, chosen) {
    this.box.hidden = !options.length;
    if (`${options}` !== this.offered) this.select.replaceChildren(...options.map(([value, words]) => new Option(words, value)));
    this.offered = `${options}`;
    if (chosen !== undefined) this.select.value = chosen;
  }
}

class Swatches {
  constructor(parent, send) {
    this.send = send;
    this.box = element(parent, "div", { class: "lg-group lg-swatches", role: "group", "aria-label": "Colour to play" });
    this.colour = 1;
  }

  update(view) {
    this.box.hidden = !view.colours;
    this.box.classList.toggle("lg-idle", !view.needsColour);
    if (view.colours === this.count) return;
    this.count = view.colours;
    this.box.replaceChildren();
    this.swatches = view.swatches.map((style, k) => {
      const swatch = button(this.box, `${k + 1}`, () => this.pick(k + 1));
      return Object.assign(swatch, { className: "lg-swatch", ariaLabel: `Colour ${k + 1}`, style });
    });
    this.typed = element(this.box, "input", { class: "lg-number", type: "number", min: 1, max: this.count, "aria-label": "Any colour" });
    this.typed.hidden = this.count === this.swatches.length;
    this.typed.addEventListener("input", () => this.pick(this.typed.valueAsNumber));
    this.pick(1);
  }

  pick(colour) {
    if (!(Number.isInteger(colour) && colour >= 1 && colour <= this.count)) return;
    if (colour !== this.colour) this.send({ do: "colour", colour });
    this.colour = this.typed.value = colour;
    this.swatches.forEach((swatch, k) => (swatch.ariaPressed = k + 1 === colour));
  }
}

export class Controls {
  constructor(parent, send) {
    const act = (row, label, message, key) => button(row, label, () => send(message), key);
    this.box = element(parent, "div");
    const row = element(this.box, "div", { class: "lg-row" });
    this.swatches = new Swatches(row, send);
    const moves = element(row, "div", { class: "lg-group" });
    this.skip = act(moves, "Skip", { do: "skip" }, "s");
    this.undo = act(moves, "Undo", { do: "undo" }, "u");
    this.redo = act(moves, "Redo", { do: "redo" }, "r");
    this.restart = act(moves, "Restart", { do: "restart" });
    this.playOn = act(moves, "Play on from here", { do: "play_on" });
    this.help = element(row, "div", { class: "lg-group" });
    const hint = act(this.help, "Hint", { do: "ask_hint" }, "h");
    act(this.help, "Always hint", { do: "always_hint" });
    const verdict = act(this.help, "Who wins?", { do: "verdict" }, "w");
    this.keys = { s: this.skip, u: this.undo, r: this.redo, h: hint, w: verdict };

    const lower = element(this.box, "div", { class: "lg-row lg-lower" });
    const history = element(lower, "label", { class: "lg-history" });
    this.counter = element(history, "span");
    this.slider = element(history, "input", { type: "range", min: 0 });
    this.slider.addEventListener("input", () => send({ do: "go_to", cursor: +this.slider.value }));
    this.seats = element(lower, "div", { class: "lg-group" });
    this.send = send;
  }

  update(view) {
    this.box.hidden = Boolean(view.setup);
    this.swatches.update(view);
    // Once a game has offered a skip the button stays, so that the row does not jump.
    this.skip.hidden = !view.canSkip && (this.skip.hidden || view.summary !== this.rules);
    this.rules = view.summary;
    const [lit, values] = view.skipHint;
    Object.assign(this.skip, { ariaDisabled: !view.canSkip, title: values || "Skip (s)" });
    this.skip.className = lit ? `lg-button lg-${lit}` : "lg-button";
    say(this.skip, lit ? "★ Skip" : "Skip");
    say(this.undo, view.replaying ? "Back" : "Undo");
    say(this.redo, view.replaying ? "Next" : "Redo");
    this.undo.ariaDisabled = view.cursor === 0;
    this.redo.ariaDisabled = view.cursor === view.length;
    this.restart.ariaDisabled = view.length === 0;
    this.playOn.hidden = !view.paused;
    this.help.hidden = !view.asked.length;
    view.asked.forEach((on, k) => (this.help.children[k].ariaPressed = on));
    say(this.counter, `Move ${view.cursor} of ${view.length}`);
    Object.assign(this.slider, { max: view.length, value: view.cursor });
    this.updateSeats(view.seats);
  }

  updateSeats(seats) {
    const players = seats.map(({ player }) => player);
    if (`${players}` !== this.players) {
      this.players = `${players}`;
      this.seats.replaceChildren();
      const seat = (player) => (choice) => this.send({ do: "seat", player, choice: +choice });
      this.menus = players.map((player) => new Menu(this.seats, player, seat(player), `${player} is played by`));
    }
    seats.forEach(({ options, chosen }, k) => this.menus[k].offer([...options.entries()], chosen));
  }

  press(key, projecting) {
    // A lecturer's clicker sends the page keys.
    const target = this.keys[key] || (projecting && { PageUp: this.undo, PageDown: this.redo }[key]) || null;
    if (/^[1-9]$/.test(key)) this.swatches.pick(+key);
    else if (target?.offsetParent) target.click();
    else return false;
    return true;
  }
}

export class SetupBar {
  constructor(parent, send) {
    this.box = element(parent, "div", { class: "lg-row" });
    const menus = element(this.box, "div", { class: "lg-group" });
    this.mark = new Menu(menus, "Place", (choice) => send({ do: "setup_mark", choice }));
    this.first = new Menu(menus, "To move", (choice) => send({ do: "setup_first", choice }));
    const ends = element(this.box, "div", { class: "lg-group" });
    button(ends, "Clear", () => send({ do: "setup_clear" }));
    button(ends, "Cancel", () => send({ do: "setup_cancel" }));
    button(ends, "Play from here", () => send({ do: "setup_done" }));
  }

  update(view) {
    this.box.hidden = !view.setup;
    const options = (names = []) => names.map((name) => [name, name]);
    this.mark.offer(options(view.setup?.marks));
    this.first.offer(options(view.setup?.players), view.setup?.first);
  }
}
