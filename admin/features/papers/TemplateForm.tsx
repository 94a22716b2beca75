import PdfIcon from '@mui/icons-material/PictureAsPdfOutlined';
import { Alert, Button, Chip, Stack, TextField, Typography } from '@mui/material';
import {
  Columns,
  Ltr,
  Row,
  StatusChip,
  callJson,
  commonTexts,
  useAction,
  useAnnounce,
  useDraft,
  useMe,
  useReload,
  useSchemaForm,
  useText,
} from 'makhbar/admin';
import {
  type Field,
  LANGUAGES,
  type Label,
  type Language,
  type Values,
  directionOf,
  fieldLabel,
  findField,
  site,
} from 'makhbar/model';
import { type ReactNode, useRef } from 'react';
import { FormProvider, useController } from 'react-hook-form';
import {
  type PaperTemplateRecord,
  paperTemplateModel,
} from '../../../model/generated/entities/paper_template.ts';
import { downloadPosted } from './downloadPosted.ts';
import { texts } from './texts.ts';

interface Props {
  agencyId: number;
  usual: { kind: string; template: Label; fields: { name: string; label: Label }[] };
  /** Absent until the agency has saved a text of its own. */
  own?: PaperTemplateRecord;
}

const { resource } = paperTemplateModel;
const fieldIn = (language: Language): Field =>
  findField(paperTemplateModel, `text_${language}`) as Field;
const FIELDS = LANGUAGES.map(fieldIn);
const PREVIEWS = { fr: texts.previewFrench, ar: texts.previewArabic, en: texts.previewEnglish };

/** One kind's text in each language. What is typed is kept as a draft until it is saved. */
export function TemplateForm({ agencyId, usual, own }: Props): ReactNode {
  const [t, me, announce, reload] = [useText(), useMe(), useAnnounce(), useReload()];
  const owner = { agency_id: agencyId, kind: usual.kind };
  const { fr, ar, en } = usual.template;
  const defaults = {
    text_fr: fr,
    text_ar: ar,
    text_en: (site.languages.includes('en') && en) || '',
  };
  const hasOwnFrench = (own?.text_fr ?? fr) !== fr;
  const initial = {
    text_fr: own?.text_fr ?? defaults.text_fr,
    text_ar: own?.text_ar ?? defaults.text_ar,
    text_en: own?.text_en ?? (hasOwnFrench ? '' : defaults.text_en),
  };
  const { form, failure, submit } = useSchemaForm({ fields: FIELDS, rules: [] }, initial, save);
  const draft = useDraft(`draft ${me.id} ${resource} ${agencyId} ${usual.kind}`, form);
  const lastFocused = useRef<HTMLTextAreaElement>(null);
  const { isDirty, isSubmitting } = form.formState;
  const write = (name: string, text: unknown): void =>
    form.setValue(name, text, { shouldDirty: true });

  async function save(values: Values): Promise<void> {
    await (own
      ? callJson('PUT', `${resource}/${own.id}`, { ...values, version: own.version })
      : callJson('POST', resource, { ...values, ...owner }));
    draft.forget();
    announce.success(commonTexts.edited);
    await reload();
  }

  function insert(placeholder: string): void {
    const area = lastFocused.current;
    if (!area) return form.setFocus(`text_${site.languages[0]}`);
    const { name, value, selectionStart: start, selectionEnd: end } = area;
    write(name, value.slice(0, start) + placeholder + value.slice(end));
    area.focus();
    const caret = start + placeholder.length;
    requestAnimationFrame(() => area.setSelectionRange(caret, caret));
  }

  return (
    <FormProvider {...form}>
      <Stack component="form" noValidate spacing={2} onSubmit={submit} sx={{ p: 2.5 }}>
        <Typography color="textSecondary">{t(texts.syntax)}</Typography>
        <Row>
          {usual.fields.map(({ name, label }) => (
            <Chip
              key={name}
              variant="outlined"
              sx={{ height: 'auto', py: 0.5, '& .MuiChip-label': { whiteSpace: 'normal' } }}
              label={
                <>
                  <code>
                    <Ltr>{`{${name}}`}</Ltr>
                  </code>{' '}
                  {t(label)}
                </>
              }
              onClick={() => insert(`{${name}}`)}
            />
          ))}
        </Row>
        <Columns min={380}>
          {site.languages.map((language) => (
            <TextInput
              key={language}
              {...{ language, owner }}
              onFocus={(area) => (lastFocused.current = area)}
            />
          ))}
        </Columns>
        {failure && <Alert severity="error">{failure}</Alert>}
        <Row>
          <Button type="submit" variant="contained" loading={isSubmitting}>
            {t(commonTexts.save)}
          </Button>
          <Button onClick={() => Object.entries(defaults).forEach((entry) => write(...entry))}>
            {t(texts.restore)}
          </Button>
          {isDirty && <Button onClick={draft.discard}>{t(texts.discard)}</Button>}
          {isDirty && <StatusChip tone="warning" label={t(texts.unsaved)} />}
        </Row>
      </Stack>
    </FormProvider>
  );
}

function TextInput({
  language,
  owner,
  onFocus,
}: {
  language: Language;
  owner: Values;
  onFocus(area: HTMLTextAreaElement): void;
}): ReactNode {
  const t = useText();
  const field = fieldIn(language);
  const {
    field: { ref, ...input },
    fieldState: { error },
  } = useController({ name: field.name });
  const preview = useAction(() =>
    downloadPosted('paper-templates/preview', { ...owner, language, text: input.value }),
  );
  return (
    <Stack spacing={1} sx={{ alignItems: 'flex-start' }}>
      <TextField
        {...input}
        multiline
        fullWidth
        minRows={6}
        maxRows={20}
        inputRef={ref}
        label={t(fieldLabel(field))}
        error={Boolean(error)}
        helperText={error?.message ?? (field.help && t(field.help))}
        onFocus={(event) => onFocus(event.target as HTMLTextAreaElement)}
        slotProps={{ htmlInput: { lang: language, dir: directionOf(language) } }}
      />
      <Button
        startIcon={<PdfIcon />}
        loading={preview.isPending}
        loadingPosition="start"
        disabled={!input.value}
        onClick={() => preview.mutate()}
      >
        {t(PREVIEWS[language])}
      </Button>
    </Stack>
  );
}
