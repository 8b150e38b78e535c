// The table answers faster than a finger bounces, so the second half of a double tap would land on
// the next screen and act again. It is dropped here.

const DOUBLE_TAP_MS = 350;
const SAME_PLACE_PX = 24;

/** `repeatable` controls may be tapped twice, but never by a tap that began on anything else. */
export function ignoreDoubleTaps(selector, repeatable) {
  let last = null;
  let lastMayRepeat = false;
  document.addEventListener(
    "click",
    (event) => {
      if (!event.target.closest(selector)) return;
      const mayRepeat = Boolean(repeatable && event.target.closest(repeatable));
      const repeated =
        last &&
        !(mayRepeat && lastMayRepeat) &&
        event.timeStamp - last.timeStamp < DOUBLE_TAP_MS &&
        Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < SAME_PLACE_PX;
      if (repeated) event.stopPropagation();
      else [last, lastMayRepeat] = [event, mayRepeat];
    },
    { capture: true },
  );
}
