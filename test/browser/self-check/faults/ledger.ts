export const FAULTS = {
  ledgerParts: `hook("preUpdateActor", (_actor, { flags }) => void delete flags?.["tempo-fencing"]?.parts?.emptied)`,
};
