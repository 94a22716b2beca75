// Runs in a subprocess: the compiler does not pause until it has finished.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { NodeCompiler } from '@myriaddreamin/typst-ts-node-compiler';

const require = createRequire(import.meta.url);
const fontBlobs = ['400Regular', '600SemiBold'].map((weight) =>
  readFileSync(
    require.resolve(
      `@expo-google-fonts/ibm-plex-sans-arabic/${weight}/IBMPlexSansArabic_${weight}.ttf`,
    ),
  ),
);
const compiler = NodeCompiler.create({ fontArgs: [{ fontBlobs }] });
const template = readFileSync(new URL('document.typ', import.meta.url), 'utf8');

/** `data` is the template's JSON, which names each logo `/logo-<index>`. */
export function typeset(data: string, logos: Uint8Array[]): Uint8Array {
  try {
    logos.forEach((logo, index) => compiler.mapShadow(resolve(`logo-${index}`), Buffer.from(logo)));
    return compiler.pdf({ mainFileContent: template, inputs: { data } });
  } finally {
    compiler.resetShadow();
    compiler.evictCache(0);
  }
}
