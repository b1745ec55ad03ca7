const MOUSE_EVENTS = ['mousedown', 'mousemove', 'mouseup', 'wheel', 'contextmenu', 'auxclick'] as const;

/**
 * xterm divides a pointer offset, which the canvas zoom scales, by a cell size, which it does not. Rewriting the
 * event's coordinates before xterm reads them mends selection, links and mouse reports at once.
 */
export function unscalePointer(screen: HTMLElement, signal: AbortSignal): void {
  const unscale = (event: MouseEvent): void => {
    if (Object.hasOwn(event, 'clientX')) return;
    const { left, top, width } = screen.getBoundingClientRect();
    const scale = width / screen.offsetWidth;
    Object.defineProperties(event, {
      clientX: { value: left + (event.clientX - left) / scale },
      clientY: { value: top + (event.clientY - top) / scale },
    });
  };
  const options = { capture: true, passive: true, signal };
  for (const type of MOUSE_EVENTS) screen.addEventListener(type, unscale, options);

  // A drag goes on outside the terminal, where xterm follows it on the document.
  const endDrag = (event: MouseEvent): void => {
    unscale(event);
    removeEventListener('mousemove', unscale, options);
  };
  const startDrag = (): void => {
    addEventListener('mousemove', unscale, options);
    addEventListener('mouseup', endDrag, { ...options, once: true });
  };
  screen.addEventListener('mousedown', startDrag, options);
}
