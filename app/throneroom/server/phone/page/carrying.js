// Carrying something under a finger, to be dropped on the board.

import { shape } from "./dom.js";
import { outline } from "./figures.js";
import { figure } from "./tokens.js";

const DRAG_PIXELS = 9;
const CARRIED_PIXELS = 64;
/** A finger that rests this near the board's edge, for this long, pans it. */
const EDGE_PIXELS = 26;
const EDGE_MS = 400;
const PAN_PIXELS_A_MS = 0.35;

/**
 * `lifts` is asked at each step of the finger until it agrees. `drop` is given no point if the
 * thing is let go off the board, or a second finger comes down. Where `overhangs` says that the
 * finger is on keys that jut out of the board, it is still on the board.
 * @typedef {{token: Token, lifts?: (event: PointerEvent) => boolean, overhangs?: (finger: Point) => boolean,
 *   over: (point: Point, finger: Point) => Place | undefined, drop: (point: Point | undefined, finger: Point) => unknown}} Load
 */

/** @param {Board} board @param {PointerEvent} down @param {Load} load */
export function carry(board, down, { token, lifts = () => true, overhangs, over, drop }) {
  const { camera, table, scenery } = board;
  const size = CARRIED_PIXELS * (token.face ? 1.6 : 1);
  const ghost = shape("svg", { class: "carried", width: 1, height: 1 });
  const marked = shape("path", { class: "marked", "pointer-events": "none" });
  const ended = new AbortController();
  /** @type {Point} */
  let finger = [down.clientX, down.clientY];
  let [frame, drawnAt, insideAt] = [0, 0, 0];

  const travelled = () => Math.hypot(finger[0] - down.clientX, finger[1] - down.clientY);
  const pointOnBoard = () =>
    overhangs?.(finger) || document.elementFromPoint(...finger)?.closest("#board")
      ? camera.toBoard(finger)
      : undefined;
  const draw = () => {
    const [now, point] = [performance.now(), pointOnBoard()];
    const { left, right, top, bottom } = camera.svg.getBoundingClientRect();
    /** @param {number} at @param {number} least @param {number} most */
    const push = (at, least, most) =>
      point ? Number(at > most - EDGE_PIXELS) - Number(at < least + EDGE_PIXELS) : 0;
    const [across, along] = [push(finger[0], left, right), push(finger[1], top, bottom)];
    const place = point && over(point, finger);
    const barelyLifted = travelled() < 2 * EDGE_PIXELS;
    if (!(across || along) || place || barelyLifted) insideAt = now;
    const stride = PAN_PIXELS_A_MS * (now - drawnAt);
    if (now - insideAt > EDGE_MS) camera.panBy(across * stride, along * stride);
    ghost.style.transform = `translate(${finger[0]}px, ${finger[1]}px)`;
    const ring = place ? outline(place) : "";
    if (marked.getAttribute("d") !== ring) marked.setAttribute("d", ring);
    drawnAt = now;
    frame = requestAnimationFrame(draw);
  };
  /** @param {PointerEvent} event */
  const follow = (event) => {
    const own = event.pointerId === down.pointerId && event.type !== "pointerdown";
    if (own) finger = [event.clientX, event.clientY];
    if (own && event.type === "pointermove") {
      if (frame || travelled() < DRAG_PIXELS || !lifts(event)) return;
      ghost.append(figure(table.art, { id: "", token, x: 0, y: 0, size }, false, scenery.cards));
      document.body.append(ghost);
      camera.svg.append(marked);
      insideAt = performance.now();
      return draw();
    }
    ended.abort();
    cancelAnimationFrame(frame);
    ghost.remove();
    marked.remove();
    camera.holding = false;
    if (frame) drop(own && event.type === "pointerup" ? pointOnBoard() : undefined, finger);
  };
  camera.holding = true;
  const types = /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"]);
  for (const type of types)
    window.addEventListener(type, follow, { capture: true, signal: ended.signal });
}
