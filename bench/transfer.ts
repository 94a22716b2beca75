// Imports, then exports, a national register of researchers through a running API.
// Alone: DATABASE_URL=postgres://… npx tsx bench/transfer.ts [rows] [xlsx|csv]
import { fileURLToPath } from 'node:url';
import type { TableFormat } from 'makhbar/api';
import { download, importFile } from './client.ts';
import { type Cost, startMeasuredApi } from './transfer/measuredApi.ts';
import { registerOf } from './transfer/register.ts';

export interface TransferFigures {
  rows: number;
  fileMegabytes: number;
  import: Cost;
  exportXlsx: Cost;
  exportCsv: Cost;
  /** The same file again, in which nothing has changed. */
  repeat: Cost;
  /** A file in which every row has changed. */
  change: Cost;
}

/** It works in a database of its own, which it creates on that server and then drops. */
export async function measureTransfer(
  databaseUrl: string,
  rows = 70_000,
  format: TableFormat = 'xlsx',
): Promise<TransferFigures> {
  const file = await registerOf(rows, format);
  const changed = await registerOf(rows, format, 1);
  const api = await startMeasuredApi(databaseUrl);
  const importing = (outcome: 'created' | 'unchanged' | 'updated') => async (): Promise<void> => {
    const report = await importFile(
      api.client,
      '/api/v1/searchers/import',
      outcome === 'updated' ? changed : file,
    );
    if (report[outcome] !== rows)
      throw new Error(
        `Expected ${rows} ${outcome}: ${JSON.stringify({ ...report, changes: [] }).slice(0, 600)}`,
      );
  };
  const exporting = (as: TableFormat) => async (): Promise<void> => {
    await download(api.client, `/api/v1/searchers/export?format=${as}`);
  };
  try {
    return {
      rows,
      fileMegabytes: Number((file.length / 2 ** 20).toFixed(1)),
      import: await api.measure(importing('created')),
      exportXlsx: await api.measure(exporting('xlsx')),
      exportCsv: await api.measure(exporting('csv')),
      repeat: await api.measure(importing('unchanged')),
      change: await api.measure(importing('updated')),
    };
  } finally {
    await api.stop();
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { DATABASE_URL } = process.env;
  if (!DATABASE_URL)
    throw new Error('Set DATABASE_URL to a PostgreSQL server on which you may create a database.');
  const [count = '70000', format] = process.argv.slice(2);
  const { rows, fileMegabytes, ...steps } = await measureTransfer(
    DATABASE_URL,
    Number(count),
    format === 'csv' ? 'csv' : 'xlsx',
  );
  console.log(`${rows} researchers, ${fileMegabytes} MB`);
  console.table(steps);
}
