// How the marking page puts a mark.

import { figure, t } from "../../text.js";

/** @import { Cell } from "../marks/types.js" */

/** @param {number} marks */
export const spellMarks = (marks) => figure(Math.round(marks * 100) / 100);

/** @param {number} marks @param {number} most */
export const outOf = (marks, most) => t("{marks} of {most}", { marks: spellMarks(marks), most });

/** @param {Cell} cell */
export function gradeOf({ share }) {
  if (share === null) return "unmarked";
  return share >= 1 ? "full" : share > 0 ? "part" : "none";
}
