/** Resolves once the next frame is on screen, so that slow work does not hold it back. */
export function afterPaint(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}
