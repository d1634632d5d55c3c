import type { Place } from '../../inspector/protocol.ts';
import { api } from '../api.ts';
import { showDialog } from '../dialog.ts';
import { counted, h, notify } from '../dom.ts';
import { open, placeName } from './session.ts';
import { NO_MARKS, state, update } from './state.ts';

export function showRenameDialog(): void {
  const { saved } = state;
  if (!saved) return;
  const site = h('input', { required: true, value: saved.place.site });
  const page = h('input', { required: true, value: saved.place.page, autofocus: true });
  const submit = async () => {
    const to = { site: site.value.trim(), page: page.value.trim() };
    const place = await api<Place>('/api/rename', { from: saved.place, to });
    update({ saved: { ...saved, place } });
    notify(`Renamed to ${placeName(place)}.`);
  };
  const fields = [h('label', {}, 'Site', site), h('label', {}, 'Page', page)];
  showDialog({ title: `Rename the page in ${saved.place.corpus}`, fields, action: 'Rename', submit });
}

export async function removePage(): Promise<void> {
  if (!state.saved) return;
  const { place, marks } = state.saved;
  const labels = counted(marks.products.length + (marks.main ? 1 : 0), 'label');
  if (!window.confirm(`Delete ${placeName(place)}, with its file and ${labels}? This cannot be undone.`)) return;
  await api('/api/remove', place);
  update({ saved: null, marks: NO_MARKS, drafts: [] });
  await open(null);
  notify(`Deleted ${placeName(place)}.`);
}
