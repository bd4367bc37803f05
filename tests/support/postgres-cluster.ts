import { mkdtempSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { TestProject } from 'vitest/node';
import { startPostgres } from './postgres';

declare module 'vitest' {
  interface ProvidedContext {
    /** The superuser's URL. Absent in the projects that run on SQLite. */
    postgresUrl?: string;
  }
}

/** Starts a throwaway PostgreSQL cluster, and returns the function that removes it. */
export default async function startCluster(project: TestProject): Promise<() => void> {
  const dir = mkdtempSync(path.join(os.tmpdir(), 'expediente-postgres-'));
  const remove = () => rmSync(dir, { recursive: true, force: true });
  const { url, stop } = await startPostgres(dir).catch((error: unknown) => {
    remove();
    throw error;
  });
  project.provide('postgresUrl', url);
  return () => {
    stop();
    remove();
  };
}
