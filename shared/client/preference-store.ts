import * as v from 'valibot';
import type { Result } from '../api/core/request';
import { DEFAULT_PREFERENCES, preferencesForm, type Preferences } from '../preferences';
import { tryWrite, type Storage } from './ports';
import { fail, ok } from './results';

const KEY = 'preferences';

export class PreferenceStore {
  constructor(
    private readonly storage: Storage,
    private readonly onChange: (preferences: Preferences) => void,
  ) {}

  /** A stored value that is missing or damaged gives way to its default, and spares the others. */
  get current(): Preferences {
    const stored = new Map(Object.entries(this.storage.read(KEY) ?? {}));
    const valid = Object.entries(preferencesForm.entries)
      .filter(([name, schema]) => v.is(schema, stored.get(name)))
      .map(([name]): [string, unknown] => [name, stored.get(name)]);
    return { ...DEFAULT_PREFERENCES, ...Object.fromEntries(valid) };
  }

  change(changes: Partial<Preferences>): Result<Preferences> {
    const next = { ...this.current, ...changes };
    if (next.toggleShortcut !== null && next.toggleShortcut === next.quickEntryShortcut)
      return fail('CONFLICT', 'Este atalho já tem outra função no Expediente');
    if (!tryWrite(this.storage, KEY, next))
      return fail('NOT_SAVED', 'Não foi possível salvar as preferências. Confira o espaço em disco.');
    const { current } = this;
    this.onChange(current);
    return ok(current);
  }
}
