// The table answers faster than a finger bounces, so the second half of a double tap would land on
// the next screen and act again. It is dropped here.

const DOUBLE_TAP_MS = 350;
const SAME_PLACE_PX = 24;

export function ignoreDoubleTaps(selector) {
  let last = null;
  document.addEventListener(
    "click",
    (event) => {
      if (!event.target.closest(selector)) return;
      const repeated =
        last &&
        event.timeStamp - last.timeStamp < DOUBLE_TAP_MS &&
        Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < SAME_PLACE_PX;
      if (repeated) event.stopPropagation();
      else last = event;
    },
    { capture: true },
  );
}
