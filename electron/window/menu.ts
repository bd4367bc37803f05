import { app, dialog, Menu, shell, type MenuItemConstructorOptions as Item } from 'electron';
import { logFolder } from '../app/log';
import { userFile } from '../app/paths';
import type { MainWindow } from './main-window';

const isMac = process.platform === 'darwin';
const separator: Item = { type: 'separator' };
const only = (condition: boolean, ...items: Item[]): Item[] => (condition ? items : []);

const about: Item = {
  label: 'Sobre o Expediente',
  click: () =>
    void dialog.showMessageBox({
      title: 'Sobre o Expediente',
      message: `Expediente ${app.getVersion()}`,
      detail: `Electron ${process.versions.electron}\nDados deste computador: ${userFile()}`,
      buttons: ['Fechar'],
    }),
};

const macApp = (preferences: Item, quit: Item): Item => ({
  label: 'Expediente',
  submenu: [
    about,
    separator,
    preferences,
    separator,
    { role: 'services', label: 'Serviços' },
    separator,
    { role: 'hide', label: 'Ocultar Expediente' },
    { role: 'hideOthers', label: 'Ocultar outros' },
    { role: 'unhide', label: 'Mostrar tudo' },
    separator,
    quit,
  ],
});

const file = (preferences: Item, quit: Item): Item => ({
  label: '&Arquivo',
  submenu: [
    ...only(!isMac, preferences, separator),
    { role: 'close', label: 'Fechar janela' },
    ...only(!isMac, separator, quit),
  ],
});

const edit: Item = {
  label: '&Editar',
  submenu: [
    { role: 'undo', label: 'Desfazer' },
    { role: 'redo', label: 'Refazer' },
    separator,
    { role: 'cut', label: 'Recortar' },
    { role: 'copy', label: 'Copiar' },
    { role: 'paste', label: 'Colar' },
    { role: 'selectAll', label: 'Selecionar tudo' },
  ],
};

const view: Item = {
  label: 'E&xibir',
  submenu: [
    { role: 'reload', label: 'Recarregar' },
    ...only(!app.isPackaged, { role: 'toggleDevTools', label: 'Ferramentas de desenvolvimento' }),
    separator,
    { role: 'zoomIn', label: 'Aumentar zoom', accelerator: 'CmdOrCtrl+=' },
    { role: 'zoomOut', label: 'Diminuir zoom' },
    { role: 'resetZoom', label: 'Tamanho original' },
    separator,
    { role: 'togglefullscreen', label: 'Tela cheia' },
  ],
};

const macWindow: Item = {
  role: 'window',
  label: 'Janela',
  submenu: [
    { role: 'minimize', label: 'Minimizar' },
    { role: 'zoom', label: 'Zoom' },
  ],
};

const help = (window: MainWindow): Item => ({
  role: 'help',
  label: 'Aj&uda',
  submenu: [
    {
      label: 'Guia do usuário',
      accelerator: 'F1',
      click: () => {
        window.show();
        window.send('help:asked', undefined);
      },
    },
    separator,
    { label: 'Abrir pasta de logs', click: () => void shell.openPath(logFolder()) },
    { label: 'Abrir pasta de dados', click: () => void shell.openPath(userFile()) },
    ...only(!isMac, separator, about),
  ],
});

export function installMenu(window: MainWindow, onQuit: () => void): void {
  const quit: Item = { label: 'Sair do Expediente', accelerator: 'CmdOrCtrl+Q', click: onQuit };
  const preferences: Item = {
    label: 'Preferências…',
    accelerator: 'CmdOrCtrl+,',
    click: () => window.show('/preferences'),
  };
  // Chromium handles a mouse's side buttons itself.
  const step = (direction: -1 | 1) => (): void => window.send('navigate', { step: direction });
  const go: Item = {
    label: '&Ir',
    submenu: [
      { label: 'Voltar', accelerator: isMac ? 'Cmd+[' : 'Alt+Left', click: step(-1) },
      { label: 'Avançar', accelerator: isMac ? 'Cmd+]' : 'Alt+Right', click: step(1) },
      separator,
      { label: 'Início', click: () => window.show('/') },
    ],
  };
  const template = [
    ...only(isMac, macApp(preferences, quit)),
    file(preferences, quit),
    edit,
    view,
    go,
    ...only(isMac, macWindow),
    help(window),
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
