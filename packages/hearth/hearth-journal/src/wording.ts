const GREETING =
  /^(?:(?:hi|hello|hey|hiya|yo|howdy|morning|good (?:morning|afternoon|evening)|hola|hallo|salut|bonjour|ciao|привет|你好|こんにちは|안녕|สวัสดี\S*|there|again|claude|codex|gemini|copilot|so|ok|okay)(?: |$))*/;
const ORIENTATION =
  /^(?:where (?:were|was|are) (?:we|i|you)(?: at| up to)?|where did (?:we|i|you) (?:leave off|stop|get to)|what (?:were|was) (?:we|i|you) (?:doing|working on)|what ?s the status|status|what happened|catch me up|recap|are you there|you there|how are you|ping)?(?: again| please)?$/;
const GO_AHEAD =
  /^(?:(?:y|yes|yeah|yep|yup|sure|ok|okay|k|fine|good|great|nice|cool|perfect|right|alright|lgtm|agreed|approved|thanks|thank you|please|pls|now|and|then|next|next one|next step|go|go on|go ahead|go for it|do it|do that|do so|continue|carry on|keep going|proceed|resume|retry|try again|sounds good|looks good|ja|weiter|oui|continuez|sí|si|sigue|sim|да|дальше|продолжай|好|好的|是|可以|继续|繼續|はい|続けて|네|계속|ต่อ|ได้)(?: |$))+$/;
/** Neither kind of remark is ever longer, which also bounds the patterns' time. */
const MAX_REMARK = 60;

const bareWords = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[!-/:-@[-`{-~\s’¡¿。、！？，]+/g, " ")
    .trim();

/** "yes", "good, go on": it says nothing without the message that it answers. */
export const isGoAhead = (text: string): boolean => text.length <= MAX_REMARK && GO_AHEAD.test(bareWords(text));

/** "hi", "where were we?": it asks for no work. */
export function isSmallTalk(text: string): boolean {
  const words = text.length <= MAX_REMARK && !text.startsWith("/") ? bareWords(text) : "";
  return words !== "" && !isGoAhead(text) && ORIENTATION.test(words.replace(GREETING, ""));
}
