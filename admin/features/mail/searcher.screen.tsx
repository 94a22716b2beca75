import { defineScreen } from 'makhbar/admin';
import { searcherModel } from '../../../model/generated/entities/searcher.ts';
import { WriteButton } from './WriteButton.tsx';

export default defineScreen(searcherModel, { bulkActions: [WriteButton] });
