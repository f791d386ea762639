import { FileCode, FolderOpen, TriangleAlert } from 'lucide-react';
import { useCallback, useMemo, useState, type ReactNode } from 'react';
import type { ExportPreview } from '../../ipc/exchange.ts';
import type { LevelNote } from '../../shared/formats/export-plan.ts';
import { exportersIn, servesKind } from '../../shared/formats/registry.ts';
import { formatNameOf } from '../../shared/formats/script.ts';
import { t, translate } from '../../shared/messages.ts';
import { contextOf } from '../../shared/pack/context.ts';
import { levelsInOrder } from '../../shared/pack/variants.ts';
import { defaultPlayOptions } from '../../shared/puzzles/play-options.ts';
import { kindOf } from '../../shared/puzzles/registry.ts';
import { addFormatScript } from '../scripts/actions.ts';
import { useDocument, useSession, useShown } from '../session/context.ts';
import { Button } from '../ui/Button.tsx';
import { Choices } from '../ui/Choices.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Field } from '../ui/Field.tsx';
import { SegmentedField, SelectField, SwitchField } from '../ui/fields.tsx';
import { Badge, Note, Row, Spacer } from '../ui/layout.tsx';
import styles from './exchange.module.css';
import { lastExportOf, type ExportSettings } from './export-settings.ts';
import { mayReplace, previewExport, runExport } from './export.ts';
import { Lines } from './Lines.tsx';
import { PlayOptionFields } from './PlayOptionFields.tsx';
import { usePreview, type Preview } from './use-preview.ts';

const SCALES = [1, 0.5, 0.25, 0.125, 0.0625, 0.03125];

type Options = Omit<ExportSettings, 'folder'>;

export function ExportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const session = useSession();
  const total = useDocument(({ pack }) => levelsInOrder(pack.levels).length);
  const selectedIds = useShown((shown) => shown.selectedIds);
  const [last] = useState(lastExportOf(session).settings);
  const exporters = exportersIn(useDocument(({ pack }) => contextOf(pack)));
  const [wanted, setFormat] = useState(last?.format);
  const [scope, setScope] = useState<'pack' | 'selection'>(
    last?.levelIds || selectedIds.length > 1 ? 'selection' : 'pack',
  );
  const [scale, setScale] = useState(last?.scale ?? 1);
  const [deal, setDeal] = useState(last?.deal ?? false);
  const [play, setPlay] = useState(last?.play ?? defaultPlayOptions);
  const [folder, setFolder] = useState(last?.folder);
  // The last export's script may have been removed since.
  const { format, scalable, playable, description } = exporters.find((each) => each.format === wanted) ?? exporters[0];
  const canDeal = useDocument(({ pack }) =>
    pack.levels.some(
      (level) =>
        kindOf(level).deals?.isRandom(level) &&
        servesKind(format, level.kind) &&
        (scope === 'pack' || selectedIds.includes(level.id)),
    ),
  );
  const options = useMemo(
    (): Options => ({
      format,
      levelIds: scope === 'selection' ? [...selectedIds] : undefined,
      scale: scalable ? scale : undefined,
      deal: canDeal && deal,
      play,
    }),
    [format, scope, selectedIds, scalable, scale, canDeal, deal, play],
  );
  const preview = usePreview(
    useCallback((signal: AbortSignal) => previewExport(session, options, folder, signal), [session, options, folder]),
  );
  const summary = preview.isCurrent ? preview.value : undefined;

  const chooseFolder = async (): Promise<string | null> => {
    const chosen = await session.desktop.chooseExportFolder({ near: folder });
    if (chosen) setFolder(chosen);
    return chosen;
  };
  const start = async (): Promise<void> => {
    const target = folder ?? (await chooseFolder());
    if (!target) return;
    const foreign = summary?.existing.foreign ?? [];
    if (foreign.length > 0 && !(await mayReplace(session, foreign, target))) return;
    onClose();
    await runExport(session, { ...options, folder: target }, foreign);
  };

  const addScript = async (): Promise<void> => {
    const added = await addFormatScript(session, 'writes');
    if (added) setFormat(formatNameOf(added));
  };

  const footer = (
    <>
      <Button variant="ghost" icon={FileCode} tooltip={t('Export in your own format')} onClick={() => void addScript()}>
        {t('Add a format script…')}
      </Button>
      <Note>{t('Ctrl+E repeats the last export.')}</Note>
      <Spacer />
    </>
  );
  return (
    <Dialog
      title={t('Export')}
      size="medium"
      onClose={onClose}
      footer={footer}
      submit={{ label: t('Export'), disabled: !summary?.files.length, run: () => void start() }}
    >
      <div className={styles.export}>
        <Choices
          label={t('Format')}
          value={format}
          onChange={setFormat}
          options={exporters.map(({ format: value, label }) => ({ value, label: translate(label) }))}
        />
        <div className={styles.details}>
          <p>{translate(description)}</p>
          <SegmentedField
            label={t('Levels')}
            value={scope}
            onChange={setScope}
            options={[
              { value: 'pack', label: t('All {total, number}', { total }) },
              { value: 'selection', label: t('{n, number} selected', { n: selectedIds.length }) },
            ]}
          />
          {scalable && (
            <SelectField
              label={t('Scale')}
              value={scale}
              onChange={setScale}
              options={SCALES.map((value) => ({ value, label: t('{value, number, percent}', { value }) }))}
            />
          )}
          {canDeal && (
            <SwitchField
              label={t('Deal mines')}
              hint={t(
                'Writes each random minesweeper level with the mines of its seed and a start cell, as for a daily puzzle',
              )}
              value={deal}
              onChange={setDeal}
            />
          )}
          {playable && <PlayOptionFields value={play} onChange={setPlay} />}
          <Field label={t('Folder')}>
            {({ id }) => (
              <Row>
                <output id={id} className={styles.folder} title={folder}>
                  <bdi>{folder ?? t('Not chosen')}</bdi>
                </output>
                <Button icon={FolderOpen} onClick={() => void chooseFolder()}>
                  {t('Choose…')}
                </Button>
              </Row>
            )}
          </Field>
          <PreviewLists preview={preview} />
        </div>
      </div>
    </Dialog>
  );
}

