#!/usr/bin/env node
import { load } from "./load.js";

void load().bundle.runCommand();
