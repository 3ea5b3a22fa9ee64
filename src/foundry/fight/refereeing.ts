// Loaded by the tab that wins the election.
export { Referee } from "../../referee/referee.ts";
export { storeFor } from "./store.ts";
