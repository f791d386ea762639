import { FileCode, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { t } from '../../shared/messages.ts';
import { isScripted } from '../../shared/puzzles/scripted/level.ts';
import { useDocument, useSession } from '../session/context.ts';
import { Button, IconButton } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { Badge, Empty, Row, Spacer } from '../ui/layout.tsx';
import { addFormatScript, removeScript } from './actions.ts';
import { isGame, scriptsIn } from './definitions.ts';
import { ScriptFile } from './ScriptFile.tsx';
import styles from './scripts.module.css';

export function ScriptsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const session = useSession();
  const pack = useDocument((state) => state.pack);
  const scripts = scriptsIn(pack);
  const footer = (
    <Button icon={Plus} onClick={() => void addFormatScript(session)}>
      {t('Add a format script…')}
    </Button>
  );

  return (
    <Dialog title={t('Games and formats')} footer={footer} done="focused" onClose={onClose}>
      {scripts.length === 0 && (
        <Empty icon={FileCode} title={t('This pack has no scripts')}>
          {t('Level > New Game starts a game of your own. A format script reads or writes your engine’s files.')}
        </Empty>
      )}
      {scripts.map((owner) => {
        const levels = pack.levels.filter((level) => isScripted(level) && level.settings.game === owner.uid).length;
        return (
          <div key={owner.uid} className={styles.script} role="group" aria-label={owner.name}>
            <Row>
              <strong>{owner.name}</strong>
              <Badge>
                {isGame(owner) ? t('Game, {levels, plural, one {# level} other {# levels}}', { levels }) : t('Format')}
              </Badge>
              <Spacer />
              {levels === 0 && (
                <IconButton
                  icon={Trash2}
                  label={t('Remove from the pack')}
                  onClick={() => removeScript(session, owner)}
                />
              )}
            </Row>
            <ScriptFile owner={owner} />
          </div>
        );
      })}
    </Dialog>
  );
}
