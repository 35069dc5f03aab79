// What every page has: its switches, and its manners with presses and keys.

import "../core/controls/preferences.js";
import { dismissDialogs } from "../core/controls/dialogs.js";
import { listenForKeys } from "../core/controls/keys.js";
import { guardPresses } from "../core/controls/presses.js";

guardPresses();
listenForKeys();
dismissDialogs();
