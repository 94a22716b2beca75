import {
  Button,
  Checkbox,
  DialogActions,
  DialogContent,
  DialogTitle,
  FormControlLabel,
  MenuItem,
  Stack,
  TextField,
  Typography,
} from '@mui/material';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import {
  Columns,
  EncodingChoice,
  FieldEditor,
  InputDialog,
  Loading,
  Row,
  commonTexts,
  postFile,
  recordPath,
  useAction,
  useDebounced,
  useText,
} from 'makhbar/admin';
import {
  type Field,
  type Label,
  type Values,
  fill,
  findField,
  isDate,
  isEmpty,
  today,
} from 'makhbar/model';
import { type ReactNode, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { journalRankingModel } from '../../../model/generated/entities/journal_ranking.ts';
import { FileButton, Refusal } from '../bibliography/public.ts';
import { ListReport, type Report } from './ListReport.tsx';
import { texts } from './texts.ts';

const rankingField = (name: string): Field => findField(journalRankingModel, name) as Field;

/** Every change of file or option is tried as a dry run, so the report says what importing will do. */
export function ListDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useText();
  const navigate = useNavigate();
  const [file, setFile] = useState<File>();
  const [defaults] = useState<Values>({ start_date: `${today().slice(0, 4)}-01-01` });
  const [options, setOptions] = useState(defaults);
  const set = (changes: Values): void => setOptions((all) => ({ ...all, ...changes }));
  const settled = useDebounced(options);
  const isComplete =
    file !== undefined &&
    String(settled.name ?? '').trim() !== '' &&
    isDate(String(settled.start_date));
  const trial = useQuery({
    queryKey: ['journal-list', file?.name, file?.lastModified, settled],
    queryFn: () => send(file as File, { ...settled, dry_run: true }),
    enabled: isComplete,
    placeholderData: keepPreviousData,
    retry: false,
    gcTime: 0,
    refetchOnWindowFocus: false,
  });
  const load = useAction(async () => {
    const { edition_id } = await send(file as File, options);
    if (edition_id) await navigate(recordPath('journal-editions', edition_id));
  }, texts.loaded);
  const report = isComplete && !trial.error ? trial.data : undefined;
  const isReady =
    report &&
    !trial.isFetching &&
    settled === options &&
    report.first_titles.length > 0 &&
    (report.refused === 0 || options.skip_errors === true);

  const editor = (
    name: string,
    field: Field,
    label: Label = field.label,
    preset?: unknown,
  ): ReactNode => (
    <FieldEditor
      key={name}
      field={field}
      label={t(label)}
      value={options[name] ?? preset}
      onChange={(value) => set({ [name]: value })}
    />
  );

  return (
    <InputDialog maxWidth="md" hasInput={options !== defaults} onClose={onClose}>
      <DialogTitle>{t(texts.title)}</DialogTitle>
      <DialogContent>
        <Stack spacing={2}>
          <Typography color="textSecondary">{t(texts.help)}</Typography>
          <Row>
            <FileButton
              onChoose={(chosen) => {
                setFile(chosen);
                set({
                  name: options.name || chosen.name.replace(/\.\w+$/, ''),
                  encoding: null,
                  sheet: null,
                });
              }}
            />
            <bdi>{file?.name}</bdi>
          </Row>
          <Columns>
            {editor('name', { name: 'name', kind: 'text', label: fill(texts.name) })}
            {editor('start_date', {
              name: 'start_date',
              kind: 'date',
              label: fill(texts.startDate),
            })}
          </Columns>
          <Typography variant="body2" color="textSecondary">
            {t(report?.quartiles ? texts.quartiles : texts.presets)}
          </Typography>
          <Columns min={150}>
            {report?.quartiles
              ? Object.entries(report.quartiles).map(([name, rank]) =>
                  editor(
                    name,
                    rankingField('class'),
                    { fr: name.toUpperCase(), ar: name.toUpperCase() },
                    rank,
                  ),
                )
              : ['class', 'category', 'predatory'].map((name) => editor(name, rankingField(name)))}
          </Columns>
          <FormControlLabel
            label={t(texts.complete)}
            control={
              <Checkbox
                checked={options.complete === true}
                onChange={(_, complete) => set({ complete })}
              />
            }
          />
          {trial.isFetching && !report && <Loading />}
          {trial.error && <Refusal error={trial.error} />}
          {report && (
            <ListReport report={report}>
              {report.encoding && (
                <EncodingChoice
                  fullWidth={false}
                  value={report.encoding}
                  onChange={(encoding) => set({ encoding })}
                />
              )}
              {report.sheets && report.sheets.length > 1 && (
                <TextField
                  select
                  fullWidth={false}
                  label={t(texts.sheet)}
                  value={options.sheet ?? report.sheet}
                  onChange={({ target }) => set({ sheet: target.value })}
                >
                  {report.sheets.map((sheet) => (
                    <MenuItem key={sheet} value={sheet}>
                      {sheet}
                    </MenuItem>
                  ))}
                </TextField>
              )}
            </ListReport>
          )}
          {report && report.refused > 0 && (
            <FormControlLabel
              label={t(texts.skip)}
              control={
                <Checkbox
                  checked={options.skip_errors === true}
                  onChange={(_, skip_errors) => set({ skip_errors })}
                />
              }
            />
          )}
        </Stack>
      </DialogContent>
      <DialogActions>
        <Button onClick={onClose}>{t(commonTexts.cancel)}</Button>
        <Button
          variant="contained"
          disabled={!isReady}
          loading={load.isPending}
          onClick={() => load.mutate()}
        >
          {t(texts.load)}
        </Button>
      </DialogActions>
    </InputDialog>
  );
}

function send(file: File, options: Values): Promise<Report> {
  // An unticked box says nothing: "not predatory" would clear the flags.
  const given = Object.entries(options).flatMap(([name, value]) =>
    isEmpty(value) || value === false ? [] : [[name, String(value)]],
  );
  return postFile(file, `/api/v1/journal-lists/import?${new URLSearchParams(given)}`);
}
