import { useCallback, useMemo, useState, type ReactNode } from 'react';
import { t, translate } from '../../../shared/messages.ts';
import { levelsByUid } from '../../../shared/pack/levels-by-uid.ts';
import type { Columns } from '../../../shared/planning/players/columns.ts';
import { knownLevels } from '../../../shared/planning/players/known-levels.ts';
import type { LevelResult } from '../../../shared/planning/players/read-results.ts';
import { EncodingField, readEncoded, useEncoding } from '../../exchange/EncodingField.tsx';
import { usePreview } from '../../exchange/use-preview.ts';
import { useDocument, useSession } from '../../session/context.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { SelectField, SwitchField } from '../../ui/fields.tsx';
import { Note, Progress } from '../../ui/layout.tsx';
import { VirtualTable } from '../../ui/VirtualTable.tsx';
import styles from '../targets.module.css';

export interface ChosenResults {
  results: readonly LevelResult[];
  isEarlierVersion: boolean;
}

interface ImportProps {
  file: { name: string; bytes: Uint8Array };
  onImport: (chosen: ChosenResults) => void;
  onClose: () => void;
}

const NONE = -1;

export function ImportPlayersDialog({ file: { name, bytes }, onImport, onClose }: ImportProps): ReactNode {
  const { workers } = useSession();
  const all = useDocument(({ pack }) => pack.levels);
  const levels = useMemo(() => knownLevels(all), [all]);
  const encodingChoice = useEncoding();
  const { encoding, offerAnother } = encodingChoice;
  const [chosen, setChosen] = useState<Partial<Columns>>({});
  const [isEarlierVersion, setEarlierVersion] = useState(false);
  const { value, error, isCurrent } = usePreview(
    useCallback(
      (signal) =>
        readEncoded(
          workers.run('readPlayersFile', { bytes, encoding, levels, columns: chosen }, { signal }),
          name,
          offerAnother,
        ),
      [workers, bytes, encoding, levels, chosen, name, offerAnother],
    ),
  );
  const { results = [], notes = [], problems = [] } = value ?? {};
  const replaced = results.filter(({ level }) => levelsByUid(all).get(level.uid)?.players).length;

  return (
    <Dialog
      title={t('Import players’ results')}
      size="medium"
      onClose={onClose}
      submit={{
        label: t('{n, plural, =0 {Import} one {Import # level’s results} other {Import # levels’ results}}', {
          n: results.length,
        }),
        disabled: !isCurrent || !value || problems.length > 0,
        run: () => onImport({ results, isEarlierVersion }),
      }}
    >
      <div className={styles.columns}>
        {value && (
          <ColumnFields
            headers={value.headers}
            columns={value.columns}
            onChange={(change) => setChosen({ ...chosen, ...change })}
          />
        )}
        <EncodingField choice={encodingChoice} />
      </div>
      {!value && !error && <Progress label={t('Reading {name}', { name })} />}
      <div role="status" className={styles.notes}>
        {error && <Note tone="danger">{translate(error)}</Note>}
        {problems.map((problem, index) => (
          <Note key={index} tone="danger">
            {t('{place}: {rest}', { place: name, rest: problem })}
          </Note>
        ))}
        {notes.map((note, index) => (
          <Note key={index} tone="warning">
            {translate(note)}
          </Note>
        ))}
      </div>
      {results.length > 0 && (
        <VirtualTable
          label={t('Results in {name}', { name })}
          headings={[t('Id'), t('Level'), t('Attempts'), t('Wins'), t('Win rate')]}
          widths="minmax(0, 2fr) minmax(0, 3fr) repeat(3, minmax(0, 1.4fr))"
          items={results}
          cellsOf={({ level, attempts, wins }) => [
            level.id,
            level.name,
            t('{n, number}', { n: attempts }),
            t('{n, number}', { n: wins }),
            t('{share, number, percent}', { share: wins / attempts }),
          ]}
        />
      )}
      {replaced > 0 && (
        <div className={styles.fields}>
          <Note>
            {t('This replaces the results that {n, plural, one {# level has} other {# levels have}} now.', {
              n: replaced,
            })}
          </Note>
          <SwitchField
            label={t('They were played on the same versions as those, before my later edits')}
            value={isEarlierVersion}
            onChange={setEarlierVersion}
          />
        </div>
      )}
    </Dialog>
  );
}

interface ColumnProps {
  headers: readonly string[];
  columns: Columns;
  onChange: (change: Partial<Columns>) => void;
}

function ColumnFields({ headers, columns, onChange }: ColumnProps): ReactNode {
  const options = headers.map((label, value) => ({ value, label }));
  const { resultForm, result } = columns;
  return (
    <>
      <SelectField
        label={t('Level column')}
        value={columns.level}
        options={options}
        onChange={(level) => onChange({ level })}
      />
      <SelectField
        label={t('It names levels by')}
        value={columns.levelKey}
        options={
          [
            { value: 'id', label: t('Id') },
            { value: 'name', label: t('Name') },
            { value: 'number', label: t('Number in the pack') },
          ] as const
        }
        onChange={(levelKey) => onChange({ levelKey })}
      />
      <SelectField
        label={t('Result column')}
        value={result ?? NONE}
        options={options}
        onChange={(column) => onChange({ result: column, resultForm })}
      />
      <SelectField
        label={t('It holds')}
        value={resultForm}
        options={
          [
            { value: 'wins', label: t('The number of wins') },
            { value: 'rate', label: t('The win rate') },
            { value: 'outcome', label: t('One attempt: won or lost') },
          ] as const
        }
        onChange={(form) => onChange({ resultForm: form })}
      />
      <SelectField
        label={t('Attempts column')}
        disabled={resultForm === 'outcome'}
        value={resultForm === 'outcome' ? NONE : (columns.attempts ?? NONE)}
        options={[{ value: NONE, label: t('No column') }, ...options]}
        onChange={(column) => onChange({ attempts: column === NONE ? null : column })}
      />
    </>
  );
}
