import { Marked } from 'marked';
import type { ReactNode } from 'react';
import english from '../../docs/tutorial.md?raw';
import chinese from '../../docs/tutorial.zh-CN.md?raw';
import { currentLanguage, t } from '../../shared/messages.ts';
import { useSession } from '../session/context.ts';
import { perSession } from '../session/session.ts';
import { Store, useStore } from '../state/store.ts';
import { Deferred } from '../ui/Deferred.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { SegmentedField } from '../ui/fields.tsx';
import styles from './Tutorial.module.css';

const DOCS = '../../docs/';
const pictures = import.meta.glob<string>('../../docs/images/tutorial-*.png', { eager: true, import: 'default' });

const markdown = new Marked({
  walkTokens(token) {
    if (token.type === 'image') token.href = pictures[DOCS + String(token.href)];
  },
  // The rest of the manual is not in the app, so a link keeps only its words.
  renderer: {
    link({ tokens }) {
      return this.parser.parseInline(tokens);
    },
  },
});

/** The reader closes the dialog to do a step, and comes back for the next. */
const placeOf = perSession(() => new Store({ step: 0 }));

/** The manual's tutorial, one section at a time. */
export function Tutorial({ onClose }: { onClose: () => void }): ReactNode {
  const place = placeOf(useSession());
  const step = useStore(place, (state) => state.step);
  const steps = stepsOf(currentLanguage() === 'zh-CN' ? chinese : english);
  return (
    <Dialog title={t('Tutorial')} size="medium" onClose={onClose} done>
      <SegmentedField
        bare
        label={t('Step of the tutorial')}
        value={String(step)}
        options={steps.map(({ title }, index) => ({ value: String(index), label: title }))}
        onChange={(chosen) => place.set({ step: Number(chosen) })}
      />
      <article key={step} className={styles.step} tabIndex={0} aria-label={steps[step].title}>
        <Deferred>
          <Markdown text={steps[step].text} />
        </Deferred>
      </article>
    </Dialog>
  );
}

function Markdown({ text }: { text: string }): ReactNode {
  return <div className={styles.text} dangerouslySetInnerHTML={{ __html: markdown.parse(text, { async: false }) }} />;
}

/** The page's introduction is left out, as it tells how to start the editor. */
function stepsOf(page: string): { title: string; text: string }[] {
  const [, ...sections] = page.split(/^## /m);
  return sections.map((section) => {
    const [title, ...lines] = section.split('\n');
    return { title: title.trim(), text: lines.join('\n') };
  });
}
