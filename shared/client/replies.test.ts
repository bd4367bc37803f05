import { describe, expect, it } from 'vitest';
import { ERRORS } from '../api/core/errors';
import { networkFailure } from './network-failures';
import { normaliseReply, refusal } from './replies';

describe('a refusal', () => {
  it('keeps each field of a validation list, and joins the messages', () => {
    const fields = [
      { field: 'name', message: 'Nome é requerido', validation: 'required' },
      { field: 'cnpj', message: 'CNPJ inválido', validation: 'check' },
    ];
    expect(refusal(400, fields).failure).toMatchObject({
      fields,
      message: 'Nome é requerido\nCNPJ inválido',
    });
  });

  it.each([
    [403, { message: 'Forbidden' }, ERRORS.FORBIDDEN],
    [403, { code: 'FORBIDDEN', message: 'Só o autor pode alterar' }, 'Só o autor pode alterar'],
    [403, undefined, ERRORS.FORBIDDEN],
    [403, { code: 'BEYOND_OWN_PERMISSIONS', message: 'Perfil acima do seu' }, 'Perfil acima do seu'],
    [
      500,
      { error: { code: 'ER_ROW_IS_REFERENCED_2', message: 'delete from' } },
      ERRORS.ER_ROW_IS_REFERENCED_2,
    ],
    [409, { code: 'LOCKED', message: 'Mês fechado' }, 'Mês fechado'],
    [500, { message: { nested: true } }, `${ERRORS.UNKNOWN} (HTTP 500)`],
  ])('%i %j reads as the catalogue says', (status, body, message) => {
    expect(refusal(status, body).failure).toMatchObject({ status, message });
  });
});

describe('a reply', () => {
  const get = (path: string, body: unknown) => normaliseReply({ method: 'GET', path }, body);

  it('becomes a page when it is a bare array, or says that there are no pages', () => {
    expect(get('clients', [{ id: 1 }])).toEqual({
      data: [{ id: 1 }],
      page: 1,
      lastPage: 1,
      perPage: 1,
      total: 1,
    });
    expect(get('clients', { data: [], page: '1', lastPage: 0, total: '0' })).toMatchObject({
      lastPage: 1,
      total: 0,
    });
  });

  it('gives the running activity of a bare history', () => {
    const [done, running] = [{ timestamp_end: '2026-03-10 10:00:00' }, { timestamp_end: null }];
    expect(get('me/timer?start_date=2026-03-01', [done, running])).toEqual({
      current: running,
      data: [done],
      lastPage: 1,
    });
  });

  it("stays an array when it is a report's", () => {
    expect(normaliseReply({ method: 'POST', path: 'activities/report' }, [1])).toEqual([1]);
  });
});

it('reads either spelling of a sale, alone or in a list', () => {
  const other = { sales_force_opportunity_number: '42', update_at: '2026-03-10 10:00:00' };
  const ours = { sales_force_id: '42', updated_at: '2026-03-10 10:00:00' };
  expect(normaliseReply({ method: 'GET', path: 'sales/1' }, other)).toMatchObject(ours);
  expect(normaliseReply({ method: 'GET', path: 'sales?page=1' }, [other, ours])).toMatchObject({
    data: [ours, ours],
  });
});

it.each([
  [new Error('net::ERR_NAME_NOT_RESOLVED'), 'não foi encontrado'],
  [new Error('net::ERR_CERT_AUTHORITY_INVALID'), 'certificado'],
  [new TypeError('fetch failed', { cause: { code: 'ENOTFOUND' } }), 'não foi encontrado'],
  [new TypeError('Failed to fetch'), 'Não foi possível falar'],
])('%s names its cause', (error, cause) => {
  expect(networkFailure(error).failure).toMatchObject({ status: 0, message: expect.stringContaining(cause) });
});
