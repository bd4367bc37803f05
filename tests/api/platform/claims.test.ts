import { expect, test } from 'vitest';
import { claim } from '@server/core/claims';
import { serverForFile } from '../../support/test-server';

const { app } = await serverForFile();
const move = (expected, last_uid) =>
  app.write((scope) => claim(scope, 'mailbox_state', expected, { last_uid }));

test('of several who claim the same work at once, one gets it', async () => {
  await move({}, 0);
  const claims = await Promise.all([1, 2, 3, 4].map((uid) => move({ last_uid: 0 }, uid)));
  expect(claims.filter(Boolean)).toHaveLength(1);
});

test('a claim holds only while every expectation does', async () => {
  await move({}, 5);
  expect(await move({ last_uid: { below: 5 } }, 9)).toBeUndefined();
  expect(await move({ last_uid: [4, 6] }, 9)).toBeUndefined();
  expect(await move({ last_uid: 5, failing: 1 }, 9)).toBeUndefined();
  expect(await move({ last_uid: { below: 6 }, failing: [0, 1] }, 9)).toMatchObject({ last_uid: 9 });
});
