/** The Desktop Entry format unescapes a value twice: as a string, and then as a command line. */
const quote = (argument: string): string =>
  `"${argument.replaceAll(/["`$\\]/g, String.raw`\$&`)}"`
    .replaceAll('\\', '\\\\')
    .replaceAll('\n', String.raw`\n`)
    .replaceAll('%', '%%');

export const autostartEntry = (command: string[]): string =>
  [
    '[Desktop Entry]',
    'Type=Application',
    'Name=Expediente',
    'Icon=expediente',
    `Exec=${command.map(quote).join(' ')}`,
    '',
  ].join('\n');
