import type { Generated } from 'kysely';
import type { Day } from '@shared/domain/calendar';
import type { Instant } from '@shared/domain/time';
import type { Bit, RecordColumns } from './index';

export interface ProjectColumns extends RecordColumns {
  code: string;
  name: string;
  client_id: number | null;
  status_id: number;
  owner_id: number | null;
  contract_id: number | null;
}

/** What hours are filtered and grouped by. Slices repeat it, so that no report needs a join. */
export interface HoursDimensions {
  user_id: number;
  project_id: number | null;
  ticket_id: number | null;
  client_id: number | null;
  type_id: number;
}

export interface ActivityColumns extends RecordColumns, HoursDimensions {
  uuid: string | null;
  description: string;
  import_id: number | null;
  /** A digest of the imported row. */
  import_key: number | null;
  mode: 'auto' | 'manual';
  billable: Generated<Bit>;
  started_at: Instant;
  /** Null while it runs. A running activity has no slices. */
  ended_at: Instant | null;
}

/** The figures are those of `Slice` in the overtime rules. */
export interface SliceColumns extends HoursDimensions {
  activity_id: number;
  contract_id: number | null;
  day: Day;
  started_at: Instant;
  ended_at: Instant;
  seconds: number;
  covered: number;
  commercial: number;
  night: number;
  bank: number;
  extra: number;
  overlapping: Bit;
  /** Whether its activity began on an earlier day. */
  continued: Bit;
}

declare module './index' {
  interface Tables {
    project_statuses: LookupColumns & { working: Generated<Bit> };
    projects: ProjectColumns;
    project_teams: { project_id: number; team_id: number };
    project_status_logs: RecordColumns & {
      project_id: number;
      status_id: number;
      user_id: number | null;
      comment: string | null;
    };
    activity_types: RecordColumns & { name: string; status_id: number | null; active: Generated<Bit> };
    activities: ActivityColumns;
    activity_files: { activity_id: number; file_id: number };
    activity_slices: SliceColumns;
  }
}
