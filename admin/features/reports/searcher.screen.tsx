import { defineScreen } from 'makhbar/admin';
import { searcherModel } from '../../../model/generated/entities/searcher.ts';
import { CvButton } from './CvButton.tsx';
import { SheetButton } from './SheetButton.tsx';
import { texts } from './texts.ts';

export default defineScreen(searcherModel, {
  actions: [CvButton],
  listActions: [() => <SheetButton label={texts.directory} route="directory" />],
});
