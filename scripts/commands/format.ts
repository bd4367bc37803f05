import { runTool } from '../setup/tools.js';

export default function format(files: string[]): Promise<void> {
  return runTool('prettier', ['--write', '--log-level=warn', ...(files.length > 0 ? files : ['.'])]);
}
