// Where several tabs are read, one number names both a row's tab and its line, so that rows still sort and compare by it.

/** More than the lines that a tab can have. */
const LINES_PER_TAB = 2_000_000;

export const lineInFile = (tab: number, line: number): number => tab * LINES_PER_TAB + line;

/** The rows with their lines as a spreadsheet shows them, and with their tabs where several were read. */
export const located = <Row extends { line: number }>(
  rows: Row[],
  tabs: string[],
): (Row & { sheet?: string })[] =>
  tabs.length < 2
    ? rows
    : rows.map((row) => ({
        ...row,
        sheet: tabs[Math.floor(row.line / LINES_PER_TAB)],
        line: row.line % LINES_PER_TAB,
      }));
