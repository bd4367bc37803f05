import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { migrate, MIGRATIONS } from '@server/db/migrate';
import { openInstallation } from '@server/platform/backups/installation';
import { unpackDataFolder } from '../../support/release';
import { createStorage } from '../../support/test-server';
import { readKeptDatabase } from './rows';

/** Users' databases have run these, and will not run them again. To change what one did, add a migration. */
const RELEASED = {
  '0001-foundation': 'c3051404f447f8e6',
  '0002-hours': 'e92472e5a5b3776c',
  '0003-contacts': '5490e91925d33fb8',
  '0004-catalog': '5dee69b06006ebf1',
  '0005-licenses': '5ac3f9f41111282d',
  '0006-texts': '964520029ffd300f',
  '0007-mail': '960e308470c7dfef',
  '0008-work-calendar': '416991feb3c14095',
  '0009-support': '6965cfef3387dca0',
  '0010-expenses': '2d0a20328455d3d4',
  '0011-ticket-mail': '0f00125a903299ac',
  '0012-sales': 'b1ce73ced0867660',
  '0013-finance': 'babedccca07dab5c',
  '0014-imports': 'b4c121c72a2c54fc',
};
const first = MIGRATIONS.slice(0, Object.keys(RELEASED).length);

/** Leaves out the imports, whose paths change when a file moves. */
function digestOf(name: string) {
  const code = readFileSync(`server/db/migrations/${name}.ts`, 'utf8').replaceAll(/^import [^;]+;\n/gm, '');
  return createHash('sha256').update(code).digest('hex').slice(0, 16);
}

test('the released migrations are unchanged, and come first', () => {
  expect(Object.fromEntries(first.map(({ name }) => [name, digestOf(name)]))).toEqual(RELEASED);
});

test("today's code makes of them the schema that the release made", async () => {
  const { dataDir, remove } = await createStorage();
  onTestFinished(remove);
  const { database } = await openInstallation({ dataDir });
  await migrate(database, async () => {}, first).finally(database.close);
  const own = (folder: string) =>
    readKeptDatabase(folder).schema.filter(({ name }) => !String(name).startsWith('sqlite_'));
  expect(own(dataDir)).toEqual(own(unpackDataFolder(dataDir)));
});
