import { computed, signal } from '@lit-labs/preact-signals';
import type { Agent } from '../../agents/types.ts';
import type { Layout, PanelBox } from '../../app/protocol/commands.ts';
import { host } from '../connection/host.ts';
import { agents, layout, onScreen } from '../state/host-state.ts';
import { canvasRequest, focused, focusedIds } from '../state/view-state.ts';
import {
  boundsOf,
  cameraFitting,
  cameraShowing,
  centreOf,
  MAX_ZOOM,
  MIN_ZOOM,
  overlap,
  toCanvas,
  type Camera,
} from './geometry.ts';
import { arrange } from './grid.ts';

// Where every panel is and what the window shows of them.

/** Below this, terminal text is under 7 pixels tall, and panels turn into cards. */
export const CARD_ZOOM = 0.55;
const MARGIN = 20;
const COMMAND_BAR_ROOM = 84;

export const viewport = signal<PanelBox>({ x: 0, y: 0, width: innerWidth, height: innerHeight });

/** The part of the window that no bar covers. */
const clearArea = computed(() => ({
  x: MARGIN,
  y: MARGIN,
  width: Math.max(200, viewport.value.width - 2 * MARGIN),
  height: Math.max(200, viewport.value.height - MARGIN - COMMAND_BAR_ROOM),
}));
const pinned = computed(() => layout.value.boxes);

export const boxes = computed(() => arrange(onScreen.value, pinned.value, clearArea.value));
/** `boxes`, or only those of the panels that fill the window. */
export const shownBoxes = computed(() =>
  focused.value.length > 0 ? arrange(focused.value, {}, clearArea.value, Infinity) : boxes.value,
);

/** Until the user moves it, the camera follows the panels and shows them all. */
export const camera = computed((): Camera => {
  if (layout.value.camera && focused.value.length === 0) return layout.value.camera;
  const all = [...shownBoxes.value.values()];
  return all.length > 0 ? cameraFitting(boundsOf(all), clearArea.value) : { x: 0, y: 0, zoom: 1 };
});

export function isInView(agentId: string): boolean {
  const box = shownBoxes.value.get(agentId);
  return box !== undefined && overlap(box, toCanvas(viewport.value, camera.value));
}

/** The agents on screen, in reading order. */
export function panelOrder(): Agent[] {
  return [...boxes.value].sort(([, a], [, b]) => a.y - b.y || a.x - b.x).flatMap(([id]) => agents.value.get(id) ?? []);
}

export function saveLayout(change: Partial<Layout> = {}): void {
  layout.value = { ...layout.value, ...change };
  host.tell('project.layout', layout.value);
}

/** Moves or resizes panels without saving. All others are pinned where they are, so that nothing jumps. */
export function placePanels(changed: Iterable<readonly [string, PanelBox]>): void {
  const placed = new Map([...boxes.value, ...changed]);
  // A stored agent keeps its place for as long as nobody takes it.
  const kept = Object.entries(pinned.value).filter(
    ([id, box]) => agents.value.has(id) && ![...placed.values()].some((other) => overlap(box, other)),
  );
  layout.value = { camera: camera.value, boxes: Object.fromEntries([...kept, ...placed]) };
}

export function fitAll(): void {
  focusedIds.value = [];
  saveLayout({ camera: null });
  if (camera.value.zoom < CARD_ZOOM) canvasRequest.value = { action: 'take-keyboard' };
}

export function tidy(): void {
  saveLayout({ boxes: {} });
  fitAll();
}

export function zoomBy(factor: number): void {
  const zoom = Math.min(MAX_ZOOM, Math.max(MIN_ZOOM, camera.value.zoom * factor));
  const [anchor, middle] = [centreOf(toCanvas(clearArea.value, camera.value)), centreOf(clearArea.value)];
  saveLayout({ camera: { x: middle.x - anchor.x * zoom, y: middle.y - anchor.y * zoom, zoom } });
}

/** Brings panels into view; with `toRead`, also near enough to show their terminals. */
export function showPanels(agentIds: string[], toRead: boolean): void {
  const wanted = agentIds.flatMap((id) => boxes.value.get(id) ?? []);
  if (wanted.length === 0 || focused.value.length > 0) return;
  const next =
    toRead && camera.value.zoom < CARD_ZOOM
      ? cameraFitting(boundsOf(wanted), clearArea.value)
      : cameraShowing(boundsOf(wanted), clearArea.value, camera.value);
  if (next !== camera.value) saveLayout({ camera: next });
}
