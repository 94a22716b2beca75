import { Command } from 'commander';
import { loadProduct, warnOfStaleCode, workspaceRoot } from '../workspace.ts';

export default new Command('build')
  .description('build the interface ahead of `start`, as an image does')
  .action(async () => {
    const { ensureInterface } = await import('../interface.ts');
    const product = await loadProduct();
    await warnOfStaleCode(product);
    const folder = await ensureInterface(workspaceRoot(), product.core.readSettings().dataDir);
    console.log(`The interface is in ${folder}`);
  });
