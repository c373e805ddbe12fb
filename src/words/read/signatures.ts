import { type Problem, problem } from "../../messages/problem.ts";

const COPY = "Copy the words and paste them, or save them as plain text.";
const SAVE = "Save or export it as .xlsx or CSV.";
const RETYPE = "Type the words, or copy them out with your phone's text recognition.";

export function notAList(kind: string, advice = COPY): Problem {
  return problem("unreadable-list", `This is ${kind}, not a text file or workbook that can be read. ${advice}`);
}

const PICTURE = /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|II\*\0|MM\0\*|BM.{4}\0{4}|\0.{3}ftyp(hei|avi|mif))/s;

const KINDS: [start: RegExp, kind: string, advice: string][] = [
  [/^%PDF-/, "a PDF", COPY],
  [/^\{\\rtf/, "an RTF document", COPY],
  [PICTURE, "a picture", RETYPE],
  [
    /^\xd0\xcf.\xe0/s,
    "an old (.xls, .doc) or password-protected Office file",
    "Save it as .xlsx, CSV or plain text, with no password.",
  ],
];

const ARCHIVES: [part: string, kind: string, advice: string][] = [
  ["word/document.xml", "a Word document", COPY],
  ["ppt/presentation.xml", "a PowerPoint presentation", COPY],
  ["xl/workbook.bin", "a binary workbook (.xlsb)", SAVE],
  ["opendocument.spreadsheet", "an OpenDocument spreadsheet (.ods)", SAVE],
  ["opendocument.", "an OpenDocument file", COPY],
  ["collection.anki2", "an Anki package", "In Anki, choose File, Export, “Notes in Plain Text”."],
  [".iwa", "a Numbers or Pages document", "Export it as .xlsx, CSV or plain text."],
];

/** Tells a workbook from text by its bytes, and refuses the well-known files that are neither. */
export function isWorkbook(bytes: Buffer): boolean {
  const start = bytes.toString("latin1", 0, 16);
  const known = KINDS.find(([signature]) => signature.test(start));
  if (known) throw notAList(known[1], known[2]);
  if (!start.startsWith("PK\x03\x04")) return false;
  // A zip file holds the names of its parts uncompressed.
  if (bytes.includes("xl/workbook.xml")) return true;
  const archive = ARCHIVES.find(([part]) => bytes.includes(part));
  if (archive) throw notAList(archive[1], archive[2]);
  throw notAList("a zip archive or a damaged workbook", "Unpack it, or save it again as .xlsx or CSV.");
}
