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

const fetchOwn = (name, body) =>
  fetch(`${page.settings.app}/${name}`)
    .then((response) => (response.ok ? response[body]() : undefined))
    .catch(() => undefined);

export const fetchText = (name) => fetchOwn(name, "text");
export const fetchBytes = (name) => fetchOwn(name, "arrayBuffer");
