// A tap confirms only what has been on the screen long enough to be read. Otherwise an impatient
// second tap would confirm the order that the first one brought up.

const READING_MS = 1000;

/**
 * Gives a test of whether a text has stood for that long, and calls `onRead` when it has.
 * While the text is covered it is given as null, so that its time starts again.
 */
export function readingTimer(onRead) {
  let shown = null;
  let isRead = false;
  let timer;
  return (text) => {
    if (text !== shown) {
      [shown, isRead] = [text, false];
      clearTimeout(timer);
      timer = setTimeout(() => {
        isRead = true;
        onRead();
      }, READING_MS);
    }
    return isRead;
  };
}
