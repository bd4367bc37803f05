import { existsSync, globSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileOf, type Context, type Node, type Rule, type Visitor } from './rule.ts';

/** The server's folders from the bottom up. Each imports only those before it; the entry points come last. */
const LAYERS = [
  'db',
  'core',
  'http',
  'platform',
  'people',
  'catalog',
  'work',
  'support',
  'sales',
  'finance',
  'billing',
  'imports',
  'example',
  'scale',
  'app',
  'commands',
  '',
];

const { dirname, join } = path.posix;

/** Null for a package, or for a file outside the server. */
function importedFolder(file: string, source: string): string | null {
  const target = source.startsWith('.') ? join(dirname(file), source) : source.replace(/^@server/, 'server');
  if (!target.startsWith('server/')) return null;
  return existsSync(`${target}/index.ts`) ? target : dirname(target);
}

/** Reports each import of another server folder for which `objection` has words. */
function checkImports(context: Context, objection: (from: string, to: string) => string | null): Visitor {
  const file = fileOf(context);
  function check(statement: Node): void {
    const node = 'source' in statement ? statement.source : null;
    if (node?.type !== 'Literal' || typeof node.value !== 'string') return;
    const folder = importedFolder(file, node.value);
    const message = folder && folder !== dirname(file) && objection(dirname(file), folder);
    if (message) context.report({ node, message });
  }
  return {
    ImportDeclaration: check,
    ImportExpression: check,
    ExportNamedDeclaration: check,
    ExportAllDeclaration: check,
  };
}

const layerOf = (folder: string): number => LAYERS.indexOf(folder.split('/')[1] ?? '');

export const direction: Rule = {
  create: (context) =>
    checkImports(context, (from, to) => {
      if (layerOf(from) < 0) return `${from} is in no layer. Move it into a domain, or add it to LAYERS.`;
      return layerOf(to) > layerOf(from) ? `${from} may not import ${to}, which is above it.` : null;
    }),
};

let foldersImportedBy: Map<string, Set<string>> | undefined;

/** A rule sees one file at a time, and a circle takes several, so the imports of all are read once. */
function readImports(cwd: string): Map<string, Set<string>> {
  const graph = new Map<string, Set<string>>();
  for (const found of globSync('server/**/*.ts', { cwd, exclude: ['**/*.test.ts'] })) {
    const file = found.replaceAll(path.sep, '/');
    const folders = graph.get(dirname(file)) ?? new Set();
    graph.set(dirname(file), folders);
    const code = readFileSync(path.join(cwd, file), 'utf8');
    for (const [, source = ''] of code.matchAll(/(?:from |import\()'(.+?)'/g)) {
      const folder = importedFolder(file, source);
      if (folder) folders.add(folder);
    }
  }
  return graph;
}

export const noFolderCircle: Rule = {
  create: (context) =>
    checkImports(context, (from, to) => {
      foldersImportedBy ??= readImports(context.cwd);
      const reached = new Set([to]);
      for (const folder of reached) for (const next of foldersImportedBy.get(folder) ?? []) reached.add(next);
      return reached.has(from) ? `${from} imports ${to}, whose imports lead back to it.` : null;
    }),
};
