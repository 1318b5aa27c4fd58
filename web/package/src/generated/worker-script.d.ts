/** worker.ts with all that it imports, as the text of one script. */
declare const script: string;
export default script;
