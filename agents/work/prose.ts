// The single-file build, which loads in a third of the time while the host starts.
import MarkdownIt from 'markdown-it/browser';
import { oneLine } from './text.ts';

/** Marks and link addresses make the source longer than what is read. Parsing no more than this keeps it quick. */
const SOURCE_PER_CHARACTER = 3;

const parser = new MarkdownIt();

/** The start of a model's Markdown as one line that can be shown or read aloud. Each block becomes a sentence. */
export function proseOf(markdown: string, limit: number): string {
  const source = markdown.trim();
  const read = source.slice(0, limit * SOURCE_PER_CHARACTER);
  const blocks = parser
    .parse(read, {})
    .map(
      ({ children, content }) =>
        children?.map((part) => (part.type.endsWith('break') ? ' ' : part.content)).join('') ?? content,
    )
    .map((block) => block.trim())
    .filter(Boolean);
  const prose = blocks.map((block, index) =>
    index === blocks.length - 1 || /[.,:;!?…]$/.test(block) ? block : `${block}.`,
  );
  return oneLine(prose.join(' ') + (read === source ? '' : '…'), limit);
}
