// Whatever writes to an installation shares it, and a restore has it alone.
import { DatabaseSync } from 'node:sqlite';
import { faultOf } from './faults';
import { keepPrivate } from './private-file';

export type Use = 'shared' | 'exclusive';

const IN_USE: Record<Use, string> = {
  shared: 'Um backup está sendo restaurado nesta instalação. Aguarde o fim e tente novamente.',
  exclusive:
    'Esta instalação está aberta por um servidor ou por outro comando. Pare todos eles e tente novamente. Nada foi alterado.',
};

/** Its message is in Portuguese, and fit to show. */
export class InUseError extends Error {
  constructor(wanted: Use) {
    super(IN_USE[wanted]);
  }
}

function hold(file: string, use: Use, statements: string): () => void {
  const connection = new DatabaseSync(file);
  try {
    connection.exec(statements);
  } catch (error) {
    connection.close();
    throw faultOf(error)?.kind === 'unavailable' ? new InUseError(use) : error;
  }
  return () => connection[Symbol.dispose]();
}

/** Returns what releases it. Node has no file locks, so this is SQLite's, which the system drops when a process dies. */
export function lockFile(file: string, use: Use): () => void {
  keepPrivate(file);
  const begin = use === 'shared' ? 'begin; select 1 from sqlite_schema' : 'begin exclusive';
  return hold(file, use, `pragma journal_mode = memory; ${begin}`);
}

/** Notices any program that has the database open, even one that takes no lock of ours. */
export function refuseOpenSqlite(file: string): void {
  hold(file, 'exclusive', 'pragma locking_mode = exclusive; begin exclusive')();
}
