// Patches the regions that Python has drawn into the page.
let lastView;

export function draw(patches, view, announcement) {
  const hadFocus = document.getElementById("app").contains(document.activeElement);
  for (const [id, html] of Object.entries(JSON.parse(patches))) {
    Idiomorph.morph(document.getElementById(id), html, { morphStyle: "innerHTML" });
  }
  if (lastView && view !== lastView) scrollTo(0, 0);
  lastView = view;
  // If the button in use has gone, the keyboard carries on from what took its place.
  if (hadFocus && document.activeElement === document.body) {
    document.querySelector("[data-focus]")?.focus({ preventScroll: true });
  }
  if (announcement) document.getElementById("announcer").textContent = announcement;
}
