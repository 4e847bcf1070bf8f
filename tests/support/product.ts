// The product that every test file shares. Tests keep apart by making their own people and squads.
import { connectAsOwner, type ProductDetails } from './start-product.ts';

export { type Product, startProduct } from './start-product.ts';

if (!process.env.MC_TEST_PRODUCT) {
  throw new Error(
    'No product is running. Use `npm test -- <file>`, with the file outside tests/unit.',
  );
}

const details: ProductDetails = JSON.parse(process.env.MC_TEST_PRODUCT);

export const { url, publishableKey } = details;

/** The owner's connection, which RLS does not bind: for arranging and inspecting state. */
export const sql = connectAsOwner(details.databaseUrl);

export const product = { ...details, sql };
