// The table of constraints, by their `type`.
import type { Constraint } from "../../fields.js";
import { arrow } from "./arrow.js";
import { between } from "./between.js";
import { blackDot } from "./black-dot.js";
import { cage } from "./cage.js";
import type { Clue, ConstraintType } from "./constraint.js";
import { countingCircles } from "./counting-circles.js";
import { digits } from "./digits.js";
import { doubleArrow } from "./double-arrow.js";
import { entropic } from "./entropic.js";
import { equal } from "./equal.js";
import { index } from "./index-digit.js";
import { lockout } from "./lockout.js";
import { modular } from "./modular.js";
import { nabner } from "./nabner.js";
import { palindrome } from "./palindrome.js";
import { quad } from "./quad.js";
import { regionSum } from "./region-sum.js";
import { renban } from "./renban.js";
import { sameDifference } from "./same-difference.js";
import { sandwich } from "./sandwich.js";
import { skyscraper } from "./skyscraper.js";
import { slowThermo } from "./slow-thermo.js";
import { sum } from "./sum.js";
import { sumLine } from "./sum-line.js";
import { table } from "./table.js";
import { thermo } from "./thermo.js";
import { whisper } from "./whisper.js";
import { whiteDot } from "./white-dot.js";
import { xSum } from "./x-sum.js";
import { zipper } from "./zipper.js";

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
  "double-arrow": doubleArrow,
  "slow-thermo": slowThermo,
  zipper,
  entropic,
  modular,
  "same-difference": sameDifference,
  nabner,
  lockout,
  "sum-line": sumLine,
  index,
  "counting-circles": countingCircles,
} satisfies Table;

export type ConstraintName = keyof typeof TYPES;

export const CONSTRAINT_TYPES: ReadonlyMap<string, ConstraintType> = new Map(Object.entries(TYPES));
