// The forms of the keywords that hold others. With inputs.tsx, they draw any part of a meta-schema.
import { Button, Stack } from '@mui/material';
import { type Values, isValues } from 'makhbar/model';
import { type ComponentType, type ReactNode, use, useState } from 'react';
import { useText } from '../../core/i18n/useText.ts';
import { texts as common } from '../../core/texts.ts';
import { NameButton } from '../editor/NameDialog.tsx';
import { listOf, movedUp, valuesOf, withKey, withKeyRenamed } from '../json.ts';
import { texts } from '../texts.ts';
import { labelOf } from '../words.ts';
import { FormContext, type InputProps } from './context.ts';
import { ADD, Group, KeywordPicker, Removable } from './frames.tsx';
import {
  BooleanInput,
  JsonInput,
  LabelInput,
  OptionInput,
  ValueInput,
  WordsInput,
} from './inputs.tsx';
import { wordsFor } from './keywordTexts.ts';
import { type Shape, blankOf, metaOfKey, shapeOf } from './shapes.ts';

interface Props extends Omit<InputProps, 'label' | 'onChange'> {
  onChange(value: Values): void;
  /** Shows these keywords and offers no other. */
  only?: string[];
  /** The keywords that are edited elsewhere. */
  except?: string[];
  /** Further keywords to show though they are absent. */
  usual?: string[];
}

const INPUTS: Record<Shape, ComponentType<InputProps>> = {
  label: LabelInput,
  option: OptionInput,
  boolean: BooleanInput,
  number: ValueInput,
  text: ValueInput,
  scalar: ValueInput,
  words: WordsInput,
  list: ListInput,
  keywords: GroupInput,
  entries: EntriesInput,
  json: JsonInput,
};

/** The keywords that an object has or usually has, and a picker for the others. */
export function KeywordsForm({
  meta,
  path,
  value,
  onChange: save,
  only,
  except = [],
  usual = [],
}: Props): ReactNode {
  const [t, context] = [useText(), use(FormContext)];
  // A plain `title` is shown as the label that it stands for.
  const isTitled =
    !only &&
    'title' in valuesOf(value) &&
    !('x-label' in valuesOf(value)) &&
    'x-label' in (meta.properties ?? {});
  const object = isTitled ? withKeyRenamed(value, 'title', 'x-label') : valuesOf(value);
  const onChange = (next: Values): void =>
    save(
      isTitled && typeof next['x-label'] === 'string'
        ? withKeyRenamed(next, 'x-label', 'title')
        : next,
    );
  const [picked, setPicked] = useState<string[]>([]);
  const pinned = only ?? [...(meta.required ?? []), ...(meta['x-usual'] ?? []), ...usual];
  const shown = [
    ...new Set(
      only ?? [...pinned, ...Object.keys(object).filter((key) => !picked.includes(key)), ...picked],
    ),
  ].filter((key) => !except.includes(key));
  const others = Object.keys(meta.properties ?? {}).filter(
    (key) => !shown.includes(key) && !except.includes(key),
  );
  function set(key: string, next: unknown): void {
    const isPinned = pinned.includes(key);
    // An input that is emptied stays on screen, and a usual keyword that says nothing leaves the file.
    if (!isPinned && !picked.includes(key)) setPicked(shown.filter((one) => !pinned.includes(one)));
    const isBlank =
      next === false || JSON.stringify(next) === '[]' || JSON.stringify(next) === '{}';
    onChange(
      withKey(object, key, isPinned && isBlank && !meta.required?.includes(key) ? undefined : next),
    );
  }
  return (
    <FormContext
      value={
        'const' in (meta.properties ?? {})
          ? context
          : { ...context, type: object.type ?? context.type }
      }
    >
      <Stack spacing={2} useFlexGap>
        {shown.map((key) => (
          <Removable
            key={key}
            name={wordsFor(t, key)}
            onRemove={
              pinned.includes(key)
                ? undefined
                : () => {
                    setPicked(picked.filter((one) => one !== key));
                    onChange(withKey(object, key, undefined));
                  }
            }
          >
            <MetaInput
              meta={metaOfKey(meta, key) ?? {}}
              label={wordsFor(t, key)}
              path={[...path, key]}
              value={object[key]}
              onChange={(next) => set(key, next)}
            />
          </Removable>
        ))}
        {!only && others.length > 0 && (
          <KeywordPicker
            meta={meta}
            keywords={others}
            onPick={(key) => {
              setPicked([...shown.filter((one) => !pinned.includes(one)), key]);
              onChange(withKey(object, key, blankOf(metaOfKey(meta, key))));
            }}
          />
        )}
      </Stack>
    </FormContext>
  );
}

