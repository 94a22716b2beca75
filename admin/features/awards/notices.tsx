import { recordPath, useRecord, useText } from 'makhbar/admin';
import { formatDate } from 'makhbar/model';
import type { ReactNode } from 'react';
import { type ContractRecord, contractModel } from '../../../model/generated/entities/contract.ts';
import { dueReportModel } from '../../../model/generated/entities/due_report.ts';
import { type ProjectRecord, projectModel } from '../../../model/generated/entities/project.ts';
import { projectAmendmentModel } from '../../../model/generated/entities/project_amendment.ts';
import { Notice, NoticeLink } from './Notice.tsx';
import { OWED, WriteReportButton } from './WriteReportButton.tsx';
import { awaitsSignature } from './awaitsSignature.ts';
import { texts } from './texts.ts';
import { useRelated } from './useRelated.ts';

/** Where a project stands and what comes next, for those who follow it. */
export function ProjectNotices({ record }: { record: ProjectRecord }): ReactNode {
  const t = useText();
  const id = record.allowed?.includes('follow') ? record.id : null;
  const contracts = useRelated(contractModel, id, { status: 'open' });
  const [report] = useRelated(dueReportModel, id, { state: OWED }) ?? [];
  const [amendment] = useRelated(projectAmendmentModel, id, { status: 'pending' }) ?? [];
  if (id === null || !contracts) return null;
  const unsigned = contracts.find(awaitsSignature);
  const contract = unsigned ?? contracts[0];
  const toContract = contract && (
    <NoticeLink to={recordPath('contracts', contract.id)} label={texts.seeContract} />
  );
  return (
    <>
      {unsigned ? (
        <Signature contract={unsigned}>{toContract}</Signature>
      ) : (
        record.status === 'contracting' && (
          <Notice severity="info" title={t(texts.contracting)} text={t(texts.contractingHelp)}>
            {toContract}
          </Notice>
        )
      )}
      <Halt project={record} />
      {report && (
        <Notice
          severity={report.state === 'late' ? 'error' : 'warning'}
          text={t(report.state === 'late' ? texts.late : texts.due, {
            date: formatDate(report.due_on),
          })}
        >
          <WriteReportButton record={report} size="small" />
        </Notice>
      )}
      {amendment && (
        <Notice severity="info" text={t(texts.pendingAmendment)}>
          <NoticeLink
            to={recordPath('project-amendments', amendment.id)}
            label={texts.seeAmendment}
          />
        </Notice>
      )}
    </>
  );
}

/** What holds a contract's money back. */
export function ContractNotices({ record }: { record: ContractRecord }): ReactNode {
  const { data: project } = useRecord(projectModel, record.project_id ?? undefined);
  return (
    record.status === 'open' && (
      <>
        {awaitsSignature(record) && <Signature contract={record} />}
        {record.suspended_on && (
          <Suspension since={record.suspended_on} note={record.suspension_note} />
        )}
        {project && <Halt project={project} />}
      </>
    )
  );
}

function Signature({
  contract: { signed_copy: copy },
  children,
}: {
  contract: ContractRecord;
  children?: ReactNode;
}): ReactNode {
  const t = useText();
  return (
    <Notice
      severity={copy ? 'info' : 'warning'}
      title={t(copy ? texts.toCheck : texts.toSign)}
      text={t(copy ? texts.toCheckHelp : texts.toSignHelp)}
    >
      {children}
    </Notice>
  );
}

function Halt({ project }: { project: ProjectRecord }): ReactNode {
  const t = useText();
  const { status, status_note: note } = project;
  const since = project.status_since ?? project.updated_at.slice(0, 10);
  if (status === 'suspended') return <Suspension since={since} note={note} />;
  return (
    status === 'closing' && (
      <Notice
        severity="warning"
        title={t(texts.closing, { date: formatDate(since) })}
        note={note}
        text={t(texts.closingHelp)}
      />
    )
  );
}

function Suspension({ since, note }: { since: string; note?: string | null }): ReactNode {
  const t = useText();
  return (
    <Notice
      severity="error"
      title={t(texts.suspended, { date: formatDate(since) })}
      note={note}
      text={t(texts.suspendedHelp)}
    />
  );
}
