/** Entry N takes the database from version N to N + 1. Released entries never change: add a new one. */
export const MIGRATIONS: readonly string[] = [
  `
  CREATE TABLE preferences (key TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;

  CREATE TABLE projects (
    id TEXT PRIMARY KEY,
    folder TEXT NOT NULL UNIQUE,
    accounts TEXT NOT NULL,
    isolate INTEGER NOT NULL
  ) STRICT;

  CREATE TABLE accounts (id TEXT PRIMARY KEY, provider TEXT NOT NULL, name TEXT NOT NULL, folder TEXT NOT NULL) STRICT;

  CREATE TABLE agents (
    id TEXT PRIMARY KEY,
    projectId TEXT NOT NULL REFERENCES projects,
    name TEXT NOT NULL,
    foldedName TEXT NOT NULL,
    provider TEXT NOT NULL,
    accountId TEXT REFERENCES accounts,
    onScreen INTEGER NOT NULL,
    hasHistory INTEGER NOT NULL,
    conversations TEXT NOT NULL,
    lastTask TEXT,
    lastReply TEXT,
    subject TEXT,
    subjectNoted INTEGER NOT NULL,
    callerId TEXT REFERENCES agents ON DELETE SET NULL,
    worktree TEXT NOT NULL,
    createdAt INTEGER NOT NULL,
    movedAt INTEGER NOT NULL,
    UNIQUE (projectId, foldedName)
  ) STRICT;
  CREATE INDEX agentsByCaller ON agents (callerId);

  CREATE TABLE prompts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    agentId TEXT NOT NULL REFERENCES agents ON DELETE CASCADE,
    text TEXT NOT NULL,
    origin TEXT NOT NULL,
    status TEXT NOT NULL,
    afterAgentId TEXT,
    sender TEXT
  ) STRICT;
  CREATE INDEX promptsByAgent ON prompts (agentId);

  CREATE TABLE deliveries (
    id INTEGER PRIMARY KEY,
    agentId TEXT NOT NULL REFERENCES agents ON DELETE CASCADE,
    task TEXT NOT NULL,
    summary TEXT NOT NULL,
    files TEXT NOT NULL,
    at INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX deliveriesByAgent ON deliveries (agentId);

  CREATE TABLE deliveryWords (
    word TEXT NOT NULL,
    agentId TEXT NOT NULL REFERENCES agents ON DELETE CASCADE,
    deliveryId INTEGER NOT NULL,
    PRIMARY KEY (word, agentId)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX deliveryWordsByAgent ON deliveryWords (agentId);

  CREATE TABLE errands (
    id INTEGER PRIMARY KEY,
    batchId TEXT NOT NULL,
    callerId TEXT NOT NULL REFERENCES agents ON DELETE CASCADE,
    agentId TEXT NOT NULL,
    agentName TEXT NOT NULL,
    promptId INTEGER NOT NULL,
    stage TEXT NOT NULL,
    report TEXT
  ) STRICT;
  `,
];
