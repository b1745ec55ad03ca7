import { randomUUID } from 'node:crypto';
import { basename } from 'node:path';
import { absoluteFolder, existingFolder } from './folders.ts';
import { Refusal } from './refusal.ts';
import type { Database } from './store/database.ts';
import type { Project } from './types.ts';

export type ProjectChanges = Partial<Pick<Project, 'accounts' | 'isolate'>>;

interface Row {
  id: string;
  folder: string;
  accounts: string;
  isolate: number;
}

const nameOf = (folder: string): string => basename(folder) || folder;

export class Projects {
  private readonly byId = new Map<string, Project>();

  constructor(
    private readonly database: Database,
    private readonly onChange: () => void,
  ) {
    for (const { id, folder, ...row } of database.all<Row>('SELECT * FROM projects ORDER BY rowid')) {
      const accounts = JSON.parse(row.accounts) as Project['accounts'];
      this.byId.set(id, { id, folder, name: nameOf(folder), accounts, isolate: row.isolate === 1 });
    }
  }

  list(): Project[] {
    return [...this.byId.values()];
  }

  get(projectId: string): Project {
    const project = this.byId.get(projectId);
    if (!project) throw new Refusal({ code: 'project-unknown' });
    return project;
  }

  /** The project of a folder, made on first use. */
  open(typedFolder: string): Project {
    const folder = existingFolder(absoluteFolder(typedFolder));
    const known = this.list().find((project) => project.folder === folder);
    return known ?? this.save({ id: randomUUID(), folder, name: nameOf(folder), accounts: {}, isolate: false });
  }

  save(project: Project): Project {
    this.database.run(
      `INSERT INTO projects VALUES (?, ?, ?, ?)
       ON CONFLICT (id) DO UPDATE SET accounts = excluded.accounts, isolate = excluded.isolate`,
      project.id,
      project.folder,
      JSON.stringify(project.accounts),
      Number(project.isolate),
    );
    this.byId.set(project.id, project);
    this.onChange();
    return project;
  }
}
