// The second tap of a double tap lands on whatever the first put there, so it is dropped.

const DOUBLE_TAP_MS = 500;
const NEAR_PX = 30;
let last, guarded;

// To be called when a tap has asked something of the box, or has opened a question.
export function dropSecondTap() {
  guarded = last;
}

function isSecond(tap) {
  if (!guarded || tap.timeStamp - guarded.timeStamp > DOUBLE_TAP_MS) return false;
  return Math.hypot(tap.clientX - guarded.clientX, tap.clientY - guarded.clientY) < NEAR_PX;
}

addEventListener("click", (tap) => {
  // A click that comes from the keyboard has no count, and no place.
  if (tap.detail === 0) return;
  if (isSecond(tap)) {
    tap.preventDefault();
    tap.stopPropagation();
  } else last = tap;
}, { capture: true });
