// The records that a file refers to by name, be they stored already or yet to be created.

export const MAX_NAME_LENGTH = 255;

export interface Named {
  /** 0 until it is created. */
  id: number;
  name: string;
  /** Rows that name it, while it is unknown. */
  rows: number;
  /** Whether a row that will be stored needs it. */
  needed?: boolean;
}

export const toCreate = <Item extends Named>(items: Iterable<Item>): Item[] =>
  [...items].filter(({ id, needed }) => id === 0 && needed);
