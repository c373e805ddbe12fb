import { allCatalogues } from "../../src/languages/catalogue.ts";

export const CATALOGUES = await allCatalogues();

export const catalogueFor = (wanted) => CATALOGUES.find(({ tag }) => tag === wanted);
