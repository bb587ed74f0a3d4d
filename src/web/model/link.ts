// The address holds the puzzle after its "#", which a browser sends to no server.

/** A puzzle as it was given, which is enough to bring it back. */
export interface PuzzleEntry {
  readonly text: string;
  /** A value of the "Read as" list. */
  readonly readAs?: string;
  /** Stands in for a note that the text lacks. */
  readonly note?: string;
}

export type Mode = "set" | "play";

/** All that a link holds. */
export interface Game {
  readonly entry: PuzzleEntry;
  readonly mode: Mode;
  /** The player's digit for each cell, or 0. */
  readonly played: readonly number[];
}

export type NewGame = Pick<Game, "entry"> & Partial<Game>;

/** Browsers and chat programs cut longer links. */
const MAX_LINK_LENGTH = 60_000;
const RADIX = 36;

/** Takes a whole address, or its part from the "#". */
export function parseLink(link: string): NewGame | undefined {
  const fields = new URLSearchParams(/^[^\s#]*#(\S*)$/.exec(link)?.[1]);
  const [text, readAs, note, play] = ["p", "as", "note", "play"].map(
    (name) => fields.get(name) ?? undefined,
  );
  if (text === undefined) return undefined;
  const entry = { text, readAs, note };
  if (play === undefined) return { entry };
  return { entry, mode: "play", played: Array.from(play, (digit) => parseInt(digit, RADIX) || 0) };
}

/** The address from its "#", unless the puzzle is too long for one. */
export function linkOf({ entry: { text, readAs, note }, mode, played }: Game): string | undefined {
  const digits = played.map((digit) => digit.toString(RADIX)).join("");
  const fields = new URLSearchParams({
    p: text,
    ...(readAs && { as: readAs }),
    ...(note && { note }),
    ...(mode === "play" && { play: digits.replace(/0+$/, "") || "0" }),
  });
  // Programs that find links in text leave out any dots at the end.
  const hash = String(fields).replace(/\.$/, "%2E");
  return hash.length <= MAX_LINK_LENGTH ? `#${hash}` : undefined;
}
