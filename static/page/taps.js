// A double tap is one act. For a moment after a tap, a shield lies where the finger was, so that a
// second tap there meets neither the same button nor whatever has taken its place.
const SHIELDED_FOR = 400;
const shield = Object.assign(document.createElement("div"), { className: "shield" });
shield.onmousedown = (event) => event.preventDefault(); // the focus stays where it is
shield.onclick = (event) => event.stopPropagation();
let lowering;

// On the window, this comes after Python has answered the tap and drawn its result.
addEventListener("click", (event) => {
  const control = event.target.closest("button, a, summary, .tick, .switch, .move");
  if (!control || !event.detail) return; // no detail: it was the keyboard
  const x = event.clientX;
  const y = event.clientY;
  if (control.hasAttribute("data-repeats") && control === document.elementFromPoint(x, y)) return;
  Object.assign(shield.style, { left: `${x}px`, top: `${y}px` });
  document.body.append(shield);
  clearTimeout(lowering);
  lowering = setTimeout(() => shield.remove(), SHIELDED_FOR);
});
