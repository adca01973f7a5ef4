// The service worker. Files are cached under the hash of their contents, so a new deployment
// downloads only what changed, and each version serves its own files and no others.
const FILES = {{ files | tojson }};
const SCOPE = self.registration.scope;
const CACHE = `stunts:${new URL(SCOPE).pathname}`; // an owner's sites share one origin

const keyOf = (hash) => `${SCOPE}?${encodeURIComponent(hash)}`;

async function store(cache, path, integrity) {
  if (await cache.match(keyOf(integrity))) return;
  // The page has just fetched most of these. If the HTTP cache holds an older one, go past it.
  const response = await fetch(path, { integrity, cache: "force-cache" }).catch(() =>
    fetch(path, { integrity, cache: "reload" }),
  );
  await cache.put(keyOf(integrity), response);
}

async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all(Object.entries(FILES).map(([path, hash]) => store(cache, path, hash)));
}

async function activate() {
  const cache = await caches.open(CACHE);
  const wanted = new Set(Object.values(FILES).map(keyOf));
  // A still newer version may be installing into the same cache.
  if (!self.registration.installing && !self.registration.waiting) {
    for (const request of await cache.keys()) {
      if (!wanted.has(request.url)) await cache.delete(request);
    }
  }
  await self.clients.claim();
}

async function serve(request, hash) {
  // Compiled WebAssembly is kept with the response it came from, and a first visit's came through
  // the HTTP cache. The runtime's URL names its contents, so any copy there is the right one.
  const wasm = request.url.endsWith(".wasm");
  if (wasm) {
    const options = { cache: "only-if-cached", mode: "same-origin" };
    const known = await fetch(request.url, options).catch(() => undefined);
    if (known?.ok) return known;
  }
  const cached = await caches.match(keyOf(hash), { cacheName: CACHE });
  if (!cached) return fetch(request);
  // A new response, so that a module's imports resolve against the URL it was asked for.
  return wasm ? cached : new Response(cached.body, { headers: cached.headers });
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", () => self.skipWaiting());
self.addEventListener("fetch", (event) => {
  const url = event.request.url.split(/[?#]/)[0];
  const path = url.replace(/\/$/, "/index.html").slice(SCOPE.length);
  if (url.startsWith(SCOPE) && Object.hasOwn(FILES, path)) {
    event.respondWith(serve(event.request, FILES[path]));
  }
});
