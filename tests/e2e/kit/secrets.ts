import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import type { DesktopApp } from './desktop-app';

/** The session's token, opened with the real keyring. */
export async function savedToken({ electron, userData }: DesktopApp): Promise<string> {
  const { token } = JSON.parse(await readFile(path.join(userData, 'settings.json'), 'utf8'));
  return electron.evaluate(
    ({ safeStorage }, sealed) => safeStorage.decryptString(Buffer.from(sealed, 'base64')),
    token,
  );
}

export async function filesHolding(folder: string, secret: string): Promise<string[]> {
  const forms = [Buffer.from(secret), Buffer.from(secret, 'utf16le'), Buffer.from(btoa(secret))];
  const found: string[] = [];
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const content = await readFile(path.join(entry.parentPath, entry.name));
    if (forms.some((form) => content.includes(form))) found.push(entry.name);
  }
  return found;
}

/** Every string in the renderer's memory, as the text of a heap snapshot. */
export async function rendererMemory({ electron }: DesktopApp, scratchFolder: string): Promise<Buffer> {
  const file = path.join(scratchFolder, 'renderer.heapsnapshot');
  await electron.evaluate(
    ({ BrowserWindow }, to) => BrowserWindow.getAllWindows()[0]!.webContents.takeHeapSnapshot(to),
    file,
  );
  return readFile(file);
}
