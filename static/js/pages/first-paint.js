// A plain script, not a module, so that a dark page never flashes light.
{
  const { dataset } = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    dataset.theme = dataset.chosenTheme || (system.matches ? "dark" : "light");
  };
  try {
    dataset.chosenTheme = document.cookie.match(/(?:^|; )theme=(light|dark)/)?.[1] ?? "";
  } catch {
    // A sandboxed frame has no cookies.
  }
  const query = new URLSearchParams(location.search);
  dataset.embed = query.get("embed") ?? "";
  if (query.get("lesson") && query.get("alone")) dataset.learning = "";
  system.addEventListener("change", apply);
  new MutationObserver(apply).observe(document.documentElement, { attributeFilter: ["data-chosen-theme"] });
  apply();
}
