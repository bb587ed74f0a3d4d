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

/** What a player has written in each cell, or 0. */
export interface Play {
  readonly played: readonly number[];
  /** Pencil marks: bit `d - 1` stands for the digit `d`. */
  readonly pencil: readonly number[];
}

/** All that a link holds. */
export interface Game extends Play {
  readonly entry: PuzzleEntry;
  readonly mode: Mode;
}

export type NewGame = Pick<Game, "entry"> & Partial<Game>;

/** Browsers and chat programs cut longer links. */
const MAX_LINK_LENGTH = 60_000;
const RADIX = 36;

/** Takes a whole address, or its part from the "#". */
export function parseLink(link: string): NewGame | undefined {
  const fields = new URLSearchParams(/^[^\s#]*#(\S*)$/.exec(link)?.[1]);
  const [text, readAs, note, play, pencil, mode] = [
    "p",
    "as",
    "note",
    "play",
    "pencil",
    "mode",
  ].map((name) => fields.get(name) ?? undefined);
  if (text === undefined) return undefined;
  const entry = { text, readAs, note };
  if (play === undefined) return { entry };
  const numberIn = (word: string): number => parseInt(word, RADIX) || 0;
  return {
    entry,
    mode: mode === "set" ? mode : "play",
    played: Array.from(play, numberIn),
    pencil: pencil?.split("-").map(numberIn) ?? [],
  };
}

/** The address from its "#", unless the puzzle is too long for one. */
export function linkOf({
  entry: { text, readAs, note },
  mode,
  played,
  pencil,
}: Game): string | undefined {
  const written = (numbers: readonly number[], gap: string): string =>
    numbers
      .slice(0, numbers.findLastIndex(Boolean) + 1)
      .map((number) => number.toString(RADIX))
      .join(gap);
  const [digits, marks] = [written(played, ""), written(pencil, "-")];
  const hasPlay = mode === "play" || digits !== "" || marks !== "";
  const fields = new URLSearchParams({
    p: text,
    ...(readAs && { as: readAs }),
    ...(note && { note }),
    ...(hasPlay && { play: digits || "0" }),
    ...(marks && { pencil: marks }),
    ...(hasPlay && mode === "set" && { mode }),
  });
  // Programs that find links in text leave out any dots at the end.
  const hash = String(fields).replace(/\.$/, "%2E");
  return hash.length <= MAX_LINK_LENGTH ? `#${hash}` : undefined;
}
