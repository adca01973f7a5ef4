// Until Python takes over: still screens to switch between, and a queue of what is done on them.
let running = false;
let address = firstAddress;
const early = [];
const shown = {};

function savedStills(area) {
  const saved = attempt(() => JSON.parse(area.read("stills")));
  return saved && saved.build === settings.app ? saved.screens : undefined;
}
const resumed = session && session.read("tab") !== undefined;
const returning = resumed || (local && /"(sheet|campaign)\//.test(local.names()));
const ownStills = savedStills(resumed ? session : local) || {};

// A returning player gets their own screens or a blank one, never the samples.
function stillFor(fragment) {
  const templates = Array.from(document.querySelectorAll("template[data-address]"));
  const built = (key) => templates.find((template) => template.dataset.address === key);
  if (returning && ownStills[fragment]) return ownStills[fragment];
  return ((!returning && built(fragment || settings.opening)) || built("waiting")).innerHTML;
}

function showStill(fragment) {
  const app = byId("app");
  if (!root.hasAttribute("data-swapping")) shown[address] = Array.from(app.childNodes);
  if (shown[fragment]) app.replaceChildren(...shown[fragment]);
  else app.innerHTML = stillFor(fragment);
  address = fragment;
}

function showAddress(fragment, replace) {
  address = fragment;
  if (embedded || fragment === location.hash) return;
  // A frame's history is its host's, so it adds none.
  if (replace || framed) location.replace(fragment || "#");
  else location.hash = fragment;
}

function keep(event) {
  const described = !running && describe(event);
  if (!described) return;
  early.push(described);
  if (described[1] === "go") {
    showStill(described[2]);
    showAddress(address);
  } else if (described[0] === "do") root.dataset.queued = "";
}
["click", "input", "change"].forEach((type) => document.addEventListener(type, keep));
addEventListener("hashchange", () => {
  if (running || location.hash === address) return;
  early.push(["do", "go", location.hash]);
  showStill(location.hash);
});
