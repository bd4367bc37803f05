export type OfxRow = [
  date: string,
  amount: string,
  memo: string,
  fitid?: string,
  type?: string,
  tags?: string,
];

export const ofxStatement = (rows: OfxRow[], number = '12345-6', [balance, day] = ['0', '00000000']) =>
  [
    `<STMTTRNRS><STMTRS><CURDEF>BRL\n<BANKACCTFROM><BANKID>999\n<ACCTID>${number}\n</BANKACCTFROM><BANKTRANLIST>`,
    ...rows.map(
      ([date, amount, memo, fitid = '', type = 'OTHER', tags = '']) =>
        `<STMTTRN>\n<TRNTYPE>${type}\n<DTPOSTED>${date}\n<TRNAMT>${amount}\n<FITID>${fitid}\n<MEMO>${memo}\n${tags}</STMTTRN>`,
    ),
    `</BANKTRANLIST><LEDGERBAL><BALAMT>${balance}\n<DTASOF>${day}\n</LEDGERBAL>`,
    '<AVAILBAL><BALAMT>7\n<DTASOF>20200101\n</AVAILBAL></STMTRS></STMTTRNRS>',
  ].join('\n');

export const ofxFile = (...statements: string[]) =>
  `OFXHEADER:100\nDATA:OFXSGML\nCHARSET:1252\n\n<OFX>\n<BANKMSGSRSV1>\n${statements.join('\n')}\n</BANKMSGSRSV1>\n</OFX>\n`;
