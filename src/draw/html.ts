// The frame of a document to print. It can load nothing, and run nothing.
import { markup } from "../write/escape.js";

export function htmlStart(title: string, style: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${markup(title)}</title>
<style>
${style}
</style>
<body>
`;
}

export const HTML_END = "</body>\n</html>\n";
