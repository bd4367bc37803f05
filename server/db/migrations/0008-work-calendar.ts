import { ALWAYS } from '@shared/api/work/work-policies';
import { DEFAULT_POLICY } from '@shared/domain/work-policy';
import type { SchemaBuilder } from '../schema-builder';

async function createCalendar(schema: SchemaBuilder): Promise<void> {
  await schema.recordTable('work_policies', [
    'starts_on text not null unique',
    'daily_seconds integer not null',
    'commercial_start integer not null',
    'commercial_end integer not null',
    'tolerance integer not null',
    'bank_cap integer not null',
    'bank_months integer not null',
    'debits_short_days integer not null',
    'carnival integer not null',
    'corpus_christi integer not null',
  ]);
  await schema.insertRecords('work_policies', [{ starts_on: ALWAYS, ...DEFAULT_POLICY }]);
  await schema.recordTable('holidays', [
    'day text not null unique',
    'name text not null',
    'yearly integer not null default 0',
  ]);
  await schema.recordTable('employments', [
    'user_id integer not null unique references users on delete cascade',
    'hired_on text',
    'left_on text',
    'has_bank integer not null default 1',
    'bank_starts_on text',
  ]);
  await schema.recordTable('user_schedules', [
    'user_id integer not null references users on delete cascade',
    'starts_on text not null',
    'daily_seconds integer',
    'unique (user_id, starts_on)',
  ]);
  await schema.recordTable('absences', [
    'user_id integer not null references users',
    'kind text not null',
    'starts_on text not null',
    'ends_on text not null',
    'seconds integer',
    'notes text',
    'check (ends_on >= starts_on)',
  ]);
  await schema.index('absences', ['user_id', 'ends_on']);
}

async function createBank(schema: SchemaBuilder): Promise<void> {
  await schema.recordTable('bank_entries', [
    'user_id integer not null references users',
    'day text not null',
    'kind text not null',
    'seconds integer not null',
    'reason text not null',
    'author_id integer references users',
  ]);
  await schema.index('bank_entries', ['user_id', 'day']);
  await schema.index('activity_slices', ['user_id', 'day', 'bank'], { where: 'bank > 0' });
  await schema.table('closed_months', [
    'user_id integer not null references users',
    'month text not null',
    'compensed integer not null',
    'work_days text not null',
    'primary key (user_id, month)',
  ]);
  await schema.recordTable('closing_events', [
    'user_id integer not null references users',
    'month text not null',
    'state text not null',
    'reason text',
    'seconds integer not null',
    'author_id integer references users',
  ]);
  await schema.index('closing_events', ['month', 'user_id']);
}

export async function up(schema: SchemaBuilder): Promise<void> {
  await createCalendar(schema);
  await createBank(schema);
}
