import { Failure, interruptedCode, say } from '../setup/report.js';
import { runTool } from '../setup/tools.js';

const checks: Record<string, () => Promise<void>> = {
  format: () => runTool('prettier', ['--check', '--log-level=warn', '.']),
  lint: () => runTool('oxlint', ['--type-aware', '--deny-warnings', '--report-unused-disable-directives']),
  types: () => runTool('typescript', ['-p', 'tsconfig.json']),
  'shared-types': () => runTool('typescript', ['-p', 'tsconfig.shared.json']),
  unused: () => runTool('knip', ['--no-progress']),
};

/** Runs the named checks, or all of them, and goes on after a failure so that one run shows everything. */
export default async function check(names: string[]): Promise<void> {
  const known = Object.keys(checks);
  const failed: string[] = [];
  for (const name of names.length > 0 ? names : known) {
    const runCheck = checks[name];
    if (!runCheck) throw new Failure(`There is no check "${name}". Choose from: ${known.join(', ')}.`);
    say(`Checking ${name}.`);
    try {
      await runCheck();
    } catch (error) {
      if (!(error instanceof Failure) || error.exitCode === interruptedCode) throw error;
      failed.push(name);
    }
  }
  if (failed.length > 0) throw new Failure(`Failed: ${failed.join(', ')}.`);
}
