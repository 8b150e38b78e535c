// The table answers faster than a finger bounces, so the second half of a double tap would land on
// the next screen and act again. It is dropped here.

const DOUBLE_TAP_MS = 350;
const SAME_PLACE_PX = 24;

/** `repeatable` controls may be tapped twice, but never by a tap that began on anything else. */
export function ignoreDoubleTaps(selector, repeatable) {
  let last = null;
  document.addEventListener(
    "click",
    (event) => {
      if (!event.target.closest(selector)) return;
      const { timeStamp: at, clientX: x, clientY: y } = event;
      const mayRepeat = Boolean(repeatable && event.target.closest(repeatable));
      const repeated =
        last &&
        !(mayRepeat && last.mayRepeat) &&
        at - last.at < DOUBLE_TAP_MS &&
        Math.hypot(x - last.x, y - last.y) < SAME_PLACE_PX;
      if (repeated) event.stopPropagation();
      else last = { at, x, y, mayRepeat };
    },
    { capture: true },
  );
}
