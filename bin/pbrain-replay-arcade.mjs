#!/usr/bin/env node
// Piskvork runs only programs whose name starts with "pbrain-". The engine needs nothing of Deno's.
import "../dist/gomocup.mjs";
