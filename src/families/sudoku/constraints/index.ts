// The table of constraints, by their `type`.
import type { Constraint } from "../../fields.js";
import { arrow } from "./arrow.js";
import { between } from "./between.js";
import { blackDot } from "./black-dot.js";
import { cage } from "./cage.js";
import type { Clue, ConstraintType } from "./constraint.js";
import { digits } from "./digits.js";
import { equal } from "./equal.js";
import { palindrome } from "./palindrome.js";
import { quad } from "./quad.js";
import { regionSum } from "./region-sum.js";
import { renban } from "./renban.js";
import { sandwich } from "./sandwich.js";
import { skyscraper } from "./skyscraper.js";
import { sum } from "./sum.js";
import { table } from "./table.js";
import { thermo } from "./thermo.js";
import { whisper } from "./whisper.js";
import { whiteDot } from "./white-dot.js";
import { xSum } from "./x-sum.js";

type FieldsOf<Name, Each = Constraint> = Each extends { type: infer Names }
  ? Name extends Names
    ? Omit<Each, "type" | "cells">
    : never
  : never;

/** A row does not compile until `Constraint` has its type, with the fields that it needs. */
type Table = {
  [Name in Constraint["type"]]: ConstraintType<FieldsOf<Name>> & {
    holds: (digits: number[], clue: Clue<FieldsOf<Name>>) => boolean;
  };
};

const TYPES = {
  thermo,
  arrow,
  sum,
  whisper,
  renban,
  palindrome,
  between,
  "region-sum": regionSum,
  "white-dot": whiteDot,
  "black-dot": blackDot,
  quad,
  sandwich,
  "x-sum": xSum,
  skyscraper,
  equal,
  digits,
  table,
  cage,
} satisfies Table;

export type ConstraintName = keyof typeof TYPES;

export const CONSTRAINT_TYPES: ReadonlyMap<string, ConstraintType> = new Map(Object.entries(TYPES));
