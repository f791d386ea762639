import { FileCode, FileText } from 'lucide-react';
import { useCallback, useMemo, useState, type ReactNode } from 'react';
import type { ImportPreview } from '../../shared/formats/import-preview.ts';
import { t, translate } from '../../shared/messages.ts';
import type { GridDoubt, SymbolChoices } from '../../shared/puzzles/grid-symbols.ts';
import { kindNamed } from '../../shared/puzzles/registry.ts';
import { useSession } from '../session/context.ts';
import { Button } from '../ui/Button.tsx';
import { Choices } from '../ui/Choices.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Note, Spacer } from '../ui/layout.tsx';
import { describeMisencoded, EncodingField, useEncoding } from './EncodingField.tsx';
import { GridSymbols } from './GridSymbols.tsx';
import styles from './import.module.css';
import { Lines } from './Lines.tsx';
import type { ImportChoice, Reading } from './reading.ts';
import { usePreview } from './use-preview.ts';

const SHOWN_DOUBTS = 3;

/** This many fit in the short dialog, above the encoding. */
const FEW_READINGS = 3;

export interface ImportQuestion {
  title: string;
  readings: readonly Reading[];
  initial: Reading;
  /** Pasted text has none. */
  hasEncoding: boolean;
  /** Asks for a script that reads the files. */
  chooseScript?: () => Promise<Reading | undefined>;
  /** The designer chose to import with a script, so it is not an error if the built-in formats refuse the files. */
  expectsScript?: boolean;
}

interface ImportDialogProps extends ImportQuestion {
  onChoose: (choice: ImportChoice) => void;
  onClose: () => void;
}

/** Asks what the files or the text do not say themselves, and shows what the answers give. */
export function ImportDialog({
  title,
  readings: known,
  initial,
  hasEncoding,
  chooseScript,
  expectsScript,
  onChoose,
  onClose,
}: ImportDialogProps): ReactNode {
  const { kindUis } = useSession().host;
  const [readings, setReadings] = useState(known);
  const [reading, setReading] = useState(initial);
  const encodingChoice = useEncoding();
  const { encoding, offerAnother } = encodingChoice;
  // Each kind has its own meanings.
  const [choices, setChoices] = useState<ReadonlyMap<Reading, SymbolChoices>>(new Map());
  const symbols = choices.get(reading);
  const options = useMemo(() => ({ kind: reading.kind, encoding, symbols }), [reading, encoding, symbols]);
  const preview = usePreview(
    useCallback(
      async (signal: AbortSignal) => {
        const found = await reading.preview(options, signal);
        if (found.misencoded) offerAnother();
        return { reading, ...found };
      },
      [reading, options, offerAnother],
    ),
  );
  const shown = preview.value?.reading === reading ? preview.value : undefined;
  const choose = (word: string, meaning: string): void =>
    setChoices(new Map(choices).set(reading, { ...symbols, [word]: meaning }));
  const vocabulary = reading.kind && kindNamed(reading.kind).text;
  const awaitsScript = expectsScript && readings.length === 1 && shown?.refusal !== undefined && !shown.misencoded;
  const isTall = readings.length > FEW_READINGS || readings.some(({ kind }) => kind !== undefined);

  const submit = {
    label: t('Import'),
    disabled: !preview.isCurrent || !shown || shown.refusal !== undefined,
    run: () => onChoose({ reading, options }),
  };
  const addScript = async (): Promise<void> => {
    const added = await chooseScript?.();
    if (!added) return;
    setReadings([...readings.filter(({ script }) => script !== added.script), added]);
    setReading(added);
  };
  const footer = chooseScript && (
    <>
      <Button
        variant="ghost"
        icon={FileCode}
        tooltip={t('Read the files with your own game script or format script')}
        onClick={() => void addScript()}
      >
        {t('Use a script…')}
      </Button>
      <Spacer />
    </>
  );

  return (
    <Dialog title={title} size="medium" onClose={onClose} footer={footer} submit={submit}>
      <div className={styles.import} data-tall={isTall}>
        <div className={styles.options}>
          {(readings.length > 1 || !hasEncoding) && (
            <Choices
              label={t('Read as')}
              value={reading}
              onChange={setReading}
              options={readings.map((each) => ({
                value: each,
                label: translate(each.label),
                icon: each.script ? FileCode : (kindUis[each.kind ?? '']?.icon ?? FileText),
              }))}
            />
          )}
          {hasEncoding && <EncodingField stacked choice={encodingChoice} />}
        </div>
        <div className={styles.preview} aria-busy={!preview.isCurrent}>
          {preview.error && <Note tone="danger">{translate(preview.error)}</Note>}
          {!shown && !preview.error && <Note>{t('Reading…')}</Note>}
          {shown && vocabulary && shown.grids.length > 0 ? (
            <GridSymbols grids={shown.grids} vocabulary={vocabulary} choices={symbols ?? {}} onChoose={choose} />
          ) : (
            shown && <Lines label={t('Levels')} lines={shown.names} total={shown.levelCount} />
          )}
          {awaitsScript && <Note>{t('Press “Use a script…” and choose the script that reads these files.')}</Note>}
          {shown && !awaitsScript && <Findings preview={shown} onChoose={choose} />}
        </div>
      </div>
    </Dialog>
  );
}

interface FindingsProps {
  preview: ImportPreview;
  onChoose: (word: string, meaning: string) => void;
}

/** What stops the import, or may be misread. */
function Findings({ preview: { refusal, doubts, grids, misencoded }, onChoose }: FindingsProps): ReactNode {
  const unknown = new Set(
    grids.flatMap(({ symbols }) => symbols.flatMap(({ word, meaning }) => (meaning ? [] : word))),
  );
  const obstacle = misencoded
    ? translate(describeMisencoded(misencoded))
    : unknown.size > 0
      ? t(
          'Say what {n, plural, one {the marked symbol is} other {the # marked symbols are}}, or choose another kind.',
          { n: unknown.size },
        )
      : refusal && translate(refusal);
  return (
    <div className={styles.findings} role="status">
      {obstacle && <p data-tone="danger">{obstacle}</p>}
      {doubts.slice(0, SHOWN_DOUBTS).map((doubt, index) => (
        <Doubt key={index} doubt={doubt} onChoose={onChoose} />
      ))}
      {doubts.length > SHOWN_DOUBTS && (
        <Note tone="warning">
          {t('and {n, plural, one {# more warning} other {# more warnings}}', { n: doubts.length - SHOWN_DOUBTS })}
        </Note>
      )}
    </div>
  );
}

function Doubt({
  doubt: { message, suggestion },
  onChoose,
}: Pick<FindingsProps, 'onChoose'> & { doubt: GridDoubt }): ReactNode {
  const { word, meaning } = suggestion;
  return (
    <p data-tone="warning">
      <span>{translate(message)}</span>
      <Button onClick={() => onChoose(word, meaning.name)}>
        {t('Read {symbol} as {meaning}', { symbol: word, meaning: meaning.label })}
      </Button>
    </p>
  );
}
