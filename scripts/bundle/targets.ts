import { chmod } from 'node:fs/promises';
import path from 'node:path';
import react from '@vitejs/plugin-react';
import type { InlineConfig, Plugin, Rolldown } from 'vite';
import { root } from '../setup/paths.js';

/** Not `resolve.tsconfigPaths`, which leaves out the files that tsconfig.json excludes: the tests. */
export const alias = {
  '@shared': path.join(root, 'shared'),
  '@server': path.join(root, 'server'),
  '@renderer': path.join(root, 'renderer'),
};

export function rendererBundle(): InlineConfig {
  return {
    configFile: false,
    root: path.join(root, 'renderer'),
    base: '/',
    cacheDir: path.join(root, 'node_modules/.vite'),
    resolve: { alias },
    plugins: [react(), compiledAtOnce()],
    build: {
      outDir: path.join(root, 'dist/renderer'),
      emptyOutDir: true,
      // The content security policy would block fonts inlined as data: URLs.
      assetsInlineLimit: 0,
      reportCompressedSize: false,
      chunkSizeWarningLimit: 1500,
      rolldownOptions: {
        // The timer is declared like any screen, but the router also imports it.
        checks: { ineffectiveDynamicImport: false },
        input: ['index.html', 'quick-entry.html'].map((page) => path.join(root, 'renderer', page)),
      },
    },
  };
}

export function serverBundle(): InlineConfig {
  const input = { cli: 'server/cli.ts', embedded: 'server/embedded.ts', thread: 'server/thread.ts' };
  return { ...nodeBundle('dist/server', input), plugins: [executable('cli.js')] };
}

export function mainBundle(): InlineConfig {
  const noAjv = path.join(root, 'scripts/bundle/no-ajv.ts');
  return {
    ...nodeBundle('dist/electron', { main: 'electron/main.ts' }),
    resolve: { alias: { ...alias, 'ajv/dist/2020.js': noAjv, 'ajv-formats': noAjv } },
  };
}

/** A sandboxed preload cannot be a module, nor load a second file. */
export function preloadBundle(): InlineConfig {
  const output = { format: 'cjs', entryFileNames: '[name].cjs', codeSplitting: false } as const;
  return nodeBundle('dist/electron', { preload: 'electron/preload.ts' }, output);
}

/** Libraries are bundled in, and left unminified so that the stack traces in logs can be read. */
function nodeBundle(
  outDir: string,
  input: Record<string, string>,
  output: Rolldown.OutputOptions = { format: 'es', entryFileNames: '[name].js' },
): InlineConfig {
  return {
    configFile: false,
    root,
    publicDir: false,
    resolve: { alias },
    ssr: { noExternal: true },
    // CommonJS libraries expect these two, which a module lacks.
    define:
      output.format === 'es' ? { __dirname: 'import.meta.dirname', __filename: 'import.meta.filename' } : {},
    build: {
      ssr: true,
      target: 'node24',
      outDir,
      emptyOutDir: false,
      minify: false,
      reportCompressedSize: false,
      rolldownOptions: {
        input,
        external: ['electron', /^electron\//, 'pg-native'],
        output: { chunkFileNames: '[name]-[hash].js', ...output },
      },
    },
  };
}

/** V8 then compiles the first screen's files whole, off the page's thread, and keeps it all in its cache. */
function compiledAtOnce(): Plugin {
  return {
    name: 'compiled-at-once',
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
        const first = chunks.flatMap((chunk) => (chunk.isEntry ? [chunk.fileName, ...chunk.imports] : []));
        for (const chunk of chunks) {
          if (first.includes(chunk.fileName)) chunk.code = `//# allFunctionsCalledOnLoad\n${chunk.code}`;
        }
      },
    },
  };
}

function executable(fileName: string): Plugin {
  return {
    name: 'executable',
    generateBundle(_options, bundle) {
      const chunk = bundle[fileName];
      if (chunk?.type === 'chunk' && !chunk.code.startsWith('#!')) {
        chunk.code = `#!/usr/bin/env node\n${chunk.code}`;
      }
    },
    writeBundle: ({ dir = '' }) => chmod(path.join(dir, fileName), 0o755),
  };
}
