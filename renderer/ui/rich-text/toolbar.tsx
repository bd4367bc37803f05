import {
  IconBold,
  IconCode,
  IconEye,
  IconHeading,
  IconItalic,
  IconLink,
  IconList,
  IconListNumbers,
  IconPencil,
  IconQuote,
  IconStrikethrough,
  IconTable,
  type Icon,
} from '@tabler/icons-react';
import { commands, type ICommand } from '@uiw/react-md-editor/nohighlight';

/** Typing Markdown is the keyboard's way to format, so Tab skips a button unless it offers more. */
const button = (command: ICommand, label: string, Glyph: Icon, tabbable = false): ICommand => ({
  ...command,
  icon: <Glyph size={16} aria-hidden />,
  buttonProps: { 'aria-label': label, title: label, tabIndex: tabbable ? 0 : -1 },
});

const table: ICommand = {
  name: 'table',
  keyCommand: 'table',
  execute: ({ selectedText }, editor) =>
    void editor.replaceSelection(
      `${selectedText}\n\n| Coluna | Coluna |\n| --- | --- |\n| Texto | Texto |\n\n`,
    ),
};

const link: ICommand = {
  ...commands.link,
  execute({ selectedText, selection }, editor) {
    const isAddress = /^https?:\/\/\S+$/.test(selectedText);
    const label = selectedText && !isAddress ? selectedText : 'texto do link';
    const address = isAddress ? selectedText : 'https://';
    editor.replaceSelection(`[${label}](${address})`);
    const end = selection.start + `[${label}](${address}`.length;
    editor.setSelectionRange({ start: end, end });
  },
};

export const COMPACT_TOOLS = [
  button(commands.bold, 'Negrito', IconBold),
  button(commands.italic, 'Itálico', IconItalic),
  button(link, 'Link', IconLink),
  button(commands.unorderedListCommand, 'Lista', IconList),
  button(commands.orderedListCommand, 'Lista numerada', IconListNumbers),
  button(commands.code, 'Código', IconCode),
];

export const ALL_TOOLS = [
  button(commands.heading2, 'Subtítulo', IconHeading),
  ...COMPACT_TOOLS,
  button(commands.strikethrough, 'Riscado', IconStrikethrough),
  button(commands.quote, 'Citação', IconQuote),
  button(table, 'Tabela', IconTable),
];

export const VIEWS = [
  button(commands.codeEdit, 'Escrever', IconPencil, true),
  button(commands.codePreview, 'Ver como fica', IconEye, true),
];
