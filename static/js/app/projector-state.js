// What the projector tells the rest of the page.

import { Fact } from "../core/state.js";

/** On a projector, whatever gives the optimum away stays hidden until the teacher reveals it. */
export const answersHidden = new Fact(false);

/** Whether the page is in projector mode. */
export const projecting = new Fact(false);

/** Whether the class is calling out moves, as on a hands-on slide, so that letters are for typing them. */
export const classPlaying = new Fact(false);
