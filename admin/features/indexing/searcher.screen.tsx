import { defineScreen } from 'makhbar/admin';
import { searcherModel } from '../../../model/generated/entities/searcher.ts';
import { OutsideFigures } from './OutsideFigures.tsx';
import { texts } from './texts.ts';

export default defineScreen(searcherModel, {
  tabs: [{ key: 'figures', label: texts.figures, component: OutsideFigures }],
});
