import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { spriteTile } from '../../../../shared/draw/scene.ts';
import { msg, t, translate, type Message } from '../../../../shared/messages.ts';
import type { Definition } from '../../../../shared/pack/model.ts';
import { paletteParts, shownParts, type PalettePart } from '../../../../shared/puzzles/match3/definitions/palette.ts';
import { readyMade } from '../../../../shared/puzzles/match3/definitions/ready-made.ts';
import { readyMadeWithNeeds } from '../../../../shared/puzzles/match3/manage.ts';
import { useArt } from '../../../art/store.ts';
import { Note, Section } from '../../../ui/layout.tsx';
import { TilePicture } from '../../../ui/Picture.tsx';
import { DefinitionPicture } from '../DefinitionPicture.tsx';
import styles from './dialog.module.css';
import { newUid, usePiecesDraft } from './draft.ts';
import { withAdded, withParts } from './edits.ts';
import { starters } from './starters.ts';
import { partLabels } from './words.ts';

const partLooks: Record<PalettePart, { picture: string; description?: Message }> = {
  specials: { picture: 'match3/color-gem' },
  jelly: { picture: 'match3/jelly-2' },
  crate: { picture: 'match3/crate-1' },
  lock: { picture: 'match3/lock' },
  stone: { picture: 'match3/stone' },
  spreader: { picture: 'match3/spreader' },
  spawner: { picture: 'match3/icon-spawner' },
  ingredient: { picture: 'match3/ingredient' },
  exit: { picture: 'match3/icon-exit' },
  portals: { picture: 'match3/icon-portal-in' },
  fall: { picture: 'match3/icon-fall-right', description: msg('Brushes that make gems fall sideways or up.') },
  conveyor: { picture: 'match3/conveyor-right', description: msg('Belts that carry pieces one cell after each move.') },
};

/** What a pack can add: pieces to invent, ready-made ones, and the built-in brushes. */
export function Gallery(): ReactNode {
  const { draft, change } = usePiecesDraft();
  const add = (added: readonly Definition[]): void =>
    change(({ definitions }) => ({ definitions: added.reduce(withAdded, definitions), shown: added[0].uid }));
  return (
    <div className={styles.gallery}>
      <Section title={t('Invent your own')}>
        <div className={styles.offers}>
          {starters.map((starter, index) => (
            <Offer key={index} {...starter} onClick={() => add([starter.create(newUid())])}>
              <DefinitionPicture definition={starter.create('')} size={44} />
            </Offer>
          ))}
        </div>
      </Section>
      <Section title={t('Ready-made, to use as they are or to change')}>
        <div className={styles.offers}>
          {readyMade.map(({ definition, label, description }) => (
            <Offer
              key={definition.uid}
              {...{ label, description }}
              added={draft.definitions.some(({ uid }) => uid === definition.uid)}
              onClick={() => add(readyMadeWithNeeds(definition.uid))}
            >
              <DefinitionPicture definition={definition} size={44} />
            </Offer>
          ))}
          <PartOffers />
        </div>
      </Section>
      <Section title={t('Built-in brushes')}>
        <PartToggles />
        <Note>{t('Switch off those that your game does not have, and the palette leaves them out.')}</Note>
      </Section>
    </div>
  );
}

function useParts(): [shown: PalettePart[], toggle: (part: PalettePart) => void] {
  const { change } = usePiecesDraft();
  const shown = shownParts(useArt());
  const toggle = (part: PalettePart): void => {
    const parts = paletteParts.filter((each) => shown.includes(each) !== (each === part));
    change(({ definitions }) => ({ definitions: withParts(definitions, parts) }));
  };
  return [shown, toggle];
}

function PartOffers(): ReactNode {
  const [shown, toggle] = useParts();
  return paletteParts.map((part) => {
    const { picture, description } = partLooks[part];
    if (!description) return null;
    return (
      <Offer
        key={part}
        label={partLabels[part]}
        description={description}
        added={shown.includes(part)}
        onClick={() => toggle(part)}
      >
        <TilePicture tile={spriteTile(picture)} size={44} />
      </Offer>
    );
  });
}

function PartToggles(): ReactNode {
  const [shown, toggle] = useParts();
  return (
    <div className={styles.parts}>
      {paletteParts
        .filter((part) => !partLooks[part].description)
        .map((part) => (
          <button key={part} type="button" aria-pressed={shown.includes(part)} onClick={() => toggle(part)}>
            <TilePicture tile={spriteTile(partLooks[part].picture)} size={22} />
            {translate(partLabels[part])}
          </button>
        ))}
    </div>
  );
}

interface OfferProps {
  label: Message;
  description: Message;
  added?: boolean;
  onClick: () => void;
  children: ReactNode;
}

function Offer({ label, description, added, onClick, children }: OfferProps): ReactNode {
  return (
    <button
      type="button"
      className={styles.offer}
      aria-label={translate(label)}
      aria-description={translate(description)}
      aria-pressed={added}
      onClick={onClick}
    >
      {children}
      <span>
        <strong>
          {translate(label)}
          {added && <Check size={14} strokeWidth={3} />}
        </strong>
        <small>{translate(description)}</small>
      </span>
    </button>
  );
}
