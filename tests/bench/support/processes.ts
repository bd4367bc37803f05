import { readdirSync, readFileSync } from 'node:fs';

function readProcess(pid: string) {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    const fields = stat
      .slice(stat.lastIndexOf(')') + 2)
      .split(' ')
      .map(Number);
    // User and system time, its own and that of the children that have ended.
    const ticks = fields.slice(11, 15).reduce((sum, each) => sum + each);
    return [{ pid: Number(pid), parent: fields[1], ticks }];
  } catch {
    return [];
  }
}

export function processTree(root: number) {
  const all = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .flatMap(readProcess);
  const tree = all.filter(({ pid }) => pid === root);
  for (const { pid } of tree) tree.push(...all.filter(({ parent }) => parent === pid));
  return tree;
}

/** `/proc` counts in hundredths of a second. */
export const cpuMs = (root: number) => processTree(root).reduce((sum, { ticks }) => sum + ticks * 10, 0);

/** The proportional set size, which counts once a page that several processes share. */
export const pssMegabytes = (root: number) =>
  processTree(root)
    .map(({ pid }) => /^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))![1])
    .reduce((sum, kilobytes) => sum + Number(kilobytes) / 1024, 0);

/** The most memory that one process has held so far. */
export const peakMegabytes = (pid: number) =>
  Number(/^VmHWM:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]) / 1024;
