import { Refusal, say } from "../../../core/text.ts";
import { cardId } from "../../../referee/hash.ts";
import { ONLOOKER } from "../../../referee/visibility.ts";
import { viewer } from "../../fight/users.ts";
import { openSheet } from "../../sheets/common.ts";
import { SYSTEM } from "../../system.ts";
import { notify, t } from "../../words.ts";
import { type Copy, journalId, journalOf } from "./journals.ts";
import { pageFor } from "./page.ts";
import { readRecord, titleOf } from "./read.ts";

const FOLDER = cardId(SYSTEM, "records");

const saving = new Set<string>();

async function write(combat: string): Promise<void> {
  const fightRecord = readRecord(combat);
  const [open, full] = await Promise.all([pageFor(ONLOOKER, fightRecord), pageFor(viewer(), fightRecord)]);
  const { NONE, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const journal = (copy: Copy, name: string, content: string): JournalEntry.CreateData => ({
    _id: journalId(combat, copy),
    name,
    folder: FOLDER,
    ownership: { default: copy === "public" ? OBSERVER : NONE },
    pages: [{ name, type: "text", text: { content } }],
  });
  const secret = t("record.secretTitle", { title: titleOf(viewer(), fightRecord) });
  const journals = [
    journal("public", titleOf(ONLOOKER, fightRecord), open),
    ...(full === open ? [] : [journal("gm", secret, full)]),
  ].filter(({ _id }) => !game.journal.has(_id as string));
  // Core has shown why a write failed. What is left to say is that nothing is lost.
  try {
    if (!game.folders.has(FOLDER))
      await Folder.create({ _id: FOLDER, name: t("record.folder"), type: "JournalEntry" }, { keepId: true });
    await JournalEntry.createDocuments(journals, { keepId: true });
  } catch {
    throw new Refusal(say("record.notSaved"));
  }
  if (!journalOf(combat, "public")) throw new Refusal(say("record.notSaved"));
  notify("info", t(full === open ? "record.saved" : "record.savedWithSecrets"));
}

/** One journal for everyone, and one for the GM if there is anything that the first leaves out. */
export async function saveRecord(combat: string): Promise<void> {
  if (saving.has(combat)) return;
  saving.add(combat);
  await write(combat).finally(() => saving.delete(combat));
  await openSheet(journalOf(combat, "public"));
}
