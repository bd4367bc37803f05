import { statements } from '@shared/api/finance/statements';
import type { ApiClient } from './api-client';
import { ofxFile, ofxStatement, type OfxRow } from './ofx';

export const sending = (file: string | Buffer, body = {}) => ({
  body,
  files: [{ name: 'extrato.ofx', type: '', bytes: new Uint8Array(Buffer.from(file)) }],
});

/** Previews rows on an account. `accept` takes every proposal, but for the choices given by place. */
export async function reconcile(
  api: ApiClient,
  account: { id: number },
  rows: OfxRow[],
  closing?: [string, string],
) {
  const account_id = account.id;
  const read = await api.call(
    statements.preview,
    sending(ofxFile(ofxStatement(rows, '', closing)), { account_id }),
  );
  function request(choices: Record<number, object> = {}) {
    const decided = read.rows.flatMap(({ date, amount, fitid, occurrence, description, proposal }, place) => {
      const choice = choices[place] ?? proposal;
      return choice ? { date, amount, fitid, occurrence, description, ...choice } : [];
    });
    const { balance, closing: compared } = read.books!;
    return {
      body: { account_id, rows: decided as never[], closing: compared ?? undefined, confirmed: { balance } },
    };
  }
  return { ...read, request, accept: (choices = {}) => api.call(statements.apply, request(choices)) };
}
