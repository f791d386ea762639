import { safeFileName } from '../../shared/formats/file-names.ts';
import { RESULTS_EXTENSION, type ResultsFile } from '../../shared/planning/attempts/results-file.ts';

/** A phone may ask before it downloads, and needs the address until then. */
const ADDRESS_MILLISECONDS = 10 * 60_000;

/** Leaves room for the tester's name and the date. */
const PACK_NAME_LENGTH = 24;

function fileNameOf({ pack, tester }: ResultsFile): string {
  const parts = [[...pack].slice(0, PACK_NAME_LENGTH).join(''), tester.name.trim() || tester.id.slice(0, 4)];
  return safeFileName(`${[...parts, new Date().toISOString().slice(0, 10)].join(' ').trim()}.${RESULTS_EXTENSION}`);
}

/** Returns the file's name. */
export function saveResults(results: ResultsFile): string {
  const link = document.createElement('a');
  // With a known MIME type, a browser would add that type's extension to the name.
  link.href = URL.createObjectURL(new Blob([JSON.stringify(results)], { type: 'application/octet-stream' }));
  link.download = fileNameOf(results);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), ADDRESS_MILLISECONDS);
  return link.download;
}

/** Browsers share only a few types of file, and plain text is one. */
function asText(name: string, text: string): ShareData {
  return { files: [new File([text], `${name}.txt`, { type: 'text/plain' })] };
}

export function canShareResults(): boolean {
  return 'canShare' in navigator && navigator.canShare(asText(RESULTS_EXTENSION, ''));
}

/** Opens the system's share sheet. Closing it is not an error. */
export async function shareResults(results: ResultsFile): Promise<void> {
  await navigator.share(asText(fileNameOf(results), JSON.stringify(results))).catch((error: unknown) => {
    if (!(error instanceof DOMException && error.name === 'AbortError')) throw error;
  });
}
