import type { AuditEntry } from '@shared/api/platform/audit';
import { formatDay, formatMonth } from '@shared/domain/calendar';
import { formatDuration } from '@shared/domain/duration';
import { formatMoney, formatScaled } from '@shared/domain/money';
import { formatWallTime, toWallTime } from '@shared/domain/time';
import type { Changes } from '../../core/audit';
import { htmlToText } from '../../core/html';
import { presentReference } from '../../core/present';
import { findRecord, type RecordTable, type Row } from '../../core/records';
import type { Scope } from '../../core/scope';
import { fieldWords, NAME_COLUMNS, SUBJECTS } from './subjects';
import type { FieldWords } from './vocabulary';

const REMOVED_RECORD = '(removido)';

const nameIn = (values: Record<string, unknown>): string | undefined =>
  NAME_COLUMNS.map((column) => values[column]).find((value) => typeof value === 'string');

type NameOf = (table: string, id: number) => Promise<string | undefined>;

function createNamer(scope: Scope): NameOf {
  const names = new Map<string, string | undefined>();
  return async (table, id) => {
    const key = `${table} ${id}`;
    if (!names.has(key)) {
      const row = await findRecord(scope, table as RecordTable, id);
      names.set(key, row && (nameIn(row) ?? SUBJECTS.get(table)?.name));
    }
    return names.get(key);
  };
}

function writeOut(value: unknown, { kind, values, places = 2 }: FieldWords, zone: string): string {
  const text = typeof value === 'object' ? JSON.stringify(value) : String(value as string);
  if (kind === 'flag' || typeof value === 'boolean') return value ? 'Sim' : 'Não';
  if (kind === 'instant') return formatWallTime(toWallTime(Number(value), zone));
  if (kind === 'day') return formatDay(text);
  if (kind === 'month') return formatMonth(text);
  if (kind === 'money') return formatMoney(Number(value));
  if (kind === 'decimal') return formatScaled(Number(value), places);
  if (kind === 'duration') return formatDuration(Number(value));
  if (kind === 'html') return htmlToText(text);
  return values?.[text] ?? (typeof value === 'number' ? text.replace('.', ',') : text);
}

/** A list is stored as one, or as the JSON text of a column. */
const parsed = (value: unknown, { kind, values }: FieldWords): unknown =>
  (values || kind === 'list') && typeof value === 'string' && value.startsWith('[')
    ? JSON.parse(value)
    : value;

/** Items are told apart as they are stored, since two records may have one name. */
function onlyIn(items: Map<string, string>, others: Map<string, string>): string[] {
  return [...items].filter(([stored]) => !others.has(stored)).map(([, written]) => written);
}

async function nameItem(
  item: unknown,
  table: string,
  { pairs }: FieldWords,
  nameOf: NameOf,
): Promise<string> {
  const [label, id] = pairs?.map((key): unknown => Reflect.get(item as object, key)) ?? [null, item];
  const name = (await nameOf(table, Number(id))) ?? REMOVED_RECORD;
  return pairs ? `${label as string}: ${name}` : name;
}

async function presentChanges(
  scope: Scope,
  table: string,
  changes: Changes,
  nameOf: NameOf,
): Promise<AuditEntry['changes']> {
  const references = await scope.services.references();
  const presented = [];
  for (const [field, pair] of Object.entries(changes)) {
    const words = fieldWords(table, field) ?? { label: field };
    if (words.kind === 'hidden') continue;
    const target = words.table ?? references.get(`${table}.${field}`);
    const values = pair.map((value) => parsed(value, words));
    const [before, after] = [new Map<string, string>(), new Map<string, string>()];
    for (const [side, items] of [before, after].entries()) {
      for (const item of [values[side] ?? []].flat()) {
        const written = target
          ? await nameItem(item, target, words, nameOf)
          : writeOut(item, words, scope.zone);
        items.set(JSON.stringify(item), written);
      }
    }
    presented.push({
      field,
      label: words.label,
      before: [...before.values()].join(', ') || null,
      after: [...after.values()].join(', ') || null,
      items: values.every(Array.isArray)
        ? { added: onlyIn(after, before), removed: onlyIn(before, after) }
        : null,
    });
  }
  return presented;
}

export async function presentEntries(scope: Scope, rows: Row<'audit_log'>[]): Promise<AuditEntry[]> {
  const nameOf = createNamer(scope);
  const entries = [];
  for (const row of rows) {
    const changes = JSON.parse(row.changes) as Changes;
    const logged = Object.fromEntries(
      Object.entries(changes).map(([field, [before, after]]) => [field, after ?? before]),
    );
    const currentName = row.record_id === null ? undefined : await nameOf(row.table_name, row.record_id);
    entries.push({
      id: row.id,
      created_at: toWallTime(row.created_at, scope.zone),
      user: presentReference(row.user_id, row.user_name),
      action: row.action,
      subject: { key: row.table_name, name: SUBJECTS.get(row.table_name)?.name ?? row.table_name },
      record_id: row.record_id,
      record_name: currentName ?? nameIn(logged) ?? null,
      changes: await presentChanges(scope, row.table_name, changes, nameOf),
    });
  }
  return entries;
}
