import { Button, styled } from '@mui/material';
import { FieldEditor, Row, StatusChip, useText } from 'makhbar/admin';
import { type Field, type Label, checkValue, enumLabel, fill } from 'makhbar/model';
import { type KeyboardEvent, type ReactNode, memo, useLayoutEffect, useRef, useState } from 'react';
import { achievementTypesEnum } from '../../../model/generated/enums/achievement_types.ts';
import { webCriterionEnum } from '../../../model/generated/enums/web_criterion.ts';
import { Figure } from './TotalsBar.tsx';
import { texts } from './texts.ts';
import type { Line, Mark, Work } from './useGrading.ts';

interface Props extends Pick<Work, 'enter'> {
  line: Line;
  mark?: Mark;
  score: number;
  isActive: boolean;
  isTabStop: boolean;
  locked: boolean;
  onActivate(key: string): void;
  /** Shown under it. */
  children?: ReactNode;
}

const TYPE_FIELD: Field = {
  name: 'type',
  kind: 'enum',
  label: fill(texts.reclassify),
  enumeration: achievementTypesEnum,
};
const QUANTITY_FIELD: Field = {
  name: 'quantity',
  kind: 'integer',
  minimum: 0,
  label: fill(texts.correct),
};

/** What the bars that stay at the top cover. */
const HEADER_PX = 150;

const Item = styled('li')(({ theme }) => ({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto 4em',
  alignItems: 'center',
  gap: theme.spacing(1),
  padding: theme.spacing(1, 2.5),
  borderTop: `1px solid ${theme.palette.divider}`,
  scrollMargin: HEADER_PX,
  outlineOffset: -2,
  '&[aria-current=true]': { background: theme.palette.action.hover },
  '& small': { display: 'block', color: theme.palette.text.secondary },
}));

/** Only the active row holds inputs, and the others render again only when their own mark moves. */
export const ActivityRow = memo(function ActivityRow({
  line,
  mark,
  score,
  isActive,
  isTabStop,
  locked,
  enter,
  onActivate,
  children,
}: Props): ReactNode {
  const t = useText();
  const set = (change: Partial<Mark>): void =>
    enter({ marks: { [line.key]: { ...mark, rejected: false, ...change } } });
  const isWeb = line.achievement_id === null;
  const isAltered =
    (mark?.type ?? line.type) !== line.type || (mark?.quantity ?? line.quantity) !== line.quantity;

  // Evidence has just closed on one line and opened on this one, which may now be off the screen.
  const item = useRef<HTMLLIElement>(null);
  const isOpen = Boolean(children);
  useLayoutEffect(() => {
    if (!isOpen || !item.current) return;
    const isAbove = item.current.getBoundingClientRect().top < HEADER_PX;
    item.current.scrollIntoView({ block: isAbove ? 'start' : 'nearest' });
  }, [isOpen]);

  // Keys are read by position, so that they also work on an Arabic layout.
  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const { code, currentTarget: row } = event;
    if (event.target !== row || event.ctrlKey || event.metaKey || event.altKey) return;
    const isMarking = !locked && (code === 'KeyV' || code === 'KeyR');
    if (!isMarking && code !== 'ArrowDown' && code !== 'ArrowUp') return;
    event.preventDefault();
    if (isMarking) set({ rejected: code === 'KeyR' });
    (
      (code === 'ArrowUp'
        ? row.previousElementSibling
        : row.nextElementSibling) as HTMLElement | null
    )?.focus();
  }

  return (
    <Item
      ref={item}
      tabIndex={isTabStop ? 0 : -1}
      aria-current={isActive}
      onFocus={() => onActivate(line.key)}
      onKeyDown={onKeyDown}
    >
      <div>
        <bdi>{line.title}</bdi>
        <small>
          <bdi>{t(typeLabel(line, mark?.type))}</bdi> · {line.year}
        </small>
      </div>
      {!mark ? (
        <StatusChip tone="warning" label={t(texts.unmarked)} />
      ) : mark.rejected ? (
        <StatusChip tone="error" label={t(texts.rejected)} />
      ) : (
        <StatusChip
          tone={isAltered ? 'info' : 'success'}
          label={t(isAltered ? texts.altered : texts.kept)}
        />
      )}
      <b style={{ textAlign: 'end' }}>
        <Figure value={score} />
      </b>
      {isActive && !locked && (
        <div style={{ gridColumn: '1 / -1', paddingTop: 6 }}>
          <Row>
            <Button variant="outlined" color="success" onClick={() => set({})}>
              {t(texts.keep)}
            </Button>
            <Button variant="outlined" color="error" onClick={() => set({ rejected: true })}>
              {t(texts.reject)}
            </Button>
            <div style={{ flex: '1 1 220px' }}>
              {isWeb ? (
                <Quantity value={mark?.quantity} onChange={(quantity) => set({ quantity })} />
              ) : (
                <FieldEditor
                  field={TYPE_FIELD}
                  label={t(texts.reclassify)}
                  value={mark?.type ?? null}
                  onChange={(type) => set({ type: type as number | null })}
                />
              )}
            </div>
          </Row>
        </div>
      )}
      {children && <div style={{ gridColumn: '1 / -1' }}>{children}</div>}
    </Item>
  );
});

/** What is no count stays on screen with its fault, and the declared figure holds meanwhile. */
function Quantity({
  value = null,
  onChange,
}: {
  value?: number | null;
  onChange(value: number | null): void;
}): ReactNode {
  const t = useText();
  const [faulty, setFaulty] = useState<unknown>();
  const problem = faulty === undefined ? undefined : checkValue(QUANTITY_FIELD, faulty);
  function change(typed: unknown): void {
    const isSound = typed === null || !checkValue(QUANTITY_FIELD, typed);
    setFaulty(isSound ? undefined : typed);
    onChange(isSound ? (typed as number | null) : null);
  }
  return (
    <FieldEditor
      field={QUANTITY_FIELD}
      label={t(texts.correct)}
      value={faulty ?? value}
      error={Boolean(problem)}
      helperText={problem && t(problem)}
      onChange={change}
    />
  );
}

export function typeLabel(line: Line, type?: number | null): Label {
  return enumLabel(
    line.achievement_id === null ? webCriterionEnum : achievementTypesEnum,
    type ?? line.type,
  );
}
