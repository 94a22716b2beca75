import { FileLink, Prose, defineScreen, useMe, useText } from 'makhbar/admin';
import { formatDate } from 'makhbar/model';
import type { ReactNode } from 'react';
import { type DemandRecord, demandModel } from '../../../model/generated/entities/demand.ts';
import { demandEndorsementModel } from '../../../model/generated/entities/demand_endorsement.ts';
import { demandMemberModel } from '../../../model/generated/entities/demand_member.ts';
import { PartNotice, STATUS, useLatest } from '../demands/public.ts';
import { texts } from './texts.ts';

export default defineScreen(demandModel, { banners: [OwnPart, Endorsement] });

function OwnPart({ record: { id, status, applicant_id } }: { record: DemandRecord }): ReactNode {
  const [t, { searcher_id }] = [useText(), useMe()];
  const isWritten = status === STATUS.draft || status === STATUS.supplements;
  const mayBeNamed = isWritten && searcher_id !== null && searcher_id !== applicant_id;
  const part = useLatest(demandMemberModel, { demand_id: id, searcher_id }, mayBeNamed);
  return (
    part && (
      <PartNotice
        model={demandMemberModel}
        record={part}
        tone={part.status === 'invited' ? 'warning' : 'info'}
        title={t(texts[part.status])}
      />
    )
  );
}

function Endorsement({ record: { id, status, endorsement } }: { record: DemandRecord }): ReactNode {
  const t = useText();
  const isNews =
    endorsement === 'declined' || status === STATUS.administration || status === STATUS.supplements;
  const latest = useLatest(
    demandEndorsementModel,
    { demand_id: id },
    isNews && endorsement !== null,
  );
  if (!latest || latest.status === 'cancelled') return null;
  const isAccepted = latest.status === 'endorsed' || latest.status === 'waived';
  return (
    <PartNotice
      model={demandEndorsementModel}
      record={latest}
      tone={isAccepted ? 'success' : 'info'}
      title={t(texts[`visa_${latest.status}`], {
        date: formatDate(latest.decided_on ?? latest.due_on),
      })}
    >
      {isAccepted && <Prose>{latest.note}</Prose>}
      <div>{latest.extract && <FileLink file={latest.extract} />}</div>
    </PartNotice>
  );
}
