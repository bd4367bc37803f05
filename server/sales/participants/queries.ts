import { sql } from 'kysely';
import type { Lookup, Reference } from '@shared/api/core/replies';
import type { Scope } from '../../core/scope';

const OWNER_COLUMN = { opportunity: 'opportunity_id', order: 'service_order_id' } as const;
type Owner = keyof typeof OWNER_COLUMN;

interface Participant {
  id: number;
  user_id: number;
  user: Reference;
  type_id: number;
  type: Lookup;
}

export async function readParticipants({ db }: Scope, owner: Owner, ownerId: number): Promise<Participant[]> {
  const rows = await db
    .selectFrom(
      sql<Omit<Participant, 'user' | 'type'>>`${sql.table(`${owner}_participants`)}`.as('participants'),
    )
    .innerJoin('users', 'users.id', 'participants.user_id')
    .innerJoin('participant_types as types', 'types.id', 'participants.type_id')
    .select([
      'participants.id',
      'user_id',
      'type_id',
      'users.name as user_name',
      'types.name as type_name',
      'types.color',
    ])
    .where(sql.ref(OWNER_COLUMN[owner]), '=', ownerId)
    .orderBy('participants.id')
    .execute();
  return rows.map(({ user_name, type_name, color, ...row }) => ({
    ...row,
    user: { id: row.user_id, name: user_name },
    type: { id: row.type_id, name: type_name, color },
  }));
}
