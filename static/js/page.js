// What every page has: its switches, and its manners with presses and keys.

import "./preferences.js";
import { dismissDialogs } from "./dialogs.js";
import { listenForKeys } from "./keys.js";
import { guardPresses } from "./presses.js";

guardPresses();
listenForKeys();
dismissDialogs();
