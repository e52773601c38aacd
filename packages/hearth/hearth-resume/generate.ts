import { jsonSchemaFile, predicateModule } from "@pithead/codegen";
import { offerSchema } from "./src/offer-schema.js";

export const files = {
  "schemas/coalhearth.offer.schema.json": jsonSchemaFile(offerSchema),
  "packages/hearth/hearth-resume/src/offers.generated.ts": predicateModule({ isOffer: offerSchema }),
};
