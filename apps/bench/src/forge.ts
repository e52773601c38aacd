import { setTimeout as sleep } from "node:timers/promises";
import { syncProject } from "@pithead/operator-forge";
import { addProject, operatorHome, saveProject } from "@pithead/operator-loop";
import { BUG_TICKET, SHOP } from "@pithead/scripted-ticket";
import { createScratch, startGitea } from "@pithead/test-kit";
import type { Row, Suite } from "./measure.js";

const SIZES = [100, 1000];
/** Longer than a change stays in the next listing. */
const QUIET_MS = 3000;

/** Counts the requests that `sync` makes of a real Gitea's API. */
export const forgeSuite: Suite = async () => {
  const gitea = await startGitea();
  const scratch = createScratch(SHOP);
  try {
    const labels = [await gitea.createRepository("shop")];
    const env = { ...scratch.env, GITEA_TOKEN: gitea.tokens.owner };
    scratch.initGit();
    scratch.git(
      "remote",
      "add",
      "origin",
      `${gitea.url.replace("//", `//owner:${gitea.tokens.owner}@`)}/owner/shop.git`,
    );
    scratch.git("push", "--quiet", "origin", "main");
    const added = await addProject({ home: operatorHome(env), project: "shop" }, { repo: scratch.project, env });
    const project = saveProject(added, { ...added.settings, forge: "gitea", publish: "on" });
    const sync = async (expected: number): Promise<number> => {
      await sleep(QUIET_MS);
      const { news, requests } = await syncProject(project, { env });
      if (news.length !== expected)
        throw new Error(`Expected ${expected} imports: ${JSON.stringify(news.slice(0, 3))}`);
      return requests;
    };

    const rows: Row[] = [];
    let open = 0;
    for (const size of SIZES) {
      const fresh = size - open;
      for (; open < size; open++)
        await gitea.api("writer", "POST", "/repos/owner/shop/issues", {
          title: "Wrong total",
          body: BUG_TICKET,
          labels,
        });
      rows.push({
        what: `sync, importing ${fresh} issues: requests for each`,
        figure: (await sync(fresh)) / fresh,
        unit: "",
      });
      const quiet = Math.max(await sync(0), await sync(0));
      rows.push({ what: `sync, nothing new, ${size} open tickets: requests`, figure: quiet, unit: "", target: 5 });
      await gitea.api("stranger", "POST", "/repos/owner/shop/issues/1/comments", { body: "Me too." });
      rows.push({ what: `sync, one new comment, ${size} open tickets: requests`, figure: await sync(0), unit: "" });
    }
    return rows;
  } finally {
    scratch.dispose();
    await gitea.stop();
  }
};