function PreviewLists({ preview }: { preview: Preview<ExportPreview> }): ReactNode {
  if (!preview.isCurrent) return <Note>{t('Working out the files…')}</Note>;
  if (!preview.value) return <Note tone="danger">{translate(preview.error ?? '')}</Note>;
  const { invalid, refused, omitted, renamed = [], variants = [] } = preview.value;
  const named = (notes: LevelNote[]): string[] =>
    notes.map(({ name, id, message }) => t('{place}: {rest}', { place: name || id, rest: message }));
  return (
    <>
      <Lines label={t('Files')} lines={markedFiles(preview.value)} />
      <Lines
        label={t('Names that were changed, as an export has plain files in one folder')}
        tone="warning"
        lines={renamed}
      />
      <Lines label={t('Levels with errors')} tone="danger" lines={named(invalid)} />
      <Lines label={t('Levels that this format cannot hold')} tone="warning" lines={named(refused)} />
      <Lines label={t('Left out of levels')} tone="warning" lines={named(omitted)} />
      <Lines label={t('Variants, which are exported only when they are selected')} lines={variants} />
    </>
  );
}

/** Each name, with what would happen to a file that has it now. Those that need confirmation come first. */
function markedFiles({ files, existing }: ExportPreview): ReactNode[] {
  const [own, foreign] = [new Set(existing.own), new Set(existing.foreign)];
  return [...foreign, ...files.filter((name) => !foreign.has(name))].map((name) => (
    <span key={name} className={styles.file}>
      {name}
      {foreign.has(name) && (
        <Badge tone="warning" icon={TriangleAlert}>
          {t('Exists, and is not from an export')}
        </Badge>
      )}
      {own.has(name) && <small>{t('Replaces the last export')}</small>}
    </span>
  ));
}
