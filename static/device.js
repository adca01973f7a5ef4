// The phone's services. Any of them may be refused, above all in a frame, so none ever rejects.
const succeeds = async (work) => work().then(() => true);
const allowed = (work) => succeeds(work).catch(() => false);

export const copy = (text) => allowed(() => navigator.clipboard.writeText(text));

export const share = (title, url) =>
  succeeds(() => navigator.share({ title, url })).catch((error) => error.name === "AbortError");

export const openTab = (url) => Boolean(page.attempt(() => open(url, "_blank")));

let asked = false;
export function persist() {
  if (!asked) allowed(() => navigator.storage.persist());
  asked = true;
}

export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function readFile(largest) {
  const input = document.getElementById("file");
  const file = input?.files[0];
  if (file?.size > largest) return undefined;
  const text = await file?.text().catch(() => "");
  if (input) input.value = ""; // so that picking the same file again is a change
  return text ?? "";
}

// The site holds each archive as NAME.zip.packed: an uncompressed zip, gzipped whole. That is
// smaller than a compressed zip, and the browser expands it faster than Python could.
export const PACKED = ".packed";
export const unpacked = (response) =>
  new Response(response.body.pipeThrough(new DecompressionStream("gzip")));

const fetchOwn = (name, read) =>
  fetch(`${page.settings.app}/${name}`)
    .then((response) => (response.ok ? read(response) : undefined))
    .catch(() => undefined);

export const fetchText = (name) => fetchOwn(name, (response) => response.text());
export const fetchArchive = (name) =>
  fetchOwn(name + PACKED, (response) => unpacked(response).arrayBuffer());
