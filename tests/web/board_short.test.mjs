// The part of board.test.mjs in which browsers differ most: the pointer, storage and tabs.

import "./browser/moving.mjs";
import "./browser/keeping.mjs";
