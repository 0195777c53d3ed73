/** Scenes as SVG. A shape's role is the class of its group, and grid-view.css gives it ink. */

import { svg } from "../dom.js";

/**
 * @typedef {[number, number]} Point
 * @typedef {{ kind: "line" | "polygon", role: string, points: Point[], weight?: number, dash?: number }
 *   | { kind: "box", role: string, x: number, y: number, width: number, height: number, weight?: number }
 *   | { kind: "circle", role: string, x: number, y: number, radius: number, weight?: number }
 *   | { kind: "text", role: string, x: number, y: number, text: string, size: number, bold?: boolean, length?: number }
 * } Shape
 * @typedef {{ left: number, top: number, width: number, height: number, shapes: Shape[] }} Scene
 */

// Browsers space text badly at sizes below one unit.
export const UNITS = 100;

/** @param {Scene} scene */
export function viewBox({ left, top, width, height }) {
  return [left, top, width, height].map((length) => length * UNITS).join(" ");
}

/**
 * A still picture. Without a label it is decoration.
 * @param {Scene} scene
 * @param {string} [label]
 */
export function picture(scene, label) {
  const layer = new Layer();
  layer.paint(scene.shapes);
  const meaning = label ? { role: "img", "aria-label": label } : { "aria-hidden": true };
  return svg("svg", { class: "scene", viewBox: viewBox(scene), ...meaning }, layer.element);
}

/**
 * A game's scene as a small decoration, with its rulers cut off.
 * @param {Scene} scene
 */
export function thumbnail({ left, top, width, height, shapes }) {
  const edge = -0.15;
  const size = { width: left + width - edge, height: top + height - edge };
  return picture({
    left: edge,
    top: edge,
    ...size,
    shapes: shapes.filter(({ role }) => role !== "ruler"),
  });
}

/** A group of shapes on the screen. Painting it again replaces only the shapes that changed. */
export class Layer {
  element = svg("g");
  /** @type {Map<string, { group: SVGGElement, drawn: Map<string, SVGElement> }>} */
  #roles = new Map();

  /** @param {Shape[]} shapes */
  paint(shapes) {
    /** @type {Map<string, Shape[]>} */
    const wanted = new Map(shapes.map((shape) => [shape.role, []]));
    for (const shape of shapes) wanted.get(shape.role)?.push(shape);
    for (const [role, { group }] of this.#roles) {
      if (!wanted.has(role)) {
        group.remove();
        this.#roles.delete(role);
      }
    }
    let next = this.element.firstChild;
    for (const [role, ofRole] of wanted) {
      const group = this.#paintRole(role, ofRole);
      if (group === next) next = group.nextSibling;
      else this.element.insertBefore(group, next);
    }
  }

  /**
   * @param {string} role
   * @param {Shape[]} shapes
   */
  #paintRole(role, shapes) {
    const before = this.#roles.get(role);
    const group = before?.group ?? svg("g", { class: role });
    /** @type {Map<string, SVGElement>} */
    const drawn = new Map();
    for (const shape of shapes) {
      const key = Object.values(shape).join();
      if (!drawn.has(key)) drawn.set(key, before?.drawn.get(key) ?? group.appendChild(made(shape)));
    }
    for (const [key, element] of before?.drawn ?? []) {
      if (!drawn.has(key)) element.remove();
    }
    this.#roles.set(role, { group, drawn });
    return group;
  }
}

/** @param {Shape} shape */
function made(shape) {
  if (shape.kind === "text") {
    const place = { x: shape.x * UNITS, y: shape.y * UNITS, "font-size": shape.size * UNITS };
    const length = shape.length ? { textLength: shape.length * UNITS } : {};
    return svg("text", { ...place, ...length, "font-weight": shape.bold ? 700 : null }, shape.text);
  }
  const outline = { "stroke-width": (shape.weight ?? 0) * UNITS };
  if (shape.kind === "box") {
    const size = { width: shape.width * UNITS, height: shape.height * UNITS };
    return svg("rect", { x: shape.x * UNITS, y: shape.y * UNITS, ...size, ...outline });
  }
  if (shape.kind === "circle") {
    const centre = { cx: shape.x * UNITS, cy: shape.y * UNITS };
    return svg("circle", { ...centre, r: shape.radius * UNITS, ...outline });
  }
  const points = shape.points.flat().map((length) => length * UNITS);
  const path = { points: points.join(), class: shape.dash ? "dashed" : null, ...outline };
  return svg(shape.kind === "line" ? "polyline" : "polygon", path);
}
