// A plain Chromium window with no preload: what a browser is to the served renderer.
import { app, BrowserWindow, session } from 'electron';

void app.whenReady().then(() => {
  session.defaultSession.setSpellCheckerDictionaryDownloadURL(process.env.EXPEDIENTE_DICTIONARY_URL);
  return new BrowserWindow({ width: 1280, height: 800 }).loadURL('about:blank');
});
