// Patches the regions that Python has drawn into the page.
let lastView;

const openCard = () => document.querySelector(".fighter:has([aria-expanded=true])");

export function draw(patches, view, announcement) {
  const focusedIn = document.activeElement?.closest(".region")?.id;
  const wasOpen = openCard();
  const field = document.activeElement;
  const path = field?.name;
  for (const [id, html] of Object.entries(JSON.parse(patches))) {
    Idiomorph.morph(document.getElementById(id), html, { morphStyle: "innerHTML" });
  }
  // What is typed next must not go into the record that has taken this one's place.
  if (lastView && field?.name !== path) field.blur();
  if (lastView && view !== lastView) scrollTo(0, 0);
  lastView = view;
  // Not scrollIntoView, which would scroll a host page too.
  if (openCard() && openCard() !== wasOpen) scrollBy(0, openCard().getBoundingClientRect().top - 12);
  if (focusedIn && document.activeElement === document.body) refocus(focusedIn);
  if (announcement) document.getElementById("announcer").textContent = announcement;
}

// The button in use has gone, so the keyboard carries on from what took its place.
function refocus(region) {
  const places = [".asking [data-do=throw]", region === "at-stage" && "#roll", `#${region} button`];
  const next = places.map((place) => place && document.querySelector(place)).find(Boolean);
  next?.focus({ preventScroll: true });
}
