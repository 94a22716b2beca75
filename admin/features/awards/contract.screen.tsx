import { type RecordPart, WorkflowButtons, defineScreen } from 'makhbar/admin';
import { type ContractRecord, contractModel } from '../../../model/generated/entities/contract.ts';
import { ContractNotices } from './notices.tsx';

export default defineScreen(contractModel, {
  banners: [ContractNotices],
  buttons: { send_copy: oneAtATime('send_copy'), sign: oneAtATime('sign') },
});

/** The usual button. Replacing it hides the step for a selection, which would share one signed copy. */
function oneAtATime(step: string): RecordPart<ContractRecord> {
  return function StepButton({ record }) {
    return <WorkflowButtons model={contractModel} record={{ ...record, allowed: [step] }} />;
  };
}
