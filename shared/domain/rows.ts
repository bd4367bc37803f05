export const sumOf = <Row>(rows: readonly Row[], figure: (row: Row) => number): number =>
  rows.reduce((sum, row) => sum + figure(row), 0);

export const idsOf = (rows: readonly { id: number }[]): number[] => rows.map(({ id }) => id);
