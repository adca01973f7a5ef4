// What has to work before Python is up: the first screen, switching views, and keeping what is
// typed. It also describes events and patches the page for Python. It holds no rules of the game.
// Its syntax is old on purpose, so that a browser too old for Python can still be told so.
(function () {
  "use strict";
  const root = document.documentElement;
  const byId = (id) => document.getElementById(id);
  const settings = JSON.parse(byId("settings").textContent);
  const firstAddress = location.hash;
  const keys = new URLSearchParams((firstAddress.split("?")[1] || "").replace(/\+/g, "%2B"));
  const embedded = keys.get("embed") === "1";
  const framed = window.top !== window;
  const folder = new URL(".", location.href);

  function attempt(work) {
    try {
      return work();
    } catch (refused) {
      return undefined;
    }
  }

  // Every site of one owner shares an origin, so keys carry the site's path. In some frames,
  // merely naming a storage throws.
  function storageArea(name) {
    const area = attempt(() => window[name]);
    const prefix = `stunts:${folder.pathname}:`;
    const own = (key) => (key.startsWith(prefix) ? key.slice(prefix.length) : undefined);
    if (!area) return undefined;
    return {
      names: () => JSON.stringify(Object.keys(area).map(own).filter(Boolean)),
      read(key) {
        const text = area.getItem(prefix + key);
        return text === null ? undefined : text;
      },
      write: (key, text) =>
        attempt(() => {
          if (text === undefined) area.removeItem(prefix + key);
          else area.setItem(prefix + key, text);
          return true;
        }),
      keyOf(event) {
        if (event.storageArea === area) return event.key === null ? "" : own(event.key);
      },
    };
  }
  const local = storageArea("localStorage");
  // Embeds on one wiki page would share a session storage, and so each other's state.
  const session = embedded ? undefined : storageArea("sessionStorage");

  // ---- Events, as Python wants them: [verb, name, value] ----

  function describe(event) {
    const target = event.target;
    if (event.type === "click") {
      const link = target.closest("#app a[href^='#']");
      const fold = target.closest("summary[data-fold]");
      const button = target.closest("button[data-do]");
      if (link && !(event.ctrlKey || event.metaKey)) {
        event.preventDefault();
        return ["do", "go", link.getAttribute("href")];
      }
      if (fold && running) event.preventDefault();
      if (fold) return ["do", "fold", fold.dataset.fold];
      if (!button) return undefined;
      const typed = button.dataset.from ? byId(button.dataset.from).value : "";
      return ["do", button.dataset.do, button.value + typed];
    }
    const picked = target.matches("select, [type=checkbox], [type=radio], [type=file]");
    if (picked && event.type === "input") return undefined;
    if (target.dataset.do) return ["do", target.dataset.do, target.value];
    const value = target.type === "checkbox" ? String(target.checked) : target.value;
    const verb = event.type === "input" ? "type" : picked ? "pick" : "leave";
    return target.name ? [verb, target.name, value] : undefined;
  }

  // ---- Still screens, until Python takes over ----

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

  // ---- Small comforts ----

  document.addEventListener("focusin", (event) => {
    if (event.target.matches("[inputmode=numeric], [readonly]")) event.target.select();
  });
  document.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !event.target.matches("input[id]")) return;
    const button = document.querySelector(`[data-from="${event.target.id}"]`);
    if (button) button.click();
  });
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[data-rules]");
    // Leaving a frame's page would lose whatever could not be stored there.
    if (link && framed) link.target = "_blank";
  });

  function fail(cause, details) {
    document.querySelectorAll("[data-failure]").forEach((words) => {
      words.hidden = words.dataset.failure !== cause;
    });
    byId("failure").hidden = !cause;
    byId("retry").hidden = cause === "webassembly" || cause === "old";
    byId("crash-details").value = details || "";
    if (cause) root.dataset.failed = cause;
    else delete root.dataset.failed;
    if (cause && !framed) scrollTo(0, 0);
  }

  window.page = {
    settings, firstAddress, embedded, framed, local, session, attempt, fail,
    site: folder.href,
    describe: (event) => JSON.stringify(describe(event)),
    showAddress: (fragment, replace) => (running ? showAddress(fragment, replace) : (address = fragment)),
    earlyEvents: () => JSON.stringify(early.splice(0)),
    takeOver() {
      running = true;
      showAddress(address, true);
      root.dataset.ready = "";
      dispatchEvent(new Event("stunts:ready"));
    },
  };

  // ---- Starting ----

  function start() {
    delete root.dataset.asleep;
    const failing = (cause) => () => whenParsed(() => fail(cause));
    const load = (tag, properties) =>
      document.head.append(
        Object.assign(document.createElement(tag), properties, { onerror: failing("download") }),
      );
    if (typeof WebAssembly !== "object") return failing("webassembly")();
    // DecompressionStream came with Safari 16.4, which is also the oldest that Pyodide runs in.
    if (!WebAssembly.Tag || !window.DecompressionStream) return failing("old")();
    load("script", { type: "module", src: `${settings.app}/start.js` });
    settings.modules.forEach((href) => load("link", { rel: "modulepreload", href }));
  }

  function whenParsed(work) {
    if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", work);
    else work();
  }

  root.dataset.scripted = "";
  if (embedded) root.dataset.embed = firstAddress.startsWith("#open") ? "sheet" : "tool";
  // An embedded sheet is only ever a copy, even where storage would last.
  const foreign = attempt(() => window.top.location.origin) !== location.origin;
  if (!local || foreign || root.dataset.embed === "sheet") root.dataset.fleeting = "";
  if (returning || firstAddress) root.dataset.swapping = "";
  whenParsed(() => {
    if (root.hasAttribute("data-swapping")) showStill(address);
    delete root.dataset.swapping;
    byId("retry").onclick = () => location.reload();
    byId("close-crash").onclick = () => fail();
    byId("wake").onclick = start;
    if (keys.get("title")) byId("cover-title").textContent = keys.get("title").slice(0, 200);
  });
  if (embedded) root.dataset.asleep = "";
  else start();
})();
