// The board's model of a game, with no browser.

import "./model/stored.mjs";
import "./model/writing.mjs";
import "./model/sequences.mjs";
import "./model/puzzles.mjs";
