import { defineScreen } from 'makhbar/admin';
import { teamModel } from '../../../model/generated/entities/team.ts';
import { SheetButton } from './SheetButton.tsx';
import { texts } from './texts.ts';

export default defineScreen(teamModel, {
  listActions: [() => <SheetButton label={texts.roster} route="roster" />],
});
