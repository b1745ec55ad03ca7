const NEWLINE = 0x0a;

/** Yields each line's bytes, or `null` for one over the limit, which is dropped as it arrives instead of kept. */
export async function* byteLines(input: AsyncIterable<Buffer>, limitBytes: number): AsyncGenerator<Buffer | null> {
  let pieces: Buffer[] = [];
  let size = 0;
  const keep = (piece: Buffer): void => {
    size += piece.length;
    if (size <= limitBytes) pieces.push(piece);
  };
  const take = (): Buffer | null => {
    const line = size > limitBytes ? null : Buffer.concat(pieces);
    [pieces, size] = [[], 0];
    return line;
  };

  for await (const chunk of input) {
    let start = 0;
    for (let end; (end = chunk.indexOf(NEWLINE, start)) >= 0; start = end + 1) {
      keep(chunk.subarray(start, end));
      yield take();
    }
    keep(chunk.subarray(start));
  }
  if (size > 0) yield take();
}
