import { defineScreen } from 'makhbar/admin';
import { searcherModel } from '../../../model/generated/entities/searcher.ts';
import { achievementsTab } from './tab.tsx';

export default defineScreen(searcherModel, { tabs: [achievementsTab('searcher_id')] });
