// Is written into each page, so that it runs before anything is shown or fetched.
// It notes what is done to a widget's snapshot, and does it again on the widget itself.
globalThis.ludographEarly = (() => {
  const CONTROLS = "button, select, input, textarea, summary, [role=option], [data-id]";
  const kept = new WeakMap();
  const stageOf = (target) => target.closest?.(".lg-stage[data-waiting]");

  function readOnly(why) {
    document.body.classList.remove("lg-live");
    const show = () => {
      const notice = document.querySelector(".lg-notice") ?? document.createElement("p");
      Object.assign(notice, { className: "lg-plainly lg-notice", role: "status" });
      notice.textContent = `This page shows pictures in place of its boards, because ${why}`;
      document.querySelector("main").before(notice);
    };
    if (document.querySelector("main")) show();
    else addEventListener("DOMContentLoaded", show);
  }

  function keep(stage, control, deed) {
    // Nothing has answered, so a second click in the same row or drawing is meant in place of the first.
    const group = control.closest(".lg-drawing, .lg-group, .lg-wrap") ?? control;
    const deeds = kept.get(stage) ?? kept.set(stage, new Map()).get(stage);
    const rival = deed.click && !control.matches("summary") ? group : control;
    deeds.get(rival)?.control.classList.remove("lg-kept");
    deeds.delete(rival);
    deeds.set(rival, { ...deed, control, number: [...stage.querySelectorAll(CONTROLS)].indexOf(control) });
    control.classList.add("lg-kept");
    stage.dataset.waiting = "kept";
    stage.dispatchEvent(new Event("lg-wanted", { bubbles: true }));
  }

  function clicked({ target }) {
    const [stage, control] = [stageOf(target), target.closest(CONTROLS)];
    if (!stage || !control || control.matches("select, input, textarea, [data-id]:not(.lg-clickable)")) return;
    // Only a real click may open the file chooser, so it opens now and the file is kept.
    const picker = control.closest(".lg-upload")?.querySelector("input[type=file]");
    if (picker) picker.click();
    else keep(stage, control, { click: true });
  }
  addEventListener("click", clicked);
  addEventListener("keydown", (event) => {
    if (!stageOf(event.target) || !event.target.matches("[data-id]") || !["Enter", " "].includes(event.key)) return;
    event.preventDefault();
    clicked(event);
  });
  addEventListener("input", ({ target }) => stageOf(target) && keep(stageOf(target), target, {}));

  // `twin` is the live control that stands where the snapshot's did.
  function repeat({ click, control }, twin) {
    if (click) return twin.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    if (control.type === "file") twin.files = control.files;
    else if (control.matches("select")) twin.selectedIndex = control.selectedIndex;
    else Object.assign(twin, { value: control.value, checked: control.checked });
    for (const type of ["input", "change"]) twin.dispatchEvent(new Event(type, { bubbles: true }));
  }

  // Call this before the snapshot leaves the page. Returns the deeds, as functions.
  function handOver(snapshot, stage) {
    const twins = [...stage.querySelectorAll(CONTROLS)];
    const focused = twins[[...snapshot.querySelectorAll(CONTROLS)].indexOf(document.activeElement)];
    const deeds = [...(kept.get(snapshot)?.values() ?? [])].map((deed) => () => {
      const { control, number } = deed;
      // A machine that starts may have moved by now, and drawn its board again.
      const twin = twins[number]?.isConnected ? twins[number] : stage.querySelectorAll(CONTROLS)[number];
      const same = twin?.tagName === control.tagName && twin.dataset.id === control.dataset.id;
      return same && (repeat(deed, twin), true);
    });
    return { deeds, focused };
  }

  // A snapshot was drawn with no screen, so it could not tell whether it needs its Zoom button.
  function offerZoom() {
    for (const zoomer of document.querySelectorAll("[data-waiting] [data-below-scale]")) {
      const drawing = zoomer.parentNode.nextSibling.querySelector(":scope > svg");
      zoomer.hidden = !(drawing?.clientWidth && drawing.getScreenCTM().a < zoomer.dataset.belowScale);
    }
  }
  document.addEventListener("readystatechange", offerZoom);

  if (location.protocol === "file:") readOnly("it was opened as a file. To play, put its folder on a web server.");
  else if (!globalThis.WebAssembly) readOnly("this browser has WebAssembly switched off.");
  else document.body.classList.add("lg-live");
  const unreachable = () => document.body.matches(".lg-live") && readOnly("its script could not be fetched. Reload to try again.");
  return { readOnly, unreachable, handOver };
})();
