#!/usr/bin/env node
import { load } from "./load.js";
import { runWithinLimit } from "./relaunch.js";

runWithinLimit(() => void load().bundle.runCommand());
