/** What developers say to their agents, in English even inside Portuguese, and speech models seldom heard. */
export const JARGON: readonly string[] = `
  commit commits commitar commita push pull merge rebase stash branch main master diff checkout worktree repo
  build deploy release pipeline lint linter bug bugs debug log logs cache token endpoint frontend backend
  readme changelog issue script mock query schema login staging hotfix webhook
  Git GitHub Docker Kubernetes Postgres Redis Node npm React TypeScript JavaScript Python JSON YAML CSS HTML SQL API
`
  .trim()
  .split(/\s+/);
