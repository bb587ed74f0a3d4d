// The page's text, keys and history, in Chromium.
import lzString from "lz-string";
import { expect, it } from "vitest";
import {
  button,
  cell,
  expectSoon,
  expectStatus,
  expectText,
  page,
  paste,
  pasteInBox,
  textBox,
  useChromium,
} from "../support/chromium.js";
import { EASTER_MONSTER, HILLSIDE, SMALL_COVER } from "../support/samples.js";

const GRID = "1 2 3 4\n3 4 1 2\n2 . . 3\n. . . .";

useChromium();

const expectBox = async (text) => expect(await textBox().inputValue()).toBe(text);

it("has one history for the text and the board, which invalid text does not lock", async () => {
  await pasteInBox(GRID);
  await cell(1, 1).click();
  await button("Erase").click();
  await expectBox(".23434122..3....");
  await page.keyboard.press("Control+z");
  await expectBox(GRID);
  await expectSoon(() => cell(1, 1).getAttribute("aria-label")).toMatch(/: 1, spare$/);
  await page.keyboard.press("Control+y");
  await textBox().press("Backspace");
  await expectStatus(/Invalid/);
  await button("3").click();
  await expectText("notice", "The text holds no puzzle. Mend it, or press Undo.");
  await button("Undo").click();
  await expectStatus(/Unique/);
  await expectBox(".23434122..3....");
  await textBox().press("Control+z");
  await textBox().press("Control+z");
  await expectBox(EASTER_MONSTER);
  await textBox().press("Control+Shift+Z");
  await expectBox(GRID);
  await button("Redo").click();
  await expectBox(".23434122..3....");
});

it("opens a puzzle that is pasted into the prefilled box, or anywhere else", async () => {
  await pasteInBox(` ${HILLSIDE}`);
  await expectStatus(/Multiple\s+1,905 solutions/);
  await pasteInBox(` ${EASTER_MONSTER.slice(1)}`);
  await expectStatus(/Invalid\s+line 1: 80 cells/);
  await cell(1, 1).click();
  await paste(SMALL_COVER);
  await expectText("title", "Exact-cover problem");
});

it("opens a pasted puzzle of few characters, and does not take it for a note", async () => {
  await pasteInBox(" a b\na b\na\nb");
  await expectStatus(/Multiple\s+2 solutions/);
});

it("adds a paste to a text that is being typed", async () => {
  await textBox().press("Control+End");
  await textBox().press("Enter");
  await paste(HILLSIDE);
  await expectBox(`${EASTER_MONSTER}\n${HILLSIDE}`);
  await expectText("list-status", /Pasted text: 2 puzzles in .*; 1 failing/);
});

it.each([
  ["Str8ts", `#${".#a.".repeat(3)}..#`, "4×4 Str8ts"],
  ["exact cover", SMALL_COVER, "Exact-cover problem"],
])("opens its own link to %s, when that is pasted", async (_, text, title) => {
  await pasteInBox(text);
  await expectText("title", title);
  const link = await page.evaluate(() => location.href);
  await page.getByLabel("Named puzzles").selectOption(HILLSIDE);
  await pasteInBox(link);
  await expectText("title", title);
  await expectBox(text);
});

it("opens a link that the released page made", async () => {
  await page.evaluate(
    () => (location.hash = "#p=1234%0A....%0A....%0A...%2E&as=x&note=An+old+link"),
  );
  await expectText("title", "An old link");
  await expectText("subtitle", "4×4 Sudoku with diagonals, 4 givens");
});

it("takes digits and arrow keys after a button was clicked", async () => {
  await pasteInBox(GRID);
  await cell(3, 1).click();
  await button("Erase").click();
  await page.keyboard.press("4");
  await expectBox("123434124..3....");
  for (const key of ["ArrowDown", "2"]) await page.keyboard.press(key);
  await expectBox("123434124..32...");
});

it("reads a grid as Sudoku again, after it was edited as Sudoku X", async () => {
  await pasteInBox(GRID);
  await page.getByLabel("Read as", { exact: true }).selectOption("Sudoku X");
  await expectStatus(/No solution/);
  await cell(1, 1).click();
  await button("Erase").click();
  await expectText("title", "4×4 Sudoku with diagonals");
  await page.getByLabel("Read as", { exact: true }).selectOption("Sudoku");
  await expectStatus(/Unique/);
  await expectText("title", /^4×4 Sudoku$/);
  await expectBox(".23434122..3....");
});

it("keeps a title through an edit, and shows that of an f-puzzles link", async () => {
  await pasteInBox("123434122..3.... Low tide");
  await cell(1, 1).click();
  await button("Erase").click();
  await expectBox(".23434122..3.... Low tide");
  await expectText("title", /^Low tide$/);
  const grid = Array(4).fill(Array(4).fill({}));
  const board = JSON.stringify({ size: 4, title: "High tide", author: "A setter", grid });
  await pasteInBox(`https://www.f-puzzles.com/?load=${lzString.compressToBase64(board)}`);
  await expectText("title", /^High tide, by A setter$/);
  await button("3").click();
  await page.reload();
  await expectText("title", /^High tide, by A setter$/);
  await expectStatus(/72 solutions/);
});

it("inserts a cage that is pasted at the caret", async () => {
  const [start, end] = [`{"puzzle":"${".".repeat(16)}","cages":[`, "]}"];
  const cage = '{"sum": 3, "cells": ["r1c1", "r1c2"]}';
  await pasteInBox(start + end);
  await textBox().click();
  for (const key of ["Control+End", "ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
  await paste(cage);
  await expectBox(start + cage + end);
  await expectStatus(/48 solutions/);
});
