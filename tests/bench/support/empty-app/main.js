// The least that an Electron app with a server of its own can do: one window and one utility process.
import { once } from 'node:events';
import path from 'node:path';
import { app, BrowserWindow, utilityProcess } from 'electron';

void app.whenReady().then(async () => {
  const server = utilityProcess.fork(path.join(import.meta.dirname, 'server.js'));
  const window = new BrowserWindow({ width: 1280, height: 800 });
  await Promise.all([once(server, 'message'), window.loadURL('data:text/html,<h1>Empty</h1>')]);
  await window.webContents.executeJavaScript('document.title = "Ready"');
});
