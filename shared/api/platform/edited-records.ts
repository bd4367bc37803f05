// Where the record that an edit changes is read, to check its `expected`. For most, that is the GET of the same path.
import type { LookupList } from './lookups';

type Params = Record<string, unknown>;

interface RecordSource {
  /** Of the GET. */
  path: string;
  /** Finds the record where the reply is not the record itself. */
  recordIn?: (reply: never, params: Params) => object | null | undefined;
}

const inSettings = (reply: { settings: object | null }): object | null => reply.settings;

const lookupRows = ({ data }: { data: LookupList[] }, { list }: Params): LookupList['rows'] =>
  data.find(({ key }) => key === list)?.rows ?? [];

const SOURCES: Record<string, Partial<RecordSource>> = {
  'projects/:id/status': { path: 'projects/:id' },
  'service-order/:id/status': { path: 'service/orders/:id' },
  'opportunity/:id/status': { path: 'opportunities/:id' },
  'mail/settings': { recordIn: inSettings },
  'mailbox/settings': { recordIn: inSettings },
  'integration/salesforce/settings': { recordIn: inSettings },
  'lookups/:list/:id': {
    path: 'lookups',
    recordIn(reply, params) {
      const row = lookupRows(reply, params).find(({ id }) => id === params.id);
      return row && { ...row, ...row.extras };
    },
  },
  'lookups/:list/order': {
    path: 'lookups',
    recordIn: (reply, params) => ({ ids: lookupRows(reply, params).map(({ id }) => id) }),
  },
};

export const recordSource = ({ path }: { path: string }): RecordSource => ({ path, ...SOURCES[path] });
