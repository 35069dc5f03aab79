// A plain script, not a module, so that a dark page never flashes light.
{
  const system = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    const chosen = document.cookie.match(/(?:^|; )theme=(light|dark)/)?.[1];
    const { dataset } = document.documentElement;
    dataset.chosenTheme = chosen ?? "";
    dataset.theme = chosen ?? (system.matches ? "dark" : "light");
  };
  system.addEventListener("change", apply);
  addEventListener("theme-chosen", apply);
  apply();
}
