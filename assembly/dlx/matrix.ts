// Builds the matrix from the problem that the host has written.
import { read, step, write } from "../common/arena";
import { entries, itemCount, optionCount, primaryCount, starts } from "../common/cover";
import { resetBound } from "./bound";
import { resetTrails } from "./links";
import { firstNodeOf, itemAt, least, most, nodes, openItems, owners } from "./memory";
import { resetMoves } from "./moves";
import { headOf, PADDING_ITEMS, SATISFIED } from "./records";

function addItem(index: i32, need: i32, room: i32): void {
  const item = itemAt(index);
  item.up = item.down = headOf(item);
  item.need = need;
  item.room = room;
  item.weight = 1;
  item.slack = need > 0 ? -need : SATISFIED;
  if (need == 0) return;
  item.previous = openItems.previous;
  item.next = openItems;
  openItems.previous.next = item;
  openItems.previous = item;
}

function addOption(option: i32): void {
  const end = read(starts, option + 1);
  for (let entry = read(starts, option); entry < end; entry++) {
    const node = step(nodes, entry);
    const item = itemAt(read(entries, entry));
    node.item = item;
    node.right = entry + 1 < end ? step(node, 1) : firstNodeOf(option);
    node.up = item.up;
    node.down = headOf(item);
    item.up.down = node;
    item.up = node;
    item.slack++;
    write(owners, entry, option);
  }
}

export function build(hasColors: bool, hasBounds: bool, hasCosts: bool): void {
  openItems.previous = openItems.next = openItems;
  for (let i = 0; i < primaryCount; i++) addItem(i, read(least, i), read(most, i));
  for (let i = primaryCount; i < itemCount + PADDING_ITEMS; i++) addItem(i, 0, 1);
  for (let option = 0; option < optionCount; option++) addOption(option);
  resetTrails();
  resetMoves(hasColors, !hasColors && !hasBounds && !hasCosts);
  resetBound(hasCosts);
}
