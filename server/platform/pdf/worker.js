// Runs in a thread, from its text: it can import nothing but Node's own modules.
const { compileFunction } = process.getBuiltinModule('node:vm');
const { parentPort, workerData } = process.getBuiltinModule('node:worker_threads');

/** @type {{ library: string, fonts: string, fallbackFonts: Record<string, string>, ruleColor: string }} */
const { library, fonts, fallbackFonts, ruleColor } = workerData;

/** @param {string} source @returns {unknown} */
function load(source) {
  const module = { exports: {} };
  compileFunction(source, ['module', 'exports'])(module, module.exports);
  return module.exports;
}

const pdfmake = /** @type {typeof import('pdfmake')} */ (load(library));
pdfmake.addVirtualFileSystem(/** @type {Record<string, string>} */ (load(fonts)));
for (const [name, url] of Object.entries(fallbackFonts)) {
  pdfmake.addVirtualFileSystem({ [name]: url.slice(url.indexOf(',') + 1) });
  pdfmake.addFonts({ [name]: { normal: name, bold: name, italics: name, bolditalics: name } });
}
pdfmake.setUrlAccessPolicy(() => false);
pdfmake.addTableLayouts({
  rows: {
    hLineWidth: (line) => (line === 0 ? 0 : 0.5),
    hLineColor: () => ruleColor,
    vLineWidth: () => 0,
    paddingTop: () => 3,
    paddingBottom: () => 3,
  },
});

/** @param {import('./print').Job} job */
async function print({ definition, footer }) {
  const document = pdfmake.createPdf({
    ...definition,
    footer: (page, pages) => ({
      ...footer,
      columns: [...footer.columns, { text: `Página ${page} de ${pages}`, alignment: 'right', width: 80 }],
    }),
  });
  parentPort?.postMessage(new Uint8Array(await document.getBuffer()), []);
}

parentPort?.on('message', (/** @type {import('./print').Job} */ job) => void print(job));
