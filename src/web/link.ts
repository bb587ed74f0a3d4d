// The address holds the puzzle after its "#", which a browser sends to no server.

/** A puzzle as it was given, which is enough to bring it back. */
export interface Entry {
  readonly text: string;
  /** A value of the "Read as" list. */
  readonly readAs?: string;
  /** Stands in for a note that the text lacks. */
  readonly note?: string;
}

/** Browsers and chat programs cut longer links. */
const MAX_LINK_LENGTH = 60_000;

export function linkedEntry(): Entry | undefined {
  const fields = new URLSearchParams(location.hash.slice(1));
  const [text, readAs, note] = ["p", "as", "note"].map((name) => fields.get(name) ?? undefined);
  return text === undefined ? undefined : { text, readAs, note };
}

/** False if the puzzle is too long for a link, which then holds none. */
export function putInLink({ text, readAs, note }: Entry): boolean {
  const fields = new URLSearchParams({
    p: text,
    ...(readAs && { as: readAs }),
    ...(note && { note }),
  });
  // Programs that find links in text leave out any dots at the end.
  const hash = String(fields).replace(/\.$/, "%2E");
  const fits = hash.length <= MAX_LINK_LENGTH;
  history.replaceState(null, "", `#${fits ? hash : ""}`);
  return fits;
}
