import { expect, test } from 'vitest';
import { autostartEntry } from './autostart-entry';

test('a path with spaces and reserved characters stays one argument', () => {
  expect(autostartEntry(['/opt/Meus Apps/100% "R$"/expediente', '--hidden'])).toContain(
    String.raw`Exec="/opt/Meus Apps/100%% \\"R\\$\\"/expediente" "--hidden"`,
  );
});
