import { readFile, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

/** What always loads together is one file, which compresses better than dozens of small ones. */
const CHUNKS = [
  { name: 'start', tags: ['$initial'] },
  { name: 'shell', test: /core[\\/]shell[\\/]Layout\.tsx$/ },
  { name: 'list', test: /core[\\/]list[\\/]RecordList\.tsx$/ },
];

export default defineConfig({
  plugins: [
    useWorkspaceModel(process.env.MAKHBAR_WORKSPACE),
    react(),
    lightenLibraries(),
    precompress(),
  ],
  logLevel: 'warn',
  build: {
    // The browsers that docs/deployment.md lists.
    target: ['chrome110', 'edge110', 'firefox115', 'safari16.4', 'ios16.4'],
    emptyOutDir: true,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1500,
    reportCompressedSize: false,
    rolldownOptions: { output: { codeSplitting: { groups: CHUNKS } } },
  },
});

/** A module imports the generated code beside it, and must get the workspace's in its place. */
function useWorkspaceModel(root) {
  const packageRoot = dirname(fileURLToPath(import.meta.url));
  const handler = (path, importer, { scan }) => {
    // The search for libraries also reads the modules that this workspace does without.
    if (scan) return undefined;
    const shipped = relative(packageRoot, join(dirname(importer), path));
    return /^(model|admin)[\\/]generated/.test(shipped) ? join(root, shipped) : undefined;
  };
  const filter = { id: /^\.(.*\/)?generated\// };
  return root && { name: 'model', enforce: 'pre', resolveId: { filter, handler } };
}

/** Replaces what react-admin's packages would add to every download, and rarely or never run. */
function lightenLibraries() {
  const standIns = {
    // A polyfill of what each of our browsers has.
    'object.entries': 'module.exports = Object.entries;',
    // It writes the file of react-admin's own `ExportButton`. Our lists export on the server.
    'jsonexport/dist/index.js': `export default (...given) =>
      import(ORIGINAL).then(({ default: write }) => write(...given));`,
  };
  const sources = new Map();
  return {
    name: 'lighten',
    apply: 'build',
    enforce: 'pre',
    resolveId: {
      filter: { id: /^(object\.entries|jsonexport\/dist\/index\.js)$/ },
      async handler(path, importer) {
        const original = await this.resolve(path, importer);
        const id = `\0light:${path}`;
        sources.set(id, standIns[path].replace('ORIGINAL', JSON.stringify(original.id)));
        return id;
      },
    },
    load: { filter: { id: /^\0light:/ }, handler: (id) => sources.get(id) },
  };
}

/** Writes `.gz` and `.br` beside each script and style sheet, for the server to send as they are. */
function precompress() {
  const quality = { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } };
  return {
    name: 'precompress',
    async writeBundle({ dir }, bundle) {
      for (const name of Object.keys(bundle).filter((file) => /\.(js|css)$/.test(file))) {
        const content = await readFile(`${dir}/${name}`);
        await writeFile(`${dir}/${name}.gz`, await promisify(gzip)(content));
        await writeFile(`${dir}/${name}.br`, await promisify(brotliCompress)(content, quality));
      }
    },
  };
}