export function MetaInput(props: InputProps): ReactNode {
  const { shape, meta } = shapeOf(props.meta, props.value);
  const Input = INPUTS[shape];
  return <Input {...props} meta={meta} />;
}

function GroupInput({ label, ...props }: InputProps): ReactNode {
  const [t, { rename }] = [useText(), use(FormContext)];
  // Rows hold a choice's value, so it changes only by a rename.
  const stored = valuesOf(props.value).const;
  return (
    <Group label={label} path={props.path}>
      <KeywordsForm {...props} except={stored === undefined ? [] : ['const']} />
      {typeof stored === 'string' && (
        <NameButton
          title={t(texts.renameChoice, { value: stored })}
          button={{ size: 'small', sx: { alignSelf: 'flex-start' } }}
          current={stored}
          taken={[]}
          onDone={({ name }) => rename?.(props.path, stored, name)}
        />
      )}
    </Group>
  );
}

function ListInput({ meta, label, path, value, onChange }: InputProps): ReactNode {
  const [t, { type }] = [useText(), use(FormContext)];
  const items = listOf(value);
  const holdsChoices = meta.items?.required?.includes('const');
  const values = items.map((item) => valuesOf(item).const);
  const add = t(texts.addTo, { list: label });
  return (
    <Group label={label} path={path}>
      {items.map((item, index) => {
        const name = holdsChoices
          ? labelOf(t, String(values[index] ?? ''), item)
          : `${label} ${index + 1}`;
        return (
          <Removable
            key={`${items.length} ${index}`}
            name={name}
            onRemove={() => onChange(items.toSpliced(index, 1))}
            onUp={index > 0 ? () => onChange(movedUp(items, index)) : undefined}
          >
            <MetaInput
              meta={meta.items ?? {}}
              label={name}
              path={[...path, String(index)]}
              value={item}
              onChange={(next) => onChange(items.with(index, next ?? ''))}
            />
          </Removable>
        );
      })}
      {holdsChoices ? (
        <NameButton
          title={t(texts.addChoice)}
          button={ADD}
          labelled
          taken={values.map(String)}
          // Numbered choices take the next number.
          nameless={type === 'integer'}
          onDone={({ name, label: words }) => {
            const next = type === 'integer' ? Math.max(0, ...values.map(Number)) + 1 : name;
            onChange([...items, { const: next, 'x-label': words }]);
          }}
        />
      ) : (
        <Button
          {...ADD}
          aria-label={add}
          onClick={() => onChange([...items, blankOf(meta.items) ?? ''])}
        >
          {t(common.add)}
        </Button>
      )}
    </Group>
  );
}

/** An object whose keys are the author's own names. */
function EntriesInput({ meta, label, path, value, onChange }: InputProps): ReactNode {
  const t = useText();
  const entries = valuesOf(value);
  const each = metaOfKey(meta, '') ?? {};
  const labelled = each.required?.includes('label');
  return (
    <Group label={label} path={path}>
      {Object.entries(entries).map(([name, item]) => {
        const title = labelled ? labelOf(t, name, item) : name;
        return (
          <Removable
            key={name}
            name={title}
            onRemove={() => onChange(withKey(entries, name, undefined))}
          >
            <MetaInput
              meta={each}
              label={title}
              path={[...path, name]}
              value={item}
              onChange={(next) => onChange(withKey(entries, name, next ?? ''))}
            />
          </Removable>
        );
      })}
      <NameButton
        title={t(texts.addTo, { list: label })}
        words={t(common.add)}
        button={ADD}
        labelled={labelled}
        taken={Object.keys(entries)}
        onDone={({ name, label: words }) => {
          const blank = blankOf(each) ?? '';
          onChange(withKey(entries, name, labelled && isValues(blank) ? { label: words } : blank));
        }}
      />
    </Group>
  );
}
