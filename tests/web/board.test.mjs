// The browser board from a person's side. Words after the command choose tests by name.

import "./browser/playing.mjs";
import "./browser/moving.mjs";
import "./browser/analysing.mjs";
import "./browser/files.mjs";
import "./browser/studying.mjs";
import "./browser/linking.mjs";
import "./browser/site.mjs";
import "./browser/keeping.mjs";
import "./browser/appearance.mjs";
