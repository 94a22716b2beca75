import {
  Alert,
  Button,
  Checkbox,
  DialogActions,
  DialogContent,
  DialogTitle,
  FormControlLabel,
  Stack,
  useMediaQuery,
} from '@mui/material';
import { useMutation, useQuery } from '@tanstack/react-query';
import { InputDialog, Loaded, commonTexts, useReload, useText } from 'makhbar/admin';
import type { EntityModel } from 'makhbar/model';
import { type ReactNode, useState } from 'react';
import { ColumnMapper } from './ColumnMapper.tsx';
import { FilePicker } from './FilePicker.tsx';
import { ImportProgress } from './ImportProgress.tsx';
import { ImportQuestions } from './ImportQuestions.tsx';
import { ImportVerdict } from './ImportVerdict.tsx';
import { ReadingChoices } from './ReadingChoices.tsx';
import { type Answers, type Job, type Reading, fetchPreview, sendImport } from './sendImport.ts';
import { buttonTexts } from './buttonTexts.ts';
import { texts } from './texts.ts';

/** Choose a file, match its columns, read the dry run's verdict, answer its questions, then import. */
export function ImportDialog({
  model: { resource, plural },
  onClose,
}: {
  model: EntityModel;
  onClose(): void;
}): ReactNode {
  const t = useText();
  const reload = useReload();
  const isNarrow = useMediaQuery((theme) => theme.breakpoints.down('sm'));
  const [file, setFile] = useState<File>();
  const [reading, setReading] = useState<Reading>({});
  const [skipErrors, setSkipErrors] = useState(false);
  const [clearEmpty, setClearEmpty] = useState(false);
  const [answers, setAnswers] = useState<Answers>({});
  const [job, setJob] = useState<Job>();
  const run = useMutation({
    mutationFn: (request: { file: File; dryRun: boolean; answers: Answers }) =>
      sendImport({ ...request, resource, reading, skipErrors, clearEmpty }, setJob),
    onSettled: () => setJob(undefined),
    onSuccess: ({ saved }) => void (saved && reload()),
  });
  const report = run.data;
  const preview = useQuery({
    queryKey: [
      'import-preview',
      resource,
      file?.name,
      file?.lastModified,
      reading.encoding,
      reading.sheet,
    ],
    queryFn: () => file && fetchPreview(resource, file, reading),
    enabled: Boolean(file) && run.isIdle,
    staleTime: Infinity,
    gcTime: 0,
    retry: false,
  });

  function pick(picked: File): void {
    setFile(picked);
    setReading({});
    setSkipErrors(false);
    setClearEmpty(false);
    startOver();
  }

  /** Answers go by row, so they hold for one reading of one file. */
  function startOver(): void {
    setAnswers({});
    run.reset();
  }

  const isDryRun = report && !report.saved;
  /** Only what a dry run has shown is imported. */
  const isChecked = report && run.variables?.answers === answers;
  const hasWork = report && report.created + report.updated > 0;
  return (
    <InputDialog
      maxWidth="md"
      fullScreen={isNarrow}
      hasInput={Boolean(file) && !report?.saved}
      onClose={onClose}
    >
      <DialogTitle>{t(texts.importInto, { list: plural })}</DialogTitle>
      <DialogContent>
        <Stack spacing={2}>
          {!report?.saved && (
            <FilePicker resource={resource} file={file} disabled={run.isPending} onPick={pick} />
          )}
          {run.error && <Alert severity="error">{run.error.message}</Alert>}
          {run.isPending && <ImportProgress job={job} dryRun={run.variables.dryRun} />}
          {report && (
            <ImportVerdict report={report}>
              {!report.saved && (
                <ImportQuestions
                  resource={resource}
                  questions={report.questions ?? []}
                  answers={answers}
                  onChange={setAnswers}
                />
              )}
            </ImportVerdict>
          )}
          {file && !report && !run.isPending && (
            <>
              <ReadingChoices
                preview={preview.data}
                reading={reading}
                onChange={(next) => (setReading(next), startOver())}
              />
              <Loaded query={preview}>
                {(data) => (
                  <ColumnMapper
                    preview={data}
                    chosen={reading.columns}
                    onChange={(columns) => setReading({ ...reading, columns })}
                  />
                )}
              </Loaded>
            </>
          )}
        </Stack>
      </DialogContent>
      <DialogActions sx={{ flexWrap: 'wrap', px: 3 }}>
        {isDryRun && isChecked && hasWork && report.refused > 0 && (
          <FormControlLabel
            sx={{ flexGrow: 1 }}
            label={t(texts.skipErrors)}
            control={
              <Checkbox checked={skipErrors} onChange={(_, checked) => setSkipErrors(checked)} />
            }
          />
        )}
        {file && !report && !run.isPending && (
          <FormControlLabel
            sx={{ flexGrow: 1 }}
            label={t(texts.clearEmpty)}
            control={
              <Checkbox checked={clearEmpty} onChange={(_, checked) => setClearEmpty(checked)} />
            }
          />
        )}
        <Button onClick={onClose}>{t(commonTexts.close)}</Button>
        {isDryRun && <Button onClick={run.reset}>{t(texts.backToColumns)}</Button>}
        {file && !report?.saved && (
          <Button
            variant="contained"
            disabled={
              run.isPending ||
              (isChecked
                ? !hasWork || (report.refused > 0 && !skipErrors)
                : !report && !preview.data)
            }
            onClick={() => run.mutate({ file, answers, dryRun: !isChecked })}
          >
            {t(isChecked ? buttonTexts.import : texts.check)}
          </Button>
        )}
      </DialogActions>
    </InputDialog>
  );
}
