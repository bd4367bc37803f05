export type OfxRow = [date: string, amount: string, memo: string, fitid?: string];

export const ofxStatement = (rows: OfxRow[], number = '12345-6') =>
  [
    `<STMTTRNRS><STMTRS><CURDEF>BRL\n<BANKACCTFROM><BANKID>999\n<ACCTID>${number}\n</BANKACCTFROM><BANKTRANLIST>`,
    ...rows.map(
      ([date, amount, memo, fitid = '']) =>
        `<STMTTRN>\n<TRNTYPE>OTHER\n<DTPOSTED>${date}\n<TRNAMT>${amount}\n<FITID>${fitid}\n<MEMO>${memo}\n</STMTTRN>`,
    ),
    '</BANKTRANLIST><LEDGERBAL><BALAMT>0\n<DTASOF>00000000\n</LEDGERBAL></STMTRS></STMTTRNRS>',
  ].join('\n');

export const ofxFile = (...statements: string[]) =>
  `OFXHEADER:100\nDATA:OFXSGML\nCHARSET:1252\n\n<OFX>\n<BANKMSGSRSV1>\n${statements.join('\n')}\n</BANKMSGSRSV1>\n</OFX>\n`;
