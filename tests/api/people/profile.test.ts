import { expect, test } from 'vitest';
import { profile } from '@shared/api/people/profile';
import { apiClient } from '../../support/api-client';
import { createClient } from '../../support/builders';
import { isSignedIn, logIn } from '../../support/people';
import { PASSWORD, serverForFile } from '../../support/test-server';

const server = await serverForFile();
const client = await createClient(await server.signedIn('admin'));

const change = (
  old_password: string,
  new_password = 'senha-nova',
  new_password_confirmation = new_password,
) => ({
  body: { old_password, new_password, new_password_confirmation },
});

test("a client's user changes their password, and keeps only this session", async () => {
  const user = await server.signedIn('client', { client_id: client.id });
  const elsewhere = apiClient(server.url, (await logIn(server, user.email)).body.token);
  await user.call(profile.changePassword, change(PASSWORD));
  expect([await isSignedIn(user), await isSignedIn(elsewhere)]).toEqual([true, false]);
  expect((await logIn(server, user.email)).status).toBe(401);
  expect((await logIn(server, user.email, 'senha-nova')).status).toBe(200);
});

test('bad input names its field', async () => {
  const user = await server.signedIn('consultant');
  expect(await user.faults(profile.changePassword, { body: { new_password: '12345' } })).toEqual({
    old_password: 'Senha Atual é requerido',
    new_password: 'Senha deve ter no mínimo 6 caracteres',
    new_password_confirmation: 'Confirmação Nova Senha é requerido',
  });
  expect(await user.faults(profile.changePassword, change(PASSWORD, 'senha-nova', 'senha-outra'))).toEqual({
    new_password_confirmation: 'A confirmação é diferente da nova senha',
  });
});

test('guesses at the current password are throttled', async () => {
  const user = await server.signedIn('consultant');
  server.setClock('2026-03-10 09:00:00');
  for (let guess = 0; guess < 5; guess++)
    expect(await user.faults(profile.changePassword, change('errada'))).toEqual({
      old_password: 'Senha Atual incorreta',
    });
  expect((await user.send(profile.changePassword, change(PASSWORD))).status).toBe(429);
  server.setClock('2026-03-10 09:15:00');
  await user.call(profile.changePassword, change(PASSWORD));
});
