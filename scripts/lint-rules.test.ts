import { spawnSync } from 'node:child_process';
import { copyFileSync, cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { root } from './setup/paths.js';

const imports = (source: string, name = 'thing') => `import { ${name} } from '${source}'; void ${name};`;
const [importRule, globalRule] = ['no-restricted-imports', 'no-restricted-globals'];

const cases: [folder: string, code: string, brokenRule: string | null][] = [
  ['shared', imports('@server/a'), importRule],
  ['shared/api', imports('../../renderer/a'), importRule],
  ['shared', imports('../electron/a'), importRule],
  ['shared', imports('node:fs'), importRule],
  ['shared', imports('fs'), 'prefer-node-protocol'],
  ['shared', 'void document.title;', globalRule],
  ['shared', 'void new URL("a:b");', null],
  ['server', imports('@renderer/a'), importRule],
  ['server', imports('../electron/a'), importRule],
  ['server', imports('electron'), importRule],
  ['server', imports('node:sqlite'), importRule],
  ['server', 'await import("pg");', importRule],
  ['server', imports('@shared/a'), null],
  ['server/db', imports('pg'), null],
  ['server/db', imports('@renderer/a'), importRule],
  ['server/people/users', imports('../../work/activities/a'), 'direction'],
  ['server/people/users', 'await import("../../finance/a");', 'direction'],
  ['server/platform/mail', 'export { thing } from "@server/people/a";', 'direction'],
  ['server/core', imports('../http/a'), 'direction'],
  ['server/features/new', imports('../../core/a'), 'direction'],
  ['server/finance/accounts', imports('../../sales/orders/a'), null],
  ['server/work/one', imports('../two/a'), 'no-folder-circle'],
  ['server/work/two', imports('../three/a'), 'no-folder-circle'],
  ['server/work/three', imports('../one/a'), 'no-folder-circle'],
  ['server/work/four', imports('../one/a'), null],
  ['server/imports', 'db.insertInto("activities");', 'ledger-writes'],
  ['server/imports', 'updateRecord(scope, "activities");', 'ledger-writes'],
  ['server/work/contracts', 'db.updateTable("activity_slices");', 'ledger-writes'],
  ['server/work/activities', 'db.deleteFrom("activity_slices");', 'ledger-writes'],
  ['server/work/contracts', 'db.selectFrom("activity_slices");', null],
  ['server/work/ledger', 'db.updateTable("activity_slices");', null],
  ['electron', imports('@server/a'), importRule],
  ['electron', imports('../renderer/a'), importRule],
  ['electron', imports('node:sqlite'), importRule],
  ['electron', imports('electron', 'ipcMain'), importRule],
  ['electron', imports('electron', 'app'), null],
  ['electron/ipc', imports('electron', 'ipcMain'), null],
  ['electron/ipc', imports('@server/a'), importRule],
  ['renderer', imports('@server/a'), importRule],
  ['renderer', imports('../electron/a'), importRule],
  ['renderer', imports('electron'), importRule],
  ['renderer', imports('node:path'), importRule],
  ['renderer', imports('ofetch'), importRule],
  ['renderer', 'void fetch("/v1");', globalRule],
  ['renderer', 'void window.fetch("/v1");', globalRule],
  ['renderer/finance', imports('@renderer/stores/wire', 'send'), 'one-way-to-write'],
  ['renderer/ui/list', imports('../../stores/wire', 'send'), 'one-way-to-write'],
  ['renderer/finance', imports('@shared/client/writing/writer', 'createWriter'), 'one-way-to-write'],
  ['renderer/finance', 'void ask("api:request", {});', 'one-way-to-write'],
  ['renderer/ui/writing', imports('../../stores/wire', 'send'), null],
  ['renderer/host', 'void fetch("/v1");', null],
  ['renderer/host', imports('node:fs'), importRule],
];
const planted = cases.map(([folder, code, rule], i) => ({
  folder,
  code,
  rule,
  file: `${folder}/case-${i}.ts`,
}));

let diagnostics: { filename: string; code: string }[];

beforeAll(() => {
  const dir = mkdtempSync(path.join(os.tmpdir(), 'expediente-lint-'));
  copyFileSync(path.join(root, '.oxlintrc.json'), path.join(dir, '.oxlintrc.json'));
  cpSync(path.join(root, 'scripts/lint'), path.join(dir, 'scripts/lint'), { recursive: true });
  writeFileSync(path.join(dir, 'package.json'), '{ "type": "module" }');
  for (const { folder, file, code } of planted) {
    mkdirSync(path.join(dir, folder), { recursive: true });
    writeFileSync(path.join(dir, file), code);
  }
  const oxlint = path.join(root, 'node_modules/oxlint/bin/oxlint');
  const { stdout } = spawnSync(process.execPath, [oxlint, '--format=json'], { cwd: dir, encoding: 'utf8' });
  rmSync(dir, { recursive: true });
  ({ diagnostics } = JSON.parse(stdout));
});

test.each(planted)('in $folder, $code breaks $rule', ({ file, rule }) => {
  const broken = diagnostics
    .filter(({ filename }) => path.normalize(filename) === path.normalize(file))
    .map(({ code }) => code);
  expect(broken).toEqual(rule ? [expect.stringContaining(rule)] : []);
});
