import { Menu, type BrowserWindow, type ContextMenuParams, type MenuItemConstructorOptions } from 'electron';
import { spellingItems } from './spelling';

export function showContextMenu(window: BrowserWindow, target: ContextMenuParams): void {
  const { isEditable, selectionText, editFlags } = target;
  if (!isEditable && selectionText === '') return;
  const copy: MenuItemConstructorOptions = { role: 'copy', label: 'Copiar', enabled: editFlags.canCopy };
  const editing: MenuItemConstructorOptions[] = [
    ...spellingItems(window.webContents, target),
    { role: 'cut', label: 'Recortar', enabled: editFlags.canCut },
    copy,
    { role: 'paste', label: 'Colar', enabled: editFlags.canPaste },
    { type: 'separator' },
    { role: 'selectAll', label: 'Selecionar tudo' },
  ];
  Menu.buildFromTemplate(isEditable ? editing : [copy]).popup({ window });
}
