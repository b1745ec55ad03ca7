import { html, nothing, type TemplateResult } from 'lit';
import { Trash2 } from 'lucide';
import { PROVIDER_IDS, PROVIDER_LABELS, type Account, type ProviderId } from '../../agents/types.ts';
import { dropdown, nameAndHint, onSubmit, settingRow } from '../parts/controls.ts';
import { toolButton } from '../parts/icon.ts';
import { attempt, run } from '../state/attempt.ts';
import { accounts, project } from '../state/host-state.ts';
import { t } from '../text/translate.ts';
import { group } from './group.ts';

export function accountsPage(): TemplateResult {
  const text = t().accounts;
  return html`<p class="intro">${text.intro}</p>
    ${PROVIDER_IDS.map(providerAccounts)}
    ${group(
      text.addTitle,
      html`<form class="new-account" @submit=${onSubmit(addAccount)}>
        <label class="field"
          ><span class="caption">${t().newAgent.tool}</span
          ><select name="provider">
            ${PROVIDER_IDS.map((id) => html`<option value=${id}>${PROVIDER_LABELS[id]}</option>`)}
          </select></label
        >
        <label class="field"
          ><span class="caption">${t().newAgent.name}</span
          ><input name="name" required autocomplete="off" placeholder=${text.namePlaceholder}
        /></label>
        <label class="field"
          ><span class="caption">${text.folder}</span
          ><input name="folder" required autocomplete="off" spellcheck="false" placeholder=${text.folderPlaceholder}
        /></label>
        <button class="button">${text.add}</button>
      </form>`,
    )}`;
}

function providerAccounts(provider: ProviderId): unknown {
  const own = accounts.value.filter((account) => account.provider === provider);
  if (own.length === 0) return nothing;
  const { [provider]: chosen, ...others } = project.value?.accounts ?? {};
  const choice = dropdown<string | undefined>({
    value: chosen,
    options: [[undefined, t().agent.defaultAccount], ...own.map(({ id, name }) => [id, name] as const)],
    onChange: (id) => run('project.update', { accounts: id ? { ...others, [provider]: id } : others }),
  });
  return group(
    PROVIDER_LABELS[provider],
    own.map(accountRow),
    settingRow({ name: t().newAgent.projectAccount, hint: t().accounts.projectHint }, choice),
  );
}

function accountRow({ id, name, folder }: Account): TemplateResult {
  return html`<div class="setting">
    ${nameAndHint({ name, hint: folder })}
    ${toolButton(Trash2, t().accounts.remove(name), () => run('account.remove', { accountId: id }))}
  </div>`;
}

async function addAccount(
  { provider, name = '', folder = '' }: Record<string, string>,
  form: HTMLFormElement,
): Promise<void> {
  if (await attempt('account.add', { provider: provider as ProviderId, name, folder: folder.trim() })) form.reset();
}
