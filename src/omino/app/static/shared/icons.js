/** Line icons on a 24 × 24 grid. */

import { svg } from "./dom.js";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  undo: "M9 4L4 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H10",
  redo: "M15 4l5 5-5 5M20 9H9.5a5.5 5.5 0 0 0 0 11H14",
  restart: "M4 4v5h5M4.6 9A8 8 0 1 1 4 13",
  check: "M4.5 12.5l5 5 10-11",
  hint: "M9.5 21h5M9 17.5c0-3-3.5-3.8-3.5-8a6.5 6.5 0 0 1 13 0c0 4.2-3.5 5-3.5 8z",
  more: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  pan: "M12 3v18M3 12h18M9.5 5.5L12 3l2.5 2.5M9.5 18.5L12 21l2.5-2.5M5.5 9.5L3 12l2.5 2.5M18.5 9.5L21 12l-2.5 2.5",
  eraser: "M8.5 20H20M8.5 20l-5-5L14 4.5l7 7-8.5 8.5M8 10.5l7 7",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  border: "M4 20v-8h8V4h8M4 4h.01M20 12h.01M12 20h.01M20 20h.01",
  shade: "M4 4h16v16H4zM4 12l8-8M4 20L20 4M12 20l8-8",
  cycle: "M19.5 9A8 8 0 0 0 5 8M4.5 4v4.5H9M4.5 15A8 8 0 0 0 19 16M19.5 20v-4.5H15",
  square: "M5 5h14v14H5z",
  dot: "M12 10.5a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3M12 12h.01",
  select: "M4 8V4h4M16 4h4v4M4 16v4h4M11 11l10 4-4.5 1.5L15 21z",
  ellipsis: "M5 11.5a.5.5 0 1 0 .01 0M12 11.5a.5.5 0 1 0 .01 0M19 11.5a.5.5 0 1 0 .01 0",
  eye: "M2.5 12S6 5.5 12 5.5s9.5 6.5 9.5 6.5-3.5 6.5-9.5 6.5S2.5 12 2.5 12zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5",
  clock: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7v5l3 2",
  print: "M7 8V3h10v5M7 17H3.5V8h17v9H17M7 13h10v8H7z",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  download: "M12 3v12M8 11l4 4 4-4M5 16v4h14v-4",
  outside: "M14 4h6v6M20 4l-9 9M18 14v6H4V6h6",
  steps: "M3 20h6v-6h6V8h6V4",
  book: "M12 6.5C10 5 7 4.5 3.5 5v13.5c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5V20",
  keys: "M3 6h18v12H3zM7 10h.01M12 10h.01M17 10h.01M8 14h8",
  trash: "M4 7h16M9.5 7V4h5v3M6 7l1 13h10l1-13",
  file: "M6 3h8l5 5v13H6zM14 3v5h5",
  warning: "M12 4L2.5 20h19zM12 10v4.5M12 17.3h.01",
  several: "M9 9h11v11H9zM5 15H4V4h11v1",
  barred: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M5.7 5.7l12.6 12.6",
  down: "M5 9l7 7 7-7",
  globe: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18",
  theme: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true };
  return svg("svg", attributes, svg("path", { d: PATHS[name] }));
}
