import directive from "./prompts/language.md";

export const LANGUAGES = ["auto", "th", "en", "ja", "zh", "es"] as const;
export type Language = (typeof LANGUAGES)[number];

const LANGUAGE_NAMES = { th: "Thai", en: "English", ja: "Japanese", zh: "Chinese", es: "Spanish" };

/** One line to add to whatever a model is told anyway. `auto` locks nothing. */
export function languageDirective(language: Language): string | undefined {
  return language === "auto" ? undefined : directive.trim().replace("{language}", LANGUAGE_NAMES[language]);
}
