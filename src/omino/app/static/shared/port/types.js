/** What the port sends. docs/app-port.md explains the fields that need it. */

/** @import { Reasons } from "../grid-view/reasons.js" */
/** @import { Scene } from "../grid-view/scene.js" */
/** @import { Slide } from "../grid-view/slides.js" */
/** @import { Cell } from "../grid-view/strokes.js" */

/**
 * @typedef {{ tally?: Record<string, number> | null, filled?: number | null, code: string | null, grade: string | null, rating?: number | null, status: string | null, date: string | null }} About
 * @typedef {{ genre: string, solved: boolean, saved: number, revision: number, hints?: number, hinted?: number, aid?: "answer" | "position", erased?: boolean }} Listing The browser's own notes in a saved game.
 * @typedef {{ url: string, about: About, seconds: number, entries: string, history: string[], at: number, pending?: Move[], listing?: Listing }} Game
 * @typedef {{ id: string, label: string, name: string, caption: string | null, on: "cells" | "edges" | "nothing", echo: string | null }} Tool
 * @typedef {{ rule: string, text: string, cells: Cell[], first: Cell | null, unfinished: boolean }} Problem
 * @typedef {{ kind: string } & Record<string, unknown>} Move
 * @typedef {{ selected?: Cell, check?: boolean, marks?: Record<string, Cell[]> }} Show
 * @typedef {{ text: string, marks: Record<string, Cell[]>, technique: string | null, lesson: string | null, move: Move | null, action: string | null, reasons: Reasons | null }} Stage
 * @typedef {{ kind: "step" | "mistake" | "solved" | "stuck", stages: Stage[], why: Why | null }} Hint
 * @typedef {{ start: { scene: Scene, labels: string[][] }, reasons: Reasons }} Why How a mistake breaks a rule.
 * @typedef {{ name: string, label: string, help: string, kind: "choice" | "number" | "flag" | "text" | "variants", choices: string[], choice_labels: Record<string, string>, default: string | number | boolean | null, least: number | null, blank: string, difficulties: Record<string, string[]> | null }} GeneratorOption
 * @typedef {{ name: string, title: string, brief: string, link_word: string }} Variant
 * @typedef {{ doing: string, share: number }} Progress
 * @typedef {(progress: Progress) => unknown} OnProgress
 * @typedef {{ name: string, title: string, sizes: number[], default_size: number, largest_size: number, options: GeneratorOption[], rules: string, variants: Variant[], sample: { motto: string, scene: Scene } }} Genre
 * @typedef {{ rules: string, others: { title: string, share: string }[] }} Welcome What a newcomer is told beside a ready-made puzzle.
 * @typedef {{ game: Game, view: View, welcome?: Welcome, standing?: string, changed?: boolean, said?: string }} Opened
 */

/**
 * @typedef {object} View
 * @property {string} genre
 * @property {string} title
 * @property {string} short_title
 * @property {Variant[]} variants
 * @property {number} width
 * @property {number} height
 * @property {string} url
 * @property {string} share
 * @property {string} summary
 * @property {string | null} [theme] What the puzzle was built around, once it is solved.
 * @property {string | null} code
 * @property {string | null} grade
 * @property {number | null} rating
 * @property {string | null} date
 * @property {Scene} scene
 * @property {Slide[][]} slides
 * @property {string[][]} labels
 * @property {boolean[][]} fixed
 * @property {Tool[]} tools
 * @property {string | null} tool
 * @property {number | null} largest_number
 * @property {boolean} pencil
 * @property {string[]} keys
 * @property {string} help
 * @property {boolean} solved
 * @property {string | null} setback
 * @property {boolean} can_undo
 * @property {boolean} can_redo
 * @property {boolean} can_restart
 * @property {number} moves
 * @property {number} progress
 * @property {{ text: string, problems: Problem[] } | null} check
 * @property {string | null} selection
 */

export {};
