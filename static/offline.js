// Installs the service worker, and offers a new version. The player chooses when to take it.
export async function workOffline() {
  const workers = page.attempt(() => navigator.serviceWorker);
  // A manifest is of use only to a page that can be installed.
  if (!page.framed) {
    document.head.append(
      Object.assign(document.createElement("link"), { rel: "manifest", href: "app.webmanifest" }),
    );
  }
  const registration = await workers?.register("worker.js").catch(() => undefined);
  if (!registration) return;

  const notice = document.getElementById("update");
  let controlled = Boolean(workers.controller);
  let wanted = false;
  const offer = () => {
    if (controlled && registration.waiting) notice.hidden = false;
  };
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  offer();
  watch();
  registration.addEventListener("updatefound", watch);

  document.getElementById("take-update").onclick = () => {
    wanted = true;
    if (registration.waiting) registration.waiting.postMessage("take over");
    else location.reload();
  };
  workers.addEventListener("controllerchange", () => {
    if (wanted) location.reload();
    else if (controlled) notice.hidden = false; // another tab took the update
    controlled = true;
  });
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => undefined);
  });
}
