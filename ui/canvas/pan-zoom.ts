import { pointer, select, type Selection } from 'd3-selection';
import { zoom, zoomIdentity, zoomTransform, type D3ZoomEvent } from 'd3-zoom';
import { focused, isCameraMoving } from '../state/view-state.ts';
import { saveLayout, viewport } from './arrangement.ts';
import { MAX_ZOOM, MIN_ZOOM, type Camera } from './geometry.ts';

// Terminals start, stop and draw only once the camera rests, so a gesture's frames do nothing but move one layer.
const REST_MS = 140;
/** A pinch sends small deltas and a wheel notch a hundred or more; the cap keeps a notch to one gentle step. */
const MAX_WHEEL_DELTA = 30;
const DOUBLING_DELTA = 100;

/** Dragging the background or scrolling pans; a pinch or Ctrl with the wheel zooms. */
export class PanZoom {
  private readonly behaviour = zoom<HTMLElement, unknown>().scaleExtent([MIN_ZOOM, MAX_ZOOM]);
  private readonly selection: Selection<HTMLElement, unknown, null, undefined>;
  private restTimer = 0;
  private jumping = false;

  constructor(
    private readonly stage: HTMLElement,
    private readonly draw: (camera: Camera, moving: boolean) => void,
  ) {
    this.behaviour
      // The default measures the stage, which lays the page out before its panels have rendered.
      .extent(() => [
        [0, 0],
        [viewport.peek().width, viewport.peek().height],
      ])
      .filter(
        (event: MouseEvent) =>
          focused.value.length === 0 &&
          (event.button === 1 || (event.target === stage && !event.button && !event.shiftKey)),
      )
      .on('zoom', ({ transform: { x, y, k } }: D3ZoomEvent<HTMLElement, unknown>) => this.onMove({ x, y, zoom: k }))
      // Each wheel step ends at once, and a drag when the button is released.
      .on('end', () => this.rest());
    this.selection = select(stage).call(this.behaviour).on('wheel.zoom', null).on('dblclick.zoom', null);
    stage.addEventListener('wheel', (event) => this.onWheel(event), { capture: true, passive: false });
  }

  /** Follows a camera that was set elsewhere, unless the user is moving it. */
  jumpTo(camera: Camera): void {
    if (isCameraMoving.peek()) return;
    this.jumping = true;
    this.behaviour.transform(this.selection, zoomIdentity.translate(camera.x, camera.y).scale(camera.zoom));
    this.jumping = false;
    this.draw(camera, false);
  }

  private onMove(camera: Camera): void {
    if (this.jumping) return;
    clearTimeout(this.restTimer);
    isCameraMoving.value = true;
    this.draw(camera, true);
  }

  private rest(): void {
    if (!isCameraMoving.peek()) return;
    clearTimeout(this.restTimer);
    this.restTimer = window.setTimeout(() => {
      const { x, y, k } = zoomTransform(this.stage);
      isCameraMoving.value = false;
      if (this.stage.isConnected) saveLayout({ camera: { x, y, zoom: k } });
    }, REST_MS);
  }

  private onWheel(event: WheelEvent): void {
    const zooms = event.ctrlKey || event.metaKey;
    const overTerminal = event
      .composedPath()
      .some((node) => node instanceof Element && node.localName === 'el-terminal');
    // A pan that carries a terminal under the pointer goes on being a pan.
    if (overTerminal && !zooms && !isCameraMoving.value) return;
    event.preventDefault();
    event.stopPropagation();
    if (focused.value.length > 0) return;
    if (zooms) {
      const delta = Math.max(-MAX_WHEEL_DELTA, Math.min(MAX_WHEEL_DELTA, event.deltaY));
      this.behaviour.scaleBy(this.selection, 2 ** (-delta / DOUBLING_DELTA), pointer(event, this.stage));
    } else {
      const { k } = zoomTransform(this.stage);
      this.behaviour.translateBy(this.selection, -event.deltaX / k, -event.deltaY / k);
    }
  }
}
