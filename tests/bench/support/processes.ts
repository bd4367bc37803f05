import { readdirSync, readFileSync } from 'node:fs';

/** Empty for a process that has ended, which any process may do between two reads. */
function readProc(pid: number, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8');
  } catch (error) {
    if (['ENOENT', 'ESRCH'].includes((error as NodeJS.ErrnoException).code)) return '';
    throw error;
  }
}

function readProcess(pid: number) {
  const stat = readProc(pid, 'stat');
  if (!stat) return [];
  const fields = stat
    .slice(stat.lastIndexOf(')') + 2)
    .split(' ')
    .map(Number);
  // User and system time, its own and that of the children that have ended.
  const ticks = fields.slice(11, 15).reduce((sum, each) => sum + each);
  return [{ pid, parent: fields[1], ticks }];
}

export function processTree(root: number) {
  const all = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .flatMap((name) => readProcess(Number(name)));
  const tree = all.filter(({ pid }) => pid === root);
  for (const { pid } of tree) tree.push(...all.filter(({ parent }) => parent === pid));
  return tree;
}

/** `/proc` counts in hundredths of a second. */
export const cpuMs = (root: number) => processTree(root).reduce((sum, { ticks }) => sum + ticks * 10, 0);

/** The sum of a figure over a process and its children. A child that has ended holds no memory. */
function megabytes(file: string, figure: string, pid: number, children: number[] = []): number {
  const read = (each: number) => new RegExp(`^${figure}:\\s+(\\d+) kB`, 'm').exec(readProc(each, file))?.[1];
  const own = read(pid);
  // Counted as zero, a program that had crashed would meet every limit.
  if (!own) throw new Error(`Process ${pid} ended before its memory was read.`);
  return children.reduce((sum, child) => sum + Number(read(child) ?? 0), Number(own)) / 1024;
}

/** The proportional set size, which counts once a page that several processes share. */
export function pssMegabytes(root: number): number {
  const children = processTree(root)
    .slice(1)
    .map(({ pid }) => pid);
  return megabytes('smaps_rollup', 'Pss', root, children);
}

/** The most memory that one process has held so far. */
export const peakMegabytes = (pid: number) => megabytes('status', 'VmHWM', pid);
