/** Outlines on a square of 24. */
const outlines = {
  path: "M3 19a2 2 0 1 0 4 0a2 2 0 1 0-4 0M17 5a2 2 0 1 0 4 0a2 2 0 1 0-4 0M6 17l3-8l6 6l3-8",
  obstacle: "M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5l8-4.5M12 12v9",
  link: "M2 20h6M16 20h6M5 16C6 2 18 2 19 16M15.5 13l3.5 3.5l3-4",
  paint: "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16M11 11h2v2h-2z",
  spawn: "M6 7a3 3 0 1 0 6 0a3 3 0 1 0-6 0M3 20c0-9 12-9 12 0zM19 6v6M16 9h6",
  send: "M6 21V4M6 5h13l-3 4l3 4H6",
  player: "M9 4h6v6H9zM2 13h6v6H2zM9 13h6v6H9zM16 13h6v6h-6z",
  enemy: "M2 12c5-9 15-9 20 0c-5 9-15 9-20 0zM9 12a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
  inspect: "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.5 15.5L21 21",
  play: "M7 4.5v15L19 12z",
  pause: "M7 5h3v14H7zM14 5h3v14h-3z",
  step: "M6 6v12l9-6zM18 6v12",
  back: "M18 6v12l-9-6zM6 6v12",
  restart: "M4 4v5h5M4.5 9a8 8 0 1 1-.3 5",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  save: "M12 4v11M7 10l5 5l5-5M5 20h14",
  remove: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  undo: "M9 14L4 9l5-5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  redo: "M15 14l5-5l-5-5M20 9H10a5.5 5.5 0 0 0 0 11h3",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  close: "M6 6l12 12M18 6L6 18",
};

export type IconName = keyof typeof outlines;

export function icon(name: IconName): SVGElement {
  const namespace = "http://www.w3.org/2000/svg";
  const picture = document.createElementNS(namespace, "svg");
  picture.setAttribute("viewBox", "0 0 24 24");
  picture.setAttribute("aria-hidden", "true");
  picture.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", outlines[name]);
  return picture;
}
