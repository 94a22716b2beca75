// SheetJS reads xls and ods, but only whole and without a pause. So it runs in a process with limits
// of its own, and hands back an xlsx workbook, which is read like any other.
import { type ExecFileException, execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { TABLE_LIMITS } from './tableLimits.ts';
import { badFile, fileTooLarge, texts } from './texts.ts';

const CONVERTER = fileURLToPath(new URL('./toXlsx.js', import.meta.url));
/** The exit code of a converter that could not read the file. */
const UNREADABLE = 1;

/** An import reads its file more than once. */
const converted = new WeakMap<Buffer, Promise<Buffer>>();
let lastInLine: Promise<unknown> = Promise.resolve();

/** One at a time, so that the memory limit holds for all of them together. */
export function convertWorkbook(bytes: Buffer): Promise<Buffer> {
  const conversion = converted.get(bytes) ?? lastInLine.then(() => convert(bytes));
  converted.set(bytes, conversion);
  lastInLine = Promise.allSettled([lastInLine, conversion]).then(() => undefined);
  return conversion;
}

async function convert(bytes: Buffer): Promise<Buffer> {
  const { conversion, fileBytes, columns, lastRow } = TABLE_LIMITS;
  const running = promisify(execFile)(
    process.execPath,
    [`--max-old-space-size=${conversion.megabytes}`, CONVERTER, String(columns), String(lastRow)],
    { encoding: 'buffer', maxBuffer: fileBytes, timeout: conversion.seconds * 1000 },
  );
  // A converter that dies early closes its input, and its exit says why.
  running.child.stdin?.on('error', () => undefined).end(bytes);
  try {
    return (await running).stdout;
  } catch (error) {
    const { code, syscall } = error as ExecFileException;
    if (syscall) throw error;
    throw code === UNREADABLE ? badFile(texts.notATable) : fileTooLarge(texts.tooLargeToConvert);
  }
}
