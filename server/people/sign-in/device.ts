type Signs = [sign: RegExp, name: string][];

// Order matters in both lists: Edge also says Chrome, Chrome says Safari, and Android says Linux.
const PROGRAMS: Signs = [
  [/Electron\//, 'Aplicativo'],
  [/Edg\w*\//, 'Edge'],
  [/OPR\//, 'Opera'],
  [/Firefox\/|FxiOS\//, 'Firefox'],
  [/Chrome\/|CriOS\//, 'Chrome'],
  [/Safari\//, 'Safari'],
];

const SYSTEMS: Signs = [
  [/Windows/, 'Windows'],
  [/Android/, 'Android'],
  [/iPhone|iPad/, 'iOS'],
  [/Macintosh/, 'macOS'],
  [/Linux/, 'Linux'],
];

/** A User-Agent header in words by which people recognise their own session, such as "Chrome no Windows". */
export function describeDevice(userAgent: string): string {
  const nameIn = (signs: Signs): string | undefined => signs.find(([sign]) => sign.test(userAgent))?.[1];
  const [program = 'Outro programa', system] = [nameIn(PROGRAMS), nameIn(SYSTEMS)];
  return system ? `${program} no ${system}` : program;
}
