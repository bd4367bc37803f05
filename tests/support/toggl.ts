const HEADER =
  'User,Email,Client,Project,Description,Billable,Start date,Start time,End date,End time,Duration';

export interface TogglRow {
  day: string;
  /** Whole hours of the clock. */
  from?: number;
  to?: number;
  client?: string;
  project?: string;
  description?: string;
  billable?: string;
}

const clock = (hours: number) => `${String(hours).padStart(2, '0')}:00:00`;

export const togglLine = (
  { name, email }: { name: string; email: string },
  {
    day,
    from = 9,
    to = from + 1,
    client = '',
    project = '',
    description = 'Trabalho',
    billable = 'Yes',
  }: TogglRow,
) =>
  [
    name,
    email,
    client,
    project,
    description,
    billable,
    day,
    clock(from),
    day,
    clock(to),
    clock(to - from),
  ].join();

export const togglFile = (lines: string[]) => `\uFEFF${[HEADER, ...lines].join('\r\n')}\r\n`;

/** Rows of an hour each: 25 people, eight rows a day, going back from the end of 2025. */
export const togglHistory = (rows: number) =>
  togglFile(
    Array.from({ length: rows }, (_, row) => {
      const [person, slot] = [row % 25, Math.floor(row / 25)];
      return togglLine(
        { name: `Pessoa Exemplo ${person}`, email: `exemplo${person}@example.com` },
        {
          day: new Date(Date.UTC(2025, 11, 31 - Math.floor(slot / 8))).toISOString().slice(0, 10),
          from: 9 + (slot % 8),
          client: `Cliente Exemplo ${row % 20}`,
          project: `Projeto Exemplo ${row % 60}`,
          description: `Revisão da integração de pedidos - etapa ${row}`,
        },
      );
    }),
  );
