// The theme is the visitor's last choice, or else the site's, or else the system's.
{
  const KEY = "ludograph theme 1";
  const { firstTheme } = document.currentScript.dataset;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const darkByDefault = () => (firstTheme === "system" ? system.matches : firstTheme === "dark");
  const stored = (use) => {
    try {
      return use(localStorage);
    } catch {
      return null; // storage is switched off: a choice lasts for this page
    }
  };
  let chosen = stored((store) => store.getItem(KEY));
  const isDark = () => (chosen ? chosen === "dark" : darkByDefault());

  const show = () => {
    const dark = isDark();
    document.getElementById("lg-dark")?.setAttribute("media", dark ? "screen" : "not all");
    document.documentElement.style.colorScheme = dark ? "dark" : "light";
    Object.assign(document.body.dataset, { jpThemeLight: !dark, jpThemeName: `JupyterLab ${dark ? "Dark" : "Light"}` });
    document.getElementById("lg-theme")?.setAttribute("aria-pressed", dark);
  };
  const choose = (theme) => {
    chosen = theme;
    stored((store) => (theme ? store.setItem(KEY, theme) : store.removeItem(KEY)));
    show();
  };

  const address = new URL(location);
  const asked = address.searchParams.get("theme")?.toLowerCase().match(/dark|light/)?.[0];
  if (asked) {
    choose(asked);
    // Left in the address, it would undo the switch at each reload.
    address.searchParams.delete("theme");
    history.replaceState(null, "", address);
  }
  show();
  system.addEventListener("change", show);
  addEventListener("DOMContentLoaded", () => {
    show();
    // Switching back to the default forgets the choice, so the page follows the system again.
    const flip = () => choose(isDark() !== darkByDefault() ? null : isDark() ? "light" : "dark");
    document.getElementById("lg-theme").addEventListener("click", flip);
  });
}
