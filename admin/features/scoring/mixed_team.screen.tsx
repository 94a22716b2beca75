import { defineScreen } from 'makhbar/admin';
import { mixedTeamModel } from '../../../model/generated/entities/mixed_team.ts';
import { scoreTab } from './tab.tsx';

export default defineScreen(mixedTeamModel, { tabs: [scoreTab('mixed-teams')] });
