import { isMac } from '../keyboard/bindings.ts';
import { dismiss } from '../state/agent-actions.ts';
import { enter, reveal, unfocus } from '../state/navigation.ts';
import { current, focused, select, selected, selectedIds } from '../state/view-state.ts';
import { boxes, fitAll, panelOrder, placePanels, saveLayout, shownBoxes, zoomBy } from './arrangement.ts';
import { neighbourOf, type Point } from './geometry.ts';
import { moved, resized } from './gestures.ts';

export const ZOOM_STEP = 1.25;
const NUDGE = 40;
const DIRECTIONS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export function onCanvasKey(event: KeyboardEvent): void {
  const { key } = event;
  const direction = DIRECTIONS[key];
  if (direction && event.altKey) nudge(direction, event.shiftKey ? resized : moved);
  else if (direction) step(direction, event.shiftKey);
  // The key that a Mac calls Delete is Backspace.
  else if (key === 'Delete' || (isMac && key === 'Backspace')) void dismiss(event.repeat ? [] : selected.value);
  else if (key === 'Enter' && current.value) enter(current.value.id);
  else if (key === 'Escape' && focused.value.length > 0) unfocus();
  else if (key === 'Escape') select([]);
  else if (key === 'a' && (isMac ? event.metaKey : event.ctrlKey)) select([...shownBoxes.value.keys()]);
  else if (key === '+' || key === '=') zoomBy(ZOOM_STEP);
  else if (key === '-') zoomBy(1 / ZOOM_STEP);
  else if (key === '0') fitAll();
  else return;
  event.preventDefault();
}

function step(direction: Point, extend: boolean): void {
  const from = boxes.value.get(selectedIds.value.at(-1) ?? '');
  const next = from ? neighbourOf(from, direction, boxes.value) : panelOrder()[0]?.id;
  if (next) reveal(extend ? [...selectedIds.value.filter((id) => id !== next), next] : [next]);
}

function nudge({ x, y }: Point, change: typeof moved): void {
  if (focused.value.length > 0) return;
  const chosen = [...boxes.value].filter(([id]) => selectedIds.value.includes(id));
  placePanels(chosen.map(([id, box]) => [id, change(box, { x: x * NUDGE, y: y * NUDGE })]));
  saveLayout();
}
