import { renameSync } from 'node:fs';
import Store from 'electron-store';
import type { Storage } from '@shared/client/ports';
import { log } from '../app/log';
import { userFile } from '../app/paths';

/** A JSON file in the user-data folder. Each write is flushed to a new file that then replaces the old. */
export function openStore(name: string): Storage {
  const store = open(name);
  return {
    read: (key) => store.get(key),
    write: (key, value) => (value === undefined ? store.delete(key) : store.set(key, value)),
  };
}

function open(name: string): Store {
  // Keys hold server addresses, whose dots are no nesting.
  const options = {
    name,
    accessPropertiesByDotNotation: false,
    configFileMode: 0o600,
    clearInvalidConfig: false,
  };
  try {
    return new Store(options);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const kept = userFile(`${name}.damaged-${Date.now()}.json`);
    renameSync(userFile(`${name}.json`), kept);
    log.error(`${name}.json is damaged, and was set aside as ${kept}`);
    return new Store(options);
  }
}
